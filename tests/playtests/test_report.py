"""Saved games in the report, and as saved routes. The fixtures were saved by the player."""

import base64
import json
from pathlib import Path

import pytest

from tests.support.cases import box, deck, mission, write
from tests.support.playtests import renumbered_deck

FIXTURES = Path(__file__).parents[1] / "fixtures/playtests-1"
MARROW = (FIXTURES / "marrow.json").read_text("utf-8")


@pytest.fixture
def report(project, cli):
    def run(name, case, logs=FIXTURES):
        file = write(project / f"{name}.yaml", case)
        status, out, _ = cli("report", file, "--playtests", logs, "--format", "json", "--runs", 10)
        assert status == 0
        return json.loads(out)["playtests"]

    return run


def edited(change):
    """The saved game of the deck, with its content changed."""
    file = json.loads(MARROW)
    game = json.loads(base64.b64decode(file["game"]))
    change(game)
    return json.dumps(file | {"game": base64.b64encode(json.dumps(game).encode()).decode()})


def test_a_wrong_answer_without_the_evidence_points_at_the_graph(report, project):
    figures = report("marrow", deck())
    [answer] = figures["questions"][0]["answers"]
    assert (answer["verdict"], answer["missing"], answer["hints"]) == ("graph", [4, 5], 1)
    assert figures["unread"] == [4, 5]
    assert [(each["target"], each["offered"], each["taken"]) for each in figures["leads"]] == [
        (3, 1, 1),
        (4, 1, 0),
    ]
    page = (project / "build/marrow/report.html").read_text("utf-8")
    assert "The &lt;b&gt;steward" in page
    assert "Too short! &lt;script&gt;" in page


def test_a_game_of_an_edition_is_named_as_one(report, project):
    file = json.loads(MARROW)
    file["case"]["name"] = "marrow.fr"
    (project / "sent.json").write_text(json.dumps(file), "utf-8")
    report("marrow", deck(), project / "sent.json")
    assert "the edition marrow.fr" in (project / "build/marrow/report.html").read_text("utf-8")


def test_a_break_is_no_pause(report):
    figures = report("marrow", deck())
    [third] = [each for each in figures["readings"] if each["id"] == 3]
    # They spent 100 seconds there, asked for a nudge, and came back two hours later.
    assert (round(third["median_seconds"], -1), third["hints"]) == (100, 1)
    assert round(figures["groups"][0]["seconds"], -1) == 170


def test_a_mission_shows_guesses_undone_visits_and_false_leads(report):
    figures = report("parrot", mission())
    [answer] = figures["questions"][0]["answers"]
    assert (answer["text"], answer["verdict"], answer["held"]) == ("В прачечной", "right", ["C2"])
    assert figures["unread"] == []
    assert [each["target"] for each in figures["leads"] if each["guessed"]] == ["N9"]
    assert [each["id"] for each in figures["readings"] if each["undos"]] == ["C11"]
    assert figures["failed_searches"] == [{"text": "Captain Bly", "linked": True, "groups": 1}]


def test_a_box_shows_what_was_traced(report):
    figures = report("box", box())
    assert (figures["sheets"], len(figures["unread"])) == (3, 60 - 24)
    assert [(each["guesses"], each["by_chance"]) for each in figures["evidence"]] == [(2, 0.5)] * 7
    assert figures["groups"][0]["cases_finished"] == 1


def test_a_log_outlasts_new_numbers_and_a_new_first_question(report):
    case = renumbered_deck(deck())
    case["solution"]["questions"].insert(0, {"ask": "With what?", "answer": "A", "evidence": [18]})
    figures = report("marrow", case)
    assert figures["unread"] == [16, 15]
    assert [each["answers"][0]["text"] for each in figures["questions"]] == [
        "",
        "The <b>steward</b>",
    ]


def test_an_id_finds_a_card_that_was_rewritten_and_renumbered(report, project):
    case = renumbered_deck(deck())
    case["cards"][2] |= {"id": "Compost", "text": "Only peelings."}
    assert report("marrow", case)["groups"][0]["breaks_at"] == 1
    log = edited(lambda game: game["identities"]["readings"]["3"].update(id="compost"))
    figures = report("marrow", case, write(project / "logs/a.json", log))
    assert (figures["groups"][0]["breaks_at"], figures["unread"]) == (None, [16, 15])


def test_unusable_files_are_named_and_the_others_count(report, project):
    wrapped = "\r\n".join(MARROW[at : at + 70] for at in range(0, len(MARROW), 70))
    files = {
        "a-mail.txt": f"Hello,\r\n{wrapped}\r\nBest wishes".encode("utf-16"),
        "cut.json": MARROW[:300],
        "early.json": edited(lambda game: game["log"].update(events=game["log"]["events"][:2])),
        "later.json": MARROW.replace('"format":1', '"format":2'),
        "odd.json": edited(lambda game: game.update(moves=[{"do": "follow", "card": [3]}])),
        "other.json": (FIXTURES / "parrot.json").read_bytes(),
        "photo.jpg": b"\xff\xd8\xff\xe0\x81\x8d",
    }
    for name, content in files.items():
        write(project / "logs" / name, content)
    figures = report("marrow", deck(), "logs")
    assert [each["file"] for each in figures["groups"]] == ["a-mail.txt"]
    reasons = ["cut short", "same game", "later Casewright", "moves.0.card", "another case", "not"]
    assert [each["file"] for each in figures["skipped"]] == list(files)[1:]
    for skipped, reason in zip(figures["skipped"], reasons, strict=True):
        assert reason in skipped["reason"]


def test_a_game_saved_without_a_log_still_counts(report, project):
    log = edited(lambda game: [game.pop(key) for key in ("log", "read", "identities")])
    figures = report("marrow", deck(), write(project / "logs/a.json", log))
    assert (figures["groups"][0]["seconds"], figures["unread"]) == (None, [4, 5])


@pytest.mark.parametrize(
    ("name", "make", "steps"),
    [("marrow", deck, "[3]"), ("parrot", mission, "[N3, N9, C7, C8, C2]")],
)
def test_a_log_becomes_a_route_that_check_accepts(project, cli, name, make, steps):
    file = write(project / f"{name}.yaml", make())
    before, command = file.read_text(), ("route", file, FIXTURES / f"{name}.json")
    assert (cli(*command, "--dry-run")[0], file.read_text()) == (0, before)
    assert [cli(*command)[0], cli(*command)[0], cli(*command, "--name", "a: #b")[0]] == [0, 2, 0]
    assert file.read_text().startswith(before)
    assert file.read_text().count(f"steps: {steps}") == 2
    assert cli("check", file, "--strict")[0] == 0


def test_neither_a_case_nor_the_name_of_a_route_can_steer_the_terminal(project, cli):
    file = write(project / "marrow.yaml", deck())
    write(file, file.read_text() + "# Backwards: \u202e\n")
    status, out, _ = cli("route", file, FIXTURES / "marrow.json", "--name", "a\x1b[2Jb")
    assert status == 0
    assert "Backwards" in out
    assert all(line.isprintable() for line in out.split("\n"))


def test_a_game_that_the_case_refuses_becomes_no_route(project, cli):
    case = deck()
    case["cards"][0]["leads"][0]["from"] = "10:00"
    status, _, err = cli("route", write(project / "marrow.yaml", case), FIXTURES / "marrow.json")
    assert status == 2
    assert "breaks off at lead 1" in err
