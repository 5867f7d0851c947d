import pytest

from casewright.model.prose import ParsedProse, links_in
from casewright.reports.reading_time import count_words, reading_minutes
from casewright.reports.simulation import Playthrough, Sample, margin
from casewright.reports.wording import percent


def test_only_printed_words_count():
    text = "**Go** – see [[Ruth Mabry|her]], *now*"
    assert count_words([ParsedProse(text, (), tuple(links_in(text))), None, "Ещё 2"]) == 6


def test_reading_time_is_rounded_up():
    assert [reading_minutes(words) for words in (0, 1, 150, 151)] == [0, 1, 1, 2]


def test_a_share_is_never_rounded_to_all_or_none():
    shares = (0, 0.001, 0.5, 0.999, 1)
    assert [percent(share) for share in shares] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_margin_is_the_usual_one_for_many_runs_and_wide_for_one():
    assert margin(1_000) == pytest.approx(0.031, abs=0.0005)
    assert margin(1) == pytest.approx(0.79, abs=0.01)


@pytest.mark.parametrize(("effort", "runs"), [(500, 200), (10_000, 50), (10**9, 10)])
def test_very_long_games_are_played_less_often_and_the_page_says_so(effort, runs):
    sample = Sample(lambda *_: Playthrough([], frozenset(), [True], False, effort), 0, 200)
    assert sample.figures()["runs"] == runs
    assert ("fewer were played" in sample.section(["Who?"], "").blocks[-1]) == (runs < 200)
