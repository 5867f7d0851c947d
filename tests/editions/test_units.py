"""Every text that players read goes to the translator, and nothing else does."""

import json
import re
from pathlib import Path

import pytest
from pydantic import BaseModel

import casewright
from casewright.games.chicago.addresses import AddressText, DistrictLetter
from casewright.games.registry import KINDS, game_for
from casewright.model.annotations import annotation_parts
from casewright.model.base import LanguageTag
from casewright.model.details import Minutes, Players
from casewright.model.evidence import EvidenceOf
from casewright.model.ids import NumberOrId
from casewright.model.translatable import Translate, translation_marks
from tests.support.cases import box, deck, mission
from tests.support.editions import entries, translated

# Types that hold a string which is logic, and no language.
LOGIC = [AddressText, DistrictLetter, NumberOrId, LanguageTag, Players, Minutes]


def unsorted_fields(model, seen):
    logic = [
        part
        for each in LOGIC
        for part in each.__metadata__[:2]
        if callable(getattr(part, "func", None))
    ]
    seen.add(model)
    for name, field in model.model_fields.items():
        if translation_marks(model)[name] is Translate.NEVER:
            continue
        parts = annotation_parts(field)
        is_logic = any(part is each for part in parts for each in logic)
        is_logic |= name == "id" or any(isinstance(part, EvidenceOf) for part in parts)
        if str in parts and not is_logic and translation_marks(model)[name] is None:
            yield f"{model.__name__}.{name}"
        for part in parts:
            if isinstance(part, type) and issubclass(part, BaseModel) and part not in seen:
                yield from unsorted_fields(part, seen)


@pytest.mark.parametrize("kind", KINDS)
def test_each_string_field_is_translated_or_marked(kind):
    advice = "Make it a Text, mark it with Translate, or list its type in LOGIC."
    assert list(unsorted_fields(game_for(kind).model, set())) == [], advice


def test_a_new_string_field_is_noticed():
    class Poster(BaseModel):
        slogan: str

    assert list(unsorted_fields(Poster, set())) == ["Poster.slogan"]


def rich_mission():
    data = mission()
    data["city"] |= {"streets": ["Quay Street"], "lake": "Silver Lake", "river": "Slow River"}
    data["directory"] = [{"name": "Pet Parlour", "address": "N5", "category": "Hotels"}]
    passage = {
        "id": "again",
        "requires": ["clue 1"],
        "text": "She nods.",
        "otherwise": "She waits.",
    }
    data["articles"][0]["passages"] = [passage]
    data["questions"][0]["hints"] = ["Follow the linen."]
    data["city"]["landmarks"] = [{"name": "Water Tower", "address": "N1"}]
    data["expect"] = {"routes": [{"name": "private", "steps": ["N3"], "solves": False}]}
    return data


def strings(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from strings(each)
    elif isinstance(value, str):
        yield value


@pytest.mark.parametrize("make", [deck, rich_mission, box])
def test_a_finished_edition_shows_no_word_of_the_original(project, cli, make):
    file = translated(cli, make())
    result = casewright.build(only="json", language="de")
    assert [each.rule for each in result.diagnostics if each.file.suffix == ".po"] == []
    bundle = json.loads(Path("build/one.de/bundle.json").read_text("utf-8"))
    assert (bundle["language"], bundle["draft"]) == ("de", False)
    shown = "\n".join(strings(bundle))
    for entry in entries(file).values():
        words = re.sub(r"\[\[.*?\]\]", "\0", entry.msgid).replace("*", "")
        for piece in (each for each in words.split("\0") if len(each) > 5 and not each.isupper()):
            assert piece not in shown, entry.msgctxt


def test_units_have_keys_and_notes_and_no_logic(project, cli):
    found = entries(translated(cli, rich_mission()))
    sources = [each.msgid for each in found.values()]
    assert not {"private", "N3", "C2", "again", "Tuesday"} & set(sources)
    assert (sources.count("Hotels"), sources.count("Opal Finch")) == (1, 1)
    assert found["articles.n3.passages.again.otherwise"].msgid == "She waits."
    article = found["articles.n3.text"]
    assert article.msgid == mission()["articles"][0]["text"]
    assert all(word in article.comment for word in ("article N3", "Room:", "Spoiler"))
    assert "No spoiler" in found["intro"].comment
