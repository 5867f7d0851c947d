"""One mistake gives one message, and hides no other."""

import pytest

from tests.support.reading import DECK, MISSION, changed, checked, load, marked, said


@pytest.mark.parametrize(
    ("base", "old", "new", "rule", "mark", "words"),
    [
        (DECK, "number: 2", "number: two", "schema", "two", "whole number"),
        (DECK, "number: 2", "numbr: 2", "schema", "numbr", "`number`?"),
        (DECK, "number: 2", "zahl: 2", "schema", "zahl", "no `number`"),
        (DECK, "number: 2", "number 2", "schema", "number 2", "`number: 2`"),
        (DECK, "number: 2,", "number: 2", "syntax", ":", "`text` looks like a key"),
        (DECK, "number: 2, ", "", "schema", "{text: A scoop.}", "no `number`"),
        (DECK, "    text: No seeds.\n", "", "schema", "number: 3", "no `text`"),
        (DECK, "text: No seeds.", "text:", "schema", "text", "no value"),
        (DECK, "{number: 2, text: A scoop.}", "scoop", "schema", "scoop", "should have keys"),
        (DECK, "  - number: 3", "    number: 3", "syntax", "number: 3", "new entry"),
        (
            DECK,
            "  - {number: 2, text: A scoop.}",
            "    number: 2\n    text: x",
            "duplicate",
            "number",
            "`- `",
        ),
        (
            DECK,
            "        minutes: 15\n      - {text: Ask",
            "    minutes: 15\n    x-a:\n      - {text: Ask",
            "schema",
            "minutes",
            "Add 4 spaces",
        ),
        (DECK, "minutes: 15", "minutes: 0", "schema", "0", "at least 1"),
        (DECK, "minutes: 15", "minutes: [15]", "schema", "[15]", "single value"),
        (DECK, "[2]", "2, 3", "schema", "2, 3", "[2, 3]"),
        (DECK, "[2]", "[2", "syntax", "[", "never closed"),
        (DECK, '"09:00"', "early", "schema", "early", "time of day"),
        (DECK, "step: 15", "step: x", "schema", "x", "minutes"),
        (DECK, "cards:", "Cards:", "schema", "Cards", "`cards`?"),
        (DECK, "[2, 3]", "[]", "schema", "[]", "empty"),
        (DECK, "title: Compost", "title: a\n    title: b", "duplicate", "title", "twice"),
        (DECK, "solution:", "---\nsolution:", "syntax", "solution:", "second document"),
        (DECK, "timeline:", "format: 2\ntimeline:", "schema", "2", "Upgrade"),
        (
            MISSION,
            "{name: Opal Finch, address: N3, aliases: [Opal]}",
            "Opal Finch: N3",
            "schema",
            "Opal Finch",
            "{name: …, address: …}",
        ),
        (
            MISSION,
            "- {number: 1, text: A feather.}",
            "1: A feather.\n  2: A tag.",
            "schema",
            "1",
            "- {number",
        ),
        (MISSION, "letter: C", "letter: CCCC", "schema", "CCCC", "three letters"),
        (MISSION, "houses: 12", "houses: many", "schema", "many", "whole number"),
        (MISSION, "name: Opal Finch", "name: [a, b]", "schema", "[a, b]", "takes text"),
        (MISSION, "address: N3,", "address: 3,", "schema", "3", "not an address"),
        (MISSION, "- address: C8", "- address: Eight", "schema", "Eight", "not an address"),
        (MISSION, "map_only: true", "map_only: maybe", "schema", "maybe", "true or false"),
        (MISSION, "Tuesday", "Tusday", "schema", "Tusday", "Tuesday?"),
        (
            MISSION,
            "Tuesday, division: 2",
            "Mo, division: 1",
            "schema",
            "{day: Mo, division: 1}",
            "no visit",
        ),
        (MISSION, "number: 1, text", "number: I, text", "schema", "I", "whole number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_one_mistake_one_message(tmp_path, base, old, new, rule, mark, words):
    loaded = load(tmp_path, changed(base, old, new))
    (diagnostic,) = checked(loaded)
    assert (diagnostic.rule, marked(diagnostic.span)) == (rule, mark)
    assert words in f"{diagnostic.message} {diagnostic.hint}"
    assert loaded.model is not None


def test_a_stand_in_makes_a_case_unsound_but_a_warning_does_not(tmp_path):
    assert not load(tmp_path, changed(DECK, "step: 15", "step: x")).sound
    assert load(tmp_path, changed(DECK, "No seeds.", "Room #5")).sound


def test_an_unreadable_number_hides_only_references_to_itself(tmp_path):
    text = changed(DECK, "number: 3", "number: three", "card: 4", "card: 99")
    assert said(load(tmp_path, text)) == [("schema", 17, 13), ("unknown-reference", 15, 39)]


def test_the_value_of_a_misspelt_key_is_still_checked(tmp_path):
    text = changed(DECK, "arrows: [2]", "arows: [9]")
    assert said(load(tmp_path, text)) == [("schema", 10, 5), ("unknown-reference", 10, 13)]


def test_an_optional_value_may_be_left_empty(tmp_path):
    loaded = load(tmp_path, changed(DECK, "Compost", '""', '"09:15"', ""))
    assert (said(loaded), loaded.model.cards[2].title) == ([], None)


def test_null_is_nothing_where_no_text_is_wanted(tmp_path):
    text = changed(DECK, "[2]", "~\n    image: null\n    title: null", '"09:15"', "null")
    card = load(tmp_path, text).model.cards[0]
    assert (card.arrows, card.image, card.title, card.leads[1].opens) == ([], None, "null", None)


@pytest.mark.parametrize(
    ("text", "is_case", "rule", "words"),
    [
        ("", False, "stray-file", "empty"),
        ("- number: 1", False, "stray-file", "a list"),
        ("title: x", False, "stray-file", "no `kind`"),
        ("title: x\nknid: crime-story", False, "stray-file", "Did you mean `kind`?"),
        ("kind: crime-stroy", True, "schema", "Did you mean crime-story?"),
        ("kind: [a]", True, "schema", "black-stories"),
        ('kind: "crime-story\ntitle: x', True, "syntax", "never closed"),
        ("a: 1\nb\n", True, "syntax", "neither"),
    ],
)
def test_files_that_give_no_model(tmp_path, text, is_case, rule, words):
    loaded = load(tmp_path, text)
    (diagnostic,) = loaded.diagnostics
    assert (loaded.is_case, loaded.model, diagnostic.rule) == (is_case, None, rule)
    assert words in f"{diagnostic.message} {diagnostic.hint}"
