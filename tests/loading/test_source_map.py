"""From key paths to lines and columns."""

import unicodedata
from pathlib import Path

import pytest

from casewright.diagnostics import Finding
from casewright.diagnostics.lints import SCHEMA, UNREACHABLE
from casewright.source.yaml_events import parsers
from casewright.source.yaml_file import read_yaml
from tests.support.reading import DECK, MISSION, changed, checked, load, marked

INTRO = "The parrot of [[Opal Finch]] is gone."


@pytest.mark.parametrize(
    "typed",
    [
        "[[Opal]] and [[Nobody]] too",
        "one [[Opal]]\n  two\n\n  three [[Nobody]]",
        "|  # a remark\n  one [[Opal]]\n\n    two [[Nobody]]",
        ">-\n  one [[Opal]]\n  two\n\n  [[Nobody]]",
        "'It''s [[Opal]]''s\n  [[Nobody]]'",
        '"\\"\\u00fc\\x41\\n\\\\ \\\n  [[Opal]] \\ud83d\\ude00 [[Nobody]]"',
        unicodedata.normalize("NFD", "Tür für Йорк\u200b 😀 [[Opal]]\t[[Nobody]]"),
        "&start [[Opal]] said: [[Nobody]]\nx-again: *start",
        "[[Nobody]]",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_link_is_found_in_every_style(tmp_path, typed, line_end):
    text = changed(MISSION, INTRO, typed).replace("\n", line_end)
    (diagnostic,) = checked(load(tmp_path, text))
    assert marked(diagnostic.span) == "[[Nobody]]"
    assert diagnostic.span.excerpt == text.split(line_end)[diagnostic.line - 1]


@pytest.mark.parametrize(
    ("old", "new", "path", "mark"),
    [
        ("", "", ("cards", 0), "number: 1"),
        ("", "", ("cards", 1), "{number: 2, text: A scoop.}"),
        ("", "", ("cards",), "cards"),
        ("", "", ("cards", 2, "leads", 0, "card"), "number: 3"),
        ("", "", ("solution", "questions", 0, "evidence", 1, "any", 1), "3"),
        ("[2]", "2", ("cards", 0, "arrows", 0), "2"),
        ("    - {ask", "    {ask", ("solution", "questions", 0, "answer"), "Edna"),
        ("    arrows: [2]", "\tarrows: [2]", ("cards", 0, "arrows", 0), "2"),
        ("card: 4, minutes: 30", "card:4, minutes:30", ("cards", 0, "leads", 1, "card"), "4"),
        ("title: Compost", "x-a: &a {title: Heap}\n    <<: *a", ("cards", 2, "title"), "Heap"),
    ],
)
def test_spans(tmp_path, old, new, path, mark):
    loaded = load(tmp_path, changed(DECK, old, new))
    assert loaded.diagnostics == []
    assert marked(loaded.span(path)) == mark


def test_keys_and_second_places(tmp_path):
    loaded = load(
        tmp_path, changed(DECK, "number: 4", "number: 3", "[4, ", "[", "card: 4", "card: 2")
    )
    (twice,) = checked(loaded)
    assert (twice.line, twice.related[0].span.line) == (20, 17)
    (on_key,) = loaded.place([Finding(SCHEMA, ("timeline", "step"), "", on_key=True)])
    assert marked(on_key.span) == "step"


def test_ignore_silences_warnings_at_and_below_its_entry(tmp_path):
    loaded = load(tmp_path, changed(DECK, "arrows: [2]", "ignore: [Unreachable, schema]"))
    findings = [
        Finding(UNREACHABLE, ("cards", 0, "leads", 1), "silenced"),
        Finding(UNREACHABLE, ("cards", 1), "another entry"),
        Finding(SCHEMA, ("cards", 0), "an error"),
    ]
    assert [each.message for each in loaded.place(findings)] == ["another entry", "an error"]


def test_the_place_of_an_early_key_needs_no_second_reading_of_the_whole_file():
    seen = []

    def watched(text):
        seen.clear()
        return (seen.append(event) or event for event in parsers()[0](text))

    document = read_yaml(Path(), DECK, [watched])
    assert marked(document.span(("kind",))) == "crime-story"
    assert len(seen) < 10
    assert marked(document.span(("cards", 2, "title"))) == "Compost"
