"""The rules that a case names under `ignore`, and the check that they exist."""

from collections.abc import Iterable, Iterator
from typing import TypeGuard

from pydantic import BaseModel

from casewright.diagnostics import Finding, KeyPath
from casewright.diagnostics.lints import SCHEMA
from casewright.diagnostics.wording import nearest, quoted
from casewright.games.registry import all_rules


def ignored_rules(entry: BaseModel, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    for key, value in vars(entry).items():
        if key == "ignore":
            yield from (((*path, key, index), rule) for index, rule in enumerate(value))
        elif isinstance(value, list):
            for index, item in enumerate(value):
                if _is_entry(item):
                    yield from ignored_rules(item, (*path, key, index))
        elif _is_entry(value):
            yield from ignored_rules(value, (*path, key))


def _is_entry(value: object) -> TypeGuard[BaseModel]:
    # Asking pydantic is slow, and a large directory has many plain values.
    return value is not None and not isinstance(value, str | int) and isinstance(value, BaseModel)


def unknown_rules(ignored: Iterable[tuple[KeyPath, str]]) -> Iterator[Finding]:
    for path, rule in ignored:
        if rule.lower() not in all_rules():
            guess = nearest(rule, all_rules())
            hint = f"Did you mean {guess}?" if guess else "`casewright explain` lists the rules."
            yield Finding(SCHEMA, path, f"There is no rule called {quoted(rule)}.", hint)
