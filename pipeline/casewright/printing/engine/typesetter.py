"""Lays out one job at a time, shrinking its type until it fits."""

import re
import tempfile
from functools import cached_property
from pathlib import Path
from typing import Any

from weasyprint import CSS, HTML, Page
from weasyprint.css.counters import CounterStyle

from casewright.diagnostics.wording import quoted
from casewright.looks.faces import FontFace, faces_in
from casewright.printing.engine import is_tested_version, problems
from casewright.printing.engine.bleed import extend_backgrounds
from casewright.printing.engine.budget import Budget, OverBudget
from casewright.printing.engine.fetcher import Fetcher
from casewright.printing.engine.fit import Fit
from casewright.printing.engine.public_api import Backend
from casewright.printing.engine.stylesheets import (
    our_stylesheets,
    parsed,
    variables_set_in,
    variables_sheet,
)
from casewright.printing.engine.typefaces import Typefaces
from casewright.printing.jobs import DesignAssets, Job, PageJob, ScrambleJob
from casewright.printing.markup import PROJECT_URL, project_url
from casewright.printing.printable import SHARED
from casewright.printing.rendered import Problem, RenderedJob
from casewright.source.pictures import on_paper
from casewright.source.project import ABSENT, FileRefused, Project

_PIXELS_A_MM = 96 / 25.4
# A fixed page is laid out on this long a strip, so that what spills can be measured.
_STRIP_MM = 1000
_IGNORED = re.compile(r"Ignored `(.*)` at (\d+):\d+, (.*)\.", re.DOTALL)


