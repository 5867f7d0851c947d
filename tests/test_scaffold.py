import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

import casewright
from casewright.games.registry import KINDS
from casewright.schemas import case_schema, schema_text
from tests.support.cases import city, deck, write

pytestmark = pytest.mark.usefixtures("shared_cache")

SHOWCASE = Path(__file__).parents[1] / "cases"


def everything_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def schema_named_by(file):
    line = file.read_text(encoding="utf-8").splitlines()[0]
    return file.parent / re.fullmatch(r"# yaml-language-server: \$schema=(\S+)", line)[1]


def problems(path="cases", **options):
    return [(each.rule, each.message) for each in casewright.check(path, **options).diagnostics]


@pytest.mark.parametrize("language", ["en", "de", "ru"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_starter_builds_without_a_warning_and_suits_its_schema(project, cli, kind, language):
    assert cli("new", kind, "cases/first", "--language", language)[0] == 0
    built = casewright.build("cases")
    assert [(each.rule, each.message) for each in built.diagnostics] == []
    assert kind in [case.kind for case in built.cases]
    for case in built.cases:
        assert any(file.suffix == ".pdf" for file in case.outputs)
        assert casewright.load(case.file).language == language
        schema = json.loads(schema_named_by(case.file).read_bytes())
        assert schema == case_schema(case.kind)
        data = YAML(typ="safe", pure=True).load(case.file)
        assert [error.message for error in Draft7Validator(schema).iter_errors(data)] == []


@pytest.mark.parametrize("language", ["es", "fr", "it", "pl"])
def test_the_starters_of_a_further_language_are_in_it_and_pass_check(project, cli, language):
    for kind in KINDS:
        assert cli("new", kind, f"cases/{kind}", "--language", language)[0] == 0
    checked = casewright.check("cases")
    assert not checked.diagnostics
    assert {casewright.load(case.file).language for case in checked.cases} == {language}


def test_an_empty_starter_has_no_story_and_no_error(project, cli):
    for kind in KINDS:
        assert cli("new", kind, f"cases/{kind}", "--empty", "--language", "de")[0] == 0
    write(project / "cases/city.yaml", city())
    assert cli("new", "chicago-mission", "cases/in", "--empty", "--city", "cases/city.yaml")[0] == 0
    assert casewright.check("cases").ok
    assert [rule for rule, _ in problems("cases/in")] == ["solved-at-start"]
    assert casewright.load("cases/crime-story").language == "de"
    assert "suspects" not in (project / "cases/crime-story/case.yaml").read_text("utf-8")


def test_the_next_steps_can_be_pasted(project, cli):
    _, out, _ = cli("new", "crime-story", "my cases/first")
    assert "Wrote my cases/first/case.yaml" in out
    assert "casewright serve 'my cases/first'" in out


def test_a_starter_needs_no_project(tmp_path, cli):
    assert cli("new", "chicago-mission", tmp_path / "alone")[0] == 0
    assert problems(tmp_path / "alone") == []


def test_the_projects_schema_is_used_only_while_it_is_up_to_date(project, cli):
    shared = write(project / "schemas/crime-story.schema.json", "{}")
    cli("new", "crime-story", "cases/stale")
    assert schema_named_by(project / "cases/stale/case.yaml").parent.name == ".schemas"
    write(shared, schema_text(case_schema("crime-story")))
    cli("new", "crime-story", "cases/fresh")
    assert schema_named_by(project / "cases/fresh/case.yaml").resolve() == shared
    assert [each.name for each in (project / "cases/fresh").iterdir()] == ["case.yaml"]


@pytest.mark.parametrize("taken", ["case.yaml", "case.yml", "city.yaml", ".schemas"])
def test_nothing_is_overwritten_or_left_half_done(project, cli, taken):
    write(project / "cases/first" / taken, "mine")
    before = everything_in(project)
    status, _, err = cli("new", "chicago-mission", "cases/first")
    assert status == 2
    assert "exists already" in err or "cannot be written" in err
    assert everything_in(project) == before


def test_a_file_in_place_of_the_folder_is_refused(project, cli):
    write(project / "cases", "mine")
    status, _, err = cli("new", "crime-story", "cases/first")
    assert status == 2
    assert "cannot be written" in err


def test_missions_can_stand_side_by_side_and_share_a_city(project, cli):
    cli("new", "chicago-mission", "cases/a", "--language", "ru")
    cli("new", "chicago-mission", "cases/b")
    assert cli("new", "chicago-mission", "cases/c", "--city", "cases/a")[0] == 0
    result = casewright.check("cases")
    assert [case.name for case in result.cases] == ["a", "a-city", "b", "b-city", "c"]
    assert result.diagnostics == ()
    assert casewright.load("cases/c").language == "ru"


def test_a_mission_fits_the_showcase_city(project, cli):
    for file in (SHOWCASE / "chicago").iterdir():
        if file.is_file():
            write(project / "cases" / file.name, file.read_bytes())
    assert cli("new", "chicago-mission", "cases/new", "--city", "cases/city.yaml")[0] == 0
    assert problems() == []


def test_a_mission_is_cast_from_awkward_entries(project, cli):
    awkward = city()
    awkward["districts"][1]["name"] = "*North* [[side]]: #1"
    awkward["directory"] = [
        {"name": "Jo Twin", "address": "N1"},
        {"name": "Jo Twin", "address": "N2"},
        {"name": "A|B", "address": "N3"},
        {"name": "C4", "address": "N4"},
        {"name": 'Al "Ace" Roe: #2 {{ x }}', "address": "N5"},
        {"name": "Al's lodger", "address": "N5"},
        {"name": "Smith & Sons, Ltd.", "address": "C1", "category": "Shops"},
    ]
    awkward["experts"].append({"name": "Her twin", "address": "C11"})
    write(project / "cases/our #1 city.yaml", awkward)
    assert cli("new", "chicago-mission", "cases/new", "--city", "cases/our #1 city.yaml")[0] == 0
    assert problems() == []
    assert [step["address"] for step in casewright.solve("cases/new").route] == ["N5", "C1", "N12"]


@pytest.mark.parametrize(
    ("kind", "place", "content", "status", "said"),
    [
        ("crime-story", "city.yaml", city(), 2, "Leave out --city"),
        ("chicago-mission", "city.yaml", deck(), 2, "is not a file with `kind: chicago-city`"),
        ("chicago-mission", "../far/city.yaml", city(), 2, "lies outside"),
        ("chicago-mission", "city.yaml", city() | {"directory": []}, 2, "too small"),
        ("chicago-mission", "city.yaml", city() | {"districts": "none"}, 1, "error[schema]"),
    ],
)
def test_an_unusable_city_is_refused(project, cli, kind, place, content, status, said):
    write(project / place, content)
    result = cli("new", kind, "cases/new", "--city", place)
    assert result[0] == status
    assert said in result[1] + result[2]
    assert not (project / "cases").exists()
