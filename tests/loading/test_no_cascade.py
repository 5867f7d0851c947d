"""Every value of a valid case, spoiled in turn, gives exactly one message."""

import json

import pytest

from tests.support.cases import deck, mission
from tests.support.reading import checked, load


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
        ("three", "only digits, such as 3."),
    ],
)
def test_evidence_joined_by_words_is_shown_as_it_should_be_typed(tmp_path, typed, shown):
    case = deck()
    case["solution"]["questions"][0]["evidence"] = typed
    (diagnostic,) = checked(load(tmp_path, case))
    assert diagnostic.hint.endswith(shown)
