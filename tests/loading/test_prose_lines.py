"""Prose that plain YAML refuses or damages."""

import pytest

from tests.support.reading import DECK, MISSION, changed, checked, load, said

LINE, IN_BRACKETS = "The marrow is hollow.", "A scoop."
PROSE = [
    "He said: run",
    "He said:",
    "[[Anna]] said",
    "[[Anna]]",
    "[[?Anna|her, there]]",
    "**Bold** start",
    "*sigh*",
    '"Run," he said',
    '"Run," he said. "Now."',
    "'Run,' he said",
    "- Hello, he said",
    "!Achtung here",
    "&c. and so on",
    "@home, at 9:30",
    "{{ x }}",
    "{% if x %}",
    "{% if x %}yes{% endif %}",
    "{name} is here",
    "[sighs] Hello",
    "Hello, Anna",
    "Who? Me?",
    "C:\\new",
    "null",
    "~",
    "no",
]


@pytest.mark.parametrize("prose", PROSE)
def test_read_as_meant(tmp_path, prose):
    loaded = load(tmp_path, changed(DECK, LINE, f"{prose}  # a remark", IN_BRACKETS, prose))
    assert [rule for rule, *_ in said(loaded) if rule != "unknown-mention"] == []
    assert [card.text for card in loaded.model.cards[:2]] == [prose, prose]


@pytest.mark.parametrize(
    ("old", "typed", "meant"),
    [
        (LINE, "Room #5\n      is empty: go", "Room #5 is empty: go"),
        (LINE, '"C:\\Users\\new"', "C:\\Users\\new"),
        (LINE, '"\\*a\\*\\nb"', "\\*a\\*\nb"),
        (IN_BRACKETS, "Room #5", "Room #5"),
        (IN_BRACKETS, "#5 is empty", "#5 is empty"),
    ],
)
def test_other_forms_read_as_meant(tmp_path, old, typed, meant):
    loaded = load(tmp_path, changed(DECK, old, typed))
    assert said(loaded) == []
    assert meant in [card.text for card in loaded.model.cards]


@pytest.mark.parametrize(
    ("typed", "rule", "meant"),
    [
        ('"He said "run" now"', "syntax", 'He said "run" now'),
        ("'It's late'", "syntax", "It's late"),
        ("'Tis late", "syntax", "'Tis late"),
        ('"Never closed', "syntax", "Never closed"),
        ("[[Anna said", "syntax", "[[Anna said"),
        ('"C:\\new"', "syntax", "C:\\new"),
        ('"Lost\\Property"', "syntax", "Lost\\Property"),
        ("'Go,' he said, 'now.'", "syntax", "'Go,' he said, 'now.'"),
        ('"Run!" #5 shouted', "cut-text", '"Run!" #5 shouted'),
        ("Room ##5", "cut-text", "Room ##5"),
        ("Look x-todo: more", "syntax", "Look x-todo: more"),
        ("| Hello", "syntax", "Hello"),
        ("Look title: x", "syntax", "Look title: x"),
        ("Room #5 only", "cut-text", "Room #5 only"),
        ("&co went home", "cut-text", "&co went home"),
        ("#5 is empty", "schema", "#5 is empty"),
    ],
)
def test_the_line_shown_is_the_mend(tmp_path, typed, rule, meant):
    (diagnostic,) = checked(load(tmp_path, changed(DECK, LINE, typed)))
    assert (diagnostic.rule, diagnostic.line) == (rule, 9)
    mended = load(tmp_path, changed(DECK, f"text: {LINE}", diagnostic.hint.split("write: ")[1]))
    assert (said(mended), mended.model.cards[0].text) == ([], meant)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (LINE, f"{LINE} # remark"),
        (LINE, f'"{LINE}" #remark'),
        (LINE, f"{LINE}\n    #title: Off for now"),
        (LINE, f"{LINE}\n    notes: see #5"),
        ("minutes: 15", "minutes: 15 #short"),
        ("minutes: 15", "minutes: 15 #30"),
        (LINE, f"{LINE} ## remark"),
        (LINE, "Room #5\n    ignore: cut-text"),
    ],
)
def test_remarks_are_left_alone(tmp_path, old, new):
    assert said(load(tmp_path, changed(DECK, old, new))) == []


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (LINE, "Room\n      #5 is empty", ("cut-text", 10, 7)),
        ("arrows: [2]", "arrows: #2", ("cut-text", 10, 13)),
        ("arrows: [2]", "arrows: 2 #3, #4", ("cut-text", 10, 15)),
        ("arrows: [2]", "  arrows:[2]", ("key-in-text", 10, 7)),
        (LINE, "#5 is\n      empty", ("cut-text", 9, 11)),
        ("    arrows", "      arows", ("syntax", 10, 7)),
        (f"{LINE}\n    arrows", f"|\n      {LINE}\n      arrows", ("key-in-text", 11, 7)),
        (f"{LINE}\n    arrows", f">\n      {LINE}\n      arrows", ("key-in-text", 11, 7)),
        (IN_BRACKETS, "A scoop, title Tent", ("syntax", 16, 30)),
        (IN_BRACKETS, "Hello, he said: run", ("schema", 16, 30)),
        (f"text: {LINE}", "x-a: &a Room #5\n    text: *a", ("cut-text", 9, 18)),
        (f"text: {LINE}", "x-a: &a\n      text: Room #5\n    <<: *a", ("cut-text", 10, 18)),
        (LINE, "a\x07b", ("syntax", 9, 12)),
    ],
)
def test_nothing_slips_silently_into_or_out_of_a_text(tmp_path, old, new, expected):
    assert said(load(tmp_path, changed(DECK, old, new))) == [expected]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("[Opal]", "Opal, Miss Finch", ("syntax", 10, 52)),
        ("clues:", "false_leads:\n  - Bly\n    - Gray\nclues:", ("syntax", 24, 5)),
        ("clues:", "false_leads:\n  - Note: see\nclues:", ("schema", 23, 5)),
    ],
)
def test_a_list_is_never_taken_for_prose(tmp_path, old, new, expected):
    assert said(load(tmp_path, changed(MISSION, old, new))) == [expected]


def test_all_broken_lines_and_other_faults_come_in_one_run(tmp_path):
    text = changed(
        DECK,
        LINE,
        '"Open',
        "card: 3",
        "card: 9",
        "A scoop.}",
        "A scoop.",
        "    text: No",
        "   text: No",
    )
    assert said(load(tmp_path, text)) == [
        ("syntax", 9, 11),
        ("syntax", 16, 5),
        ("syntax", 19, 4),
        ("unknown-reference", 13, 15),
    ]


def test_number_signs_in_brackets_are_named_as_the_cause(tmp_path):
    (diagnostic,) = checked(load(tmp_path, changed(DECK, "[2]", "[#2, #3]")))
    assert diagnostic.line == 10 and "without a #" in diagnostic.hint
