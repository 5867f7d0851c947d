import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator, ValidationError
from pydantic import ValidationError as ModelError
from ruamel.yaml import YAML

from casewright.schemas import schema_files, validate_bundle
from tests.support.cases import box, city, deck, mission, model
from tests.support.checking import changed

ROOT = Path(__file__).parent.parent


def published(name):
    return json.loads((ROOT / "schemas" / name).read_text(encoding="utf-8"))


def schema_accepts(kind, data):
    return Draft7Validator(published(f"{kind}.schema.json")).is_valid(data)


def model_accepts(data):
    try:
        model(data)
    except ModelError:
        return False
    return True


def test_the_published_schemas_are_current():
    on_disk = {file.name: file.read_text(encoding="utf-8") for file in (ROOT / "schemas").iterdir()}
    assert on_disk == schema_files(), "Run `make schemas`."


@pytest.mark.parametrize("name", sorted(file.name for file in (ROOT / "schemas").iterdir()))
def test_each_schema_is_valid_and_describes_every_field(name):
    schema = published(name)
    Draft7Validator.check_schema(schema)
    fields = [
        (key, field)
        for part in (schema, *schema["definitions"].values())
        for key, field in part.get("properties", {}).items()
    ]
    assert fields
    assert [key for key, field in fields if not field.get("description")] == []


@pytest.mark.parametrize("file", sorted(ROOT.glob("cases/**/*.yaml")), ids=lambda f: f.parent.name)
def test_the_showcase_cases_fit_the_published_schemas(file):
    data = YAML(typ="safe").load(file)
    Draft7Validator(published(f"{data['kind']}.schema.json")).validate(data)


@pytest.mark.parametrize(
    ("make", "path", "value", "good"),
    [
        (deck, "format", 1, True),
        (deck, "x-editor", {"any": "thing"}, True),
        (deck, "cards.0.notes", ["to do"], True),
        (deck, "cards.0.arrows", 2, True),
        (deck, "solution.questions.0.evidence", [4, {"any": [5, [2, 3]]}], True),
        (deck, "expect", {"shortest": {"max": 60}, "routes": [{"steps": [3, {"card": 4}]}]}, True),
        (box, "cards.0.symbols", "skull", True),
        (city, "language", "ru", True),
        (mission, "questions.0.evidence", {"any": ["intro", "clue 1", "C2"]}, True),
        (deck, "format", 2, False),
        (deck, "colour", "red", False),
        (deck, "title", "", False),
        (deck, "language", "pt-BR", True),
        (deck, "language", "Klingon", False),
        (deck, "cards", [], False),
        (deck, "cards.0", {"number": 1}, False),
        (deck, "cards.0.leads.0.minutes", 0, False),
        (deck, "cards.0.leads.0.minutes", "soon", False),
        (deck, "timeline.start", "25:00", False),
        (deck, "solution.questions", [], False),
        (deck, "solution.questions.0.evidence", [], False),
        (deck, "solution.questions.0.evidence", [4, {"any": []}], False),
        (deck, "solution.questions.0.evidence", {"all": [4]}, False),
        (box, "suspects.0.letter", "e", False),
        (box, "cards.0.symbols", [], False),
        (box, "cases.0.symbol", "star", False),
        (city, "districts.0.houses", 0, False),
        (city, "districts.0.letter", "CCCC", False),
        (city, "directory.0.address", "Main Street", False),
        (mission, "time_crunch.division", 5, False),
        (mission, "time_crunch.day", "Someday", False),
        (mission, "articles.0.negative", -1, False),
        (mission, "questions.0.evidence", ["the parrot"], False),
    ],
)
def test_schema_and_model_agree(make, path, value, good):
    data = changed(make(), path, value)
    assert (schema_accepts(data["kind"], data), model_accepts(data)) == (good, good)


def forms_in_the_manual(field):
    """The examples in the `Read` column of the manual's table of values."""
    manual = (ROOT / "docs/writing-files.md").read_text(encoding="utf-8")
    return re.findall("`(.+?)`", re.search(rf"(?m)^\| {field} \|(.+?)\|", manual)[1])


@pytest.mark.parametrize(
    ("make", "path", "good", "bad"),
    [
        (deck, "cards.0.number", forms_in_the_manual("Number"), ["twelve", "1.5", "-1"]),
        (deck, "timeline.end", forms_in_the_manual("Time"), ["930", "25:00", "9:75", "late"]),
        (deck, "timeline.end", ["10.30", "9:30 PM", "Noon", "21 ч"], ["'9'", "true", "[9:30]"]),
        (deck, "timeline.step", forms_in_the_manual("Duration"), ["1.30 h", "30:00", "0", "1.5"]),
        (mission, "articles.0.map_only", forms_in_the_manual("Yes or no"), ["maybe", "2"]),
        (mission, "time_crunch.day", forms_in_the_manual("Day, symbol, letter"), ["Tusday"]),
        (mission, "time_crunch.day", ["TUESDAY", "ВТОРНИК"], ["2.5"]),
        (mission, "articles.0.address", [*forms_in_the_manual("Address"), "С7"], ["26"]),
        (mission, "questions.0.evidence", ["CLUE 1", "Улика 1", "Intro"], ["clue", "7"]),
        (box, "cards.0.symbols", ["[SKULL, Herz]"], ["[skul]"]),
        (deck, "title", ["1984", "1.10", "no", "true", "007"], ["[a]", "{a: b}", "''"]),
        (city, "directory.0.aliases", ["1984", "[21, Jo]"], ["[[Jo, Al]]"]),
    ],
)
def test_an_editor_accepts_the_forms_that_we_read_and_flags_mistakes(make, path, good, bad):
    def verdicts(typed):
        as_editor, as_we_do = (YAML(typ=way, pure=True).load(typed) for way in ("safe", "base"))
        data = changed(make(), path, as_editor)
        return schema_accepts(data["kind"], data), model_accepts(changed(make(), path, as_we_do))

    assert good
    assert [typed for typed in good if verdicts(typed) != (True, True)] == []
    assert [typed for typed in bad if verdicts(typed) != (False, False)] == []


def test_an_editor_can_offer_the_usual_words():
    definitions = published("chicago-mission.schema.json")["definitions"]
    days = definitions["TimeCrunch"]["properties"]["day"]["anyOf"][0]["enum"]
    assert (len(days), days[0]) == (7, "Monday")
    assert "boolean" in definitions["Article"]["properties"]["map_only"]["type"]


@pytest.mark.parametrize(("make", "key"), [(deck, "cards"), (city, "directory"), (mission, "city")])
def test_the_schema_allows_a_path_for_a_long_list_or_a_city(make, key):
    data = make() | {key: "elsewhere.yaml"}
    assert schema_accepts(data["kind"], data)


def test_a_faulty_bundle_is_refused():
    with pytest.raises(ValidationError):
        validate_bundle({"format": 1, "kind": "crime-story"})