class Typesetter:
    def __init__(self, assets: DesignAssets, scratch: Path) -> None:
        self._assets = assets
        self._project = Project(assets.root, assets.files)
        self._font_folder = Path(tempfile.mkdtemp(dir=scratch))
        # The problems of the design's own files, which every job reports.
        self._design_problems: list[Problem] = []
        self._over_budget = False
        self._counters: dict[str, Any] = {}
        self._own_faces = self._copy_authors_fonts()
        self._looks_faces = self._copy_looks_fonts()

    def run(self, job: Job) -> RenderedJob:
        if isinstance(job, ScrambleJob):
            from casewright.printing.engine.scramble import draw_scramble

            return draw_scramble(job)
        sheets, tokens = self._stylesheets(job), self._assets.tokens
        fetcher = Fetcher(
            Project(self._assets.root, self._assets.files), job.template_set.folder, tokens
        )
        # The scheduler stops at the first job over budget, so the rest of a batch is skipped.
        rendered = RenderedJob() if self._over_budget else self._render(job, sheets, fetcher)
        self._over_budget |= rendered.over_budget
        rendered.problems[:0] = self._design_problems
        rendered.used = self._project.used | fetcher.project.used
        return rendered

    def _stylesheets(self, job: PageJob) -> list[CSS]:
        tokens, theirs = self._assets.tokens, self._authors_stylesheet
        if not (self._assets.stylesheet or job.overridden):
            return our_stylesheets(job.template_set, tokens)
        changed = self._variables_set | variables_set_in(job.html)
        return [
            variables_sheet(tokens),
            *our_stylesheets(job.template_set, tokens, changed),
            *theirs,
        ]

    @cached_property
    def _variables_set(self) -> frozenset[str]:
        """The variables to which the author's stylesheet, or one that it imports, gives a value."""
        paths = [
            path
            for path, content in self._project.used.items()
            if content != ABSENT and path not in self._assets.fonts
        ]
        texts = (self._project.read(path).decode(errors="replace") for path in paths)
        return variables_set_in("\n".join(texts))

    @cached_property
    def _backend(self) -> Backend:
        if not is_tested_version():
            return Backend(self._font_folder)
        from casewright.printing.engine.internals import FastBackend

        return FastBackend(self._font_folder)

    def _render(self, job: PageJob, sheets: list[CSS], fetcher: Fetcher) -> RenderedJob:
        html = HTML(string=job.html, base_url=PROJECT_URL, url_fetcher=fetcher)
        rendered = RenderedJob(problems=list(problems.size_problems(html, job.fixed)))
        if rendered.problems:
            return rendered
        sources = [each.get("src", "") for each in problems.pictures(html)]
        fetcher.targets = dict.fromkeys(sources, on_paper(job.size))
        customised = bool(self._assets.stylesheet or job.overridden)
        budget, log = Budget(lambda: len(job.html) + fetcher.bytes_read()), list[str]()
        backend = self._backend
        try:
            with (
                backend.in_use(),
                problems.captured_log(budget, log),
                budget.enforced(count_calls=customised or bool(sources)),
            ):
                pages, fit = self._fitted(html, job, sheets, customised)
                fit.align()
                backend.paint(pages, job.size, rendered)
        except OverBudget:
            return RenderedJob(problems=[problems.budget_problem(html, log)])
        except Exception as error:
            if not (customised or fetcher.project.used):
                raise
            # WeasyPrint has no error type of its own for CSS or images that it cannot handle.
            reason = f"The PDF engine cannot lay this out ({type(error).__name__})."
            return RenderedJob(problems=[Problem("design", None, reason)])
        rendered.problems += fit.problems
        rendered.problems += problems.glyph_problems(log, fit)
        rendered.problems += problems.image_problems(html, fit, fetcher, log)
        if customised or self._own_faces or "<em>" in job.html or "<strong>" in job.html:
            typefaces = Typefaces([*self._own_faces, *self._looks_faces], backend.fonts.declared)
            rendered.problems += typefaces.problems(fit.pages)
        return rendered

    def _fitted(
        self, html: HTML, job: PageJob, base: list[CSS], customised: bool
    ) -> tuple[list[Page], Fit]:
        sizes, images = list(job.type_sizes), dict[str, Any]()
        while True:
            size = sizes.pop(0)
            sheets = [*base, self._geometry(job, size)]
            counters, height = CounterStyle(self._counters), None
            if job.fixed:
                pages = [self._backend.first_page(html, sheets, counters, images, customised)]
                height = job.size[1] * _PIXELS_A_MM
            else:
                pages = self._backend.all_pages(html, sheets, counters, images)
            fit = Fit(html.etree_element, pages, height)
            if not fit.problems or not sizes:
                for page in pages if customised and job.on_card else ():
                    extend_backgrounds(page, job.size, images)
                return pages, fit
            sizes = [each for each in sizes if each <= size * fit.scale + 0.5] or sizes[-1:]

    def _geometry(self, job: PageJob, type_size: float) -> CSS:
        width, height = job.size
        rules = f"html {{font-size: {type_size}pt !important}}"
        if job.fixed:
            rules += (
                f"@page {{size: {width}mm {_STRIP_MM}mm !important; margin: 0 !important}}"
                f"body {{position: relative; width: {width}mm; height: {height}mm}}"
            )
        else:
            rules += f"@page {{size: {width}mm {height}mm !important}}"
        return parsed(rules, SHARED, self._assets.tokens)

    def _copy_authors_fonts(self) -> list[FontFace]:
        faces = []
        for index, path in enumerate(self._assets.fonts):
            try:
                content = self._project.read(path)
            except FileRefused as refusal:
                self._design_problems.append(Problem("font", index, refusal.message))
                continue
            if found := faces_in(content):
                faces += found
                (self._font_folder / f"own-{index:04}").write_bytes(content)
            else:
                reason = f"{path} is not a TTF or OTF font."
                self._design_problems.append(Problem("font", index, reason))
        return faces

    def _copy_looks_fonts(self) -> list[FontFace]:
        """Only a look that uses a font gets it, so that it stands in for no other look's."""
        faces = []
        for index, file in enumerate(self._assets.tokens.extra_fonts):
            content = file.read_bytes()
            faces += faces_in(content)
            (self._font_folder / f"look-{index:04}").write_bytes(content)
        return faces

    @cached_property
    def _authors_stylesheet(self) -> list[CSS]:
        if (path := self._assets.stylesheet) is None:
            return []
        fetcher, sheets, log = Fetcher(self._project, SHARED, self._assets.tokens), [], list[str]()
        fonts = self._backend.fonts
        try:
            text = self._project.read(path).decode("utf-8-sig")
            budget = Budget(lambda: len(text) + fetcher.bytes_read())
            with problems.captured_log(budget, log), budget.enforced(count_calls=True):
                sheet = CSS(
                    string=text,
                    base_url=project_url(path),
                    url_fetcher=fetcher,
                    font_config=fonts,
                    counter_style=self._counters,
                )
            sheets.append(sheet)
        except FileRefused as refusal:
            log.append(refusal.message)
        except UnicodeDecodeError:
            log.append(f"{path} is not saved as UTF-8.")
        except RecursionError:
            log[:] = [f"{path} imports itself or is nested too deeply."]
        except OverBudget:
            self._over_budget = True
            self._design_problems.append(Problem("over-budget", None))
            return []
        reasons = list(fetcher.refusals.values()) or [_IGNORED.sub(_plainly, each) for each in log]
        self._design_problems += [Problem("stylesheet", None, reason) for reason in reasons]
        return sheets


def _plainly(ignored: re.Match[str]) -> str:
    return f"{quoted(ignored[1])} on line {ignored[2]} of the CSS cannot be printed: {ignored[3]}."
