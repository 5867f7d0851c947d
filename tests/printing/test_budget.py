"""No text, stylesheet or drawing keeps printing busy for long."""

import pytest

from casewright.printing.engine import budget
from tests.support.cases import deck, write
from tests.support.pdf import DictMemo, found, has_text, print_case

TEXT, STYLESHEET = ("cards", 0, "text"), ("design", "stylesheet")
GROUPS = "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 9 + "</g>" for n in range(9))
ENDLESS = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><defs>'
    f'<rect id="a0" width="1" height="1"/>{GROUPS}</defs><use href="#a9"/></svg>'
)


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(budget, "MOST_CALLS", 200_000)


@pytest.mark.parametrize("text", ["a" * 20_000, "ab " * 20_000], ids=["word", "text"])
def test_text_that_cannot_fit_is_refused_before_layout(one_card, text):
    assert found(one_card(text=text)) == [("limit", TEXT)]


def test_chinese_without_spaces_is_no_long_word(one_card):
    assert "limit" not in dict(found(one_card(text="字" * 1_001)))


@pytest.mark.parametrize("workers", [1, 2])
def test_an_endless_drawing_on_every_card_stops_the_run_once(tmp_path, monkeypatch, workers):
    monkeypatch.setattr("casewright.printing.scheduler._WORTH_FORKING", 0)
    write(tmp_path / "endless.svg", ENDLESS)
    data, memo = deck(), DictMemo()
    for card in data["cards"]:
        card["image"] = "endless.svg"
    printed = print_case(data, tmp_path, "cards.pdf", memo, workers)
    assert found(printed) == [("limit", ("cards", 0, "image"))]
    assert has_text(print_case(deck(), tmp_path, "cards.pdf", memo).files["cards.pdf"], "marrow")


@pytest.mark.parametrize(
    "css",
    [
        "p, .lead, .number { background: url(endless.svg) }",
        ".face { border: 0.0001px dotted; border-radius: 9px }",
        '@import "0.css";',
    ],
)
def test_a_greedy_stylesheet_is_stopped(one_card, tmp_path, css):
    write(tmp_path / "endless.svg", ENDLESS)
    for level in range(9):
        write(tmp_path / f"{level}.css", f'@import "{level + 1}.css";' * 9 * (level < 8))
    write(tmp_path / "own.css", css)
    assert found(one_card({"stylesheet": "own.css"})) == [("limit", STYLESHEET)]


def test_a_loop_that_calls_nothing_is_stopped_too(monkeypatch):
    monkeypatch.setattr(budget, "LEAST_SECONDS", -1)
    with pytest.raises(budget.OverBudget), budget.Budget(lambda: 0).enforced(count_calls=True):
        for _ in range(10**10):
            pass
