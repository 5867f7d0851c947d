import re

import pytest
from PIL import Image, ImageStat

from benchmarks.generators import generated_city
from casewright.games.chicago.directory_order import order_directory
from casewright.games.chicago.printed import print_mission
from casewright.games.chicago.printed.columns import Row, paginate
from casewright.games.chicago.printed.track import DIVISION_SIZE
from casewright.printing.options import PrintOptions
from tests.support.cases import city, mission, model
from tests.support.chicago_pages import printed


def addresses(data):
    return {f"{d['letter']}{n + 1}" for d in data["districts"] for n in range(d["houses"])}


@pytest.fixture(scope="module")
def lakeside():
    return printed(city(), "directory", "map", "guide")


def test_the_directory_lists_residents_organisations_and_experts(lakeside):
    _, residents, organisations, experts = lakeside["directory"]
    assert "F Finch, Opal N3 I Ida Rusk C11 T Tanner, Gus N9" in residents
    assert "Hotels Hotel Marlin C7 Laundries Star Laundry C2" in organisations
    assert "Ida Rusk Knows every porter" in experts and "C11" in experts.words


def test_a_long_directory_keeps_its_order_and_each_address_beside_its_name():
    data = generated_city(260)
    for index, entry in enumerate(data["directory"]):
        name = f"{entry['name']}{' and Daughters of the Lake Shore' * (index % 5 == 0)} No{index}x"
        entry |= {"name": name, "sort_as": None, "aliases": []}
    pdf = printed(data, "directory", paper="letter")["directory"]
    ordered = order_directory(model(data))
    lines = [line for group in ordered.residents + ordered.organisations for line in group.lines]
    expected = [(line.listed_as.split()[-1], line.listing.address) for line in lines]
    found = []
    for page in pdf[1:-1]:
        for word, address in re.findall(r"(No\d+x)\s+([A-Z]\d+)", page.text):
            x, y = max(page.places(word), key=lambda place: place[1])
            assert any(0 < ax - x < 60 and abs(ay - y) < 1 for ax, ay in page.places(address))
            found.append((word, address))
    assert found == [pair for pair in expected if pair[0].startswith("No")]


def test_no_column_ends_in_a_heading_and_the_last_page_is_level():
    rows = []
    for group in range(60):
        rows.append(Row("category", f"Trade {group}", (), ""))
        rows += [Row("entry", "A name", (), "", "C1")] * (1 + group % 7)
    pages = list(paginate(rows, 3, 18, 70, 80))
    assert [row for page in pages for column in page for row in column if not row.continued] == rows
    assert all(column[-1].kind == "entry" for page in pages for column in page if column)
    assert max(map(len, pages[-1])) - min(map(len, pages[-1])) < 8


def test_the_map_shows_every_house_under_a_track_of_28_divisions(lakeside):
    [page] = lakeside["map"]
    assert addresses(city()) <= set(page.words)
    divisions = [
        place for hours in ("7–11", "11–15", "15–19", "19–23") for place in page.places(hours)
    ]
    assert len(divisions) == 28
    assert max(y for _, y in divisions) < min(page.places(each)[0][1] for each in addresses(city()))
    step = page.places("19–23")[0][0] - page.places("15–19")[0][0]
    assert step == pytest.approx(DIVISION_SIZE[0], abs=0.3)
    assert "Aldren Street" in page and "Downtown (C)" in page


def test_a_large_city_gets_a_key_map_and_sheets_that_show_every_house():
    data = city()
    data["districts"] = [{"letter": letter, "name": "Ward", "houses": 250} for letter in "CNW"]
    key, *sheets = printed(data, "map", paper="letter")["map"]
    assert len(sheets) > 1 and "Monday" in key and "C1" not in key.words
    seen = {
        word
        for sheet in sheets
        for word in re.findall(r"[CNW]\d+", sheet.text)
        if all(14 < x < 202 and 18 < y < 265 for x, y in sheet.places(word))
    }
    assert seen == addresses(data)


