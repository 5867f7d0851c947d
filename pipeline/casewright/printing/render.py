"""Renders a case's printables to PDFs, and collects the findings of their layout."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from casewright.cache.memo import Memo, NoMemo
from casewright.looks.tokens import tokens_of
from casewright.model.base import CaseModel
from casewright.model.design import Design
from casewright.model.resolved import Case
from casewright.model.resolver import Resolver
from casewright.printing import engine
from casewright.printing.assembly import Assembled, Assembly, Results
from casewright.printing.calibration import calibration_document
from casewright.printing.decks import assemble_deck
from casewright.printing.documents import assemble_document
from casewright.printing.duplex import duplex_preset
from casewright.printing.findings import findings_of
from casewright.printing.jobs import DesignAssets, Job
from casewright.printing.options import PrintOptions
from casewright.printing.pdf_file import About, write_pdf
from casewright.printing.printable import SHARED, Deck, Printable
from casewright.printing.printed import PdfEngineMissing, Printed, PrintedPage
from casewright.printing.product.tuck_box import TuckBox, assemble_box
from casewright.printing.rendered import RenderedJob
from casewright.printing.scheduler import Progress, Scheduler
from casewright.printing.templating import Templates
from casewright.source.project import Project

__all__ = ["PdfEngineMissing", "Printed", "calibration_sheet", "render"]


class _Output(NamedTuple):
    """The pages that one printable adds to a PDF file."""

    printable: Printable
    assembled: Assembled
    results: list[RenderedJob]


def render(
    case: Case,
    printables: Sequence[Printable],
    options: PrintOptions,
    project: Project,
    memo: Memo,
    workers: int = 1,
    progress: Progress | None = None,
    check_only: bool = False,
) -> Printed:
    """Prints a case, and leaves `files` empty with `check_only`. Raises PdfEngineMissing."""
    design = case.design or Design.model_construct()
    game = printables[0].template_set.folder if printables else SHARED
    tokens = tokens_of(design, game, project, ink_saver=options.theme == "ink-saver")
    templates = Templates(case.catalogue, options, tokens, project, design.templates, memo)
    fonts = tuple(design.fonts)
    assets = DesignAssets(project.root, tokens, design.stylesheet, fonts, project.files)
    names = [printable.name for printable in printables]
    # One file is printed in one go, so all of its sheets must turn over the same edge.
    printables = [
        dataclasses.replace(each, upright=True)
        if isinstance(each, Deck) and names.count(each.name) > 1
        else each
        for each in printables
    ]
    with Scheduler(assets, project, memo, workers, progress) as scheduler:
        outputs = _assemble(printables, templates, scheduler)

    printed = Printed(
        findings=templates.findings + findings_of(case, templates.placed_jobs, scheduler.results)
    )
    printed.findings += templates.overrides.findings([each.template_set for each in printables])
    for name in dict.fromkeys(names):
        if own := [
            each for each in outputs if each.printable.name == name and each.assembled.pages
        ]:
            pages = [page for each in own for page in each.assembled.pages]
            printed.pages[name] = [PrintedPage(page.holds, page.digest) for page in pages]
            printed.parts[name] = dict(
                part for each in own for part in each.assembled.parts.items()
            )
            if not check_only:
                printed.files[name] = _file(case, options, own)
    return printed


def calibration_sheet(options: PrintOptions, language: str) -> bytes:
    """Returns two pages that show how far a printer's backs lie from its fronts."""
    model = CaseModel.model_validate({"kind": "calibration", "title": "-", "language": language})
    case = Resolver({}).case(Case, model)
    document = calibration_document(options, case.catalogue)
    options = dataclasses.replace(options, draft=False)
    return render(case, [document], options, Project(Path.cwd()), NoMemo()).files[document.name]


def _assemble(
    printables: Sequence[Printable], templates: Templates, scheduler: Scheduler
) -> list[_Output]:
    running: dict[int, Assembly] = {
        index: _assembly(each, templates, scheduler.results)
        for index, each in enumerate(printables)
    }
    jobs: list[dict[Job, None]] = [{} for _ in printables]
    done = {}
    while running:
        for index, assembly in list(running.items()):
            try:
                jobs[index] |= dict.fromkeys(next(assembly))
            except StopIteration as end:
                done[index] = end.value
                del running[index]
        scheduler.run(job for each in jobs for job in each)
    return [
        _Output(each, done[index], [scheduler.results[job] for job in jobs[index]])
        for index, each in enumerate(printables)
    ]


def _assembly(printable: Printable, templates: Templates, results: Results) -> Assembly:
    if isinstance(printable, Deck):
        return assemble_deck(printable, templates, results)
    if isinstance(printable, TuckBox):
        return assemble_box(printable, templates, results)
    return assemble_document(printable, templates, results)


def _file(case: Case, options: PrintOptions, outputs: list[_Output]) -> bytes:
    first = outputs[0].printable
    results = [rendered for output in outputs for rendered in output.results]
    objects = engine.shared_fonts(results)
    for rendered in results:
        objects |= rendered.objects
    duplex = duplex_preset([each.printable for each in outputs], options)
    pages = [page for output in outputs for page in output.assembled.pages]
    pdf = write_pdf(pages, objects, About(first.title, case.author, case.language, duplex))
    if options.booklet and not isinstance(first, Deck) and first.booklet:
        from casewright.printing.booklet import impose_booklet

        return impose_booklet(pdf, options)
    return pdf
