"""Lists, cities and images in files of their own."""

import pytest

from tests.support.cases import authored, city, deck, mission
from tests.support.reading import checked, load

SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


@pytest.mark.parametrize("wrap", [lambda cards: cards, lambda cards: {"cards": cards}])
def test_a_list_in_a_yaml_file(tmp_path, wrap):
    cards = deck()["cards"]
    cards[1]["arrows"] = [9]
    loaded = load(tmp_path, deck() | {"cards": "lists\\deck.yml"}, {"lists/deck.yml": wrap(cards)})
    (diagnostic,) = checked(loaded)
    assert diagnostic.file == tmp_path / "marrow/lists/deck.yml"
    assert diagnostic.span.excerpt.strip() == "- 9"
    assert loaded.span(("cards",)).file == loaded.file


def test_a_city_with_its_directory_in_files_of_their_own(tmp_path):
    own_map = {"image": "art/map.svg", "houses": []}
    files = {
        "../town/city.yaml": city()
        | {"language": "de", "directory": "people.yaml", "map": own_map},
        "../town/people.yaml": city()["directory"],
        "../town/art/map.svg": SVG,
    }
    loaded = load(tmp_path, mission() | {"city": "../town/city.yaml"}, files)
    case = loaded.case
    assert loaded.diagnostics == []
    assert loaded.model.city.directory == authored(city()).directory
    assert (case.own_file, case.city.own_file) == ("marrow/case.yaml", "town/city.yaml")
    assert (case.language, case.city.map.image) == ("de", "town/art/map.svg")
    assert loaded.span(("city", "directory", 1, "name")).file.name == "people.yaml"


def test_only_an_inline_city_takes_the_language_of_its_mission(tmp_path):
    inline = load(tmp_path, mission() | {"language": "ru"}).case.city
    apart = load(tmp_path, mission() | {"language": "ru", "city": "c.yaml"}, {"c.yaml": city()})
    assert (inline.own_file, inline.language, apart.case.city.language) == (None, "ru", "en")


@pytest.mark.parametrize(
    ("key", "name", "content", "rule", "file"),
    [
        ("city", "other.yaml", deck(), "schema", "case.yaml"),
        ("city", "other.yaml", "a: 1\nb\n", "syntax", "other.yaml"),
        ("city", "other.yaml", city() | {"directory": "other.yaml"}, "limit", "other.yaml"),
        ("city", "other.yaml", city() | {"directory": "case.yaml"}, "limit", "other.yaml"),
        ("city", "case.yaml", None, "limit", "case.yaml"),
        ("city", "Chicago", None, "schema", "case.yaml"),
        ("city", "absent.yaml", None, "syntax", "case.yaml"),
        ("city", "../../city.yaml", city(), "syntax", "case.yaml"),
        ("articles", "other.yaml", "", "schema", "case.yaml"),
        ("articles", "other.yaml", "other.yaml", "schema", "case.yaml"),
        ("articles", "other.ods", "", "schema", "case.yaml"),
        ("articles", "other.xlsx", "no workbook", "syntax", "other.xlsx"),
    ],
)
def test_a_file_that_cannot_be_used_gives_one_message(tmp_path, key, name, content, rule, file):
    files = {} if content is None else {name: content}
    loaded = load(tmp_path / "project", mission() | {key: name}, files)
    assert [(each.rule, each.file.name) for each in checked(loaded)] == [(rule, file)]
    assert not loaded.sound


@pytest.mark.parametrize("image", ["absent.png", "../../outside.svg", "case.yaml"])
def test_a_bad_image_does_not_stop_the_proof(tmp_path, image):
    case = deck()
    case["cards"][0]["image"] = image
    loaded = load(tmp_path / "project", case, {"../../outside.svg": SVG})
    assert [each.rule for each in loaded.diagnostics] == ["bad-image"]
    assert loaded.sound


def test_design_paths_start_from_the_project(tmp_path):
    design = {"stylesheet": "../look.css", "templates": "./own/", "fonts": "a.ttf"}
    read = load(tmp_path, deck() | {"design": design}).model.design
    assert (read.stylesheet, read.templates, read.fonts) == (
        "look.css",
        "marrow/own",
        ["marrow/a.ttf"],
    )


@pytest.mark.parametrize("typed", ["art/Tent.svg", "art/tnet.svg", "tent.svg", "img/tent.svg"])
def test_a_missing_picture_gets_the_whole_path_to_type(tmp_path, typed):
    data = deck()
    data["cards"][0]["image"] = typed
    (diagnostic,) = load(tmp_path, data, {"art/tent.svg": SVG}).diagnostics
    assert diagnostic.hint == "Did you mean art/tent.svg?"


def test_a_missing_city_is_found_in_the_folder_above(tmp_path):
    loaded = load(tmp_path, mission() | {"city": "city.yaml"}, {"../city.yaml": city()})
    assert [each.hint for each in loaded.diagnostics] == ["Did you mean ../city.yaml?"]
