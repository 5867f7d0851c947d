"""Arrows that wait for other cards: in the file, in play, on paper and in the player."""

from random import Random

import pytest

from casewright.games.crime_story.outline import outline_deck
from casewright.games.crime_story.play import Play
from casewright.games.crime_story.proofs import prove_deck
from casewright.games.crime_story.report import report_deck
from casewright.loading.spreadsheet_export import export_sheets
from casewright.proof.budget import DEFAULT_BUDGET
from casewright.reports.files import report_files
from tests.support.browser import DESKTOP, bundled
from tests.support.cases import deck, model
from tests.support.checking import changed, check, found
from tests.support.pdf import has_text, page_texts, print_case
from tests.support.random_decks import random_deck
from tests.support.reading import load
from tests.support.sketches import lead, sketch_deck

pytest_plugins = ["tests.support.browser"]

ARROWS = [2, {"card": 5, "requires": [3, {"any": [2, 4]}]}]


def waiting(source, card, requires):
    return source, {"card": card, "requires": requires}


def two_halves(spaces=8, evidence=4):
    """Cards 2 and 3 give card 4, whose own arrow gives card 5."""
    leads = [lead(1, 2, 2), lead(1, 3, 2)]
    return sketch_deck(5, leads, [evidence], spaces, [waiting(2, 4, [3]), (4, 5)])


def deck_with(arrows):
    return changed(deck(), "cards.0.arrows", arrows)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_the_card_comes_with_the_second_half_in_either_order(order):
    play = Play(two_halves())
    first, second = (play.moves[index] for index in order)
    assert play.replay([first]).held == {1, first.card}
    assert play.replay([first, second]).held == {1, 2, 3, 4, 5}


def test_one_condition_can_meet_the_next_in_the_opening_state():
    arrows = [waiting(1, 4, [3]), waiting(1, 3, [2]), (1, 2), waiting(1, 5, [5])]
    assert Play(sketch_deck(5, [], [4], arrows=arrows)).start().held == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("arrow", "rule", "marked", "says"),
    [
        ({"card": 5, "requires": [3, 77]}, "unknown-reference", "77", "This arrow requires"),
        ({"card": 77, "requires": [3]}, "unknown-reference", "77", "This arrow points to"),
        ({"card": 5, "require": [3]}, "schema", "require", "`require`"),
        ({"card": 5, "requires": []}, "schema", "[]", "empty"),
        ([3, 4], "schema", None, "takes a single value"),
        ({"requires": [3]}, "schema", None, "This arrow has no `card`"),
    ],
)
def test_a_mistake_in_an_arrow_is_one_error(project, arrow, rule, marked, says):
    [diagnostic] = check(project, deck_with([2, arrow]))
    assert (diagnostic.rule, says in diagnostic.message) == (rule, True), diagnostic.message
    assert marked is None or found(project, deck_with([2, arrow])) == [(rule, marked)]


def test_an_arrow_without_a_condition_is_a_plain_one_and_keeps_format_1():
    bundle, _ = bundled(model(deck_with({"card": 2})))
    assert bundle == bundled(model(deck_with([2])))[0]
    assert (bundle["format"], "conditional_arrows" in bundle["cards"][0]) == (1, False)


@pytest.mark.parametrize("to", ["csv", "xlsx"])
def test_conditions_survive_an_export_to_a_sheet(tmp_path, to):
    loaded = load(tmp_path / "first", deck_with(ARROWS))
    files = dict(export_sheets(loaded, to))
    assert f"cards.{to}" in files
    again = load(tmp_path / "second", files.pop("case.yaml"), files)
    assert again.case.cards == loaded.case.cards


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("arrows", '"2; {card: 3, requires: [2]}"'),
        ("arrow 1 card,arrow 2 card,arrow 2 requires", "2,3,2"),
    ],
)
def test_a_sheet_takes_conditions_in_one_cell_or_in_columns(tmp_path, headings, cells):
    sheet = f"number,text,{headings}\n1,A.,{cells}\n2,B.\n3,C.\n4,D.\n5,E.\n"
    card = load(tmp_path, deck() | {"cards": "c.csv"}, {"c.csv": sheet}).case.cards[0]
    [arrow] = card.conditional_arrows
    assert (card.arrows, arrow.card, arrow.requires.as_data()) == ((2,), 3, [2])


