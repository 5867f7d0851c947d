import json

import jsonschema
import pytest
from ruamel.yaml import YAML

from casewright.edit import plan_edits
from casewright.games.crime_story.views import DeckGraph
from casewright.loading.spreadsheet_export import export_sheets
from casewright.schemas import case_schema
from casewright.workflow.compilation import Compilation
from tests.support.cases import deck, model

CASE = """\
kind: crime-story
title: The Ferry
timeline: {start: "20:00", end: "21:00", events: [{at: "20:30", card: bell}]}
start: JETTY
cards:
  - {id: Küche, text: "See [[jetty]], [[Card BELL]], [[2]] and [[bell|the bell]]."}
  - id: jetty
    text: A jetty.
    arrows: [2, {card: каюта, requires: [küche]}]
    leads: [{text: Go, card: küche, minutes: 30, requires: 2}]
  - {number: 2, text: Two keys.}
  - {id: каюта, text: A cabin.}
  - {id: bell, number: 9, text: A bell.}
solution: {questions: [{ask: Who, answer: Ines, evidence: [каюта, {any: [bell, 2]}]}]}
expect: {routes: [{steps: [küche]}, {steps: [{card: küche, source: jetty}]}]}
"""


@pytest.fixture
def compiled(tmp_path):
    def make(text=CASE, name="ferry"):
        (tmp_path / name).mkdir(exist_ok=True)
        (tmp_path / name / "case.yaml").write_text(text, encoding="utf-8")
        return Compilation.of(tmp_path / name / "case.yaml")

    return make


def numbers(case):
    return {card.id: card.number for card in case.resolved.cards}


def test_an_id_stands_wherever_a_number_may(compiled):
    case = compiled()
    case.prove()
    assert case.diagnostics == []
    assert case.solve().length == 30
    jsonschema.validate(YAML(typ="safe").load(CASE), case_schema("crime-story"))


def test_provisional_numbers_are_free_and_do_not_depend_on_the_order(compiled):
    dealt = numbers(compiled())
    assert (dealt["jetty"], {dealt["Küche"], dealt["каюта"]}) == (1, {3, 4})
    data = YAML(typ="safe").load(CASE)
    data["cards"].reverse()
    assert numbers(compiled(json.dumps(data))) == dealt


def test_mentions_print_numbers_and_the_bundle_has_ids(compiled):
    cards = compiled().bundle()[0]["cards"]
    assert cards[0]["text"]["text"] == "See 1, Card 9, 2 and the bell."
    assert [card.get("id") for card in cards] == ["Küche", "jetty", None, "каюта", "bell"]


@pytest.mark.parametrize(
    ("old", "new", "rule", "hint"),
    [
        ("card: bell", "card: bel", "unknown-reference", "Did you mean bell?"),
        ("[[jetty]]", "[[card jety]]", "unknown-mention", "Did you mean jetty?"),
        ("[[jetty]]", "[[torn off]]", "unknown-mention", "meant to print"),
        ("[[jetty]]", "[[1]]", "unknown-mention", "provisional number of jetty"),
        ("start: JETTY", "start: 1", "unknown-reference", "provisional number"),
        ("source: jetty", "source: 1", "unknown-reference", "provisional number of jetty"),
        ("steps: [küche]", "steps: [kuche]", "unknown-reference", "Did you mean Küche?"),
    ],
)
def test_a_name_of_no_card_is_reported_with_a_fix(compiled, old, new, rule, hint):
    case = compiled(CASE.replace(old, new))
    (found,) = case.diagnostics
    assert (found.rule, hint in found.hint) == (rule, True)
    plan_edits(case.loaded, found.fixes[0].edits).save()
    assert Compilation.of(case.candidate.file).diagnostics == []


def test_brackets_that_name_no_card_print_as_typed(compiled):
    case = compiled(CASE.replace("A bell.", '"A [[torn|off]] *page*, [[jetty]]."'))
    assert case.resolved.cards[-1].text.plain == "A [[torn|off]] page, 1."


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("id: Story", 'The id "Story" is reserved for a closing card.'),
        ("id: old mill", '"old mill" cannot be an id.'),
        ("id: 3a", '"3a" cannot be an id.'),
        ("id: BELL", "The id bell stands twice."),
        ("title: Mill", "This card has no `number`."),
    ],
)
def test_a_faulty_id_gets_one_message(compiled, keys, message):
    case = compiled(CASE.replace("solution:", f"  - {{{keys}, text: A mill.}}\nsolution:"))
    assert [each.message for each in case.diagnostics] == [message]


def test_a_sheet_with_ids_needs_no_number_column(compiled, tmp_path):
    head = CASE[: CASE.index("cards:")] + "cards: cards.csv\n"
    case = compiled(head + "solution: {questions: [{ask: Who, answer: Ines, evidence: room1}]}")
    rows = "id,text,arrows\njetty,A jetty.,room1 bell\nroom1,A room.,\nbell,A bell.,\n"
    (tmp_path / "ferry/cards.csv").write_text(rows)
    assert case.diagnostics == []
    assert case.resolved.cards[0].arrows == (numbers(case)["room1"], numbers(case)["bell"])


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_ids_survive_an_export_to_sheets(compiled, tmp_path, form):
    case = compiled()
    files = export_sheets(case.loaded, form)
    assert f"cards.{form}" in files
    (tmp_path / "out").mkdir()
    for name, content in files.items():
        (tmp_path / "out" / name).write_bytes(content)
    assert (
        Compilation.of(tmp_path / "out/case.yaml").bundle()[0]["cards"] == case.bundle()[0]["cards"]
    )


def test_cards_to_reprint_may_be_named_by_id(compiled):
    assert compiled().print_options(cards=("BELL", "2", "story")).cards == ("9", "2", "story")


def test_a_card_drawn_in_the_graph_is_named_after_its_title():
    data = deck()
    data["cards"].append({"id": "spare", "text": "It has no number yet."})
    graph = DeckGraph(model(data))
    assert graph.new_spot("card", {"title": "Nora’s cabin"}).name == "noras-cabin"
