"""Printing a case in a test, and reading its PDFs back. Lengths are in mm from the top left."""

import io
import re
from dataclasses import dataclass

import pypdf
import pypdfium2

from casewright.games.registry import game_for
from casewright.printing.options import PrintOptions
from casewright.printing.render import render
from casewright.source.project import Project
from tests.support.cases import model

MM_A_POINT = 25.4 / 72


class DictMemo(dict):
    def put(self, key, value):
        self[key] = value


# Saves laying out the same page in many tests. One that patches the engine, or that compares two
# ways of printing the same page, passes a memo of its own.
SHARED_MEMO = DictMemo()


def print_case(data, root, only=None, memo=None, workers=1, project=None, **options):
    """Prints the case's files, or `only` the one of that name. Paths are from `root`."""
    case, options = model(data), PrintOptions(**options)
    printables = game_for(case.kind).printables(case, options)
    printables = [each for each in printables if only in (None, each.name)]
    memo = SHARED_MEMO if memo is None else memo
    return render(case, printables, options, project or Project(root), memo, workers)


def found(printed):
    return [(finding.rule.name, finding.path) for finding in printed.findings]


@dataclass(frozen=True)
class Word:
    text: str
    x: float
    y: float
    upside_down: bool


def page_sizes(pdf):
    sizes = (page.get_size() for page in pypdfium2.PdfDocument(pdf))
    return [tuple(round(side * MM_A_POINT, 1) for side in size) for size in sizes]


def page_texts(pdf):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]


def letters(text):
    """What is left of a text however its lines were broken and hyphenated."""
    return "".join(filter(str.isalnum, text))


def has_text(pdf, text):
    return letters(text) in letters("".join(page_texts(pdf)))


def words(pdf, index):
    """The words of a page, each with its centre."""
    page = pypdfium2.PdfDocument(pdf)[index]
    text = page.get_textpage()
    characters = "".join(
        chr(pypdfium2.raw.FPDFText_GetUnicode(text, place)) for place in range(text.count_chars())
    )
    result = []
    for match in re.finditer(r"\S+", characters):
        left, bottom, right, top = zip(*map(text.get_charbox, range(*match.span())), strict=True)
        x, y = (min(left) + max(right)) / 2, page.get_height() - (min(bottom) + max(top)) / 2
        turned = abs(pypdfium2.raw.FPDFText_GetCharAngle(text, match.start()) - 3.14) < 0.1
        result.append(Word(match[0], x * MM_A_POINT, y * MM_A_POINT, turned))
    return result


def picture_of(pdf, index, dpi=100):
    return pypdfium2.PdfDocument(pdf)[index].render(scale=dpi / 72).to_pil().convert("RGB")


def colour_at(picture, x, y, dpi=100):
    return picture.getpixel((round(x * dpi / 25.4), round(y * dpi / 25.4)))


def pdf_objects(pdf):
    reader = pypdf.PdfReader(io.BytesIO(pdf), strict=True)
    return [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]


def font_of(word, pdf):
    """The name of the font that a word on the first page is set in, without its subset tag."""
    names = []

    def note(text, _matrix, _text_matrix, font, _size):
        if word in text and font:
            names.append(font["/BaseFont"].partition("+")[2])

    pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text(visitor_text=note)
    return names[0]


def fonts(pdf):
    """Each font's name without its subset tag, and whether it is embedded."""
    return [
        (each["/FontName"].partition("+")[2], "/FontFile2" in each or "/FontFile3" in each)
        for each in pdf_objects(pdf)
        if isinstance(each, dict) and each.get("/Type") == "/FontDescriptor"
    ]
