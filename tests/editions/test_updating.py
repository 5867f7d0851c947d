"""Running `translate` again keeps all finished work."""

import random
from pathlib import Path

import polib

import casewright
from tests.support.cases import deck, mission, write
from tests.support.editions import entries, fill, translated

CASE = Path("cases/one/case.yaml")


def again(cli, data):
    write(CASE, data)
    assert cli("translate", CASE, "--to", "de")[0] == 0


def problems():
    return [each.rule for each in casewright.check().diagnostics]


def named_deck(numbers):
    """Each card has a lead of the same words, which only its card can tell from the others."""
    data = deck()
    data["timeline"].pop("events")
    data["cards"] = [
        {
            "number": number,
            "text": f"Room {'ABCDE'[index]} faces card [[{numbers[index - 1]}]].",
            "leads": [{"text": "Go on", "card": numbers[(index + 1) % 5], "minutes": 15}],
        }
        for index, number in enumerate(numbers)
    ]
    data["ignore"] = ["lead-never-open"]
    data["start"] = numbers[0]
    data["solution"]["questions"][0]["evidence"] = [numbers[1]]
    return data


def test_renumbering_and_reordering_keep_each_translation_with_its_card(project, cli):
    own = {f"cards.{n}.leads.{n % 5 + 1}.text": f"Weiter {'ABCDE'[n - 1]}" for n in range(1, 6)}
    file = translated(cli, named_deck([1, 2, 3, 4, 5]), own=own)
    chance = random.Random(1)
    for _ in range(6):
        numbers = chance.sample(range(1, 7), 5)
        data = named_deck(numbers)
        chance.shuffle(data["cards"])
        write(CASE, data)
        assert problems() == []
        again(cli, data)
        found = entries(file)
        for index, number in enumerate(numbers):
            lead = found[f"cards.{number}.leads.{numbers[(index + 1) % 5]}.text"]
            assert lead.msgstr == f"Weiter {'ABCDE'[index]}"
            assert found[f"cards.{number}.text"].msgstr.endswith(f"[[{numbers[index - 1]}]].")
        assert not any(each.fuzzy for each in found.values())


def test_a_changed_text_is_stale_with_its_first_wording_until_it_is_changed_back(project, cli):
    data = deck()
    file = translated(cli, data)
    old = data["cards"][2]["text"]
    for wording in ("Seeds everywhere.", "Some seeds."):
        data["cards"][2]["text"] = wording
        write(CASE, data)
        assert problems() == ["stale-translation"]
        assert "Run `casewright translate" in cli("check")[1]
        again(cli, data)
        assert "Bring the translation up to date" in cli("check")[1]
        entry = entries(file)["cards.3.text"]
        assert (entry.fuzzy, entry.previous_msgid, entry.msgstr) == (True, old, old.upper())
    assert problems() == ["stale-translation"]
    again(cli, deck())
    assert problems() == []


def test_a_text_that_moves_and_changes_at_once_is_found(project, cli):
    file = translated(cli, deck())
    data = deck()
    data["cards"][1] = {"id": "scoop", "text": "A melon scoop lies under the long table."}
    data["cards"][0]["arrows"] = data["cards"][0]["leads"][1]["requires"] = ["scoop"]
    again(cli, data)
    entry = entries(file)["cards.scoop.text"]
    assert entry.fuzzy and "MELON" in entry.msgstr


def test_a_removed_text_keeps_its_translation_and_comment_for_its_return(project, cli):
    file = translated(cli, deck())
    catalogue = polib.pofile(str(file))
    catalogue.find("solution.story", by="msgctxt").tcomment = "A pun on baking."
    catalogue.metadata["Last-Translator"] = "Kim"
    catalogue.save()
    data = deck()
    del data["solution"]["story"]
    again(cli, data)
    assert "solution.story" not in entries(file)
    again(cli, deck())
    story = entries(file)["solution.story"]
    assert (story.msgstr, story.tcomment) == (story.msgid.upper(), "A pun on baking.")
    assert polib.pofile(str(file)).metadata["Last-Translator"] == "Kim"


def test_an_up_to_date_file_is_left_as_the_translator_saved_it(project, cli):
    file = translated(cli, mission())
    saved = file.read_bytes()
    again(cli, mission())
    assert file.read_bytes() == saved


def test_a_name_that_is_changed_by_hand_is_followed_in_links(project, cli):
    file = translated(cli, mission())
    text = CASE.read_text("utf-8").replace("Hotel Marlin", "Hotel Tarpon")
    again(cli, text)
    found = entries(file)
    assert "[[Hotel Tarpon|THE HOTEL]]" in found["articles.n3.text"].msgstr
    assert [key for key, each in found.items() if each.fuzzy] == ["city.directory.c7.name"]


def test_a_link_that_leads_to_someone_else_needs_review(project, cli):
    file = translated(cli, mission())
    again(cli, CASE.read_text("utf-8").replace("[[Opal Finch]]", "[[Gus Tanner]]"))
    assert entries(file)["intro"].fuzzy


def test_changing_the_format_and_back_loses_nothing(project, cli):
    own = {"intro": "[[newspaper 1]] & <b>: der Papagei [[Opal Finch|der Finch]] ist fort."}
    data = mission()
    file = translated(cli, data, "nl", own)
    data["clues"][0]["text"] = "It bears a six-pointed mark."
    write(CASE, data)
    cli("translate", CASE, "--to", "nl")
    before = fill(file).read_text("utf-8")
    for form in ("xliff", "po"):
        assert cli("translate", CASE, "--to", "nl", "--format", form)[0] == 0
        assert problems() == ["stale-translation"]
    assert str(polib.pofile(str(file), wrapwidth=50)).split("\n\n")[1:] == before.split("\n\n")[1:]
    assert sorted(each.name for each in file.parent.iterdir()) == [
        "one.nl.po",
        "one.nl.po.old",
        "one.nl.xlf.old",
    ]


def test_a_renamed_folder_does_not_start_its_edition_again(project, cli):
    translated(cli, deck())
    CASE.parent.rename("cases/two")
    status, _, err = cli("translate", "cases/two", "--to", "de")
    assert (status, "rename it to two.de.po" in err) == (2, True)
