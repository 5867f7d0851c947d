from pathlib import Path

import pytest

from casewright.source.document import Unreadable
from casewright.source.yaml_events import parsers
from casewright.source.yaml_file import read_yaml


@pytest.fixture(params=["C", "pure"])
def read(request):
    fast, pure = parsers()
    return lambda text: read_yaml(Path(), text, [fast if request.param == "C" else pure])


def refusal(read, text):
    with pytest.raises(Unreadable) as raised:
        read(text)
    return raised.value.diagnostics[0]


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a: [007, 1.10, no, 2026-02-30]", {"a": ["007", "1.10", "no", "2026-02-30"]}),
        ("a: {at: 9:30, ask: Who? Me?}", {"a": {"at": "9:30", "ask": "Who? Me?"}}),
        ("a: [Who did it?, ?x]", {"a": ["Who did it?", "?x"]}),
        ('{"a":1,"b":[2]}', {"a": "1", "b": ["2"]}),
        ("a:\tb\t# remark\n\t\nc:\n-\td", {"a": "b", "c": ["d"]}),
        ("a:\n\t- b: 1\n\t\tc: 2", {"a": [{"b": "1", "c": "2"}]}),
        (
            "a:\n\xa0\xa0-\xa0b:\xa01\xa0 # x\n\xa0 \xa0 c: x\xa0y",
            {"a": [{"b": "1", "c": "x\xa0y"}]},
        ),
        ('a: {b:\xa0"1",\xa0c:\xa0x,\xa0Y}', {"a": {"b": "1", "c": "x,\xa0Y"}}),
        ("a:\n  – b: 1\n    c: 2\n  • b: 3", {"a": [{"b": "1", "c": "2"}, {"b": "3"}]}),
        ("a:1\nb:[2]\nc: {d:3, e:[4]}", {"a": "1", "b": ["2"], "c": {"d": "3", "e": ["4"]}}),
        ("%YAML 1.2\n---\na: 1\n...\n---\n", {"a": "1"}),
        ("a: 1\n\ufeffb: 2", {"a": "1", "b": "2"}),
        (
            "a: &x {b: 1, c: 2}\nd: {<<: *x, c: 3}",
            {"a": {"b": "1", "c": "2"}, "d": {"b": "1", "c": "3"}},
        ),
        ("a: [b: '1, 2]', c]\nd: e: f", {"a": [{"b": "1, 2]"}, "c"], "d": "e: f"}),
        ("? a\n: b\nc: d: e", {"a": "b", "c": "d: e"}),
        (
            "a:\n- dr:who\n- b:1\n  c:2\nd: e: f",
            {"a": ["dr:who", {"b": "1", "c": "2"}], "d": "e: f"},
        ),
        ("a: !!str 1", {"a": "1"}),
        ("a: one\u2028two\x85three", {"a": "one\u2028two\x85three"}),
        (r'a: "\ud83d\ude00 \ud83d"', {"a": "😀 \\ud83d"}),
        ("a: one\n  two\n\n  three", {"a": "one two\n\nthree"}),
        ("a: >-\n  one\n  two\n\n  three\n    kept", {"a": "one two\n\nthree\n  kept"}),
        ("a: 'one\n\n  two'", {"a": "one\n\ntwo"}),
        ('a: "one\\ntwo"', {"a": "one\ntwo"}),
        ("a: |\n  one: #1\n  two\nb: x: y", {"a": "one: #1\ntwo\n", "b": "x: y"}),
    ],
)
def test_both_parsers_read_the_same(read, text, data):
    assert read(text).data == data


def test_what_only_the_pure_parser_reads_is_read():
    assert read_yaml(Path(), "a: &дверь 1\nb: *дверь").data == {"a": "1", "b": "1"}


def test_a_tab_that_could_mean_two_things_is_refused(read):
    diagnostic = refusal(read, "a:\n  b:\n    c: 1\n\td: 2\n")
    assert (diagnostic.line, "tab" in diagnostic.message) == (4, True)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: 1\nb\nc: 2", 2, "neither"),
        ("a:\n    b: 1\n  c: 2", 3, "line up"),
        ("a: &door x\nb: *dor", 2, "*dor"),
        ("a: &x [*x]", 1, "*x"),
        ("```yaml\na: 1\n```", 1, "Markdown"),
        ("a: 1\n: b\nc: 2", 2, "neither"),
        ("a: {<<: b}", 1, "merges"),
        ("a: 1\n<<<<<<< HEAD\nb: 1\n=======\nb: 2\n>>>>>>> other", 2, "Git"),
    ],
)
def test_errors_are_in_our_words(read, text, line, words):
    diagnostic = refusal(read, text)
    assert (diagnostic.rule, diagnostic.line) == ("syntax", line)
    assert words in diagnostic.message


def alias_bomb(first):
    levels = [f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(4)]
    return "\n".join([f"a0: &a0 {first}", *levels])


@pytest.mark.parametrize(
    "text",
    [
        "a: " + "[" * 50_000,
        "a:\n" + "- " * 50_000 + "b",
        alias_bomb(str(["x"] * 99)),
        alias_bomb("x" * 10_000),
        "a0: &a0 [x]\n" + "\n".join(f"a{n + 1}: &a{n + 1} [*a{n}]" for n in range(100)),
    ],
    ids=["brackets", "dashes", "many values", "long values", "depth by alias"],
)
def test_limits(text):
    assert refusal(lambda text: read_yaml(Path(), text), text).rule == "limit"


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "MOST_VALUES"])
def test_limits_of_size(read, monkeypatch, limit):
    monkeypatch.setattr(f"casewright.source.limits.{limit}", 5)
    assert read("[1, 2, 3, 4, 5]").data == list("12345")
    assert refusal(read, "[1, 2, 3, 4, 5, 6]").rule == "limit"
