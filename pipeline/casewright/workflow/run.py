"""A `check` or a `build`, from paths to a result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from casewright.diagnostics import Diagnostic
from casewright.diagnostics.lints import SCHEMA, STRAY_FILE
from casewright.errors import CasewrightError
from casewright.source.project import project_root
from casewright.workflow.discovery import DEFAULT_OUT, Candidate, Search, saved_as_text, search
from casewright.workflow.library import Library, share
from casewright.workflow.outcome import Outcome, with_severities
from casewright.workflow.result import CaseResult, Result
from casewright.workflow.runner import Runner
from casewright.workflow.task import Task


@dataclass(frozen=True)
class Selection:
    """Which cases a run is about."""

    paths: Sequence[Path]
    changed: str | None = None
    shard: tuple[int, int] | None = None
    # The paths are changed files of any kind, and the cases are those that use them.
    affected: bool = False


def run(task: Task, selection: Selection, runner: Runner, strict: bool = False) -> Result:
    found = _search(selection, task.out if task.stage == "build" else DEFAULT_OUT)
    library = Library(found.candidates.values(), runner)
    chosen, suspects = _choose(selection, library)
    namesakes = library.namesakes()
    outcomes = library.run(task, [each for each in chosen if each.file not in namesakes])
    # A namesake is checked, but must not be built over the case that came first.
    check_only = Task("check", task.budget) if task.stage == "build" else task
    outcomes += library.run(check_only, [each for each in chosen if each.file in namesakes])

    named = {path.resolve() for path in selection.paths}
    outcomes = [
        (each, outcome if each.file in named else _as_found_in_a_folder(outcome))
        for each, outcome in outcomes
        if outcome.is_case
    ]
    cases = [_case_result(*pair, task, namesakes.get(pair[0].file)) for pair in outcomes]
    diagnostics = [each for case in cases for each in case.diagnostics]
    for _, stray in library.read(library.strays(suspects)):
        diagnostics += stray.diagnostics
    if not (cases or diagnostics) and selection == Selection(selection.paths):
        places = " and ".join(map(str, selection.paths))
        raise CasewrightError(f"{places} holds only a part of a case. Name the case that uses it.")
    off = (rule for each in chosen for rule, to in each.settings.severity.items() if to == "off")
    return Result(
        cases=tuple(cases),
        diagnostics=tuple(with_severities(_each_once(diagnostics), {})),
        strict=strict,
        excluded=tuple(dict.fromkeys(found.excluded)),
        ignored=tuple(dict.fromkeys(each for _, outcome in outcomes for each in outcome.ignored)),
        rules_off=tuple(sorted(set(off))),
    )


def _each_once(diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    """A shared file is also read by each case that uses it, which finds the same faults."""
    strays = {each.span for each in diagnostics if each.rule == STRAY_FILE.name}
    return [
        each
        for each in dict.fromkeys(diagnostics)
        if each.rule == STRAY_FILE.name or each.span not in strays
    ]


def _search(selection: Selection, out: Path) -> Search:
    if selection.affected:
        return search(dict.fromkeys(project_root(path) for path in selection.paths), out)
    found = search(selection.paths, out)
    if not found.candidates:
        places = " or ".join(map(str, selection.paths))
        advice = saved_as_text(selection.paths) or "`casewright new` starts one"
        reason = " that is not excluded" if found.excluded else f". {advice}"
        raise CasewrightError(f"There is no case in {places}{reason}.")
    return found


def _choose(selection: Selection, library: Library) -> tuple[list[Candidate], list[Candidate]]:
    """The files to work on, and the files to look for strays among."""
    chosen = suspects = library.candidates
    if selection.affected:
        named = {path.resolve() for path in selection.paths}
        suspects = [each for each in suspects if each.file in named]
        # A project's other YAML files are not ours, however broken they are.
        touched = library.read(library.touched_by(named))
        chosen = [each for each, outcome in touched if outcome.kind or each.file in named]
    if selection.changed is not None:
        from casewright.workflow.git import changed_files

        changed = set().union(*(changed_files(path, selection.changed) for path in selection.paths))
        touched_files = {each.file for each in library.touched_by(changed)}
        chosen = [each for each in chosen if each.file in touched_files]
    chosen = library.with_namesakes(chosen)
    if selection.shard:
        chosen, suspects = share(chosen, *selection.shard), share(suspects, *selection.shard)
    return chosen, suspects


def _as_found_in_a_folder(outcome: Outcome) -> Outcome:
    """There, a file whose `kind` is none of ours is a stray, not a case with a wrong value."""
    if outcome.kind:
        return outcome
    diagnostics = (
        replace(each, rule=STRAY_FILE.name) if each.rule == SCHEMA.name else each
        for each in outcome.diagnostics
    )
    return replace(outcome, diagnostics=tuple(diagnostics))


def _case_result(
    candidate: Candidate, outcome: Outcome, task: Task, namesake: Diagnostic | None
) -> CaseResult:
    diagnostics = [*outcome.diagnostics, *([namesake] if namesake else [])]
    return CaseResult(
        name=candidate.name,
        file=candidate.file,
        kind=outcome.kind,
        draft=outcome.draft,
        diagnostics=tuple(with_severities(diagnostics, candidate.settings.severity)),
        outputs=tuple(task.out / candidate.name / name for name in sorted(outcome.written)),
        companions=tuple(candidate.root / name for name in outcome.companions),
    )
