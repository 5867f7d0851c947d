import re
from dataclasses import replace
from itertools import combinations, pairwise
from math import dist
from pathlib import Path
from random import Random

import pytest

from casewright.games.chicago.citymap import draw_city
from casewright.games.chicago.citymap.shapes import HOUSE_LETTERING, STREET_WIDTH, bounds
from tests.support.cases import model


def city(spec, language="en", directory=()):
    districts = [{"letter": part[0], "name": "Ward", "houses": part[1:]} for part in spec.split()]
    return model(
        {
            "kind": "chicago-city",
            "title": "T",
            "language": language,
            "districts": districts,
            "directory": list(directory),
        }
    )


def random_spec(seed):
    chance = Random(seed)
    letters = chance.sample("ABCDEFGHNSWЮЗ", chance.randint(1, 9))
    return " ".join(f"{x}{chance.randint(1, chance.choice([4, 40, 150]))}" for x in letters)


SPECS = ["C30 N40 S40 W40", "A1", "W9", "E7 W3", "C1200 N1 W2", *map(random_spec, range(25))]


def sides(shape):
    return pairwise((*shape, shape[0]))


def inside(spot, shape):
    x, y = spot
    crossed = [
        x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in sides(shape)
        if (ay > y) != (by > y)
    ]
    return sum(crossed) % 2 == 1


def gap(one, other):
    def to_side(spot, start, end):
        p, a, b = (complex(*each) for each in (spot, start, end))
        along = min(1, max(0, ((p - a) / (b - a)).real))
        return abs(p - a - along * (b - a))

    pairs = ((one, other), (other, one))
    return min(to_side(spot, *side) for a, b in pairs for spot in a for side in sides(b))


@pytest.mark.parametrize("spec", SPECS)
def test_consecutive_numbers_share_a_wall_or_face_each_other_across_a_street(spec):
    drawn = draw_city(city(spec))
    for part, district in zip(spec.split(), drawn.districts, strict=True):
        expected = [f"{part[0]}{number + 1}" for number in range(int(part[1:]))]
        assert [house.address for house in district.houses] == expected
        for block in district.blocks:
            assert any(inside(house.centre, block) for house in district.houses)
        for one, following in pairwise(district.houses):
            assert gap(one.outline, following.outline) <= STREET_WIDTH + 2, one.address


@pytest.mark.parametrize("spec", SPECS)
def test_every_address_fits_its_house_and_every_house_stands_on_dry_land(spec):
    drawn = draw_city(city(spec))
    unbuilt = [area.outline for area in (drawn.lake, *drawn.rivers, *drawn.parks)]
    for house in drawn.houses:
        x, y = house.centre
        half = 0.3 * HOUSE_LETTERING * len(house.address)
        assert inside((x - half, y), house.outline) and inside((x + half, y), house.outline)
        left, top, right, bottom = bounds(house.outline)
        assert 0 < left < right < drawn.width and 0 < top < bottom < drawn.height
        assert not any(inside(house.centre, shape) for shape in unbuilt)


@pytest.mark.parametrize("spec", SPECS[:4] + SPECS[5:12])
def test_no_two_houses_overlap(spec):
    for one, other in combinations(draw_city(city(spec)).houses, 2):
        if dist(one.centre, other.centre) < 50:
            assert not inside(one.centre, other.outline) and not inside(other.centre, one.outline)


@pytest.mark.parametrize("spec", ["S40 W40 C30 N40 E20", "Ю40 З40 Ц30 С40 В20"])
def test_districts_lie_where_their_letters_suggest(spec):
    south, west, centre, north, east = (
        bounds(district.outline) for district in draw_city(city(spec)).districts
    )
    assert north[3] <= centre[1] + 0.01 and centre[3] <= south[1] + 0.01
    assert west[2] < centre[0] and centre[2] < east[0]


def test_editing_the_directory_moves_no_house():
    listed = city("C30 W12", directory=[{"name": "Ada Finch", "address": "C3"}])
    assert draw_city(listed) == draw_city(city("C30 W12"))


@pytest.mark.parametrize(
    ("language", "first", "numbered"),
    [
        ("en", "Aldren Street", "12th Street"),
        ("de", "Aldrenstraße", "12. Straße"),
        ("ru", "ул. Олдрена", "12-я улица"),
    ],
)
def test_streets_have_distinct_names_in_the_citys_language(language, first, numbered):
    names = scenery(draw_city(city("N900 S900 W900", language)))
    assert len(set(names)) == len(names)
    assert {first, numbered} <= set(names)


def test_a_repeated_letter_is_drawn_once():
    assert len(draw_city(city("C10 C20")).houses) == 10


def test_houses_stay_where_published_missions_expect_them():
    """Writers send players to the house behind or opposite, so a new layout would break cases."""
    houses = {house.address: house for house in draw_city(city("C50 N60 S60 W60")).houses}
    for one, other in [("N3", "N20"), ("N22", "N23"), ("C1", "C16"), ("W8", "W9"), ("S5", "S14")]:
        assert gap(houses[one].outline, houses[other].outline) <= STREET_WIDTH + 2


def scenery(drawn):
    parks = [park.label.text for park in drawn.parks if park.label]
    return [street.name for street in drawn.streets if street.name] + parks


@pytest.mark.parametrize(
    ("language", "name", "street"),
    [("en", "Ada Corvell", "Corvell Street"), ("ru", "Ада Корвелл", "ул. Корвелла")],
)
def test_no_street_is_named_after_someone_in_the_directory(language, name, street):
    before = draw_city(city("C50 W50", language))
    after = draw_city(city("C50 W50", language, directory=[{"name": name, "address": "C3"}]))
    changed = [old for old, new in zip(scenery(before), scenery(after), strict=True) if old != new]
    assert changed == [street]
    assert list(after.houses) == list(before.houses)


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_no_name_on_the_map_echoes_a_word_of_our_stories(language):
    stories = (Path(__file__).parents[3] / "cases").rglob("*.yaml")
    told = " ".join(story.read_text("utf-8") for story in stories).casefold()
    assert "willows" in told
    names = scenery(draw_city(city("N900 S900 W900 C900", language)))
    kinds = r" Street| Avenue| Park|straße|allee|park|ул\. |пр\. |сад "
    stems = {re.sub(kinds, "", name).casefold() for name in names if not name[0].isdigit()}
    assert len(stems) > 50
    assert [stem for stem in stems if re.search(rf"\b{stem}", told)] == []


def test_a_long_district_name_is_shortened_rather_than_set_too_small():
    town = city("C30 N30 W6")
    districts = list(town.districts)
    districts[2] = replace(districts[2], name="Oberschöneweide-Johannisthal-Baumschulenweg")
    town = replace(town, districts=tuple(districts))
    label = next(each.label for each in draw_city(town).districts if each.letter == "W")
    assert label.text.startswith("Ober") and label.text.endswith("… (W)") and label.size >= 2.2
