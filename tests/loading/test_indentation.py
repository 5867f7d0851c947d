"""A line that is indented wrongly gets one message, whose hint mends it."""

import re

import pytest

from casewright.games.registry import KINDS
from tests.support.reading import DECK, changed, checked, load, said


def shifted(text, first, last, by):
    lines = text.split("\n")
    for index in range(first - 1, last):
        lines[index] = " " * by + lines[index] if by > 0 else lines[index][-by:]
    return "\n".join(lines)


def following(text, diagnostic):
    column = int(re.search(r"in column (\d+)", diagnostic.hint)[1])
    several = re.match(r"Lines \d+ to (\d+)", diagnostic.message)
    last = int(several[1]) if several else diagnostic.line
    by = column - diagnostic.column
    if spaces := re.match(r"(Add|Delete) (\d+) space", diagnostic.hint):
        assert by == int(spaces[2]) * (1 if spaces[1] == "Add" else -1)
    return shifted(text, diagnostic.line, last, by)


def shifts(text):
    """Each line left and right. Of lines that start alike, the first two stand for the rest."""
    seen = []
    for number, line in enumerate(text.split("\n"), 1):
        start = re.match(r"( *)(- )?\{?\w*", line)
        seen.append((start[0], text.split("\n")[number - 2][: len(start[1]) + 2]))
        if line.strip()[:1] not in "#" and seen.count(seen[-1]) <= 2:
            yield from ((number, by) for by in (-2, -1, 1, 2) if len(start[1]) + by >= 0)


@pytest.mark.parametrize("kind", KINDS)
def test_following_the_hint_mends_each_shifted_line_of_a_starter(project, cli, kind):
    cli("new", kind, "marrow")
    text = min((project / "marrow").glob("*.yaml")).read_text(encoding="utf-8")
    meant = load(project, text)
    assert meant.diagnostics == []
    unmended, reported = {}, 0
    for number, by in shifts(text):
        broken = shifted(text, number, number, by)
        loaded = load(project, broken)
        if messages := loaded.diagnostics:
            reported += 1
            if len(messages) == 1 and "in column" in messages[0].hint:
                mended = following(broken, messages[0])
                loaded = meant if mended == text else load(project, mended)
        # Within a block of text, spaces at the start of a line are no mistake.
        words = [re.sub(r" |\\n", "", repr(each.data)) for each in (loaded, meant)]
        if loaded.diagnostics or words[0] != words[1]:
            unmended[number, by] = [(each.line, each.message, each.hint) for each in messages]
    assert unmended == {}
    assert reported > 20


def test_an_entry_that_was_pasted_too_deep_is_moved_whole(tmp_path):
    broken = shifted(DECK, 17, 19, 1)
    (diagnostic,) = checked(load(tmp_path, broken))
    assert diagnostic.message == "Lines 17 to 19 are indented too far."
    assert following(broken, diagnostic) == DECK


def test_each_shifted_line_of_a_long_list_in_its_own_file_is_found(tmp_path):
    cards = "".join(f"- number: {n}\n  text: |\n    Words.\n  title: T\n" for n in range(1, 200))
    case = re.sub(r"(?s)cards:.*solution", "cards: cards.yaml\nsolution", DECK)
    broken = shifted(shifted(cards, 401, 401, 1), 604, 604, -1)
    found = checked(load(tmp_path, case, {"cards.yaml": broken}))
    assert [(each.rule, each.line) for each in found] == [("syntax", 401), ("syntax", 604)]
    assert following(following(broken, found[0]), found[1]) == cards


@pytest.mark.parametrize("line", ["colour: red", "arrows [2]", "minutes: 15", "number: 1"])
def test_other_mistakes_after_a_block_are_not_blamed_on_indentation(tmp_path, line):
    text = changed(DECK, "No seeds.", f"|\n      No seeds.\n    {line}")
    (diagnostic,) = checked(load(tmp_path, text))
    assert (diagnostic.line, "indented too" in diagnostic.message) == (21, False)


def test_paragraphs_of_a_block_may_start_with_a_tab(tmp_path):
    block = "|\n      \tI write in haste.\n      Yours,\n\n      \tAnn"
    loaded = load(tmp_path, changed(DECK, "No seeds.", block))
    assert (said(loaded), loaded.model.cards[2].text) == ([], "I write in haste.\nYours,\n\nAnn")


def test_entries_are_not_moved_into_evidence_to_hide_a_misplaced_key(tmp_path):
    lead = "leads:\n      - text: Go\n        card: 4\n        minutes: 15\n        requires:"
    text = changed(
        DECK,
        "{number: 4, text: Tea.}",
        "{number: 4, text: Tea., minutes: 15}",
        "title: Compost\n    text: No seeds.",
        f"text: No seeds.\n    {lead}\n          - 2",
    )
    (diagnostic,) = checked(load(tmp_path, text))
    assert diagnostic.message == "`minutes` is not a key of a card."


def test_two_shifted_lines_close_together_each_get_their_hint(tmp_path):
    broken = shifted(shifted(DECK, 13, 13, -1), 16, 16, 1)
    first, second = checked(load(tmp_path, broken))
    assert following(following(broken, first), second) == DECK
