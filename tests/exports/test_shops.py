"""Exports for print shops and for itch.io."""

import zipfile

import pytest
from PIL import Image

from casewright.exports.shops import SHOPS
from casewright.printing.options import CARD_SIZES
from tests.support.cases import city, deck, write


@pytest.fixture
def export(project, cli, shared_cache):
    file = write(project / "cases/one/case.yaml", deck())
    return lambda to, *words: cli("export", file, "--to", to, "--jobs", "1", *words)


def sizes(folder):
    return {file.stem: Image.open(file).size for file in folder.iterdir()}


def test_each_shop_has_its_pixels():
    assert {name: list(map(shop.pixels, CARD_SIZES.values())) for name, shop in SHOPS.items()} == {
        "game-crafter": [(825, 1125), (750, 1125), (900, 1500)],
        "makeplayingcards": [(822, 1122), (747, 1122), (897, 1497)],
    }


def test_the_game_crafter_gets_cards_and_sheets(project, export):
    assert export("images", "--preset", "game-crafter")[0] == 0
    folder = project / "build/game-crafter/one"
    fronts = sizes(folder / "poker/fronts")
    assert fronts == sizes(folder / "poker/backs")
    assert {"001", "answers"} < set(fronts)
    assert set(fronts.values()) == {(825, 1125)}
    assert sizes(folder / "sheets/fronts") == {"rules": (2550, 3300), "suspects": (2550, 3300)}
    assert sizes(folder / "sheets/backs") == {"rules": (2550, 3300)}


def test_makeplayingcards_gets_the_sheets_as_cards(project, export):
    assert export("images", "--preset", "makeplayingcards")[0] == 0
    folder = project / "build/makeplayingcards/one"
    fronts = sizes(folder / "poker/fronts")
    assert fronts == sizes(folder / "poker/backs")
    assert {"001", "rules", "timeline-01", "suspect-01"} < set(fronts)
    assert set(fronts.values()) == {(822, 1122)}
    assert f"poker/ ({len(fronts)})" in (folder / "README.txt").read_text()


def test_itch_gets_the_game_a_cover_and_the_pdfs_the_same_each_time(project, export):
    assert export("itch")[0] == 0
    folder = project / "build/itch/one"
    first = (folder / "one.zip").read_bytes()
    archive = zipfile.ZipFile(folder / "one.zip")
    pdfs = [f"print/{each}.pdf" for each in ("box", "cards", "cover", "guide", "rules", "sheet")]
    assert archive.namelist() == ["cover.png", "index.html", *pdfs]
    assert b'id="data"' in archive.read("index.html")
    assert Image.open(folder / "cover.png").size == (630, 500)
    assert export("itch")[0] == 0
    assert (folder / "one.zip").read_bytes() == first


def test_what_does_not_apply_is_said(project, cli, export):
    assert "--preset makes no difference" in export("zip", "--preset", "game-crafter")[2]
    file = write(project / "cases/lake/city.yaml", city())
    assert "cannot be played" in cli("export", file, "--to", "itch")[1]
