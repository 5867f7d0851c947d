"""Lays out one job at a time, shrinking its type until it fits."""

import logging
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from weasyprint import CSS, HTML, Page
from weasyprint.css.counters import CounterStyle
from weasyprint.images import RasterImage

from casewright.diagnostics.wording import listed, quoted
from casewright.printing.engine.fetcher import Fetcher
from casewright.printing.engine.fit import Fit
from casewright.printing.engine.fonts import OwnFonts
from casewright.printing.engine.hyphenation import use_late_dictionaries
from casewright.printing.engine.line_ends import forgive_kerning
from casewright.printing.engine.painting import paint
from casewright.printing.engine.single_page import KnownStyles, lay_out_single_page
from casewright.printing.jobs import DesignAssets, Job, PageJob, ScrambleJob
from casewright.printing.labels import SHARED
from casewright.printing.markup import PROJECT_URL, asset, project_url
from casewright.printing.printable import Look
from casewright.printing.rendered import Problem, RenderedJob
from casewright.source.pictures import on_paper
from casewright.source.project import FileRefused, Project

LEAST_DPI = 150

_PIXELS_A_MM = 96 / 25.4
# A fixed page is laid out on this long a strip, so that what spills can be measured.
_STRIP_MM = 1000
_IGNORED = re.compile(r"Ignored `(.*)` at (\d+):\d+, (.*)\.", re.DOTALL)


class Typesetter:
    def __init__(self, kit: DesignAssets, scratch: Path) -> None:
        use_late_dictionaries()
        forgive_kerning()
        self._kit = kit
        self._fonts = OwnFonts(Path(tempfile.mkdtemp(dir=scratch)))
        self._project = Project(kit.root, kit.files)
        self._faults: list[Problem] = []
        self._geometries: dict[str, CSS] = {}
        self._known_styles: KnownStyles = {}
        self._counters: dict[str, Any] = {}
        for index, path in enumerate(kit.fonts):
            try:
                if not self._fonts.add_file(f"own-{index}", self._project.read(path)):
                    self._faults.append(Problem("font", index, f"{path} is not a TTF or OTF font."))
            except FileRefused as refusal:
                self._faults.append(Problem("font", index, refusal.message))
        self._own_stylesheet = self._authors_stylesheet()

    def run(self, job: Job) -> RenderedJob:
        if isinstance(job, ScrambleJob):
            from casewright.printing.engine.scramble import draw_scramble

            return draw_scramble(job)
        piece = RenderedJob(problems=list(self._faults))
        fetcher = Fetcher(Project(self._kit.root, self._kit.files), job.look.folder)
        try:
            self._set(job, fetcher, piece)
        except Exception as error:
            if not (self._kit.stylesheet or job.overridden or fetcher.project.used):
                raise
            # WeasyPrint has no error type of its own for CSS or images that it cannot handle.
            reason = f"The PDF engine cannot lay this out ({type(error).__name__})."
            piece = RenderedJob(problems=[*self._faults, Problem("design", None, reason)])
        piece.used = self._project.used | fetcher.project.used
        return piece

    def _set(self, job: PageJob, fetcher: Fetcher, piece: RenderedJob) -> None:
        html = HTML(string=job.html, base_url=PROJECT_URL, url_fetcher=fetcher)
        fetcher.targets = {each.get("src", ""): on_paper(job.size) for each in _pictures(html)}
        with _complaints() as complaints:
            pages, fit = self._fitted(html, job)
            fit.align()
            missing = paint(pages, job.size, piece)
        piece.problems += fit.problems
        piece.problems += _glyph_problems(missing, fit)
        piece.problems += _image_problems(html, fit, fetcher, complaints)

    def _fitted(self, html: HTML, job: PageJob) -> tuple[list[Page], Fit]:
        sizes, images = list(job.type_sizes), dict[str, Any]()
        # An author's design may use features whose layout changes the styles.
        known = {} if self._kit.stylesheet or job.overridden else self._known_styles
        while True:
            size = sizes.pop(0)
            sheets = [*_our_stylesheets(job.look), *self._own_stylesheet, self._geometry(job, size)]
            counters, height = CounterStyle(self._counters), None
            if job.fixed:
                pages = [lay_out_single_page(html, sheets, self._fonts, counters, images, known)]
                height = job.size[1] * _PIXELS_A_MM
            else:
                pages = html.render(self._fonts, counters, stylesheets=sheets, cache=images).pages
            fit = Fit(html.etree_element, [page._page_box for page in pages], height)
            if not fit.problems or not sizes:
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
        if rules not in self._geometries:
            self._geometries[rules] = CSS(string=rules, url_fetcher=Fetcher(self._project, SHARED))
        return self._geometries[rules]

    def _authors_stylesheet(self) -> list[CSS]:
        if self._kit.stylesheet is None:
            return []
        fetcher, sheets = Fetcher(self._project, SHARED), []
        with _complaints() as complaints:
            try:
                sheet = CSS(
                    string=self._project.read(self._kit.stylesheet).decode("utf-8-sig"),
                    base_url=project_url(self._kit.stylesheet),
                    url_fetcher=fetcher,
                    font_config=self._fonts,
                    counter_style=self._counters,
                )
                sheets.append(sheet)
            except FileRefused as refusal:
                complaints.append(refusal.message)
            except UnicodeDecodeError:
                complaints.append(f"{self._kit.stylesheet} is not saved as UTF-8.")
            except RecursionError:
                complaints[:] = [f"{self._kit.stylesheet} imports itself or is nested too deeply."]
        reasons = list(fetcher.refusals.values()) or [
            _IGNORED.sub(_plainly, each) for each in complaints
        ]
        self._faults += [Problem("stylesheet", None, reason) for reason in reasons]
        return sheets


