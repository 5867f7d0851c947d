"""Editions and originals in the languages whose links are typed with the English words."""

import re
import shutil
from pathlib import Path

import pytest

import casewright
from casewright.catalogue.files import shipped_languages
from casewright.workflow.compilation import Compilation
from tests.support.cases import deck, mission, write
from tests.support.editions import translated

FIXTURE = Path(__file__).parents[1] / "fixtures" / "polish-edition"


@pytest.fixture
def polish(project):
    return Path(shutil.copytree(FIXTURE, project / "cases" / FIXTURE.name))


def first_card(words, language):
    data = deck() | {"language": language}
    data["cards"][0]["text"] = words
    return data


def test_a_polish_edition_inflects_its_links_and_follows_a_new_number(polish):
    assert not casewright.check(polish).diagnostics
    file = polish / "case.yaml"
    file.write_text(
        file.read_text("utf-8").replace("id: scrap", "id: scrap\n    number: 7"), "utf-8"
    )
    case = Compilation.of(file).edition("pl").resolved
    assert case.intro.plain.endswith("liścik od Wandy Łąckiej. Weźcie gazetę 1.")
    texts = {article.address: article.text.plain for article in case.articles}
    assert texts["N4"].endswith("Przedstawił się jako Pułkownik Okruch”.")
    assert texts["S9"].endswith("Weźcie poszlakę 7.")


def test_check_warns_of_orphans_until_they_are_renamed(polish, cli):
    folder = polish.rename(polish.with_name("senator"))
    status, out, err = cli("check")
    assert status == 0
    names = re.findall(r"rename it to (\S+\.po)", out + err)
    assert sorted(names) == ["senator-city.pl.po", "senator.pl.po"]
    for file in list((folder / "translations").iterdir()):
        file.rename(file.with_name(file.name.replace(FIXTURE.name, "senator")))
    assert cli("check", "--strict")[0] == 0


def test_a_link_to_a_card_prints_each_editions_word(project, cli):
    words = {
        "de": "Karte",
        "es": "carta",
        "fr": "carte",
        "it": "carta",
        "pl": "karta",
        "ru": "карта",
    }
    for language in shipped_languages()[1:]:
        translated(cli, first_card("See [[card 2]].", "en"), language)
        case = Compilation.of(project / "cases/one/case.yaml").edition(language).resolved
        assert case.cards[0].text.plain.split() == ["SEE", words[language], "2."]


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("fr", "Voyez la [[card 2]].", "Voyez la carte 2."),
        ("pl", "Weź [[card 2|kartę {number}]].", "Weź kartę 2."),
        ("de", "Siehe [[Karte 2]], [[card 2]].", "Siehe Karte 2, card 2."),
        ("en", "See [[carte 2]].", "See [[carte 2]]."),
    ],
)
def test_an_originals_link_prints_in_its_language(project, language, typed, printed):
    file = write(project / "cases/one/case.yaml", first_card(typed, language))
    assert Compilation.of(file).resolved.cards[0].text.plain == printed


@pytest.mark.parametrize("name", ["Journal 1", "Pista 1", "Indizio 1", "Gazeta 1"])
def test_a_name_that_reads_like_a_handout_in_another_language_stays_a_name(project, name):
    data = mission() | {"intro": f"Ask at [[{name}]]."}
    data["city"]["directory"][0]["name"] = name
    case = Compilation.of(write(project / "cases/one/case.yaml", data)).resolved
    assert case.intro.links[0].target.name == name
