"""A mistake as a check sees it: at a path of keys, with no file or line yet."""

from dataclasses import dataclass

from casewright.diagnostics.diagnostic import Fix, Playthrough
from casewright.diagnostics.edits import KeyPath
from casewright.diagnostics.rule import Rule


@dataclass(frozen=True)
class Related:
    """A second place that has a part in the mistake."""

    path: KeyPath
    label: str


@dataclass(frozen=True)
class Missing:
    """A name that was looked for in vain, and the places where it would be defined.

    A place may hold "*" for any index. If such a place is itself unreadable, the failed
    look-up is a cascading error, and is not reported.
    """

    name: str
    places: tuple[KeyPath, ...]


@dataclass(frozen=True)
class Finding:
    rule: Rule
    path: KeyPath
    message: str
    hint: str | None = None
    related: tuple[Related, ...] = ()
    # Start and end offsets in the text at `path`, to point at a link or a character.
    within: tuple[int, int] | None = None
    on_key: bool = False
    missing: Missing | None = None
    # Other values that it was worked out from ("*" is any index). If one of them, or anything
    # above or below it, is unreadable, the finding is a cascading error, and is not reported.
    relies_on: tuple[KeyPath, ...] = ()
    fixes: tuple[Fix, ...] = ()
    playthrough: Playthrough | None = None
