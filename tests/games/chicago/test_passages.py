"""Passages, from the file to the book, the bundle, the report and the player."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from ruamel.yaml import YAML

import casewright
from casewright.cache.memo import NoMemo
from casewright.games.chicago.outline import outline_mission
from casewright.games.chicago.passage_labels import condition_letters, letter_rows, passage_numbers
from casewright.games.chicago.play import Play
from casewright.games.chicago.printed import print_mission
from casewright.games.chicago.proofs import solve_mission
from casewright.games.chicago.report import report_mission
from casewright.games.chicago.report.players import Players
from casewright.printing.options import PrintOptions
from casewright.printing.render import render
from casewright.proof.budget import DEFAULT_BUDGET
from casewright.reports.files import report_files
from casewright.reports.simulation import POLICIES
from casewright.source.project import Project
from tests.support.cases import mission, model, write
from tests.support.checking import changed, check, found
from tests.support.chicago_pages import printables, printed
from tests.support.random_missions import every_state, random_mission
from tests.support.sketches import sketch_mission

pytest_plugins = ["tests.support.browser"]

FILE = Path(__file__).parents[2] / "fixtures/format-2/cases/returning-mission.yaml"
KEY, TICKET = "articles.0.passages.0", "articles.2.passages.0"
LEVELS = ["intern", "reporter", "journalist"]
REPLAYED = """(games) => games.map(([level, route]) => {
  const { start, apply } = casewright.game;
  const visit = (state, address) => apply(state, { do: "visit", address }) ?? state;
  const { read, tokens } = route.reduce(visit, apply(start(), { do: "begin", level }));
  return [[...read].sort(), tokens];
})"""


def locksmith():
    return YAML(typ="safe").load(FILE)


def passage(name, requires, *links, **more):
    text = " ".join(["More.", *(f"[[{link}]]" for link in links)])
    return {"id": name, "requires": requires, "text": text, **more}


def with_passages(texts, evidence, visits=5, **passages):
    extras = {address: {"passages": each} for address, each in passages.items()}
    return sketch_mission(texts, evidence, visits, extras=extras)


def route_of(case):
    return [step["address"] for step in solve_mission(case, DEFAULT_BUDGET).route]


def test_a_visit_goes_once_through_the_passages_in_order():
    texts = {"intro": ["N1"], "N1": [], "clue 1": []}
    gives, needs = passage("gives", "intro", "clue 1"), passage("needs", "clue 1")
    assert route_of(with_passages(texts, ["passage needs"], N1=[gives, needs])) == ["N1"]
    assert route_of(with_passages(texts, ["passage needs"], N1=[needs, gives])) == ["N1", "N1"]


def test_a_passages_tokens_count_once_and_not_for_an_intern():
    route = ["N1", "N4", "N7", "N1", "N1"]
    case = model(locksmith())
    assert [Play(case, level).replay(route).tokens for level in ("intern", "reporter")] == [0, 2]


def test_the_best_score_visits_an_address_before_its_costly_passage_is_earned():
    texts = {"intro": ["N1", "N2", "N3"], "N1": ["clue 1"], "N2": [], "N3": [], "clue 1": []}
    traps = {"N2": [passage("a", "clue 1", negative=3)], "N1": [passage("b", "N3", negative=3)]}
    case = with_passages(texts, [["N3", "N1", "N2"]], visits=3, **traps)
    assert solve_mission(case, DEFAULT_BUDGET).details["levels"]["reporter"]["best_score"] == 5


def test_an_address_that_players_keep_going_back_to_is_proved_on_a_small_budget():
    places = range(1, 13)
    texts = {"intro": ["N99"], "N99": ["N1"], "N13": []}
    texts |= {f"N{n}": [f"clue {n}"] for n in places} | {f"clue {n}": [] for n in places}
    desk = [passage(f"p{n}", f"clue {n}", f"N{n + 1}") for n in places]
    proof = solve_mission(with_passages(texts, ["N13"], visits=27, N99=desk), 200_000)
    assert (proof.length, proof.optimal) == (26, True)


def test_ids_match_in_any_letter_case_and_language(project):
    assert found(project, changed(locksmith(), f"{TICKET}.requires", "отрывок KEY")) == []


@pytest.mark.parametrize(
    ("path", "value", "rule", "place"),
    [
        ("articles.0.passages.1.id", "Key", "duplicate", "Key"),
        ("articles.0.passages.1.id", "two words", "schema", "two words"),
        (f"{KEY}.id", "the key", "schema", "the key"),
        (f"{KEY}.otherwise", "Try [[N9]].", "schema", "[[N9]]"),
        (f"{KEY}.otherwise", "Try [[?Nobody Known]].", "unknown-reference", "[[?Nobody Known]]"),
        (f"{KEY}.requires", ["clue 7"], "unknown-reference", "clue 7"),
        (f"{TICKET}.requires", ["passage kye"], "unknown-reference", "passage kye"),
        ("questions.1.evidence", ["passage none"], "unknown-reference", "passage none"),
        ("articles.3.text", "See [[passage key]].", "unknown-reference", "[[passage key]]"),
    ],
)
def test_a_fault_is_reported_once_at_its_place(project, path, value, rule, place):
    assert found(project, changed(locksmith(), path, value)) == [(rule, place)]


def test_a_passage_that_nobody_can_read_says_why(project):
    data = changed(locksmith(), "articles.3.passages", [passage("never", "clue 3", "clue 3")])
    data["clues"].append({"number": 3, "text": "A stamp."})
    never, stamp = check(project, data)
    assert "only by reading it first" in never.message and stamp.hint == "Mend passage never first."
    data = changed(locksmith(), "time_crunch", {"day": "Tuesday", "division": 1})
    data = changed(data, "articles.0.passages.1.requires", "N9")
    messages = " ".join(each.message for each in check(project, data))
    assert "passage temper: it takes 5 visits, with a return to N1" in messages


def test_a_saved_route_that_lacks_its_return_visit_is_told_so(project):
    (fault,) = check(project, changed(locksmith(), "expect.routes.0.steps", ["N1", "N4", "N9"]))
    assert fault.rule == "expectation-failed" and "visit N1 with what" in fault.hint


def test_numbers_and_letters_stay_when_other_passages_change():
    before, data = model(locksmith()), locksmith()
    data["articles"][0]["passages"].insert(0, passage("new", "N4"))
    data["articles"].reverse()
    after = model(data)
    assert passage_numbers(before).items() < passage_numbers(after).items()
    alphabet = "ABDFGHJKLMPRTUVXYZ"
    assert condition_letters(before, alphabet).items() < condition_letters(after, alphabet).items()


def test_many_passages_get_numbers_and_letters_of_their_own():
    chain = [passage(f"p{n}", f"passage p{n - 1}" if n else "intro") for n in range(500)]
    case = with_passages({"intro": ["N1"], "N1": []}, ["N1"], N1=chain)
    numbers = [passage_numbers(case)[each.ref] for each in case.passages[:10]]
    assert numbers != sorted(numbers) and len(set(passage_numbers(case).values())) == 500
    letters = set(condition_letters(case, "ABCDE").values())
    assert len(letters) == 499
    assert letters <= {letter for row in letter_rows(case, "ABCDE") for letter in row}


def test_the_book_gives_nothing_away():
    pdfs = printed(locksmith(), "book", "handouts", "guide")
    book, numbers = pdfs["book"], passage_numbers(model(locksmith()))
    articles, passages = book[3], book[5]
    assert f"If you have clue 1, read passage {numbers['passage key']}." in articles
    assert "If not: He could tell you more" in articles and "Take clue 2" not in articles
    assert "Read only the number" in book[4] and "He turns the key" in passages
    assert "N1" not in passages and book.lacks("temper") and book.lacks("ticket")
    in_order = [int(word) for word in passages.words if re.fullmatch("[0-9]{3}", word)]
    assert " ".join(map(str, sorted(numbers.values()))) in " ".join(map(str, in_order))
    earned = re.search(r"Circle letter (\w)", " ".join(passages.words))[1]
    assert f"If you have letter {earned}, read passage {numbers['passage ticket']}." in articles
    assert earned in pdfs["handouts"][0].words and "letter strip" in pdfs["guide"][0]


def test_a_mission_without_passages_prints_and_bundles_as_before(tmp_path):
    sections = [
        section.id for each in printables(mission()) for section in getattr(each, "sections", ())
    ]
    assert not {"passages", "letters"} & set(sections)
    casewright.build(write(tmp_path / "a/case.yaml", mission()), out=tmp_path / "out", only="json")
    text = (tmp_path / "out/a/bundle.json").read_text("utf-8")
    assert json.loads(text)["format"] == 1 and "passages" not in text


def test_diff_sees_each_passage_and_their_order():
    parts = {(part.noun, part.key): part.values for part in outline_mission(model(locksmith()))}
    assert parts["article", "N1"]["passages"] == "key, temper"
    assert parts["passage", "temper"]["requires"] == "N7 and (clue 2 or passage key)"


def test_the_report_shows_passages_and_return_visits():
    made = report_mission(model(locksmith()), DEFAULT_BUDGET, 0, 10)
    assert [step["address"] for step in made.figures["walkthrough"]].count("N1") == 2
    readings = {each["id"]: each for each in made.figures["readings"]}
    assert readings["passage key"]["reachable"] and readings["passage key"]["read"] == 1
    files = report_files(made)
    assert b"a return visit, with clue 1" in files["report.html"]
    assert b"passage key" in files["graph.dot"] and b"passage key" in files["graph.mmd"]


def test_simulated_players_and_running_out_of_leads_match_brute_force():
    for seed in range(60):
        case = random_mission(seed, passages=True)
        play, ends = Play(case), []
        for state in every_state(play):
            if all(play.read_at(state.read, each) == state.read for each in play.known(state)):
                ends.append(state.visits)
        stop = min((end for end in ends if end < play.visits_allowed), default=None)
        assert report_mission(case, DEFAULT_BUDGET, 0, 2).figures["out_of_leads"]["at"] == stop
        for policy in POLICIES:
            game = Players(play).game(policy, Random(seed))
            reads = {play.replay(game.route[:n]).read for n in range(len(game.route) + 1)}
            assert len(reads) == len(game.route) + 1, seed
            last = play.replay(game.route)
            more = any(play.read_at(last.read, each) != last.read for each in play.known(last))
            assert not (game.stranded and more), seed


def test_the_browser_plays_passages_as_python_does(player):
    for seed in range(4):
        case, random = random_mission(seed, passages=True), Random(seed)
        player.open(case)
        games = [(level, random.choices(list(Play(case).articles), k=9)) for level in LEVELS * 5]
        for (level, route), seen in zip(games, player.page.evaluate(REPLAYED, games), strict=True):
            play = Play(case, level)
            state = play.start()
            for address in route:
                state = state if play.why_closed(state, address) else play.visit(state, address)
            assert seen == [sorted(state.read), state.tokens]


def test_rereading_for_free_shows_only_what_was_read(player):
    player.open(model(locksmith())).click("begin-intern")
    for address in ("N1", "N4"):
        player["address"].fill(address)
        player.click("go", "visit")
    player.click("log-N1")
    assert "made of brass" in player.text() and "turns the key" not in player.text()
    assert len(player.state["visits"]) == 2
    player.click("go-back", "visit")
    assert "turns the key" in player.text() and "made of brass" not in player.text()
    assert "shows you the door" not in player.text() and len(player.state["visits"]) == 3


def test_a_template_that_leaves_out_a_condition_is_reported(tmp_path):
    texts = (
        "{% for s in stretches %}{{ s.name or '' }}{% for a in s.articles %}{{ a.passage.text }}"
    )
    write(tmp_path / "own/articles.html", texts + "{% endfor %}{% endfor %}")
    case = model(locksmith() | {"design": {"templates": "own"}})
    book = print_mission(case, PrintOptions())[0]
    book = replace(book, sections=[it for it in book.sections if it.template == "articles.html"])
    findings = render(case, [book], PrintOptions(), Project(tmp_path), NoMemo()).findings
    assert [(each.rule.name, each.path) for each in findings] == [
        ("unprinted-text", ("articles", 0, "passages", 0, key)) for key in ("requires", "otherwise")
    ]
