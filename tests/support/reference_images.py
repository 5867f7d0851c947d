"""Compares printed pages with the small pictures in `tests/printing/reference/`."""

import io
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from tests.support.cases import box, deck, details, mission
from tests.support.illustrated_cases import illustrated_deck, illustrated_mission, write_art
from tests.support.pdf import picture_of, print_case

FOLDER = Path(__file__).parent.parent / "printing" / "reference"
# Of 255. Moving all ink by a quarter of a point stays below it, and changing a word goes above.
TOLERANCE = 32
_DPI = 50
_OVERSAMPLING = 3

CASES = {
    "crime-story": (deck, {}),
    "black-stories": (box, {"cards": ("1", "suspect-1", "skull")}),
    "chicago": (mission, {}),
    "product": (lambda: deck() | details(), {}),
    "chicago-product": (lambda: mission() | details(), {}),
    "pictures": (illustrated_deck, {}),
    "papers": (illustrated_mission, {}),
}
# Each picture by its case and name: the file, what the page holds, and which such page it is.
PAGES = {
    ("product", "cover"): ("cover.pdf", "cover", 0),
    ("product", "rules"): ("rules.pdf", "rules", 0),
    ("product", "box"): ("box.pdf", "box", 0),
    ("chicago-product", "experts"): ("rules.pdf", "experts", 0),
    ("crime-story", "fronts"): ("cards.pdf", "1", 0),
    ("crime-story", "backs"): ("cards.pdf", "1", 1),
    ("crime-story", "answers"): ("cards.pdf", "answers", 0),
    ("crime-story", "timeline"): ("sheet.pdf", "timeline", 0),
    ("crime-story", "suspects"): ("sheet.pdf", "suspects", 0),
    ("crime-story", "guide"): ("guide.pdf", "guide", 0),
    ("black-stories", "fronts"): ("cards.pdf", "1", 0),
    ("black-stories", "backs"): ("cards.pdf", "1", 1),
    ("black-stories", "pad"): ("pad.pdf", "pad-1", 0),
    ("chicago", "cover"): ("book.pdf", "cover", 0),
    ("chicago", "intro"): ("book.pdf", "intro", 0),
    ("chicago", "contents"): ("book.pdf", "contents", 0),
    ("chicago", "articles"): ("book.pdf", "articles-C-1", 0),
    ("chicago", "score"): ("book.pdf", "score", 0),
    ("chicago", "questions"): ("book.pdf", "questions", 0),
    ("chicago", "newspaper"): ("handouts.pdf", "newspaper-1", 0),
    ("chicago", "pieces"): ("handouts.pdf", "pieces", 0),
    ("chicago", "clues"): ("handouts.pdf", "1", 0),
    ("chicago", "envelopes"): ("handouts.pdf", "envelopes-1", 0),
    ("chicago", "answers"): ("answers.pdf", "answers", 0),
    ("chicago", "directory"): ("directory.pdf", "residents-1", 0),
    ("chicago", "map"): ("map.pdf", "map", 0),
    ("pictures", "fronts"): ("cards.pdf", "1", 0),
    ("papers", "newspaper"): ("handouts.pdf", "newspaper-1", 0),
    ("papers", "cards"): ("handouts.pdf", "1", 0),
    ("papers", "photograph"): ("handouts.pdf", "5", 0),
    ("papers", "report"): ("handouts.pdf", "6", 0),
    ("papers", "folded"): ("handouts.pdf", "6", 1),
}


def printed_case(case, root, memo=None):
    make, options = CASES[case]
    files = {file for (name, _), (file, _, _) in PAGES.items() if name == case}
    only = files.pop() if len(files) == 1 else None
    return print_case(make(), write_art(root), only, memo, **options)


def small_picture(pdf, index):
    """Drawn large and then reduced, so that no glyph snaps to a whole pixel."""
    return picture_of(pdf, index, _DPI * _OVERSAMPLING).reduce(_OVERSAMPLING)


def page_picture(printed, case, name):
    file, holds, nth = PAGES[case, name]
    indexes = [index for index, page in enumerate(printed.pages[file]) if holds in page.holds]
    return small_picture(printed.files[file], indexes[nth])


def as_png(picture):
    """Sixteen levels a channel keep the file small."""
    file = io.BytesIO()
    picture.point(lambda value: round(value / 17) * 17).save(file, "PNG", optimize=True)
    return file.getvalue()


def difference(one, other):
    """The greatest difference in any colour channel, after a slight blur."""
    if one.size != other.size:
        return 255
    blurred = [each.convert("RGB").filter(ImageFilter.GaussianBlur(1.2)) for each in (one, other)]
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


def reference_file(case, name):
    return FOLDER / f"{case}-{name}.png"


def matches_reference(picture, case, name):
    file = reference_file(case, name)
    return file.exists() and difference(picture, Image.open(file)) <= TOLERANCE
