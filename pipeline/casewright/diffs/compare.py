"""Comparing the cases under some paths with their versions at a git ref."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from casewright.diagnostics import Diagnostic
from casewright.diagnostics.lints import BAD_DESIGN, BAD_IMAGE, REACHABILITY_UNDECIDED, UNREACHABLE
from casewright.diffs import reprint
from casewright.diffs.changes import CaseChange, Comparison, Reprint
from casewright.diffs.checks import check_parts, settings_changes
from casewright.diffs.content import compare_parts
from casewright.diffs.pairing import pair_versions
from casewright.diffs.renumbering import Renumbering
from casewright.diffs.version import Version
from casewright.errors import CasewrightError
from casewright.printing.printed import PdfEngineMissing
from casewright.source.project import SETTINGS_FILE
from casewright.workflow.commit import Commit
from casewright.workflow.git import branch_point, changed_files, repository_of
from casewright.workflow.runner import Runner
from casewright.workflow.task import Resources

_OF_FILES = (BAD_IMAGE.name, BAD_DESIGN.name)


def compare(
    ref: str, paths: Sequence[Path], runner: Runner, budget: int | None = None
) -> Comparison:
    """Compare the work tree with the commit at which its history left `ref`."""
    try:
        repository = _repository(paths)
        commit = branch_point(repository, ref)
    except CasewrightError:
        if not os.path.lexists(ref):
            raise
        message = f"Name the earlier version first, such as the last commit: diff HEAD {ref}"
        raise CasewrightError(message) from None
    changed = changed_files(repository, ref)
    cases: list[CaseChange] = []
    past = Commit(repository, commit, changed)
    pairs = pair_versions(paths, changed, past, Runner(runner.memo, runner.jobs), budget)
    for done, (old, new) in enumerate(pairs, 1):
        cases += _with_editions(old, new, changed, runner)
        if runner.progress:
            runner.progress(done, len(pairs))
    return Comparison(ref, commit, tuple(cases), tuple(settings_changes(paths, changed, past)))


def _with_editions(
    old: Version | None, new: Version | None, changed: set[Path], runner: Runner
) -> list[CaseChange]:
    """Compare a case and each of its editions, and leave out those that nothing has touched."""
    own = sorted(changed & _files(old, new))
    editions = []
    for language in sorted({tag for each in (old, new) if each for tag in each.case.languages}):
        before, after = (each.edition(language) if each else None for each in (old, new))
        if own or not changed.isdisjoint(_files(before, after)):
            files = sorted(changed & _files(before, after))
            editions.append(_compare(before, after, files, runner))
    return editions if editions and not own else [_compare(old, new, own, runner), *editions]


def _repository(paths: Sequence[Path]) -> Path:
    repositories = {repository_of(Path(os.path.realpath(path))): path for path in paths}
    if None in repositories:
        raise CasewrightError(
            f"{repositories[None]} is not in a git repository, so it has no earlier version."
        )
    repository, *others = repositories
    if others or repository is None:
        raise CasewrightError("These paths lie in several git repositories. Name one at a time.")
    return repository


def _files(old: Version | None, new: Version | None) -> set[Path]:
    files = {*new.files, new.case.project.root / SETTINGS_FILE} if new else set()
    return files.union(old.files if old else ())


def _compare(
    old: Version | None, new: Version | None, files: list[Path], runner: Runner
) -> CaseChange:
    latest = new or old
    assert latest is not None
    change = CaseChange(
        latest.name,
        latest.kind or (old.kind if old else None),
        latest.file,
        old.file if old else None,
        old.prove() if old else None,
        new.prove() if new else None,
        files=files,
        edition=latest.case.candidate.language,
    )
    if new is None:
        return change
    versions = [each for each in (old, new) if each]
    change.lfs_pointers = sorted(set().union(*(e.case.project.lfs_pointers for e in versions)))
    if change.lfs_pointers and not all(each.case.playable for each in versions):
        return change
    new_names: dict[str, str] = {}
    if old and old.parts is not None and new.parts is not None:
        as_printed, renumbering = old, Renumbering(old, new)
        old = renumbering.old
        parts = compare_parts(old.parts or (), new.parts)
        new_names = {f"{it.noun} {it.key_change.before}": it.name for it in parts if it.key_change}
        parts += compare_parts([*check_parts(old, new_names)], [*check_parts(new, {})])
        change.parts = renumbering.completed(parts)
        change.reprint = None if change.lfs_pointers else _reprint(as_printed, new, change, runner)
        change.other_pdfs = [name for name in new.companions if name not in old.companions]
    _compare_reach(old, new, new_names, change)
    _compare_diagnostics(old, new, change)
    return change


def _compare_reach(
    old: Version | None, new: Version, new_names: Mapping[str, str], change: CaseChange
) -> None:
    lost = new.parts_with(UNREACHABLE)
    were_lost = [new_names.get(name, name) for name in old.parts_with(UNREACHABLE)] if old else []
    if old is None or old.case.playable:
        change.newly_unreachable = [name for name in lost if name not in were_lost]
    if new.case.playable:
        unproved = new.parts_with(UNREACHABLE, REACHABILITY_UNDECIDED)
        present = {part.name for part in new.parts or ()}.difference(unproved)
        change.reachable_again = [name for name in were_lost if name in present]


def _compare_diagnostics(old: Version | None, new: Version, change: CaseChange) -> None:
    before, after = _diagnostics(old), _diagnostics(new)
    if change.lfs_pointers:
        # A picture that was not fetched is neither a new fault nor a mended one.
        before, after = ([e for e in side if e.rule not in _OF_FILES] for side in (before, after))
    if old and not old.case.playable:
        # Whether these are new is not known, so they stand among the other messages.
        after = new.diagnostics
    change.new_diagnostics = _difference(after, before)
    # An unplayable case gets no proof, which does not mend what those had found.
    change.mended = _difference(before, after) if new.case.playable else []


def _reprint(old: Version, new: Version, change: CaseChange, runner: Runner) -> Reprint | None:
    if not new.case.playable:
        return None
    same = {name for name, content in new.pdfs.items() if old.pdfs.get(name) == content}
    same = same if old.looks_like(new) else set()
    if same == set(new.pdfs):
        return Reprint("pdf")
    try:
        printed = [
            version.print(same, Resources(runner.memo, runner.jobs)) for version in (old, new)
        ]
    except PdfEngineMissing:
        files = {new.case.project.relative(file) for file in change.files}
        # In the hand, a card is known by its number alone, whatever became of its content.
        changes = compare_parts(old.parts_as_printed, new.parts_as_printed)
        return reprint.from_content(changes, new.parts or (), files)
    return reprint.from_pages(*printed)


def _diagnostics(version: Version | None) -> list[Diagnostic]:
    found = version.diagnostics if version else []
    return [each for each in found if each.rule != UNREACHABLE.name or each.severity == "error"]


def _difference(these: Iterable[Diagnostic], those: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Returns those of `these` that `those` lacks. Lines are ignored, since text moves."""
    known = Counter((each.rule, each.severity, each.message) for each in those)
    fresh = []
    for each in these:
        known[identity := (each.rule, each.severity, each.message)] -= 1
        if known[identity] < 0:
            fresh.append(each)
    return fresh
