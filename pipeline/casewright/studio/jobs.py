"""What the studio's workers do. Each job yields its events as they come."""

import hashlib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from casewright.cache.store import open_memo
from casewright.studio import events
from casewright.studio.problems import problems_data
from casewright.workers.child import stop_if_cancelled
from casewright.workflow.run import Selection, run
from casewright.workflow.runner import Runner
from casewright.workflow.task import Resources, Task

if TYPE_CHECKING:
    from casewright.printing.printed import PrintedPage
    from casewright.workflow.compilation import Compilation

_memo = cache(open_memo)


class Revision(NamedTuple):
    """A case as of one save. A worker compiles it once for all of its jobs."""

    file: Path
    noticed_ns: int = 0
    # The edition that is meant, if any.
    language: str | None = None


@lru_cache(maxsize=1)
def _compile(revision: Revision) -> "Compilation":
    # The server names these jobs but never runs them, so it need not load the models.
    from casewright.workflow.compilation import Compilation

    resources = Resources(_memo(True), progress=stop_if_cancelled)
    case = Compilation.of(revision.file, resources=resources, mark_draft="if-broken")
    return case.edition(revision.language) if revision.language else case


def check(revision: Revision) -> Iterator[events.Event]:
    case = _compile(revision)
    title, has_player = (None, None)
    if case.resolved:
        title, has_player = case.resolved.title, case.game.playable
    yield events.FilesUsed([*case.used_files, *case.searched_folders])
    yield events.Checked(problems_data(case.diagnostics), case.playable, title, has_player)
    proved = case.place(case.prove())
    problems = problems_data(proved)
    if proved:
        # The older route must not stand beside a proof that there is none.
        yield events.Proved(problems)
    proof = case.solve() if case.playable else None
    route = (proof.summary, proof.walkthrough) if proof and proof.verdict == "solvable" else None
    yield events.Proved(problems, route)


def pages(revision: Revision, even_if_broken: bool) -> Iterator[events.Event]:
    case = _compile(revision)
    if not (case.playable or (even_if_broken and case.printable)):
        yield events.PagesPrinted(problems_data([]))
        return
    options = case.print_options()
    printed = case.pdfs(options)
    pdfs = {
        name: _pdf(content, [] if options.booklet else printed.pages[name])
        for name, content in printed.files.items()
    }
    yield events.FilesUsed(case.used_files)
    yield events.PagesPrinted(problems_data(case.place(printed.findings)), pdfs, not case.playable)


def _pdf(content: bytes, known: "list[PrintedPage]") -> events.Pdf:
    """A booklet's sides are not the pages that are known, so they change with the whole file."""
    from pypdfium2 import PdfDocument

    with PdfDocument(content) as document:
        sizes = [document.get_page_size(index) for index in range(len(document))]
    whole = hashlib.sha256(content).hexdigest()
    names = [(page.digest, page.holds) for page in known]
    names = names or [(f"{whole}-{index}", ()) for index in range(len(sizes))]
    pages = (events.Page(*name, *size) for name, size in zip(names, sizes, strict=True))
    return events.Pdf(content, tuple(pages))


def player(revision: Revision) -> Iterator[events.HtmlMade]:
    case = _compile(revision)
    if case.playable and case.player:
        yield events.HtmlMade(case.player)


def report(revision: Revision) -> Iterator[events.HtmlMade]:
    from casewright.report.files import report_files

    case = _compile(revision)
    if case.playable:
        yield events.HtmlMade(report_files(case.report())["report.html"])


def list_cases(path: Path, proofs: bool = True) -> Iterator[events.CasesListed]:
    task = Task("check" if proofs else "read")
    result = run(task, Selection([path]), Runner(_memo(True), progress=stop_if_cancelled))
    own = {each for case in result.cases for each in case.diagnostics}
    loose = [each for each in result.diagnostics if each not in own]
    yield events.CasesListed(result.cases, proofs, problems_data(loose))
