import json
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
        (deck, "language", "fr", False),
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
        (city, "districts.0.letter", "CC", False),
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


@pytest.mark.parametrize(("make", "key"), [(deck, "cards"), (city, "directory"), (mission, "city")])
def test_the_schema_allows_a_path_for_a_long_list_or_a_city(make, key):
    data = make() | {key: "elsewhere.yaml"}
    assert schema_accepts(data["kind"], data)


def test_a_faulty_bundle_is_refused():
    with pytest.raises(ValidationError):
        validate_bundle({"format": 1, "kind": "crime-story"})
