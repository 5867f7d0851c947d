"""Reads the files that groups have sent back, and says why any of them is skipped."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from casewright.diagnostics.wording import quoted
from casewright.errors import CasewrightError
from casewright.model.identities import case_version, identities
from casewright.reports.playtests.log import BadLog, Identities, Log, parse_log
from casewright.reports.playtests.renumbering import renumbered
from casewright.reports.wording import one_line
from casewright.source.decoding import decode
from casewright.source.document import Unreadable

# The player's own limit for a saved game.
_LARGEST_FILE = 5_000_000


@dataclass(frozen=True)
class Received:
    # In the case's present numbers.
    logs: Sequence[Log]
    # For each file that is not among them, the reason.
    skipped: Mapping[str, str]
    # The version of the case as it stands.
    version: str
    name: str


def read_playtests(path: Path, bundle: Mapping[str, Any]) -> Received:
    """Reads one file, or all files in a folder and below it, for the case of this bundle."""
    if not path.exists():
        raise CasewrightError(f"There is no folder or file {path}.")
    today = Identities.model_validate(identities(bundle))
    logs, skipped = [], {}
    for file in _files_in(path) if path.is_dir() else [path]:
        name = file.relative_to(path).as_posix() if path.is_dir() else file.name
        name = name.encode(errors="replace").decode()
        try:
            log = parse_log(_text_of(file), name)
            _check_case(log, bundle, today)
            logs.append(renumbered(log, today))
        except BadLog as error:
            skipped[name] = str(error)
    kept: list[Log] = []
    for log in sorted(logs, key=_fullness, reverse=True):
        if later := next((each for each in kept if _continues(each, log)), None):
            skipped[log.file] = f"It is the same game as {later.file}, which counts in its place."
        else:
            kept.append(log)
    kept.sort(key=lambda log: log.file)
    return Received(kept, dict(sorted(skipped.items())), case_version(bundle), bundle["name"])


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def _text_of(file: Path) -> str:
    try:
        if not file.is_file() or file.stat().st_size > _LARGEST_FILE:
            raise BadLog("It is not a game saved by the browser player.")
        return decode(file.read_bytes(), file)
    except OSError as error:
        raise BadLog(f"It cannot be read: {error.strerror}.") from None
    except Unreadable:
        raise BadLog("It is not text. If it is an archive, unpack it.") from None


def _check_case(log: Log, bundle: Mapping[str, Any], today: Identities) -> None:
    """Two of name, title and texts must agree, so a case may be renamed, or translated."""
    label, saved = log.case, log.identities.readings.values()
    known = {each.fingerprint for each in today.readings.values()}
    same_name = label.name == bundle["name"]
    same_texts = 2 * sum(each.fingerprint in known for each in saved) > len(saved)
    signs = [same_name, label.title == bundle["title"], same_texts or (same_name and not saved)]
    is_edition = label.name.startswith(f"{bundle['name']}.")
    if label.kind != bundle["kind"] or (sum(signs) < 2 and not is_edition):
        title, name = quoted(one_line(label.title)), one_line(label.name)[:80]
        raise BadLog(f"It is of another case, {title} ({name}).")
    if not log.moves and not log.log.events:
        raise BadLog("It has no moves.")


def _fullness(log: Log) -> tuple[int, int]:
    return len(log.log.events), len(str(log.jottings))


def _continues(later: Log, log: Log) -> bool:
    """Whether `log` is a copy of `later`, or was saved earlier in the same game."""
    if log.log.started is None:
        return (log.moves, log.jottings) == (later.moves, later.jottings)
    earlier, all_moves = ([(e.at, e.move) for e in each.events("move")] for each in (log, later))
    return log.log.started == later.log.started and all_moves[: len(earlier)] == earlier
