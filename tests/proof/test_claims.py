"""Claims as a writer meets them: in messages, JSON, sheets and `diff`."""

import json

import pytest

from casewright.games.registry import game_for
from casewright.loading.spreadsheet_export import export_sheets
from tests.support.cases import deck, mission, model, write
from tests.support.checking import changed, check, found, marked
from tests.support.reading import load


def claiming_deck():
    case = deck()
    case["cards"][2] |= {"id": "compost", "assumes": [2, {"any": [4, 5]}]}
    case["cards"][3] |= {"assumes": ["compost"], "when": {"from": "09:45", "until": "10:00"}}
    case["cards"][4] |= {"before": [4]}
    return case


def claiming_mission():
    case = mission()
    case["articles"][1] |= {"assumes": ["N3"], "before": ["C8", "clue 1", "C11"]}
    case["clues"][0] |= {"assumes": ["C7"]}
    return case


def test_a_broken_claim_is_one_warning_that_walks_through_its_route(project):
    first, second = check(project, claiming_deck())
    assert (marked(first), marked(second)) == ("4", "4")
    assert first.message == (
        "Card 3 (compost) assumes card 4 or card 5, but players can get there without either. "
        'They follow "Search the compost" (card 3), and read it at 09:15.'
    )
    assert second.message.endswith('"Ask the steward" (card 4), and at 09:45 an event brings it.')


@pytest.mark.parametrize(
    ("make", "path", "value", "words"),
    [
        (
            deck,
            "cards.0.before",
            [2],
            "players hold that from the start. They read it at the start",
        ),
        (
            deck,
            "cards.3.when",
            {"until": "09:30"},
            "09:30 or earlier, but players can read it later",
        ),
        (
            deck,
            "cards.4.when",
            {"from": "10:00"},
            "10:00 or later, but players can read it earlier",
        ),
        (mission, "articles.2.before", "clue 1", "it gives clue 1 itself"),
        (mission, "articles.2.before", "C8", "which is this very entry"),
        (
            mission,
            "clues.0.assumes",
            "C11",
            "Hotel Marlin (C7) and then C8, where they take clue 1",
        ),
    ],
)
def test_the_message_says_why(project, make, path, value, words):
    (warning,) = check(project, changed(make(), path, value))
    assert (warning.rule, words in warning.message) == ("continuity", True), warning.message


@pytest.mark.parametrize(
    ("make", "path", "value", "expected"),
    [
        (deck, "cards.2.assumes", [2, 9], ("unknown-reference", "9")),
        (deck, "cards.2.before", ["cellar"], ("unknown-reference", "cellar")),
        (deck, "cards.2.when", {"from": "09:10"}, ("off-timeline", "09:10")),
        (deck, "cards.2.when", {}, ("schema", "{}")),
        (mission, "articles.0.before", ["N9"], ("unknown-reference", "N9")),
        (mission, "articles.0.before", ["the hotel"], ("schema", "the hotel")),
        (mission, "articles.0.assumes", ["clue 7"], ("unknown-reference", "clue 7")),
        (mission, "clues.0.before", ["passage x"], ("unknown-reference", "passage x")),
    ],
)
def test_a_faulty_claim_is_one_error(project, make, path, value, expected):
    assert found(project, changed(make(), path, value)) == [expected]


def test_the_json_has_the_route_also_from_the_cache(project, cli):
    write(project / "cases/one/case.yaml", claiming_mission())
    for _ in range(2):
        (warning,) = json.loads(cli("check", "--format", "json")[1])["diagnostics"]
        assert [step["address"] for step in warning["route"]] in (
            ["C11", "N3", "C7"],
            ["N3", "C11", "C7"],
        )
        assert warning["level"] == "reporter"
        assert warning["play"].endswith(",C7&level=reporter")


def test_claims_are_not_bundled(project, cli):
    write(project / "cases/deck/case.yaml", claiming_deck())
    write(project / "cases/mission/case.yaml", claiming_mission())
    assert cli("build", "--only", "json", "--jobs", "1")[0] == 0
    for name in ("deck", "mission"):
        bundle = (project / "build" / name / "bundle.json").read_text("utf-8")
        assert not any(f'"{key}"' in bundle for key in ("assumes", "before", "when"))


def test_diff_compares_claims():
    def values(data):
        parts = game_for(data["kind"]).outline(model(data))
        return {(part.key, *value) for part in parts for value in part.values.items()}

    assert values(claiming_deck()) - values(deck()) >= {
        ("4", "assumes", "3"),
        ("4", "when, until", "10:00"),
        ("5", "before", "4"),
    }
    assert values(claiming_mission()) - values(mission()) == {
        ("C7", "assumes", "N3"),
        ("C7", "before", "C8, clue 1, C11"),
        ("1", "assumes", "C7"),
    }


@pytest.mark.parametrize("to", ["csv", "xlsx"])
@pytest.mark.parametrize("make", [claiming_deck, claiming_mission])
def test_claims_come_back_from_sheets(tmp_path, make, to):
    loaded = load(tmp_path / "typed", make())
    files = export_sheets(loaded, to)
    back = load(tmp_path / "sheets", files.pop("case.yaml"), files)
    assert back.model.model_dump() == loaded.model.model_dump()


def test_a_cell_keeps_a_name_of_two_words_whole(tmp_path):
    case = mission()
    case["clues"][0]["id"] = "tag"
    case["articles"][0]["passages"] = [{"id": "later", "requires": "clue tag", "text": "Later."}]
    case["articles"][1]["before"] = ["clue tag", "passage later"]
    files = export_sheets(load(tmp_path / "typed", case), "csv")
    assert "articles.csv" in files
    back = load(tmp_path / "sheets", files.pop("case.yaml"), files)
    assert back.case.articles[1].before == ("clue 1", "passage later")


def test_a_claim_names_a_clue_by_its_id(project):
    case = mission()
    case["clues"][0] |= {"id": "tag", "before": ["intro"]}
    (broken,) = check(project, case)
    assert broken.message.startswith("Clue 1 (tag) ") and "take clue 1 (tag)." in broken.message


def test_before_is_told_to_be_a_flat_list(project):
    case = deck()
    case["cards"][4]["before"] = [{"any": [3, 4]}]
    (fault,) = check(project, case)
    assert fault.message.startswith("Each item of `before`") and "flat list" in fault.hint


@pytest.mark.parametrize(
    ("cell", "rules"), [("from: 09:15, until: 10:00", []), ("09:15-10:00", ["schema"])]
)
def test_a_time_frame_in_a_cell_needs_its_keys_and_no_braces(tmp_path, cell, rules):
    sheet = f'number,text,when\n4,Tea.,"{cell}"\n5,Cake.,\n'
    loaded = load(tmp_path, deck() | {"cards": "cards.csv"}, {"cards.csv": sheet})
    assert [each.rule for each in loaded.diagnostics] == rules
    assert rules or (loaded.case.cards[0].when.opens, loaded.case.cards[0].when.until) == (555, 600)
