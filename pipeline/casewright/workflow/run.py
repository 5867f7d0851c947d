"""A `check` or a `build`, from paths to a result."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from casewright.diagnostics import Diagnostic
from casewright.diagnostics.lints import SCHEMA, STRAY_FILE
from casewright.diagnostics.wording import listed
from casewright.errors import CasewrightError
from casewright.workflow.discovery import DEFAULT_OUT, Candidate
from casewright.workflow.library import Library
from casewright.workflow.outcome import Outcome, with_severities
from casewright.workflow.result import CaseResult, Result
from casewright.workflow.runner import Runner
from casewright.workflow.selection import Selection, choose, find_files
from casewright.workflow.task import Task


class PartlyBuilt(CasewrightError):
    """Some output folders could not be written. All other cases were built."""

    def __init__(self, message: str, result: Result) -> None:
        super().__init__(message)
        self.result = result

    def __reduce__(self) -> tuple[type, tuple[str, Result]]:
        return type(self), (str(self), self.result)


def run(task: Task, selection: Selection, runner: Runner, strict: bool = False) -> Result:
    found = find_files(selection, task.out if task.stage == "build" else DEFAULT_OUT)
    library = Library(found.candidates.values(), runner)
    printing = task.stage == "check-print"
    chosen, possible_strays = choose(selection, found, library, printing)
    namesakes = library.namesakes()
    outcomes = library.run(task, [each for each in chosen if each.file not in namesakes])
    # A namesake is checked, but must not be built over the case that came first.
    check_only = Task("check", task.budget, language=task.language, editions=False)
    check_only = check_only if task.stage == "build" else task
    outcomes += library.run(check_only, [each for each in chosen if each.file in namesakes])
    if printing:
        outcomes = list(_with_companions(outcomes, task, library))

    named = {path.resolve() for path in selection.paths}
    outcomes = [
        (each, outcome if each.file in named else _as_found_in_a_folder(outcome))
        for each, outcome in outcomes
        if outcome.is_case
    ]
    outcomes = _with_the_edition(outcomes, task.language)
    cases = [_case_result(*pair, task, namesakes.get(pair[0].file)) for pair in outcomes]
    diagnostics = [each for case in cases for each in case.diagnostics]
    for _, stray in library.read(library.strays(possible_strays)):
        diagnostics += stray.diagnostics
    if not (cases or diagnostics) and selection == Selection(selection.paths):
        places = " and ".join(map(str, selection.paths))
        raise CasewrightError(f"{places} holds only a part of a case. Name the case that uses it.")
    off = (rule for each in chosen for rule, to in each.settings.severity.items() if to == "off")
    result = Result(
        cases=tuple(cases),
        diagnostics=tuple(with_severities(_each_once(diagnostics), {})),
        strict=strict,
        excluded=tuple(dict.fromkeys(found.excluded)),
        ignored=tuple(dict.fromkeys(each for _, outcome in outcomes for each in outcome.ignored)),
        rules_off=tuple(sorted(set(off))),
    )
    if refusals := dict.fromkeys(outcome.refused for _, outcome in outcomes if outcome.refused):
        raise PartlyBuilt("\n".join(refusals), result)
    return result


def _with_the_edition(
    outcomes: list[tuple[Candidate, Outcome]], language: str | None
) -> list[tuple[Candidate, Outcome]]:
    kept = [(replace(e, language=language), read) for e, read in outcomes if not read.skipped]
    if outcomes and not kept:
        others = sorted({each for _, outcome in outcomes for each in outcome.editions})
        subject = f"{outcomes[0][0].name} has no" if len(outcomes) == 1 else "No case here has a"
        advice = f"There is {listed(others)}. " if others else ""
        raise CasewrightError(
            f"{subject} {language} edition. {advice}"
            f"`casewright translate CASE --to {language}` starts one."
        )
    return kept


def _each_once(diagnostics: Sequence[Diagnostic]) -> list[Diagnostic]:
    """A shared file is also read by each case that uses it, which finds the same faults."""
    strays = {each.span for each in diagnostics if each.rule == STRAY_FILE.name}
    return [
        each
        for each in dict.fromkeys(diagnostics)
        if each.rule == STRAY_FILE.name or each.span not in strays
    ]


def _with_companions(
    outcomes: list[tuple[Candidate, Outcome]], task: Task, library: Library
) -> Iterator[tuple[Candidate, Outcome]]:
    """Add to each case the findings of the cases printed with it, unless the run has those."""
    in_run = {each.file for each in library.candidates}
    companions = {each.file: each for pair in outcomes for each in library.companions_of(*pair)}
    others = [each for file, each in companions.items() if file not in in_run]
    found = {
        each.file: with_severities(outcome.diagnostics, each.settings.severity)
        for each, outcome in library.run(task, others)
    }
    for case, outcome in outcomes:
        theirs = (found.get(each.file, ()) for each in library.companions_of(case, outcome))
        own = set(outcome.diagnostics)
        more = dict.fromkeys(each for each in chain(*theirs) if each not in own)
        yield (
            case,
            replace(outcome, diagnostics=(*outcome.diagnostics, *more)),
        )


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
    severity = candidate.settings.severity
    return CaseResult(
        name=candidate.name,
        file=candidate.file,
        kind=outcome.kind,
        title=outcome.title,
        edition_titles=outcome.edition_titles,
        draft=outcome.draft,
        diagnostics=tuple(with_severities(diagnostics, severity)),
        outputs=tuple(task.out / candidate.name / name for name in sorted(outcome.written)),
        companions=tuple(candidate.root / name for name in outcome.companions),
        editions={
            language: tuple(with_severities((outcome.diagnostics[n] for n in own), severity))
            for language, own in outcome.editions.items()
        },
    )
