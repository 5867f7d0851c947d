"""One page of each kind looks as it did. `RENEW_IMAGES=1` replaces the pictures that differ."""

import io
import os
from functools import cache

import pypdf
import pytest

from tests.support import reference_images as images
from tests.support.cases import deck
from tests.support.pdf import print_case


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    return cache(lambda case: images.printed_case(case, tmp_path_factory.mktemp(case)))


@pytest.mark.parametrize(("case", "name"), images.PAGES)
def test_a_page_looks_like_its_reference(printed, tmp_path, case, name):
    picture, file = images.page_picture(printed(case), case, name), tmp_path / "now.png"
    if not images.matches_reference(picture, case, name):
        if os.environ.get("RENEW_IMAGES"):
            file = images.reference_file(case, name)
        file.write_bytes(images.as_png(picture))
    assert images.matches_reference(picture, case, name), (
        f"{file} differs from {images.reference_file(case, name)}. If you meant that, run "
        "RENEW_IMAGES=1 pytest tests/printing/test_reference_images.py"
    )


def test_the_tolerance_passes_ink_that_moved_a_little(printed):
    pdf = pypdf.PdfWriter(clone_from=io.BytesIO(printed("crime-story").files["cards.pdf"]))
    pdf.pages[0].add_transformation(pypdf.Transformation().translate(0.24, 0.24))
    pdf.write(moved := io.BytesIO())
    before = images.page_picture(printed("crime-story"), "crime-story", "fronts")
    assert images.difference(images.small_picture(moved.getvalue(), 0), before) > 0
    assert images.difference(images.small_picture(moved.getvalue(), 0), before) <= images.TOLERANCE


def test_the_tolerance_fails_a_changed_word(printed, tmp_path):
    data = deck()
    data["cards"][2]["text"] = data["cards"][2]["text"].replace("seeds", "pips")
    changed = print_case(data, tmp_path, "cards.pdf")
    before, after = (
        images.page_picture(each, "crime-story", "fronts")
        for each in (printed("crime-story"), changed)
    )
    assert images.difference(before, after) > images.TOLERANCE
