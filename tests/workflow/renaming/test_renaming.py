import codecs

import pytest

from casewright.errors import CaseError, CasewrightError
from casewright.source.files import Overlay
from casewright.workflow.compilation import Compilation
from casewright.workflow.renaming import plan_numbering, plan_rename
from tests.support.cases import city, mission, write

DECK = """\
kind: crime-story  # a remark
title: The Ferry
timeline: {start: "20:00", end: "21:00", events: {at: "20:30", card: '9'}}
cards:
  - id: jetty
    text: See [[card 2]] and [[ Cabin |the cabin]], not cards 40 and 9.
    arrows: 2
    leads: [{text: Go, card: CABIN, minutes: 30}]  # keep me
  - {number: 2, text: Two keys.}
  - {id: cabin, text: A room.}
  - {id: bell, number: 9, text: A bell.}
solution: {questions: [{ask: Who, answer: Ines, evidence: [cabin, {any: 9}]}]}
expect: {routes: [{steps: [cabin]}]}
"""


def text_of(file):
    return file.read_text(encoding="utf-8")


def snapshot(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.yaml")}


@pytest.fixture
def ferry(project):
    return write(project / "ferry/case.yaml", DECK)


@pytest.fixture
def town(project):
    """Two missions in one city. The second also has an article at N12."""
    write(project / "town/city.yaml", city())
    second = mission() | {"city": "../../town/city.yaml", "number": 2}
    second["articles"].append({"address": "N12", "map_only": True, "text": "Miss Finch, of N3."})
    second["intro"] += " See [[N12]] and [[N3|OPAL FINCH at N3]]. Ask [[Opal]]."
    write(project / "far/second/case.yaml", second)
    return write(project / "town/first/case.yaml", mission() | {"city": "../city.yaml"})


def test_number_adds_the_provisional_numbers_and_nothing_else(ferry, cli):
    def encoded(text):
        return codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode()

    write(ferry, encoded(DECK))
    assert "+    number: 1" in cli("number", ferry, "--dry-run")[1]
    assert ferry.read_bytes() == encoded(DECK)
    assert cli("number", ferry)[0] == 0
    numbered = DECK.replace("jetty\n", "jetty\n    number: 1\n")
    assert ferry.read_bytes() == encoded(numbered.replace("cabin, text", "cabin, number: 3, text"))
    assert cli("number", ferry)[1] == "There is nothing to change.\n"


def test_a_shuffle_follows_each_number_and_lists_the_prose_that_it_cannot(ferry):
    renaming = plan_numbering(ferry, seed=1)
    assert renaming.plan == plan_numbering(ferry, seed=1).plan
    renaming.plan.save()
    case = Compilation.of(ferry).resolved
    start, keys, _, bell = (card.number for card in case.cards)
    assert (start, keys != 2, bell != 9) == (1, True, True)
    assert (case.cards[0].arrows, case.timeline.events[0].card) == ((keys,), bell)
    assert f"[[card {keys}]]" in text_of(ferry)
    assert f"card: '{bell}'" in text_of(ferry)
    assert [(each.span.line, each.words) for each in renaming.leftovers] == [(7, "cards 40 and 9")]


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        (
            "cabin",
            "Küche",
            {"Cabin ": "Küche ", "CABIN": "Küche", "cabin,": "Küche,", "[cabin]": "[Küche]"},
        ),
        ("card 2", "keys", {"card 2": "card keys", "s: 2": "s: keys", "r: 2,": "r: 2, id: keys,"}),
        ("bell", "12", {"'9'": "'12'", ": 9": ": 12"}),
    ],
)
def test_a_card_is_renamed_wherever_it_is_named(ferry, old, new, changes):
    plan_rename(ferry, old, new).plan.save()
    expected = DECK
    for before, after in changes.items():
        expected = expected.replace(before, after)
    assert text_of(ferry) == expected


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("cabin", "BELL", "has that id already"),
        ("bell", "2", "has that number already"),
        ("cabin", "story", "reserved"),
        ("cabin", "old mill", "neither a number nor an id"),
        ("cabbin", "mill", 'Did you mean "cabin"?'),
    ],
)
def test_a_name_that_cannot_be_given_is_refused(ferry, cli, old, new, said):
    status, _, error = cli("rename", ferry, old, new)
    assert (status, said in error, text_of(ferry)) == (2, True, DECK)


@pytest.mark.parametrize("fault", ["arrows: 3", "arrows: [2 and 9]", "number: 9"])
def test_a_case_whose_numbers_cannot_be_followed_is_not_numbered(ferry, fault):
    with pytest.raises(CaseError):
        plan_numbering(ferry, files=Overlay({ferry: DECK.replace("arrows: 2", fault)}))


def test_decks_that_share_a_sheet_are_shuffled_together(project):
    sheet = write(project / "cards.csv", "number,id,text,arrows\n,a,A.,7 b\n7,,Seven.,\n,b,B.,\n")
    head = DECK[: DECK.index("timeline")] + "timeline: {start: '20:00', end: '21:00'}\n"
    text = head + "cards: cards.csv\nsolution: {questions: {ask: Who, answer: I, evidence: 7}}\n"
    one, other = (write(project / f"{name}.yaml", text) for name in ("one", "other"))
    plan_numbering(one, seed=0).plan.save()
    assert text_of(sheet) == "number,id,text,arrows\n1,a,A.,2 b\n2,,Seven.,\n7,b,B.,\n"
    assert text_of(one) == text_of(other) == text.replace("evidence: 7", "evidence: 2")


