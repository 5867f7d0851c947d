"""Names, landmarks and longer district letters, on the map and in the directory."""

import hashlib
import json
from random import Random

import pytest

from casewright.games.chicago.citymap import draw_city
from casewright.games.chicago.citymap.shapes import bounds
from casewright.games.chicago.neighbourhood import Neighbourhood
from tests.support.browser import bundled
from tests.support.cases import city, mission, model, write
from tests.support.checking import changed, found
from tests.support.chicago_pages import printed

pytest_plugins = ["tests.support.browser"]


def town(sizes, **keys):
    districts = [{"letter": letter, "name": "Ward", "houses": n} for letter, n in sizes.items()]
    return {"kind": "chicago-city", "title": "T", "districts": districts, "directory": []} | keys


CHICAGO = {"C": 50, "N": 60, "S": 60, "W": 60}


def test_a_city_that_shapes_nothing_keeps_the_map_of_format_1():
    drawn = bundled(model(town(CHICAGO)))[0]["city"]["map"]
    assert (
        hashlib.sha256(json.dumps(drawn, sort_keys=True).encode()).hexdigest()[:16]
        == "148c8eeebf63be57"
    )


@pytest.mark.parametrize("seed", range(20))
def test_naming_and_listing_move_no_house(seed):
    chance = Random(seed)
    letters = chance.sample(["N", "S", "W", "E", "C", "NW", "SE", "ЮЗО", "Q"], chance.randint(1, 6))
    sizes = {letter: chance.randint(1, 70) for letter in letters}

    def house():
        letter = chance.choice(letters)
        return f"{letter}{chance.randint(1, sizes[letter])}"

    home = house()
    shaped = town(
        sizes,
        streets=[{"name": "Own Street", "at": home}, "Aldren Street", "1st Street"],
        avenues=[{"name": "Own Avenue", "at": [house(), house()]}, "Loose Avenue"],
        parks=[{"name": "Own Park", "at": house()}, "Loose Park"],
        landmarks=[{"name": "Tower", "address": house()}],
        directory=[{"name": "Ada Corvell", "address": house()}],
        river="The Wend",
        lake=chance.choice([True, False, "Mere"]),
        railway=chance.random() < 0.5,
    )
    before, after = draw_city(model(town(sizes))), draw_city(model(shaped))
    assert after.houses == before.houses
    assert all(bounds(each.outline)[2] < after.width for each in after.houses)
    assert Neighbourhood(model(shaped)).streets(home)[0] == "Own Street"
    names = [street.name for street in after.streets if street.name not in ("", "Own Avenue")]
    assert len(names) == len(set(names))


def test_neighbours_are_those_on_the_map_and_mutual():
    around = Neighbourhood(model(town(CHICAGO)))
    assert around.neighbours("N8") == {
        "next_door": ["N7"],
        "across_avenue": ["N9"],
        "opposite": [],
        "behind": ["N15"],
    }
    assert around.streets("N22") == ("Fenmor Street", None)
    assert around.neighbours("N22")["opposite"] == ["N23"]
    everyone = {address: around.around(address) for address in around.addresses()}
    assert all(one in everyone[other] for one, near in everyone.items() for other in near)


def test_corner_districts_lie_in_their_corners():
    drawn = draw_city(model(town({"SE": 20, "SW": 20, "C": 20, "NE": 20, "NW": 20})))
    south_east, south_west, centre, north_east, north_west = (
        each.label.at for each in drawn.districts
    )
    assert north_west[0] < centre[0] < north_east[0] and south_west[0] < centre[0] < south_east[0]
    assert north_west[1] < south_west[1] and north_east[1] < south_east[1]


def shaped():
    return city() | {
        "streets": [{"name": "Gaol Street", "at": "C2"}],
        "river": "The Wend",
        "lake": "no",
        "railway": False,
        "landmarks": [{"name": "Old <Tower>", "address": "N5"}],
    }


def test_the_printed_map_has_the_names_and_leaves_out_lake_and_railway():
    pdfs = printed(shaped(), "map", "directory")
    (page,) = pdfs["map"]
    assert all(words in page for words in ("Gaol Street", "The Wend", "Old <Tower> N5"))
    assert "Great Lake" not in page and "Railway" not in page
    assert pdfs["directory"].pages_with("Landmarks Old <Tower> N5")