def test_a_lost_card_is_traced_to_its_condition_with_a_mend_that_works():
    unsolvable, lost, behind = prove_deck(two_halves(spaces=3), DEFAULT_BUDGET)
    why = "the arrow on card 2 requires cards that no playthrough holds together with card 2"
    assert why in unsolvable.message
    assert why in lost.message
    assert lost.hint == "Set the timeline's `end` to 00:00: the condition can then be met."
    assert behind.hint == "Mend card 4 first."
    assert prove_deck(two_halves(spaces=4), DEFAULT_BUDGET) == []


@pytest.mark.parametrize(
    ("requires", "says"), [([3], "holds together with card 2"), ([4], "the card that it gives")]
)
def test_an_idle_arrow_to_a_card_that_comes_otherwise_has_its_own_warning(requires, says):
    leads = [lead(1, 2, 2), lead(1, 3, 2), lead(1, 4)]
    case = sketch_deck(4, leads, [4], 3, [waiting(2, 4, requires)])
    [finding] = prove_deck(case, DEFAULT_BUDGET)
    assert finding.rule.name == "arrow-never-taken"
    assert finding.path == ("cards", 1, "arrows", 0, "requires")
    assert says in finding.message


def test_the_report_counts_both_halves_as_needed_and_draws_the_condition():
    report = report_deck(two_halves(), DEFAULT_BUDGET, 0, 5)
    assert report.figures["red_herrings"] == []
    assert {point["id"] for point in report.figures["choke_points"]} == {2, 3}
    [dot] = [text.decode() for name, text in report_files(report).items() if name.endswith(".dot")]
    assert '"2" -> "4" [label="with 3"' in dot
    assert '"3" -> "4" [label="", style=dotted' in dot


def test_diff_sees_a_condition():
    card = next(part for part in outline_deck(model(deck_with(ARROWS))) if part.noun == "card")
    assert card.values["arrows"] == "2"
    assert card.values["arrow to 5, requires"] == "3 and (2 or 4)"


def test_the_awaited_cards_remind_players_without_naming_a_card(tmp_path):
    printed = print_case(deck_with(ARROWS), tmp_path, layout="single")
    fronts = [" ".join(text.split()) for text in page_texts(printed.files["cards.pdf"])[:10:2]]
    assert "As soon as you hold cards 3 and" in fronts[0]
    assert "keep this card beside the deck" in fronts[0]
    # Card 2 comes with the waiting card, so it cannot be the one that comes later.
    reminded = [n for n, text in enumerate(fronts, 1) if "Check any cards beside the deck." in text]
    assert reminded == [3, 4]
    assert has_text(printed.files["guide.pdf"], "hollow arrow")


def test_the_player_shows_nothing_of_an_arrow_until_its_condition_is_met(player):
    player.open(two_halves(), DESKTOP).click("begin", "list-lead-1-0")
    assert player.text('[data-card="2"]') == "2A card."
    player.click("list-lead-1-1")
    assert player.state["held"] == [1, 2, 3, 4, 5]
    assert "Follows from cards 2 and 3" in player.text('[data-card="4"]')
    assert player.text('[data-card="2"] .arrow') == "4"
    player.click("undo")
    assert player.page.locator(".arrow").count() == 0


def test_the_player_takes_the_same_cards_as_python(player):
    press = """(key) => {
      document.querySelector(`[data-key="${key}"]`).click();
      return casewright.session.state.held;
    }"""
    for seed in range(8):
        play, random = Play(random_deck(seed, conditional=True)), Random(seed)
        player.page.evaluate("() => { try { localStorage.clear(); } catch {} }")
        player.open(play.case, DESKTOP).click("begin")
        state = play.start()
        assert set(player.state["held"]) == state.held, seed
        while moves := play.open_moves(state):
            move = random.choice(moves)
            state = play.follow(state, move)
            held = player.page.evaluate(press, f"list-lead-{move.source}-{move.path[-1]}")
            assert set(held) == state.held, seed
