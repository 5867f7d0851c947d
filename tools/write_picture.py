"""`make docs`: draw the manual's pictures from pages of the showcase cases that spoil nothing."""

import re
import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

import casewright

ROOT = Path(__file__).parent.parent
_GROUND, _GAP = "#d9d4c7", 26
_PAGE_HEIGHT, _CARD_HEIGHT = 540, 365
# Each is a case, a PDF and a page, counted from 0.
_PAGES = (
    ("the-wrong-man-on-the-pole", "book", 0),
    ("chicago-city", "map", 0),
    ("the-wrong-man-on-the-pole", "handouts", 0),
    ("the-rhubarb-train", "sheet", 1),
)
_CARDS = (
    ("the-rhubarb-train", "cards", 1),
    ("the-rhubarb-train", "cards", 0),
    ("the-rhubarb-train", "cards", 50),
    ("hotel-immortelle", "cards", 120),
    ("hotel-immortelle", "cards", 128),
    ("hotel-immortelle", "cards", 32),
    ("hotel-immortelle", "cards", 33),
)
# One row for each look.
_LOOKS = ("classic", "noir", "police")
_LOOK_HEIGHT = 250
_IN_EACH_LOOK = (
    ("the-rhubarb-train", "cards", 1),
    ("the-rhubarb-train", "cards", 0),
    ("the-rhubarb-train", "sheet", 0),
    ("hotel-immortelle", "cards", 32),
    ("hotel-immortelle", "cards", 128),
    ("chicago-city", "directory", 0),
    ("chicago-city", "map", 0),
)
_SOURCES = ("the-rhubarb-train/case.yaml", "hotel-immortelle/case.yaml", "chicago/city.yaml")
_DESIGN = re.compile(r"^design:.*\n(?: .*\n)*", re.MULTILINE)


def _drawn(out: Path, case: str, name: str, index: int, height: int) -> Image.Image:
    page = pypdfium2.PdfDocument(out / case / f"{name}.pdf")[index]
    page.set_cropbox(*page.get_trimbox())
    picture: Image.Image = page.render(scale=2 * height / page.get_height()).to_pil()
    return picture.reduce(2)


def _laid_out(rows: list[list[Image.Image]]) -> Image.Image:
    width = max(sum(each.width + _GAP for each in row) for row in rows) + _GAP
    table = Image.new("RGB", (width, sum(row[0].height + _GAP for row in rows) + _GAP), _GROUND)
    places, top = [], _GAP
    for row in rows:
        gap = (width - 2 * _GAP - sum(each.width for each in row)) // (len(row) - 1)
        left = _GAP
        for each in row:
            places.append((each, left, top))
            table.paste("#8d887c", (left, top + 3, left + each.width, top + 3 + each.height))
            left += each.width + gap
        top += row[0].height + _GAP
    table = table.filter(ImageFilter.GaussianBlur(4))
    for each, left, top in places:
        table.paste(each, (left, top))
    return table


def _other_cases(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if Path(folder, name, "case.yaml").exists()]


def _row_in(look: str, folder: Path) -> list[Image.Image]:
    for name in _SOURCES:
        source, file = ROOT / "cases" / name, folder / name
        shutil.copytree(source.parent, file.parent, ignore=_other_cases)
        plain = _DESIGN.sub("", source.read_text(encoding="utf-8"))
        file.write_text(f"{plain}design: {{look: {look}}}\n", encoding="utf-8")
    casewright.build(folder, out=folder / "build", only="pdf", layout="single", jobs=2)
    return [_drawn(folder / "build", *page, _LOOK_HEIGHT) for page in _IN_EACH_LOOK]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder)
        casewright.build(ROOT / "cases", out=out, only="pdf", layout="single", jobs=2)
        pages = [_drawn(out, *page, _PAGE_HEIGHT) for page in _PAGES]
        cards = [_drawn(out, *card, _CARD_HEIGHT) for card in _CARDS]
        _laid_out([pages, cards]).save(
            ROOT / "docs/images/printed-pages.jpg", quality=85, subsampling=0
        )
        rows = [_row_in(look, out / look) for look in _LOOKS]
        _laid_out(rows).save(ROOT / "docs/images/looks.jpg", quality=80)
