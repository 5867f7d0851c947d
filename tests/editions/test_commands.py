"""The cache, `--changed`, `diff`, `export` and the studio know editions."""

import json
import re
import zipfile
from pathlib import Path

import pytest

import casewright
from casewright.catalogue.catalogue import Catalogue
from casewright.games.chicago.directory_order import Alphabet
from casewright.studio import jobs
from casewright.studio.workspace import Workspace
from casewright.workflow.compilation import Compilation
from tests.support.cases import deck, write
from tests.support.editions import fill, translated
from tests.support.repository import commit_all

pytestmark = pytest.mark.usefixtures("shared_cache")
pytest_plugins = ["tests.support.browser"]


def checked(*paths, **options):
    return [each.name for each in casewright.check(*paths, **options).cases]


def test_the_cache_sees_an_edition_come_change_and_go(project, cli):
    write(Path("cases/one/case.yaml"), deck())
    assert not casewright.check().diagnostics
    cli("translate", "cases/one", "--to", "de")
    assert casewright.check().diagnostics
    file = fill(Path("cases/one/translations/one.de.po"))
    assert not casewright.check().diagnostics
    fill(file, {"title": ""})
    assert casewright.check().diagnostics
    file.unlink()
    assert not casewright.check().diagnostics


def test_a_changed_translation_selects_only_its_case(project, cli):
    for name in ("one", "two"):
        write(Path(f"cases/{name}.yaml"), deck())
    notes = write(Path("README.md"), "Notes")
    commit_all(project)
    assert checked([notes], affected=True) == []
    cli("translate", "cases/one.yaml", "--to", "de")
    file = Path("cases/translations/one.de.po")
    assert checked(changed="HEAD") == checked([file], affected=True) == ["one"]
    commit_all(project)
    assert checked(changed="HEAD") == checked([notes], affected=True) == []
    file.unlink()
    assert checked(changed="HEAD") == ["one"]


def test_diff_shows_an_editions_words_and_cards_to_reprint(project, cli):
    file = translated(cli, deck())
    commit_all(project)
    fill(file, {"cards.3.text": "Nirgends Kerne."})
    [change] = json.loads(cli("diff", "HEAD", "--format", "json")[1])["cases"]
    assert (change["name"], change["reprint"]["cards"]) == ("one.de", ["3"])
    assert "Nirgends Kerne." in json.dumps(change)
    assert "--language de --cards 3" in cli("diff", "HEAD")[1]


def test_export_takes_an_edition(project, cli):
    translated(cli, deck())
    assert cli("export", "--to", "zip", "--language", "de")[0] == 0
    with zipfile.ZipFile("build/zip/one.de.zip") as archive:
        page = next(name for name in archive.namelist() if name.endswith("play.html"))
        assert b"THE PRIZE MARROW" in archive.read(page)


def test_times_are_written_as_the_editions_labels_say(project, cli, player):
    clock = "{hours}h{minutes}"
    own = {f"casewright.{each}.clock": clock for each in ("print.crime_story", "player")}
    translated(cli, deck(), "nl", own)
    edition = Compilation.of(project / "cases/one/case.yaml").edition("nl")
    printed = repr(edition.printables(edition.print_options()))
    assert "09h15–09h45" in printed and "10h30" in printed
    assert not re.findall(r".{0,40}\b(?:09|10):[0-9]{2}", printed)
    player.page.goto(write(project.parent / "play.html", edition.player).as_uri())
    assert "09h00 – 10h30" in player.page.inner_text("body")


def test_the_studio_lists_an_edition_and_plays_it(project, cli):
    file = translated(cli, deck())
    workspace = Workspace(Path("cases"))
    assert (list(workspace.cases), workspace.first) == (["one", "one.de"], "one")
    revision = jobs.Revision(project / "cases/one/case.yaml", 1, "de")
    used, state, *_ = jobs.check(revision)
    assert project / file in used.paths
    assert state.title == "THE PRIZE MARROW"
    assert b"NO SEEDS" in next(jobs.player(revision)).content


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("pl", ["Lutek", "Łada", "Maj", "Zyta", "Żak"]),
        ("es-MX", ["Nuria", "Ñato", "Olga"]),
        ("uk", ["Гуцул", "Ґанок", "Дуб", "Іван"]),
        ("sv", ["Zorn", "Åberg", "Öst"]),
    ],
)
def test_the_directory_follows_the_languages_alphabet(language, names):
    assert sorted(names, key=Alphabet(Catalogue(language)).sort_key) == names