def test_the_authors_own_map_has_its_addresses_at_their_coordinates(tmp_path):
    picture = Image.new("RGB", (1500, 2400), "white")
    picture.paste("#00ff00", (300, 1700, 450, 1900))
    picture.save(tmp_path / "town.png")
    data = city() | {"map": {"image": "town.png", "houses": [{"address": "C7", "x": 25, "y": 75}]}}
    [page] = printed(data, "map", root=tmp_path)["map"]
    [(x, y)] = page.places("C7")
    drawn = page.picture()
    for right, down in ((-6, 0), (6, 0), (0, -8), (0, 8)):
        assert drawn.getpixel((round((x + right) * 10), round((y + down) * 10))) == (0, 255, 0)
    assert "Monday" in page and "Aldren Street" not in page


def test_the_ink_saver_uses_a_fraction_of_the_ink(lakeside):
    def ink(page):
        return 255 - ImageStat.Stat(page.picture().convert("L")).mean[0]

    saver = printed(city(), "directory", "map", theme="ink-saver")
    assert all(ink(saver[name][0]) < ink(lakeside[name][0]) / 2 for name in saver)


def test_only_a_mission_with_its_city_inline_prints_the_city():
    case = model(mission())
    own = {"book.pdf", "handouts.pdf", "answers.pdf", "guide.pdf"}
    assert {each.name for each in print_mission(case, PrintOptions())} - own == {
        "directory.pdf",
        "map.pdf",
    }
    case = model(mission(), {("city",): "city.yaml"})
    assert {each.name for each in print_mission(case, PrintOptions())} == own


@pytest.mark.parametrize(
    ("language", "options", "words"),
    [
        ("de", {"layout": "fold"}, "Zeitnot Hinweis Lösung Einwohner Aldrenstraße Hinweisbogen"),
        ("ru", {"booklet": True}, "Цейтнот Улика Ответы Жители Олдрена брошюры"),
    ],
)
def test_every_file_fits_in_the_missions_language(language, options, words):
    names = ["book", "handouts", "answers", "directory", "map", "guide"]
    box = printed(mission() | {"language": language}, *names, paper="letter", **options)
    for name, word in zip(names, words.split(), strict=True):
        assert box[name].pages_with(word), name
    assert len(box["guide"]) == 1


@pytest.mark.parametrize("height", [40, 53, 80])
def test_short_categories_stay_whole_and_long_ones_repeat_their_heading(height):
    rows, sizes = [], {f"Trade {group}": 1 + group * 7 % 19 for group in range(50)}
    for trade, size in sizes.items():
        rows += [Row("category", trade, (), ""), *[Row("entry", "A name", (), trade, "C1")] * size]
    columns = [each for page in paginate(rows, 3, 18, height - 9, height) for each in page if each]
    assert all(column[0].text == column[1].guide_word for column in columns)
    repeated = [column[0].text for column in columns if column[0].continued]
    assert repeated and min(sizes[trade] for trade in repeated) >= 8
    assert [row for column in columns for row in column if not row.continued] == rows


def test_a_repeated_heading_says_so_and_experts_are_in_order():
    data = city()
    data["directory"] += [
        {"name": f"Inn {number}", "address": "C1", "category": "Hotels"} for number in range(40)
    ]
    data["experts"].append({"name": "Zoe Abel", "sort_as": "Abel, Zoe", "address": "C5"})
    pdf = printed(data, "directory")["directory"]
    assert pdf[2].text.count("(continued)") == 2 and "Hotels (continued) Inn" in pdf[2]
    assert [mark.casefold() for mark in pdf.bookmarks].count("hotels") == 1
    assert pdf[-1].places("Zoe")[0][1] < pdf[-1].places("Ida")[0][1]


def test_an_address_in_the_corner_of_an_own_map_stays_on_the_picture(tmp_path):
    Image.new("RGB", (1500, 900), "#00ff00").save(tmp_path / "town.png")
    data = city() | {"map": {"image": "town.png", "houses": [{"address": "C11", "x": 0, "y": 0}]}}
    [page] = printed(data, "map", root=tmp_path)["map"]
    [(x, y)] = page.places("C11")
    assert x > 13 and y > max(down for _, down in page.places("19–23")) + 4
