"""The sentences of a comparison, which text and Markdown share. None of them spoils a case."""

import os
import shlex
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from casewright.diagnostics import Diagnostic
from casewright.diagnostics.wording import counted, listed
from casewright.diffs.changes import (
    CaseChange,
    Comparison,
    FileReprint,
    PartChange,
    SettingsChange,
    Solvability,
    ValueChange,
)
from casewright.formatters.common import repository_path, shown_path

_MOST_NAMES = 12
_PROSE = ("text", "title", "ask", "answer", "about", "a", "b", "c", "d", "caption", "alt", "table")
_PLURALS = {"directory entry": "directory entries", "supplement entry": "supplement entries"}
_KEY_VERBS = {"number": "renumbered", "address": "moved", "name": "renamed", "id": "renamed"}


def headline(comparison: Comparison) -> str:
    short = comparison.commit[:7]
    since = (
        f"since {short}"
        if comparison.ref.startswith(short)
        else f"since {comparison.ref} ({short})"
    )
    if not comparison.cases:
        only = "Only settings have" if comparison.settings else "No case has"
        return f"{only} changed {since}."
    return f"{counted(len(comparison.cases), 'case has', 'cases have')} changed {since}."


def status(case: CaseChange) -> str:
    if case.change == "renamed" and case.file_before:
        return f"renamed from {repository_path(case.file_before)}"
    return case.change


def facts(case: CaseChange) -> Iterator[tuple[str, str]]:
    """Gives the lines of a case's summary, each with its label."""
    if case.after is None:
        return
    if case.lfs_pointers:
        files = _some([repository_path(file) for file in case.lfs_pointers], 5)
        advice = "Run `git lfs pull`, and `git lfs fetch --all` for earlier versions."
        yield "Not compared", f"{files}, which Git LFS has not fetched. {advice}"
        if not all(each.playable for each in (case.before, case.after) if each):
            return
    yield from _solving(case.before, case.after)
    for label, names in (
        ("Newly unreachable", case.newly_unreachable),
        ("Reachable again", case.reachable_again),
    ):
        if names:
            yield label, _some(names)
    for severity in ("error", "warning"):
        if new := [each for each in case.new_diagnostics if each.severity == severity]:
            yield f"New {severity}s", _some([f"{each.rule} at {place(each)}" for each in new], 5)
    if case.mended:
        rules = dict.fromkeys(each.rule for each in case.mended)
        yield "Mended", f"{counted(len(case.mended), 'finding')} ({', '.join(rules)})"
    if case.before:
        yield from _content(case)
        yield from _reprint(case)


def settings_facts(settings: SettingsChange) -> Iterator[tuple[str, str]]:
    for value in settings.values:
        yield "Setting", f"{value.key}: {value.before or 'not set'} -> {value.after or 'not set'}"
    for label, files in (
        ("Newly excluded", settings.newly_excluded),
        ("Included again", settings.included_again),
    ):
        if files:
            yield label, _some([repository_path(file) for file in files])


def place(diagnostic: Diagnostic) -> str:
    return f"{repository_path(diagnostic.file)}:{diagnostic.line}"


def verb(part: PartChange) -> str:
    values = _other_values(part)
    if part.key_change and not values:
        return _KEY_VERBS[part.key_change.key]
    if not part.key_change and _new_address(part) and len(values) == 1:
        return "moved"
    words_only = all(
        value.key.split()[-1] in _PROSE and value.before and value.after for value in values
    )
    return "reworded" if part.change == "changed" and words_only else part.change


def has_details(part: PartChange) -> bool:
    """Whether there is more to show of a change than the summary says."""
    if verb(part) == "moved" and not part.key_change:
        return part.spoiler
    return any(value != part.key_change for value in part.values)


def _new_address(part: PartChange) -> ValueChange | None:
    """Returns the move of a part that is not known by its address, such as a directory entry."""
    moves = (each for each in part.values if each.key == "address" and each != part.key_change)
    return next(moves, None) if part.change == "changed" else None


def _other_values(part: PartChange) -> list[ValueChange]:
    """Leaves out a new key, and the `sort_as` that goes with a new name."""
    along = (part.key_change.key, "sort_as") if part.key_change else ()
    return [value for value in part.values if value.key not in along]


def reprint_command(case: CaseChange) -> str | None:
    if not case.reprint or not case.reprint.cards:
        return None
    path = shown_path(case.file)
    path = os.path.join(".", path) if path.startswith("-") else path  # noqa: PTH118 (drops the dot)
    edition = ["--language", case.edition] if case.edition else []
    cards = ["--cards", ranges(case.reprint.cards, ",")]
    return shlex.join(["casewright", "build", path, *edition, *cards])


