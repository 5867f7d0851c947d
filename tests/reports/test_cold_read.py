import json

from casewright.edit import plan_edits
from casewright.workflow.compilation import Compilation
from tests.support.cases import box, deck, mission, write
from tests.support.checking import changed, check

pytest_plugins = ["tests.support.browser"]


def with_passage():
    passage = {"id": "tag", "requires": ["clue 1"], "text": "She knows that mark."}
    return changed(mission(), "articles.0.passages", [passage])


def compiled(project, data):
    return Compilation.of(write(project / "cases/one/case.yaml", data))


def holdings(project, data):
    readings = compiled(project, data).report(runs=5).figures["readings"]
    assert not any(each.get("surely_held_undecided") for each in readings)
    return {each["id"]: set(each["surely_held"]) for each in readings if "surely_held" in each}


def test_each_reading_that_can_be_reached_says_what_is_surely_held(project):
    case = changed(deck(), "cards.5", {"number": 6, "text": "Lost."})
    assert holdings(project, case) == {1: {2}, 2: {1}, 3: {1, 2}, 4: {1, 2, 3, 5}, 5: {1, 2, 3, 4}}
    held = holdings(project, with_passage())
    assert held["C11"] == {"intro", "newspaper 1"}
    assert held["passage tag"] == held["C11"] | {"N3", "C7", "C8", "clue 1"}


def test_one_entry_is_found_by_path_number_or_id(project):
    case = compiled(project, changed(deck(), "cards.3.id", "steward"))
    read = case.cold_read(("cards", 3))
    assert read == case.cold_read(4) == case.cold_read("steward")
    assert (read.earliest.text, read.latest.text, read.steps) == ("09:45", "09:45", ["3", "4"])
    assert json.loads(json.dumps(read.as_data()))["play"] == "#route=1-3-15,1-4-30"
    assert case.cold_read(99) is None
    assert compiled(project, with_passage()).cold_read("passage tag").steps[-1] == "N3 again"
    assert compiled(project, box()).cold_read(1) is None


def test_the_suggested_claims_can_be_written_and_hold(project):
    case = compiled(project, changed(deck(), "cards.2.id", "compost"))
    fixes = case.cold_read(4).suggestions
    assert [fix.title for fix in fixes] == [
        "assumes: [compost, 5]",
        'when: {from: "09:45", until: "09:45"}',
    ]
    plan_edits(case.loaded, [edit for fix in fixes for edit in fix.edits]).save()
    text = case.candidate.file.read_text("utf-8")
    assert check(project, text) == ()
    read = compiled(project, text).cold_read(4)
    assert ([each.outcome for each in read.verdicts], read.suggestions) == (["proved"] * 2, [])


def test_a_writer_reads_makes_a_claim_and_plays_a_route(project, cli, chromium):
    case = changed(mission(), "articles.4", {"address": "C11", "text": "That [[?clue 1]]?"})
    write(project / "cases/one/case.yaml", changed(case, "articles.1.before", ["C11"]))
    assert cli("report", "cases/one", "--runs", "5")[0] == 0
    with chromium.new_context() as context:
        page = context.new_page()
        page.goto((project / "build/one/report.html").as_uri())
        assert "It mentions Clue 1" in page.inner_text("#read-C11")
        hotel = page.locator("#read-C7")
        hotel.get_by_text("Make a claim").click()
        for label, verdict in (("N3 Opal Finch", "holds on"), ("C11 Ida Rusk", "not so")):
            hotel.get_by_label("The other entry").select_option(label=label)
            said = hotel.get_by_role("status").inner_text()
            assert said.startswith(f"assumes: [{label.split()[0]}]") and verdict in said
        with context.expect_page() as opened:
            hotel.locator(".broken").get_by_text("Play this route").click()
        opened.value.wait_for_selector(".replay")
        read = opened.value.evaluate("casewright.session.state.read")
        assert (sorted(read[-3:-1]), read[-1]) == (["C11", "N3"], "C7")