def test_the_player_shows_the_map_and_finds_own_entries_by_name_and_address(player):
    data = changed(mission(), "city", shaped())
    data["city"]["districts"].append({"letter": "NW", "name": "Far End", "houses": 9})
    data["directory"] = [{"name": "Ivy Kerr", "address": "NW7"}]
    player.open(model(data)).click("begin-intern", "tab-map")
    assert player.page.locator(".star").count() == player["house-N5"].locator(".star").count() == 1
    assert player["house-N5"].get_attribute("aria-label") == "N5, Old <Tower>"
    assert "Gaol Street" in player.page.locator(".name-street").all_text_contents()
    assert player.page.locator(".railway, .pier").count() == 0
    player.click("tab-directory")
    for query in ("kerr", "nw 7"):
        player["search"].fill(query)
        assert player["entry-0"].text_content() == "Ivy KerrNW7"


@pytest.mark.parametrize(
    ("keys", "rule", "marked"),
    [
        (
            {"streets": [{"name": "A", "at": "C1"}, {"name": "B", "at": "C2"}]},
            "unplaced-name",
            "C2",
        ),
        ({"streets": [{"name": "A", "at": "C99"}]}, "address-off-map", "C99"),
        ({"streets": [{"name": "Long" * 40, "at": "C1"}]}, "unplaced-name", None),
        ({"parks": list("ABCDEFGH")}, "unplaced-name", "H"),
        ({"landmarks": [{"name": "Tower", "address": "X1"}]}, "address-off-map", "X1"),
        ({"lake": ["a"]}, "schema", None),
    ],
)
def test_what_cannot_go_on_the_map_is_reported(project, keys, rule, marked):
    last = found(project, city() | keys)[-1]
    assert last == (rule, marked or last[1])


@pytest.mark.parametrize(
    ("language", "asks", "expected"),
    [
        ("en", True, ["A & P", "Anchor, The", "Die Post", "Mill", "Theatre"]),
        ("de", True, ["A & P", "Anchor, The", "Mill", "Post, Die", "Theatre"]),
        ("en", False, ["A & P", "Die Post", "Mill", "The Anchor", "Theatre"]),
    ],
)
def test_a_leading_article_is_passed_over_on_request(language, asks, expected):
    names = ["Theatre", "The Anchor", "Mill", "Die Post", "A & P"]
    directory = [{"name": name, "address": "C1"} for name in names]
    data = town({"C": 3}, directory=directory, language=language, sort_without_article=asks)
    listed = bundled(model(data))[0]["city"]["directory"]
    assert [entry.get("listed_as", entry["name"]) for entry in listed] == expected


def test_several_letters_make_an_address_only_in_such_a_district():
    data = mission() | {"intro": "[[Pub 21]] [[nw 2]] [[Pub 2]] [[Bar 7]] [[Inn 5]]"}
    data["false_leads"].append("Bar 7")
    data["city"]["districts"] += [{"letter": x, "name": x, "houses": 30} for x in ("nw", "PUB")]
    data["city"]["directory"].append({"name": "Pub 21", "address": "NW1"})
    assert [(link.target.kind, link.target.ref) for link in model(data).intro.links] == [
        ("name", "NW1"),
        ("address", "NW2"),
        ("address", "PUB2"),
        ("false-lead", None),
        ("unknown", None),
    ]


def test_the_address_command_knows_every_mission_of_the_city(project, cli):
    file = write(project / "town/city.yaml", shaped())
    own = {"city": "../../town/city.yaml", "directory": [{"name": "Ivy Kerr", "address": "C1"}]}
    write(project / "far/away/case.yaml", mission() | own)
    status, out, _ = cli("address", file, "c2", "--free", "--format", "json")
    data = json.loads(out)
    (house,) = data["houses"]
    assert (status, house["street"], house["listed"]) == (0, "Gaol Street", ["Star Laundry"])
    assert house["used_by"] == ["The Lost Parrot"] and not house["free"]
    assert house["neighbours"]["across_avenue"][0] == "C1"
    assert [each for each in data["free"] if each[0] == "C"] == [
        "C3",
        "C4",
        "C5",
        "C6",
        "C9",
        "C10",
        "C12",
    ]
    assert cli("address", file, "star laundry")[1].startswith("C2, Gaol Street")
    for typed, said in (("C99", "no house 99"), ("Nobody", "neither an address")):
        status, _, error = cli("address", file, typed)
        assert status == 2 and said in error


def test_the_address_command_says_when_a_corner_house_faces_an_unnamed_street(project, cli):
    file = write(project / "city.yaml", shaped())
    houses = [
        f"{each['letter']}{n + 1}" for each in shaped()["districts"] for n in range(each["houses"])
    ]
    found = json.loads(cli("address", file, *houses, "--format", "json")[1])["houses"]
    house = next(each for each in found if each["corner"] and not each["street"])
    said = cli("address", file, house["address"])[1]
    assert said.startswith(f"{house['address']}, an unnamed street off {house['corner']}, ")
