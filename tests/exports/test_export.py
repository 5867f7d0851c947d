import io
import json
import zipfile

import pytest
from PIL import Image, ImageStat

import casewright
from casewright.exports import sprite_sheet
from casewright.exports.raster import CardPages
from casewright.printing.options import BLEED, CARD_SIZES
from tests.support.cases import box, city, deck, mission, write
from tests.support.checking import changed

pytestmark = pytest.mark.usefixtures("shared_cache")

URL = "https://example.org/game"


@pytest.fixture
def export(cli):
    return lambda to, *words: cli("export", "--to", to, "--jobs", "1", *words)


def contents(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in folder.rglob("*")
        if file.is_file()
    }


def saved(folder):
    return json.loads(next(folder.glob("*.tts.json")).read_bytes())["ObjectStates"]


def side_of(folder, card, side):
    """The picture that the game would cut from the sheet for this card."""
    number, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    image = Image.open(folder / sheet[side].removeprefix(f"{URL}/"))
    assert 2 <= columns <= 10
    assert 2 <= rows <= 7
    assert max(image.size) <= 4096
    assert slot < columns * rows - 1
    width, height = image.width // columns, image.height // rows
    left, top = slot % columns * width, slot // columns * height
    return image.crop((left, top, left + width, top + height))


def test_a_missions_zip_has_its_citys_map_and_directory(project, export):
    write(project / "cases/lake/city.yaml", city())
    file = write(project / "cases/lake/one.yaml", mission() | {"city": "city.yaml"})
    assert export("zip", file)[:2] == (0, "build/zip/one.zip\n")
    archive = zipfile.ZipFile(project / "build/zip/one.zip")
    names = "answers.pdf book.pdf directory.pdf guide.pdf handouts.pdf map.pdf play.html"
    assert archive.namelist() == [f"one/{name}" for name in names.split()]
    casewright.build()
    for name, built in {"guide.pdf": "one", "map.pdf": "lake-city", "play.html": "one"}.items():
        assert archive.read(f"one/{name}") == (project / "build" / built / name).read_bytes()


def test_a_warning_in_a_shared_city_is_listed_once(project):
    write(project / "cases/city.yaml", city() | {"subtitle": "…"})
    for number in (1, 2):
        write(project / f"cases/{number}.yaml", mission() | {"city": "city.yaml", "number": number})
    made = casewright.export(to="csv")
    assert [(each.rule, each.file.name) for each in made.diagnostics] == [
        ("unwritten-text", "city.yaml")
    ]


