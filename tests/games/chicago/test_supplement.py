"""A mission's own directory entries."""

import json

import pytest

import casewright
from casewright.games.registry import game_for
from tests.support.cases import city, mission, model, write
from tests.support.checking import changed, found
from tests.support.chicago_pages import Pdf, printables


def with_entries():
    data = changed(mission(), "articles.4.text", "Ask [[Ivy Kerr]].")
    data["articles"].append({"address": "N5", "who": "Ivy Kerr", "text": "She is out."})
    data["directory"] = [
        {"name": "Ivy Kerr", "address": "N5"},
        {"name": "Vine Bakery", "address": "N6", "category": "Bakers"},
    ]
    return data


@pytest.mark.parametrize(
    ("path", "value", "rule", "marked"),
    [
        ("directory.1.address", "N99", "address-off-map", "N99"),
        ("directory.1.address", "C11", "expert-shares-address", "C11"),
        ("directory.1.address", "C7", "revealing-supplement", "directory"),
        ("directory.1.name", "Opal Finch", "ambiguous-reference", "[[Opal Finch]]"),
        ("directory.1.name", "Captain Bly", "false-lead-listed", "Captain Bly"),
        ("articles.5.text", "Try the Vine Bakery.", "unlinked-name", "Vine Bakery"),
    ],
)
def test_own_entries_are_checked_with_the_citys(project, path, value, rule, marked):
    assert (rule, marked) in found(project, changed(with_entries(), path, value))


def test_own_entries_print_with_the_mission_and_leave_the_city_as_it_was(project):
    write(project / "extra.csv", "name,address,category\nIvy Kerr,N5,\nVine Bakery,N6,Bakers\n")
    write(project / "city.yaml", city())
    data = with_entries() | {"directory": "extra.csv", "city": "city.yaml"}
    result = casewright.build(write(project / "one.yaml", data), out="out")
    assert not result.diagnostics
    (page,) = Pdf((project / "out/one/supplement.pdf").read_bytes())
    assert "Ivy Kerr N5" in page and "Bakers Vine Bakery N6" in page and "Finch" not in page
    assert Pdf((project / "out/one/guide.pdf").read_bytes()).pages_with("supplement.pdf")
    listed = json.loads((project / "out/one/bundle.json").read_bytes())["city"]["directory"]
    assert [entry["address"] for entry in listed] == ["N3", "C11", "N5", "N9", "N6", "C7", "C2"]

    def city_documents(data):
        return [each for each in printables(data) if each.name in ("directory.pdf", "map.pdf")]

    assert len(city_documents(mission())) == 2
    assert city_documents(with_entries()) == city_documents(mission())


def test_diff_sees_own_entries_and_the_citys_shape():
    data = with_entries()
    data["city"] |= {"lake": False, "streets": [{"name": "Gaol Street", "at": "C2"}]}
    parts = game_for("chicago-mission").outline(model(data))
    values = {(part.noun, part.key): part.values for part in parts}
    assert values["supplement entry", "Ivy Kerr"] == {"address": "N5"}
    assert values["street", "Gaol Street"] == {"at": "C2"}
    assert values["city settings", ""] == {"lake": "false"}
