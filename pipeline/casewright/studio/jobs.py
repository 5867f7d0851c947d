"""What the studio's workers do. Each job yields its events as they come."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from casewright.cache.store import open_memo
from casewright.diagnostics import Diagnostic
from casewright.diagnostics.lints import DUPLICATE, TEXT_OVERFLOW
from casewright.printing.printed import PdfEngineMissing
from casewright.source.naming import case_name
from casewright.studio import events
from casewright.studio.problems import problems_data
from casewright.workers.child import stop_if_cancelled
from casewright.workflow.run import run
from casewright.workflow.runner import Runner
from casewright.workflow.selection import Selection
from casewright.workflow.task import Resources, Task

if TYPE_CHECKING:
    from casewright.workflow.compilation import Compilation

_memo = cache(open_memo)


class Revision(NamedTuple):
    """A case as of one save. A worker compiles it once for all of its jobs."""

    file: Path
    noticed_ns: int = 0
    # The edition that is meant, if any.
    language: str | None = None
    budget: int | None = None


@lru_cache(maxsize=1)
def compiled(revision: Revision) -> "Compilation":
    # The server names these jobs but never runs them, so it need not load the models.
    from casewright.workflow.compilation import Compilation

    resources = Resources(_memo(True), progress=stop_if_cancelled)
    case = Compilation.of(
        revision.file, resources=resources, budget=revision.budget, mark_draft="if-broken"
    )
    return case.edition(revision.language) if revision.language else case


@lru_cache(maxsize=1)
def compiled_for_play(revision: Revision) -> "Compilation":
    case = compiled(revision)
    if case.playable:
        return case
    from casewright.studio.unwritten_cards import without_unwritten_cards

    return without_unwritten_cards(case)


def _is_draft(case: "Compilation") -> bool:
    """Whether all of it could be read, so that its pages are worth more than older ones."""
    return not case.playable and case.printable and case.loaded.sound


def check(revision: Revision) -> Iterator[events.Event]:
    case = compiled(revision)
    title, has_player = (None, None)
    if case.resolved:
        title, has_player = case.resolved.title, case.game.playable
    yield events.FilesUsed([*case.used_files, *case.searched_folders])
    root, files = case.project.root, case.project.files
    yield events.Checked(
        problems_data(case.diagnostics, files),
        case.playable,
        title,
        has_player,
        is_draft=_is_draft(case),
        has_unwritten_cards=compiled_for_play(revision) is not case,
        companions=[files.resolve(root / name) for name in case.companions],
    )
    proved = case.place(case.prove())
    problems = problems_data(proved, files)
    if proved:
        # The older route must not stand beside a proof that there is none.
        yield events.Proved(problems)
    proof = case.solve() if case.playable else None
    route = (proof.summary, proof.walkthrough) if proof and proof.verdict == "solvable" else None
    yield events.Proved(problems, route)


def pages(revision: Revision, even_if_broken: bool) -> Iterator[events.Event]:
    from casewright.studio.page_lists import page_list
    from casewright.studio.printed_parts import files_with

    case = compiled(revision)
    if not (case.playable or _is_draft(case) or (even_if_broken and case.printable)):
        yield events.PagesPrinted(problems_data([]))
        return
    options = case.print_options()
    printed = case.pdfs(options)
    cut = [each.path for each in printed.findings if each.rule is TEXT_OVERFLOW]
    cut_files = files_with(case.printables(options), cut)
    assert case.resolved is not None
    addresses = {str(ref) for ref in case.resolved.names.definitions if ref.kind == "address"}
    pdfs = {}
    for name, content in printed.files.items():
        listed = page_list(content, [] if options.booklet else printed.pages[name], addresses)
        pdfs[name] = events.Pdf(content, tuple(listed), name in cut_files)
    yield events.FilesUsed(case.used_files)
    problems = problems_data(case.place(printed.findings), case.project.files)
    yield events.PagesPrinted(problems, pdfs, not case.playable)


def player(revision: Revision) -> Iterator[events.HtmlMade]:
    case = compiled_for_play(revision)
    if case.playable and case.player:
        yield events.HtmlMade(case.player)


def report(revision: Revision) -> Iterator[events.HtmlMade]:
    from casewright.reports.files import report_files

    case = compiled_for_play(revision)
    if case.playable:
        yield events.HtmlMade(report_files(case.report())["report.html"])


def list_cases(
    path: Path, stages: Sequence[Literal["read", "check", "check-print"]], budget: int | None = None
) -> Iterator[events.CasesListed]:
    """Yields the list after each of these stages. Without Pango, it ends before printing."""
    runner = Runner(_memo(True), progress=stop_if_cancelled)
    with suppress(PdfEngineMissing):
        for stage in stages:
            result = run(Task(stage, budget), Selection([path]), runner)
            own = {each for case in result.cases for each in case.diagnostics}
            loose = problems_data([each for each in result.diagnostics if each not in own])
            clashes = {each.file: problems_data([each]) for each in own if _is_namesake(each)}
            yield events.CasesListed(result.cases, stage, loose, clashes)


def _is_namesake(diagnostic: Diagnostic) -> bool:
    """Whether it says that another case has this one's name, which no case can find by itself."""
    if diagnostic.rule != DUPLICATE.name or not diagnostic.related:
        return False
    own, other = diagnostic.file, diagnostic.related[0].span.file
    return own != other and case_name(own).casefold() == case_name(other).casefold()
