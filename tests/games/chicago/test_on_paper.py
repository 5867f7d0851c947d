"""Addresses that players at a table could not find."""

import re

import pytest

from casewright.games.chicago.checks.on_paper import check_on_paper
from tests.support.cases import mission, model
from tests.support.checking import changed


def rules(data):
    return [finding.rule.name for finding in check_on_paper(model(data))]


def read_at_n22(text):
    data = mission()
    sizes = {"C": 50, "N": 60, "S": 60, "W": 60}
    data["city"]["districts"] = [{"letter": x, "name": x, "houses": n} for x, n in sizes.items()]
    data["articles"].append({"address": "N22", "map_only": True, "text": text})
    return data


@pytest.mark.parametrize(
    "text",
    [
        "Try [[N21|next door]], [[N23|the house opposite]] and [[N1|the one behind]].",
        "Try [[N21|next door]], and [[N20|the house after that]].",
        "Try [[N19|three doors along]].",
        "Try [[N50]], [[N40|number 40]] or [[?N45|any house]].",
        "Try [[N9|old Tanner]] or [[C7|the hotel]].",
        "Try [[C8|the house beside]] the [[Hotel Marlin]].",
        "I was at N60, in car N4471, with form X99, part N99-B and a n99.",
    ],
)
def test_words_that_lead_to_the_house_pass(text):
    assert rules(read_at_n22(text)) == []


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Try [[N50|the house next door]].", "hidden-address"),
        ("Try [[N19|the house next door]].", "hidden-address"),
        ("Try [[C21|next door]].", "hidden-address"),
        ("Try [[N9|a certain house]].", "hidden-address"),
        ("Try [[N50|N51]].", "hidden-address"),
        ("I was at N61.", "prose-address-off-map"),
        ("Я был в С99, честно.", "prose-address-off-map"),
    ],
)
def test_words_that_lead_nowhere_are_reported(text, rule):
    assert rules(read_at_n22(text)) == [rule]


def test_a_hidden_address_is_told_the_neighbours_that_would_do():
    (finding,) = check_on_paper(model(read_at_n22("Try [[N50|next door]].")))
    offered = re.findall(r"N\d+", finding.hint.partition("neighbour of N22:")[2])
    assert {"N1", "N21", "N23"} <= set(offered)
    assert all(rules(read_at_n22(f"Try [[{each}|next door]].")) == [] for each in offered)


def test_a_map_only_house_may_be_in_neither_directory():
    entry = {"name": "Nick Testa", "address": "C8"}
    assert rules(changed(mission(), "city.directory.4", entry)) == ["map-only-listed"]
    assert rules(mission() | {"directory": [entry]}) == ["map-only-listed"]
