import json

import pytest

from casewright.workflow.renaming import plan_rename
from tests.support.cases import city, deck, mission, write
from tests.support.repository import commit_all


@pytest.fixture
def committed(project):
    case = deck()
    case["cards"][2]["id"] = "compost"
    case["suspects"][0]["about"] = "Seen on card [[compost]]."
    case["cards"][1]["text"] = "Compare card [[compost]]."
    case["cards"].append({"number": 6, "text": "Nobody gets here."})
    file = write(project / "cases/one/case.yaml", case)
    commit_all(project)
    return file, case


def compared(cli):
    (case,) = json.loads(cli("diff", "HEAD", "--format", "json", "--jobs", "1")[1])["cases"]
    assert {each["change"] for each in case["parts"]} <= {"added", "removed", "reworded", "changed"}
    return case, [(each["type"], each["id"], each["verb"]) for each in case["parts"]]


def test_a_renumbered_card_is_followed_and_all_that_prints_its_number_is_reprinted(committed, cli):
    plan_rename(committed[0], "compost", "8").plan.save()
    case, parts = compared(cli)
    assert parts == [("card", "8", "renumbered")]
    assert (case["parts"][0]["change"], case["parts"][0]["id_before"]) == ("changed", "3")
    assert (case["reprint"]["cards"], case["reprint"]["discard"]) == (["1", "2", "8"], ["3"])
    assert "sheet.pdf" in case["reprint"]["pages"]


def test_a_card_without_an_id_is_followed_by_its_words(committed, cli, no_pango):
    plan_rename(committed[0], "6", "7").plan.save()
    plan_rename(committed[0], "compost", "6").plan.save()
    case, parts = compared(cli)
    assert parts == [("card", "6", "renumbered"), ("card", "7", "renumbered")]
    assert case["newly_unreachable"] == case["reachable_again"] == []
    assert sorted(case["reprint"]["cards"]) == ["1", "2", "6", "7"]
    assert "cards 3 -> 6 and 6 -> 7" in cli("diff", "HEAD", "--jobs", "1")[1]


def test_a_card_that_takes_the_number_of_a_removed_one_stays_itself(committed, cli, no_pango):
    file, case = committed
    del case["cards"][5]
    case["cards"][2] |= {"number": 6, "text": "Seeds after all."}
    case["cards"][0]["leads"][0]["card"] = 6
    write(file, case)
    assert compared(cli)[1] == [("card", "6", "reworded"), ("card", "6", "removed")]


def test_an_edition_is_followed_across_a_renumbering(committed, project, cli, no_pango):
    file, case = committed
    case["cards"][1]["text"] = "Compare [[card 3]] with this."
    cli("translate", write(file, case), "--to", "de")
    (po,) = file.parent.glob("translations/*")
    german = 'with this."\nmsgstr "Vergleicht damit [[card 3]]."'
    write(po, po.read_text("utf-8").replace('with this."\nmsgstr ""', german))
    commit_all(project)
    plan_rename(file, "compost", "8").plan.save()
    original, edition = json.loads(cli("diff", "HEAD", "--format", "json", "--jobs", "1")[1])[
        "cases"
    ]
    assert [each["verb"] for each in edition["parts"]] == ["renumbered"]
    assert edition["reprint"]["cards"] == original["reprint"]["cards"]


def test_a_new_id_rewords_none_of_the_texts_that_mention_it(committed, cli, no_pango):
    plan_rename(committed[0], "compost", "heap").plan.save()
    case, parts = compared(cli)
    assert (parts, case["reprint"]["cards"]) == ([("card", "3", "changed")], [])


def test_a_moved_article_and_a_renamed_person_are_followed(project, cli, no_pango):
    case = mission()
    case["articles"].append({"address": "N9", "text": "Nobody comes.", "ignore": ["unreachable"]})
    file = write(project / "cases/one.yaml", case)
    commit_all(project)
    plan_rename(file, "N9", "N10").plan.save()
    plan_rename(file, "Opal Finch", "Opal Wren").plan.save()
    case, parts = compared(cli)
    assert [each for each in parts if each[2] not in ("changed", "reworded")] == [
        ("article", "N10", "moved"),
        ("directory entry", "Opal Wren", "renamed"),
        ("directory entry", "Gus Tanner", "moved"),
    ]
    assert case["newly_unreachable"] == []
    said = " ".join(cli("diff", "HEAD", "--jobs", "1")[1].split())
    assert "Moved: article N9 -> N10; directory entry Gus Tanner (N9 -> N10) Renamed:" in said
    assert "Renamed: directory entry Opal Finch -> Opal Wren" in said


@pytest.mark.parametrize(
    ("name", "verbs"), [("Ada Wren", {"renamed"}), ("Tom Reed", {"added", "removed"})]
)
def test_a_new_name_at_an_old_address_may_be_another_person(project, cli, no_pango, name, verbs):
    file = project / "cases/one.yaml"
    write(file, mission() | {"directory": [{"name": "Ada Pell", "address": "C5"}]})
    commit_all(project)
    write(file, mission() | {"directory": [{"name": name, "address": "C5"}]})
    assert {verb for _, _, verb in compared(cli)[1]} == verbs


def test_a_supplement_keeps_its_new_address_a_spoiler(project, cli, no_pango):
    file = project / "cases/one.yaml"
    write(file, mission() | {"directory": [{"name": "Ada Pell", "address": "C5"}]})
    commit_all(project)
    write(file, mission() | {"directory": [{"name": "Ada Pell", "address": "C6"}]})
    said = " ".join(cli("diff", "HEAD", "--jobs", "1")[1].split())
    assert "Moved: supplement entry Ada Pell" in said
    assert "C6" not in said


def test_a_newcomer_at_another_address_is_not_taken_for_a_renaming(project, cli, no_pango):
    case = city()
    file = write(project / "cases/one.yaml", case)
    commit_all(project)
    case["directory"][2] |= {"name": "Hotel Perch", "address": "C8"}
    write(file, case)
    assert [change for *_, change in compared(cli)[1]] == ["added", "removed"]
