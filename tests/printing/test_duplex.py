import io

import pypdf
import pytest

from casewright.printing.options import PrintOptions
from casewright.printing.render import calibration_sheet
from tests.support.cases import deck, mission
from tests.support.pdf import print_case

LONG, SHORT, ONE = "/DuplexFlipLongEdge", "/DuplexFlipShortEdge", "/Simplex"


def preset(pdf):
    preferences = pypdf.PdfReader(io.BytesIO(pdf)).root_object["/ViewerPreferences"]
    assert preferences["/PrintScaling"] == "/None"
    return preferences.get("/Duplex")


@pytest.mark.parametrize(
    ("make", "file", "options", "expected"),
    [
        (deck, "cards.pdf", {}, SHORT),
        (deck, "cards.pdf", {"layout": "fold"}, ONE),
        (deck, "cards.pdf", {"layout": "fronts"}, ONE),
        (deck, "cards.pdf", {"layout": "single"}, None),
        (deck, "sheet.pdf", {}, ONE),
        (mission, "directory.pdf", {}, LONG),
        (mission, "directory.pdf", {"booklet": True}, SHORT),
        (mission, "answers.pdf", {}, SHORT),
        (mission, "answers.pdf", {"layout": "fronts"}, ONE),
    ],
)
def test_a_file_asks_for_the_sides_that_its_guide_names(tmp_path, make, file, options, expected):
    printed = print_case(make(), tmp_path, file, flip="short", **options)
    assert preset(printed.files[file]) == expected


def test_the_calibration_sheet_turns_as_the_cards_do():
    assert preset(calibration_sheet(PrintOptions(flip="short"), "en")) == SHORT
