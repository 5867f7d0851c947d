"""What the workers do. Each job reads the case afresh and yields its results as they come."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from casewright.cache.store import open_memo
from casewright.studio.problems import problems_data
from casewright.studio.worker import Update, stop_if_superseded
from casewright.workflow.discovery import Search
from casewright.workflow.run import Selection, run
from casewright.workflow.runner import Runner
from casewright.workflow.task import Task

if TYPE_CHECKING:
    from casewright.printing.printed import PrintedPage
    from casewright.workflow.inspection import Inspection

# As `casewright report` has them.
_SEED, _RUNS = 0, 1000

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


def _inspect(file: Path) -> "Inspection":
    # The server names these jobs but never runs them, so it need not load the models.
    from casewright.workflow.inspection import Inspection

    return Inspection(Search().candidate(file))


def _used(case: "Inspection") -> list[Path]:
    names = list(case.project.used)
    if case.model and case.model.design and case.model.design.templates:
        names.append(case.model.design.templates)
    return [Path(os.path.normpath(case.project.root / name)) for name in names]


def check(file: Path) -> Iterator[Update]:
    case = _inspect(file)
    read = len(case.diagnostics)
    about = {"title": case.model.title, "has_player": case.game.playable} if case.model else {}
    yield {
        "problems": problems_data(case.as_set(case.diagnostics)),
        "broken": not case.playable,
        "used": _used(case),
        **about,
    }
    budget = case.candidate.settings.budget
    case.prove(budget)
    proved = case.as_set(case.diagnostics[read:])
    if proved:
        # The older route must not stand beside a proof that there is none.
        yield {"proof_problems": problems_data(proved), "route": None}
    proof = case.game.solve(case.model, budget, None) if case.playable else None
    solved = proof is not None and proof.verdict == "solvable"
    route = [proof.summary, proof.walkthrough] if proof and solved else None
    yield {"proof_problems": problems_data(proved), "route": route}


def pages(file: Path, even_if_broken: bool) -> Iterator[Update]:
    from casewright.workflow.products import print_case

    case = _inspect(file)
    if case.model is None or not (case.playable or (even_if_broken and case.within_limits)):
        yield {"problems": problems_data([])}
        return
    read = len(case.diagnostics)
    options = Task("build").print_options(case.candidate)
    options = replace(options, draft=case.model.draft or not case.playable)
    printed = print_case(case, options, _memo(True), progress=stop_if_superseded)
    yield {
        "pdfs": {
            name: _pdf(content, [] if options.booklet else printed.pages[name])
            for name, content in printed.files.items()
        },
        "makeshift": not case.playable,
        "problems": problems_data(case.as_set(case.diagnostics[read:])),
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
    from casewright.workflow.products import bundle_files

    case = _inspect(file)
    if case.model and case.playable and case.game.playable:
        yield {"html": bundle_files(case, case.model.draft)["play.html"]}


def report(file: Path) -> Iterator[Update]:
    from casewright.report.files import report_files

    case = _inspect(file)
    if case.playable:
        made = case.game.report(case.model, case.candidate.settings.budget, _SEED, _RUNS)
        yield {"html": report_files(made)["report.html"]}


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