@pytest.mark.parametrize(("size", "pixels"), [("poker", (825, 1125)), ("tarot", (900, 1500))])
def test_images_have_300_dpi_and_bleed(project, export, size, pixels):
    write(project / "cases/one.yaml", deck())
    assert export("images", "--card-size", size)[0] == 0
    files = contents(project / "build/images/one")
    cards = ["001", "002", "003", "004", "005", "questions", "answers", "story"]
    names = {f"{card}-{side}.png" for card in cards for side in ("front", "back")}
    assert set(files) == names | {"manifest.json"}
    assert len(set(files.values())) == len(files)
    back = Image.open(io.BytesIO(files["001-back.png"]))
    assert (back.size, round(back.info["dpi"][0])) == (pixels, 300)
    ground = back.getpixel((45, pixels[1] // 2))
    assert ground != (255, 255, 255)
    assert back.getpixel((0, 0)) == back.getpixel((pixels[0] - 1, pixels[1] - 1)) == ground


def test_a_deck_lies_in_order_with_its_ending_apart(project, export):
    data = deck() | {"title": "[b]Marrow", "start": 1}
    changed(data, "cards.5", {"number": 0, "text": "A spare."})
    write(project / "cases/one.yaml", data)
    assert export("tts", "--base-url", f"{URL}/")[0] == 0
    pile, *others = saved(folder := project / "build/tts/one")
    cards = pile["ContainedObjects"]
    assert [card["GMNotes"] for card in cards] == ["1", "0", "2", "3", "4", "5"]
    assert pile["DeckIDs"] == [card["CardID"] for card in cards]
    assert (pile["Nickname"], pile["Transform"]["rotZ"]) == ("(b)Marrow", 180)
    assert [each["GMNotes"] for each in others[:3]] == ["questions", "answers", "story"]
    assert len({side_of(folder, card, "BackURL").tobytes() for card in cards}) == 6
    # The first card has by far the most ink.
    light = [ImageStat.Stat(side_of(folder, card, "FaceURL")).mean[0] for card in cards]
    assert min(light) == light[0]
    for tile in (each for each in others if each["Name"] == "Custom_Tile"):
        assert (folder / tile["CustomImage"]["ImageURL"].removeprefix(f"{URL}/")).exists()
    assert others[-1]["Name"] == "PlayerPawn"


def test_each_case_of_a_box_has_its_cards_with_readable_red_sides(project, export, monkeypatch):
    # Small sheets, so that a few cards are enough to fill several.
    monkeypatch.setattr(sprite_sheet, "MOST_COLUMNS", 2)
    monkeypatch.setattr(sprite_sheet, "MOST_ROWS", 2)
    data = box() | {"draft": True}
    data |= {"cases": data["cases"][:2], "suspects": data["suspects"][:2]}
    first, second = (case["symbol"] for case in data["cases"])
    symbols = [[first], [first, second], [second], [first]]
    data["cards"] = [
        card | {"symbols": on} for card, on in zip(data["cards"], symbols, strict=False)
    ]
    write(project / "cases/box.yaml", data)
    assert export("tts", "--base-url", URL)[0] == 0
    objects = saved(folder := project / "build/tts/box")
    suspects, *piles = [each for each in objects if each["Name"] == "DeckCustom"]
    assert len(suspects["DeckIDs"]) == 2
    for case, pile in zip(data["cases"], piles, strict=True):
        wanted = [card["number"] for card in data["cards"] if case["symbol"] in card["symbols"]]
        assert [int(card["GMNotes"]) for card in pile["ContainedObjects"]] == sorted(wanted)
    card = piles[0]["ContainedObjects"][-1]
    plain = card["States"]["2"]
    assert side_of(folder, card, "FaceURL") == side_of(folder, plain, "FaceURL")
    blue = [ImageStat.Stat(side_of(folder, each, "BackURL")).mean[2] for each in (card, plain)]
    assert blue[0] < 50 < 100 < blue[1]
    guids = [card["GUID"] for pile in piles for card in pile["ContainedObjects"]]
    assert len(set(guids)) == 5
    assert len(piles[0]["CustomDeck"]) == 2


@pytest.mark.parametrize("size", CARD_SIZES.values(), ids=CARD_SIZES)
def test_many_cards_stay_within_the_games_limits(size, monkeypatch):
    class Blank:
        def size(self):
            return size[0] + 2 * BLEED, size[1] + 2 * BLEED

        def image(self, *_, **__):
            return Image.new("RGB", (1, 1))

    monkeypatch.setattr(sprite_sheet, "png", lambda image: json.dumps(image.size).encode())
    pictures = sprite_sheet.Pictures(URL)
    slots = pictures.add_cards([CardPages(str(n), 1, Blank(), Blank(), "") for n in range(69)])
    assert len({slot.card_id for slot in slots}) == 69
    for slot in slots:
        columns, rows = (pictures.sheets[slot.sheet][key] for key in ("NumWidth", "NumHeight"))
        assert (2 <= columns <= 10, 2 <= rows <= 7, slot.index < columns * rows - 1) == (True,) * 3
    assert max(side for each in pictures.files.values() for side in json.loads(each)) <= 4096


@pytest.mark.parametrize("to", ["zip", "images", "tts", "xlsx"])
def test_the_same_sources_give_the_same_bytes(project, export, to):
    write(project / "cases/one.yaml", deck())
    more = ["--base-url", URL] if to == "tts" else []
    assert export(to, "--out", "a", *more)[0] == 0
    assert export(to, "--out", "b", "--no-cache", *more)[0] == 0
    assert contents(project / "a") == contents(project / "b")


@pytest.mark.parametrize("to", ["csv", "xlsx"])
def test_sheets_make_the_same_game_and_are_left_alone(project, export, to):
    write(project / "cases/one.yaml", deck())
    status, output, _ = export(to)
    assert (status, "no # comments" in output) == (0, True)
    copy = contents(project / "build" / to)
    assert f"one/cards.{to}" in copy
    assert casewright.check(".").ok
    casewright.build(only="json")
    assert contents(project / "build" / to) == copy
    casewright.build(project / "build" / to / "one", out="again", only="json")
    bundles = [(project / out / "one/bundle.json").read_bytes() for out in ("build", "again")]
    assert bundles[0] == bundles[1]


def test_an_export_is_renewed_until_someone_edits_it(project, export):
    write(project / "cases/one.yaml", deck())
    export("csv")
    write(project / "cases/one.yaml", changed(deck(), "cards.2.text", "Pips."))
    assert export("csv")[0] == 0
    sheet = project / "build/csv/one/cards.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"Pips.", b"My work."))
    before = contents(project / "build")
    write(project / "cases/one.yaml", deck() | {"title": "Later"})
    status, _, error = export("csv")
    assert (status, "cards.csv was edited" in error) == (2, True)
    assert contents(project / "build") == before


@pytest.mark.parametrize("name", ["case.yaml", "manifest.json"])
def test_an_authors_file_is_never_replaced(project, export, name):
    write(project / "cases/one.yaml", deck())
    write(project / "mine/csv/one" / name, "Mine.")
    assert export("csv", "--out", "mine")[0] == 2
    assert contents(project / "mine") == {f"csv/one/{name}": b"Mine."}


def test_a_card_that_is_gone_leaves_no_image(project, export):
    write(project / "cases/one.yaml", changed(deck(), "cards.5", {"number": 6, "text": "Spare."}))
    export("images")
    assert (project / "build/images/one/006-front.png").exists()
    write(project / "cases/one.yaml", deck())
    export("images")
    assert not (project / "build/images/one/006-front.png").exists()


@pytest.mark.parametrize(
    ("to", "path", "value", "rule"),
    [
        ("csv", "start", 77, "unknown-reference"),
        ("csv", "cards.0.leads.1.from", "09:30", "unsolvable"),
        ("images", "cards.2.text", "Far too long. " * 300, "text-overflow"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_case_with_errors_is_refused_and_the_others_go_on(project, export, to, path, value, rule):
    write(project / "cases/bad.yaml", changed(deck(), path, value))
    write(project / "cases/good.yaml", deck())
    status, out, _ = export(to)
    assert (status, out.count(f"error[{rule}]"), "bad was not exported" in out) == (1, 1, True)
    assert [each.name for each in (project / "build" / to).iterdir()] == ["good"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("tts", "No case here can be exported to tts"),
        ("images", "No case here can be exported to images"),
        ("images --layout fold", "--layout makes no difference"),
        ("zip --base-url https://example.org", "--base-url makes no difference"),
        ("tts --base-url example.org", "the address of a folder"),
        ("csv --out cases/sheets", "second case of the same name"),
    ],
)
def test_what_cannot_be_exported_exits_2(project, export, words, said):
    write(project / "cases/lake.yaml", city())
    status, _, error = export(*words.split())
    assert (status, said in error) == (2, True)
    assert not (project / "build").exists()