def test_a_person_is_renamed_in_the_whole_city(town, project):
    renaming = plan_rename(town, "opal finch", "Opal van Cole")
    renaming.plan.save()
    second = Compilation.of(project / "far/second/case.yaml")
    assert second.diagnostics == Compilation.of(town).diagnostics == []
    listing = second.resolved.city.directory[0]
    assert (listing.name, listing.sort_as) == ("Opal van Cole", "Cole, Opal van")
    assert second.resolved.articles[0].who == "Opal van Cole"
    assert "OPAL VAN COLE at N3" in second.resolved.intro.plain
    assert [each.excerpt for each in renaming.leftovers] == ["Miss Finch, of N3."]


def test_a_false_lead_is_renamed_from_the_city_too(town, project):
    plan_rename(project / "town/city.yaml", "Captain Bly", "Major Ash").plan.save()
    assert text_of(town).count("Major Ash") == 2
    assert not any(b"Bly" in content for content in snapshot(project).values())


def test_one_of_two_namesakes_is_picked_by_its_address(project):
    case = mission()
    case["city"]["directory"].append({"name": "Gus Tanner", "address": "N1"})
    file = write(project / "case.yaml", case)
    with pytest.raises(CasewrightError, match=r"N9\|Gus Tanner"):
        plan_rename(file, "Gus Tanner", "Gus Weaver")
    plan_rename(file, "N9|Gus Tanner", "Gus Weaver").plan.save()
    names = {each.address: each.name for each in Compilation.of(file).resolved.listings}
    assert (names["N9"], names["N1"]) == ("Gus Weaver", "Gus Tanner")


def test_an_address_moves_in_every_mission(town, project):
    renaming = plan_rename(town, "n 3", "N4")
    renaming.plan.save()
    second = Compilation.of(project / "far/second/case.yaml")
    assert (second.diagnostics, second.resolved.articles[0].address) == ([], "N4")
    assert "[[N4|OPAL FINCH at N4]]" in second.resolved.intro
    assert [each.words for each in renaming.leftovers] == ["N3"]
    assert "next door" in plan_rename(town, "C8", "C9").notes[-1]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("N3", "N12", "far/second/case.yaml uses it"),
        ("N3", "N9", 'the directory has "Gus Tanner" there'),
        ("N3", "N13", "no house on the map"),
        ("N5", "N6", "nothing called"),
        ("Opal Finch", "gus tanner", "already in the directory"),
        ("Opal Finch", "Captain Bly", "already a false lead"),
        ("Opal Finch", "C5", "A link could not name"),
    ],
)
def test_a_taken_house_or_name_is_refused(town, old, new, said):
    with pytest.raises(CasewrightError, match=said):
        plan_rename(town, old, new)


def test_a_mission_that_cannot_be_read_stops_the_renaming(town, project, cli):
    write(project / "town/third.yaml", "kind: chicago-mission\ncity: city.yaml\nintro: [\n")
    before = snapshot(project)
    status, _, error = cli("rename", town, "Opal Finch", "Opal Cole")
    assert (status, "third.yaml" in error, snapshot(project)) == (2, True, before)


def test_a_clue_keeps_its_word_and_prints_its_number(project):
    case = mission()
    case["articles"][2]["text"] = "Take [[Clue1]]."
    case["articles"][3]["deduced_from"] = ["Hinweis Nr. 1"]
    file = write(project / "case.yaml", case)
    plan_rename(file, "clue 1", "tag").plan.save()
    assert "Hinweis tag" in text_of(file)
    renamed = Compilation.of(file)
    assert (renamed.resolved.articles[2].text.plain, renamed.solve().length) == ("Take Clue 1.", 4)
    case["city"]["directory"].append({"name": "Clue Tag", "address": "N3"})
    case["clues"][0]["id"], case["intro"] = "tag", "See [[clue tag]]."
    assert Compilation.of(write(file, case)).resolved.readings[0].opens == ["N3"]


def test_an_old_number_in_the_words_of_a_link_is_listed(project):
    case = mission()
    case["articles"][2]["text"] = (
        "Take [[clue 1|Exhibit 1]], [[?clue 1|clue 1]] or [[?clue 1|no. {number} of 12]] at 1."
    )
    renaming = plan_rename(write(project / "case.yaml", case), "clue 1", "8")
    assert sorted(each.words for each in renaming.leftovers) == ["1", "clue 1"]


@pytest.mark.parametrize("form", ["po", "xliff"])
def test_links_in_a_translation_follow(ferry, cli, form):
    cli("translate", ferry, "--to", "de", "--format", form)
    (file,) = ferry.parent.glob("translations/*")
    if form == "po":
        german = 'msgstr "Siehe [[Karte 2]] und [[cabin|die Kabine]]."'
        write(file, text_of(file).replace('and 9."\nmsgstr ""', f'and 9."\n{german}'))
    plan_rename(ferry, "cabin", "galley").plan.save()
    plan_rename(ferry, "2", "5").plan.save()
    assert ("[[card 5]]" in text_of(file), "abin|" in text_of(file)) == (True, False)
    edition = Compilation.of(ferry).edition("de")
    assert {each.rule for each in edition.diagnostics} == {"untranslated"}
    if form == "po":
        assert edition.resolved.cards[0].text.plain == "Siehe Karte 5 und die Kabine."
