"""A named kind of mistake."""

from dataclasses import dataclass
from types import ModuleType
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Rule:
    name: str
    severity: Severity
    summary: str
    # The error of a case that is merely unfinished: `draft: true` makes it a warning.
    unfinished: bool = False


def rules_in(module: ModuleType) -> tuple[Rule, ...]:
    return tuple(value for value in vars(module).values() if isinstance(value, Rule))