def ranges(items: Iterable[object], comma: str = ", ") -> str:
    """Three or more consecutive numbers become 4-6."""
    words = []
    numbered = enumerate(map(str, items))
    for _, group in groupby(numbered, lambda n: int(n[1]) - n[0] if n[1].isdecimal() else n):
        run = [item for _, item in group]
        words += [f"{run[0]}-{run[-1]}"] if len(run) > 2 else run
    return comma.join(words)


def _solving(before: Solvability | None, after: Solvability) -> Iterator[tuple[str, str]]:
    verdicts = [_verdict(each) for each in (before, after) if each]
    if len(set(verdicts)) > 1 or (after.verdict != "solvable" and verdicts[-1] != "sound"):
        same = " (as before)" if before and verdicts[0] == verdicts[1] else ""
        yield "Verdict", " -> ".join(dict.fromkeys(verdicts)) + same
    if after.length is not None:
        lengths = [_length(each) for each in (before, after) if each and each.length is not None]
        same = " (as before)" if len(lengths) == 2 and lengths[0] == lengths[1] else ""
        yield "Shortest solve", " -> ".join(dict.fromkeys(lengths)) + same


def _verdict(solvability: Solvability) -> str:
    return solvability.verdict or ("sound" if solvability.playable else "has errors")


def _length(solvability: Solvability) -> str:
    return solvability.length_text if solvability.optimal else f"at most {solvability.length_text}"


def _content(case: CaseChange) -> Iterator[tuple[str, str]]:
    if case.parts is None:
        yield "Content", "not compared, since a version cannot be read in full"
    elif not case.parts:
        yield "Content", "no text or rule of play differs"
    for change in ("added", "removed", "reworded", "changed"):
        parts = [part for part in case.parts or () if verb(part) == change]
        groups = [
            _named(noun, [part.key for part in group])
            for noun, group in groupby(parts, lambda part: part.noun)
        ]
        if groups:
            yield change.capitalize(), "; ".join(groups)
    for change in dict.fromkeys(_KEY_VERBS.values()):
        if groups := list(_new_keys(case.parts or (), change)):
            yield change.capitalize(), "; ".join(groups)
    if others := [file for file in case.files if file not in (case.file, case.file_before)]:
        yield "Other files", _some([repository_path(file) for file in others], 5)


def _new_keys(parts: Sequence[PartChange], change: str) -> Iterator[str]:
    moves = []
    for part in parts:
        if (key := part.key_change) and _KEY_VERBS[key.key] == change:
            moves.append((part.noun, f"{key.before} -> {key.after}"))
        elif change == "moved" and (move := _new_address(part)):
            where = "" if part.spoiler else f" ({move.before} -> {move.after})"
            moves.append((part.noun, part.key + where))
    for noun, group in groupby(moves, lambda move: move[0]):
        yield _named(noun, [words for _, words in group])


def _named(noun: str, keys: Sequence[str]) -> str:
    if len(keys) == 1:
        return f"{noun} {keys[0]}".strip()
    return f"{_PLURALS.get(noun, f'{noun}s')} {_some(keys)}"


def _some(names: Sequence[str], most: int = _MOST_NAMES) -> str:
    rest = [f"{len(names) - most} more"] if len(names) > most else []
    return listed([*names[:most], *rest])


def _reprint(case: CaseChange) -> Iterator[tuple[str, str]]:
    reprint = case.reprint
    if reprint is None:
        return
    if reprint.source == "content":
        cards = _numbered("card", reprint.cards) if reprint.cards else "no card"
        yield "Reprint", f"{cards}, going by content; pages need Pango, which is not installed"
    else:
        others = [f"the PDFs of {name}" for name in case.other_pdfs]
        yield "Reprint", "; ".join([*map(_in_file, reprint.files), *others]) or "nothing"
    if reprint.discard:
        yield "Discard", _numbered("card", reprint.discard)


def _in_file(file: FileReprint) -> str:
    if len(file.pages) == file.page_count and not file.cards:
        return f"all of {file.name}"
    sheets = [page for page in file.pages if page not in file.other_pages]
    parts = [f"{_numbered('card', file.cards)} ({_numbered('page', sheets)})"] if sheets else []
    parts += [_numbered("page", file.other_pages)] if file.other_pages else []
    text = f"{' and '.join(parts) or 'no page'} of {file.name}"
    if not file.cards and file.page_count != file.page_count_before:
        text += f" (now {counted(file.page_count, 'page')}, was {file.page_count_before})"
    return text


def _numbered(noun: str, items: Sequence[object]) -> str:
    return f"{noun}{'s' * (len(items) > 1)} {ranges(items)}"
