import pytest

from tests.support.cases import deck
from tests.support.checking import changed, check, found


def test_a_sound_deck_has_no_diagnostics(project):
    assert found(project, deck()) == []


@pytest.mark.parametrize(
    ("path", "value", "rule", "marked"),
    [
        ("cards.5", {"number": 3, "text": "Again."}, "duplicate", "3"),
        ("start", 77, "unknown-reference", "77"),
        ("cards.0.arrows", [2, 77], "unknown-reference", "77"),
        ("cards.0.leads.0.card", 77, "unknown-reference", "77"),
        ("cards.0.leads.1.requires", {"any": [2, 77]}, "unknown-reference", "77"),
        ("timeline.events.0.card", 77, "unknown-reference", "77"),
        ("solution.questions.0.evidence", [4, {"any": [5, [3, 77]]}], "unknown-reference", "77"),
        ("cards.0.leads.0.minutes", 20, "off-timeline", "20"),
        ("cards.0.leads.1.from", "09:20", "off-timeline", "09:20"),
        ("cards.0.leads.1.from", "08:45", "off-timeline", "08:45"),
        ("cards.0.leads.1.until", "10:45", "off-timeline", "10:45"),
        ("timeline.events.0.at", "09:00", "off-timeline", "09:00"),
        ("timeline.end", "10:40", "off-timeline", "10:40"),
        ("timeline.end", "09:00", "off-timeline", "09:00"),
        ("timeline.start", "08:55", "off-timeline", "08:55"),
        ("timeline.start", "soon", "schema", "soon"),
        ("timeline.step", "quarter", "schema", "quarter"),
        ("cards.3.number", "four", "schema", "four"),
        ("ignore", ["unreachible"], "schema", "unreachible"),
    ],
)
def test_one_mistake_gives_one_message_at_its_value(project, path, value, rule, marked):
    assert found(project, changed(deck(), path, value)) == [(rule, marked)]


def test_all_faults_come_in_one_run(project):
    case = deck()
    changed(case, "cards.0.leads.0.card", 77)
    changed(case, "cards.0.leads.1.minutes", 25)
    changed(case, "cards.2.txet", "A slip.")
    assert [rule for rule, _ in found(project, case)] == [
        "unknown-reference",
        "off-timeline",
        "schema",
    ]


def test_a_connected_graph_is_not_enough_because_nobody_can_wait(project):
    # The only other lead takes 15 minutes, so the marker never stands on 09:30.
    case = changed(deck(), "cards.0.leads.1.from", "09:30")
    assert "unsolvable" in [each.rule for each in check(project, case)]


def test_a_timeline_may_cross_midnight(project):
    case = deck()
    case["timeline"] |= {"start": "23:30", "end": "01:00", "events": [{"at": "00:00", "card": 5}]}
    case["cards"][0]["leads"][1] |= {"from": "23:45", "until": "00:15"}
    assert found(project, case) == []


@pytest.mark.parametrize(
    ("start", "end", "doubted"),
    [
        ("11:00", "1:00", True),
        ("12:30", "5:00", True),
        ("11:00", "1:00 pm", False),
        ("23:00", "01:00", False),
        ("14:00", "02:00", False),
        ("08:00", "07:45", False),
        ("12:00", "00:30", False),
    ],
)
def test_an_end_that_looks_like_an_afternoon_time(project, start, end, doubted):
    case = deck() | {"timeline": {"start": start, "end": end, "step": 15}}
    rules = [each.rule for each in check(project, case)]
    assert ("twelve-hour-clock" in rules) == doubted


@pytest.mark.parametrize(
    "arrows", [[2, {"card": 5, "requires": 3}], [{"card": 5, "requires": 3}, 2]]
)
def test_plain_and_conditional_arrows_mix_in_any_order(project, arrows):
    waiting = next(each for each in arrows if each != 2)
    waiting["ignore"] = ["unreachabel"]
    assert found(project, changed(deck(), "cards.0.arrows", arrows)) == [("schema", "unreachabel")]
