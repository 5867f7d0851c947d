"""Turns what WeasyPrint logs, and what it laid out, into the problems of a job."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from weasyprint import HTML
from weasyprint.images import RasterImage

from casewright.diagnostics.wording import listed
from casewright.printing.engine.budget import Budget
from casewright.printing.engine.fetcher import Fetcher
from casewright.printing.engine.fit import Fit, marked_texts
from casewright.printing.markup import PROJECT_URL
from casewright.printing.rendered import Problem
from casewright.source.limits import LONGEST_PRINTED_WORD, MOST_CHARACTERS_ON_A_PAGE

LEAST_DPI = 150

_MISSING_GLYPH = re.compile(r"\.notdef.*U\+([0-9A-F]{4,6})", re.DOTALL)
# The scripts of East and Southeast Asia break lines without spaces.
_WORD = re.compile(r"[^ \t\n\r\u0e00-\u109f\u1780-\u17ff\u2e80-\ud7ff\uff00-\uffef]+")


class _Listener(logging.Handler):
    def __init__(self, budget: Budget, messages: list[str]) -> None:
        super().__init__(logging.WARNING)
        self._budget = budget
        self._messages = messages

    def emit(self, record: logging.LogRecord) -> None:
        self._messages.append(unquote(record.getMessage().replace(PROJECT_URL, "")))
        # WeasyPrint catches even a BaseException in an SVG, logs it and goes on.
        self._budget.stop_if_spent()


@contextmanager
def captured_log(budget: Budget, messages: list[str]) -> Iterator[None]:
    """Adds WeasyPrint's warnings to `messages`, whatever level the host program logs at."""
    logger, listener = logging.getLogger("weasyprint"), _Listener(budget, messages)
    level, propagate, disabled = logger.level, logger.propagate, logger.disabled
    logger.setLevel(logging.WARNING)
    logger.propagate = logger.disabled = False
    logger.addHandler(listener)
    try:
        yield
    finally:
        logger.removeHandler(listener)
        logger.setLevel(level)
        logger.propagate, logger.disabled = propagate, disabled


def size_problems(html: HTML, fixed: bool) -> Iterator[Problem]:
    """Finds text that is not worth laying out, since line breaking takes quadratic time."""
    for mark, text in marked_texts(html.etree_element).items():
        word = max(_WORD.findall(text), key=len, default="")
        if len(word) > LONGEST_PRINTED_WORD:
            yield Problem("long-word", mark, word[:20], len(word))
        elif fixed and len(text) > MOST_CHARACTERS_ON_A_PAGE:
            yield Problem("long-text", mark)


def budget_problem(html: HTML, log: list[str]) -> Problem:
    """Blames the picture that was being drawn when the budget ran out, if there was one."""
    for element in pictures(html):
        name = unquote(element.get("src", "").removeprefix(PROJECT_URL))
        if log and log[-1].endswith(f" {name}"):
            return Problem("over-budget", int(element.get("data-at")), Path(name).name)
    return Problem("over-budget", None)


def glyph_problems(log: list[str], fit: Fit) -> Iterator[Problem]:
    missing = {chr(int(found[1], 16)) for found in map(_MISSING_GLYPH.search, log) if found}
    unplaced = set(missing)
    for mark, texts in fit.printed.items() if missing else ():
        if found := missing.intersection("".join(texts)):
            unplaced -= found
            yield Problem("glyphs", mark, "".join(sorted(found)))
    if unplaced:
        yield Problem("glyphs", None, "".join(sorted(unplaced)))


def pictures(html: HTML) -> list[Any]:
    """Returns the elements that show an author's `image`."""
    return [each for each in html.etree_element.iter("img") if each.get("data-at", "").isdecimal()]


def image_problems(html: HTML, fit: Fit, fetcher: Fetcher, log: list[str]) -> Iterator[Problem]:
    refusals, drawing = dict(fetcher.refusals), None
    marked = pictures(html)
    for element in marked:
        mark, url = int(element.get("data-at")), element.get("src", "")
        name, box = unquote(url.removeprefix(PROJECT_URL)), fit.images.get(element)
        if features := fetcher.unsupported.get(url):
            yield Problem("drawing", mark, f"{Path(name).name} uses {listed(features, 'and')}")
        if url in refusals:
            yield Problem("image", mark, refusals[url])
        elif any(each.startswith("Failed to") and name in each for each in log):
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
