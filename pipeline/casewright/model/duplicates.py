"""The check that numbers, symbols and addresses stand once."""

from collections.abc import Hashable, Iterable, Iterator

from casewright.diagnostics import Finding, KeyPath, Related
from casewright.diagnostics.lints import DUPLICATE


def duplicates(
    what: str, values: Iterable[tuple[KeyPath, Hashable]], hint: str
) -> Iterator[Finding]:
    """`what` names a value in a message, with {} for the value itself."""
    first: dict[Hashable, KeyPath] = {}
    for path, value in values:
        if first.setdefault(value, path) != path:
            message = f"{what.format(value)} stands twice."
            yield Finding(DUPLICATE, path, message, hint, (Related(first[value], "first here"),))