def _plainly(ignored: re.Match[str]) -> str:
    return f"{quoted(ignored[1])} on line {ignored[2]} of the CSS cannot be printed: {ignored[3]}."


@cache
def _our_stylesheets(look: Look) -> list[CSS]:
    fetcher = Fetcher(Project(look.folder), look.folder)
    return [CSS(url=asset(name), url_fetcher=fetcher) for name in ("base.css", *look.stylesheets)]


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.heard.append(unquote(record.getMessage().replace(PROJECT_URL, "")))


@contextmanager
def _complaints() -> Iterator[list[str]]:
    logger, listener = logging.getLogger("weasyprint"), _Listener()
    propagated, logger.propagate = logger.propagate, False
    logger.addHandler(listener)
    try:
        yield listener.heard
    finally:
        logger.removeHandler(listener)
        logger.propagate = propagated


def _glyph_problems(missing: str, fit: Fit) -> Iterator[Problem]:
    unplaced = set(missing)
    for mark, texts in fit.printed.items() if missing else ():
        if found := set(missing).intersection("".join(texts)):
            unplaced -= found
            yield Problem("glyphs", mark, "".join(sorted(found)))
    if unplaced:
        yield Problem("glyphs", None, "".join(sorted(unplaced)))


def _pictures(html: HTML) -> list[Any]:
    """The elements that show an author's `image`."""
    return [each for each in html.etree_element.iter("img") if each.get("data-at", "").isdecimal()]


def _image_problems(
    html: HTML, fit: Fit, fetcher: Fetcher, complaints: list[str]
) -> Iterator[Problem]:
    refusals, drawing = dict(fetcher.refusals), None
    marked = _pictures(html)
    for element in marked:
        mark, url = int(element.get("data-at")), element.get("src", "")
        name, box = unquote(url.removeprefix(PROJECT_URL)), fit.images.get(element)
        if features := fetcher.unsupported.get(url):
            yield Problem("drawing", mark, f"{Path(name).name} uses {listed(features, 'and')}")
        if url in refusals:
            yield Problem("image", mark, refusals[url])
        elif any(each.startswith("Failed to") and name in each for each in complaints):
            yield Problem("image", mark, f"{name} is damaged and cannot be drawn.")
        elif box and isinstance(box.replacement, RasterImage):
            yield from _sharpness(box, mark)
        elif box and drawing is None:
            drawing = mark
    sources = {element.get("src") for element in marked}
    # An SVG can ask for further files, and so can the design.
    for reason in (reason for url, reason in refusals.items() if url not in sources):
        yield Problem("design" if drawing is None else "image", drawing, reason)


def _sharpness(box: Any, mark: int) -> Iterator[Problem]:
    image = box.replacement
    scales = (box.width / image.width, box.height / image.height)
    scale = min(scales) if box.style["object_fit"] == "contain" else max(scales)
    if scale > 0 and 96 / scale < LEAST_DPI:
        yield Problem("resolution", mark, f"{image.width} × {image.height}", 96 / scale)
