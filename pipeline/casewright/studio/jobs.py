"""What the workers do. Each job reads the case afresh and yields its results as they come."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from casewright.cache.store import open_memo
from casewright.studio.problems import problems_data
from casewright.studio.worker import Update, stop_if_superseded
from casewright.workflow.run import Selection, run
from casewright.workflow.runner import Runner
from casewright.workflow.task import Resources, Task

if TYPE_CHECKING:
    from casewright.printing.printed import PrintedPage
    from casewright.workflow.compilation import Compilation

_memo = cache(open_memo)


@dataclass(frozen=True)
class Page:
    # The same for as long as the page looks the same.
    key: str
    holds: tuple[str, ...]
    width: float
    height: float


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: tuple[Page, ...]


def _compile(file: Path) -> "Compilation":
    # The server names these jobs but never runs them, so it need not load the models.
    from casewright.workflow.compilation import Compilation

    return Compilation.of(
        file, resources=Resources(_memo(True), progress=stop_if_superseded), mark_draft="if-broken"
    )


def _used(case: "Compilation") -> list[Path]:
    names = list(case.project.used)
    if case.model and case.model.design and case.model.design.templates:
        names.append(case.model.design.templates)
    return [Path(os.path.normpath(case.project.root / name)) for name in names]


def check(file: Path) -> Iterator[Update]:
    case = _compile(file)
    about = {"title": case.model.title, "has_player": case.game.playable} if case.model else {}
    yield {
        "problems": problems_data(case.diagnostics),
        "broken": not case.playable,
        "used": _used(case),
        **about,
    }
    proved = case.place(case.prove())
    if proved:
        # The older route must not stand beside a proof that there is none.
        yield {"proof_problems": problems_data(proved), "route": None}
    proof = case.solve() if case.playable else None
    solved = proof is not None and proof.verdict == "solvable"
    route = [proof.summary, proof.walkthrough] if proof and solved else None
    yield {"proof_problems": problems_data(proved), "route": route}


def pages(file: Path, even_if_broken: bool) -> Iterator[Update]:
    case = _compile(file)
    if not (case.playable or (even_if_broken and case.printable)):
        yield {"problems": problems_data([])}
        return
    options = case.print_options()
    printed = case.pdfs(options)
    yield {
        "pdfs": {
            name: _pdf(content, [] if options.booklet else printed.pages[name])
            for name, content in printed.files.items()
        },
        "makeshift": not case.playable,
        "problems": problems_data(case.place(printed.findings)),
        "used": _used(case),
    }


def _pdf(content: bytes, known: "list[PrintedPage]") -> Pdf:
    """A booklet's sides are not the pages that are known, so they change with the whole file."""
    from pypdfium2 import PdfDocument

    with PdfDocument(content) as document:
        sizes = [document.get_page_size(index) for index in range(len(document))]
    whole = hashlib.sha256(content).hexdigest()
    names = [(page.digest, page.holds) for page in known]
    names = names or [(f"{whole}-{index}", ()) for index in range(len(sizes))]
    return Pdf(content, tuple(Page(*name, *size) for name, size in zip(names, sizes, strict=True)))


def player(file: Path) -> Iterator[Update]:
    case = _compile(file)
    if case.playable and case.player:
        yield {"html": case.player}


def report(file: Path) -> Iterator[Update]:
    from casewright.report.files import report_files

    case = _compile(file)
    if case.playable:
        yield {"html": report_files(case.report())["report.html"]}


def survey(path: Path, proofs: bool = True) -> Iterator[Update]:
    """The cases in a folder, and the problems that belong to no single one of them."""
    task = Task("check" if proofs else "read")
    result = run(task, Selection([path]), Runner(_memo(True), progress=stop_if_superseded))
    own = {each for case in result.cases for each in case.diagnostics}
    yield {
        "cases": result.cases,
        "proved": proofs,
        "loose": problems_data([each for each in result.diagnostics if each not in own]),
    }
