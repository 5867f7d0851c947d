from tests.support.browser import bundled
from tests.support.cases import city, mission, model
from tests.support.checking import changed


def test_links_are_resolved_and_a_mention_opens_nothing():
    intro = "[[opal|She]][[Captain Bly]][[с 8]][[?Gus Tanner]][[Hinweis 1]][[newspaper 1]]"
    reading = bundled(model(changed(mission(), "intro", intro)))[0]["intro"]
    assert [run["link"] for run in reading["text"]["paragraphs"][0]] == [
        {"kind": "name", "target": "N3", "name": "Opal Finch"},
        {"kind": "name", "name": "Captain Bly"},
        {"kind": "address", "target": "C8"},
        {"kind": "name", "target": "N9", "name": "Gus Tanner", "mention": True},
        {"kind": "clue", "target": "clue 1"},
        {"kind": "newspaper", "target": "newspaper 1"},
    ]
    assert (reading["opens"], reading["gives"]) == (["N3", "C8"], ["clue 1"])


def test_a_mission_carries_its_city_with_a_sorted_directory_and_every_house():
    town = bundled(model(mission()))[0]["city"]
    assert town == bundled(model(city()))[0]["city"]
    assert [
        (entry.get("initial") or entry["category"], entry["address"]) for entry in town["directory"]
    ] == [
        ("F", "N3"),
        ("I", "C11"),
        ("T", "N9"),
        ("Hotels", "C7"),
        ("Laundries", "C2"),
    ]
    plan = town["map"]
    addresses = {f"{letter}{number}" for letter in "CN" for number in range(1, 13)}
    assert {house["address"] for house in plan["houses"]} == addresses
    assert all(
        0 < it["x"] < plan["width"] and 0 < it["y"] < plan["height"] for it in plan["houses"]
    )
