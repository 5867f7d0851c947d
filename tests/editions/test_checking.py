"""A translator cannot break the game, and each fault is placed in the translation."""

import json
import re
from pathlib import Path

import pytest

import casewright
from tests.support.cases import city, deck, mission, write
from tests.support.editions import fill, line_of, translated


def found(**options):
    return casewright.check(**options).diagnostics


def bundle(name="one.de", language="de", **options):
    casewright.build(only="json", language=language, **options)
    return json.loads(Path("build", name, "bundle.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("intro", "at"),
    [
        ("Papagei. [[newspaper 1]]", "msgstr"),
        ("[[Gus Tanner]] [[newspaper 1]]", "[[Gus"),
        ("[[?Opal Finch]] [[newspaper 1]]", "[[?Opal"),
        ("[[N3|Opal]] [[newspaper 1]]", "[[N3"),
        (
            "[[Opal Finch]] [[newspaper 1]] und sehr viele Worte bis zur nächsten Zeile [[C2]]",
            "[[C2",
        ),
        ("[[Opal Finch [[newspaper 1]]", "[[Opal"),
    ],
)
def test_other_links_are_an_error_at_their_place(project, cli, intro, at):
    file = translated(cli, mission(), own={"intro": intro})
    [fault] = found()
    assert (fault.rule, fault.severity, fault.file) == (
        "translation-mismatch",
        "error",
        project / file,
    )
    assert fault.line > line_of(file, 'msgctxt "intro"')
    assert file.read_text("utf-8").split("\n")[fault.line - 1][fault.column - 1 :].startswith(at)


def test_links_may_be_inflected_and_reordered_and_bare_ones_are_translated(project, cli):
    own = {
        "intro": "Nehmt [[Newspaper 1]]. Der Papagei [[Opal|der Finkin]] fehlt.",
        "city.directory.n3.name": "Olga Fink",
        "false_leads.1": "Kapitän Blei",
    }
    translated(cli, mission(), own=own)
    assert found() == ()
    edition = bundle()
    assert edition["intro"]["text"]["text"] == "Nehmt Zeitung 1. Der Papagei der Finkin fehlt."
    links = [run["link"] for run in edition["intro"]["text"]["paragraphs"][0] if run.get("link")]
    assert (links[1]["name"], links[1]["target"]) == ("Olga Fink", "N3")
    article = next(each for each in edition["articles"] if each.get("who"))
    assert article["who"] == "Olga Fink"
    assert article["text"]["text"].endswith("MEET Kapitän Blei.")
    assert bundle("one", None)["intro"]["text"]["text"].endswith("Take newspaper 1.")


def test_a_mention_of_a_card_prints_its_number_and_the_editions_word(project, cli):
    data = deck()
    data["cards"][1]["id"] = "scoop"
    data["cards"][2]["text"] = "See [[scoop]] and [[card scoop]]."
    translated(cli, data, "ru", {"cards.3.text": "[[card scoop]], то есть [[2]]."})
    assert bundle("one.ru", "ru")["cards"][2]["text"]["text"] == "Карта 2, то есть 2."


@pytest.mark.parametrize(
    ("key", "name", "rule"),
    [
        ("city.directory.n9.name", "Opal  finch", "ambiguous-reference"),
        ("false_leads.1", "Gus tanner", "false-lead-listed"),
    ],
)
def test_a_translated_name_leads_where_it_did(project, cli, key, name, rule):
    file = translated(cli, mission(), own={key: name})
    [fault] = found()
    assert (fault.rule, fault.file) == (rule, project / file)
    assert line_of(file, name) in [fault.line, *(each.span.line for each in fault.related)]


def test_an_editions_error_stops_only_its_own_build(project, cli):
    translated(cli, mission(), "ru")
    translated(cli, mission(), own={"intro": "Nichts."})
    assert [cli("build", "--only", "json", *more)[0] for more in ([], ["--language", "RU"])] == [
        0,
        0,
    ]
    assert cli("build", "--only", "json", "--language", "de")[0] == 1
    assert sorted(each.name for each in Path("build").iterdir()) == ["one", "one.ru"]
    assert bundle(draft=True)["intro"]["text"]["text"].startswith("The parrot of OPAL FINCH")
    status, _, err = cli("build", "--language", "fr")
    assert (status, "one has no fr edition" in err) == (2, True)


def test_a_gap_makes_a_draft(project, cli):
    file = translated(cli, deck(), own={"cards.3.text": ""})
    [gap] = found()
    assert (gap.rule, gap.line) == ("untranslated", line_of(file, "No seeds") + 1)
    assert bundle()["draft"]
    fill(file)
    assert not bundle()["draft"]


def test_a_citys_edition_serves_its_missions(project, cli):
    write(Path("cases/town/city.yaml"), city())
    data = mission() | {"city": "../town/city.yaml"}
    file = translated(cli, data, "nl")
    assert "Gus Tanner" not in file.read_text("utf-8")
    assert {each.rule for each in found()} == {"untranslated"}
    cli("translate", "cases/town/city.yaml", "--to", "nl")
    fill(Path("cases/town/translations/town-city.nl.po"))
    assert found() == ()
    edition = bundle("one.nl", "nl")
    assert not edition["draft"]
    assert "GUS TANNER" in json.dumps(edition["city"])
    assert edition["intro"]["text"]["text"].endswith("TAKE NEWSPAPER 1.")


def test_overflow_and_glyphs_are_found_in_the_translation(project, cli):
    file = translated(
        cli, deck(), own={"cards.2.text": "Lang und breit. " * 300, "cards.3.text": "Kein 種."}
    )
    faults = {each.rule: each for each in found(printing=True)}
    assert {each.file for each in faults.values()} == {project / file}
    assert faults["text-overflow"].line == line_of(file, "Lang und") - 1
    glyph = faults["missing-glyph"]
    assert glyph.span.excerpt[glyph.column - 1] == "種"


def test_a_picture_beside_the_originals_replaces_it(project, cli):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{}"/></svg>'
    data = deck()
    data["cards"][1]["image"] = "note.svg"
    write(Path("cases/one/note.svg"), drawing.format(1))
    translated(cli, data)
    shared = bundle()["cards"][1]["image"]
    write(Path("cases/one/note.de.svg"), drawing.format(2))
    assert bundle()["cards"][1]["image"] != shared == bundle("one", None)["cards"][1]["image"]


def test_an_original_in_any_language_may_bring_its_own_labels(project, cli):
    write(Path("cases/one/case.yaml"), deck() | {"language": "nl_be"})
    [said] = found()
    assert said.rule == "untranslated" and "English stands in" in said.message
    assert said.span.excerpt.startswith("language")
    file = translated(cli, deck() | {"language": "nl-BE"}, "nl-BE")
    assert "marrow" not in file.read_text("utf-8")
    assert found() == ()
    assert bundle("one", None)["language"] == "nl-BE"
    assert "EACH LEAD COSTS TIME" in Path("build/one/play.html").read_text("utf-8")
    fill(file, {"casewright.print.crime_story.with_card": "alleen met {kaart}"})
    assert [each.rule for each in found()] == ["translation-mismatch"]


@pytest.mark.parametrize("language", ["he", "ar-EG", "az-Arab"])
def test_right_to_left_is_refused(project, cli, language):
    file = translated(cli, deck())
    status, _, err = cli("translate", "cases/one", "--to", language)
    assert (status, "right to left" in err) == (2, True)
    file.rename(file.with_name(f"one.{language}.po"))
    assert any("right to left" in each.message for each in found() if each.severity == "error")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('ANYWHERE."', "ANYWHERE."),
        ("NO SEEDS", 'NO "SEEDS"'),
        ('msgstr "NO SEEDS', 'msg "NO SEEDS'),
    ],
)
def test_a_broken_po_file_is_reported_at_its_line_and_never_replaced(project, cli, old, new):
    file = translated(cli, deck())
    write(file, broken := file.read_text("utf-8").replace(old, new))
    assert [(each.rule, each.line) for each in found()] == [("syntax", line_of(file, "ANYWHERE"))]
    assert cli("translate", "cases/one", "--to", "de")[0] == 1
    assert file.read_text("utf-8") == broken


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-2"])
def test_a_po_file_is_read_as_windows_programs_save_it(project, cli, encoding):
    file = translated(cli, deck(), own={"title": "Żółta dynia"})
    text = file.read_text("utf-8").replace("\n", "\r\n").replace("UTF-8", encoding)
    write(file, text.encode(encoding))
    assert bundle()["title"] == "Żółta dynia"


def test_xliff_protects_links_and_reads_them_back_by_id(project, cli):
    write(Path("cases/one/case.yaml"), mission())
    cli("translate", "cases/one", "--to", "de", "--format", "xliff")
    file = Path("cases/one/translations/one.de.xlf")
    text = file.read_text("utf-8")
    source = re.search("<source>The parrot.*</source>", text)[0]
    assert "[[" not in re.sub("<.*?>", "", source)
    target = '<target><mrk mtype="seg">Nehmt <x id="2"/>: <g id="1">Opals</g> Vogel.</mrk></target>'
    write(file, text.replace(source, f"{source}\n{target}"))
    assert bundle()["intro"]["text"]["text"] == "Nehmt Zeitung 1: Opals Vogel."
    for old, new, rule in (('<x id="2"/>', "", "translation-mismatch"), (":", "&", "syntax")):
        write(file, text.replace(source, f"{source}\n{target.replace(old, new)}"))
        [fault] = [each for each in found() if each.severity == "error"]
        assert (fault.rule, fault.line) == (rule, line_of(file, "Vogel"))
