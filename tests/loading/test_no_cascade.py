"""Every value of a valid case, spoiled in turn, gives exactly one message."""

import json
import re

import pytest

from tests.support.cases import deck, mission
from tests.support.reading import DECK, MISSION, changed, checked, load, marked


def places(data):
    for key, value in list(data.items() if isinstance(data, dict) else enumerate(data)):
        yield data, key
        if isinstance(value, dict | list):
            yield from places(value)


def of_the_wrong_form(holder, key):
    holder[key] = [[["?"]]]


def misspelt(holder, key):
    if isinstance(key, str):
        holder[key + key[-1]] = holder.pop(key)
    else:
        holder[key] = ""


@pytest.mark.parametrize("make", [deck, mission])
@pytest.mark.parametrize("spoil", [of_the_wrong_form, misspelt])
def test_one_message_each(tmp_path, make, spoil):
    cascades = {}
    for index in range(len(list(places(make())))):
        case = make()
        holder, key = list(places(case))[index]
        spoil(holder, key)
        diagnostics = checked(load(tmp_path, json.dumps(case, indent=1)))
        if len(diagnostics) != 1:
            cascades[index, key] = [each.message for each in diagnostics]
    assert cascades == {}


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("3, 4", ": [3, 4]"),
        ("2; 3, and 4", ": [2, 3, 4]"),
        ("3 und 4", ": [3, 4]"),
        ("3 & 4", ": [3, 4]"),
        ("2, 3 or 4", ": {any: [2, 3, 4]}"),
        ("3 ИЛИ 4", ": {any: [3, 4]}"),
        ("2 and 3 or 4", "They nest: [a, {any: [b, c]}]"),
        ("card three", "or an id, such as cabin."),
    ],
)
def test_evidence_joined_by_words_is_shown_as_it_should_be_typed(tmp_path, typed, shown):
    case = deck()
    case["solution"]["questions"][0]["evidence"] = typed
    (diagnostic,) = checked(load(tmp_path, case))
    assert diagnostic.hint.endswith(shown)


def with_district(letter):
    """A mission that names district N in every way that it can, with `letter` in its place."""
    text = changed(
        MISSION,
        "time_crunch:",
        "  experts: [{name: Ida Rusk, address: N5}, {name: Al Roth, address: N6}]\n"
        "dead_ends: [N5, N6, N9]\ntime_crunch:",
        "Take [[clue 1]].",
        "Take [[clue 1]]. Try [[N9]], [[N 3]] and [[Ida Rusk]].",
        "[clue 1, C7]",
        "[N3, {any: [C7, N3]}]",
    )
    return re.sub(r"\bN(?= ?[0-9]|,)", letter, text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (with_district("N"), []),
        (with_district("NWXY"), [("schema", "NWXY")]),
        (changed(with_district("N"), "letter: N", "letter: North"), [("schema", "North")]),
        (
            changed(with_district("NWXY"), "address: C7,", "address: Elm,"),
            [("schema", "NWXY"), ("schema", "Elm")],
        ),
        (
            changed(with_district("N"), "N, name: Northside, houses: 12", "C, name: B, houses: 2"),
            [("duplicate", "C")],
        ),
        (changed(MISSION, "address: C7,", "address: C77,"), [("address-off-map", "C77")]),
        (changed(MISSION, "address: C7,", "address: X7,"), [("address-off-map", "X7")]),
        (changed(MISSION, "address: N3,", "address: N30,"), [("address-off-map", "N30")]),
        (
            changed(MISSION, "address: N3,", "address: N30,", "    map_only: true\n", ""),
            [("address-off-map", "N30"), ("address-not-in-directory", "C8")],
        ),
        (
            changed(DECK, 'from: "09:15"', "from: 9:45, until: 9:15"),
            [("lead-never-open", "9:45")],
        ),
        (changed(DECK, 'from: "09:15"', "from: 8:45, until: 9:15"), [("off-timeline", "8:45")]),
    ],
    ids=lambda value: "" if isinstance(value, str) else str(value),
)
def test_a_faulty_district_address_or_frame_is_reported_by_its_cause(tmp_path, text, expected):
    assert [(each.rule, marked(each.span)) for each in checked(load(tmp_path, text))] == expected
