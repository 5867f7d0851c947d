import hashlib
import io
import json

import pytest
from PIL import Image

from casewright.bundles.base import Bundler
from casewright.games.registry import game_for
from casewright.model.prose import ParsedProse
from casewright.schemas import validate_bundle
from casewright.source.project import Project
from tests.support.browser import bundled
from tests.support.cases import box, city, deck, mission, model
from tests.support.checking import changed


def tiny_png():
    content = io.BytesIO()
    Image.new("L", (1, 1)).save(content, "PNG")
    return content.getvalue()


PNG = tiny_png()


def with_remarks(data):
    if isinstance(data, list):
        return [with_remarks(item) for item in data]
    if isinstance(data, dict):
        remarks = {"notes": "PRIVATE", "x-todo": "PRIVATE", "ignore": ["PRIVATE"]}
        return {key: with_remarks(value) for key, value in data.items()} | remarks
    return data


def with_later_fields(data):
    if isinstance(data, list):
        return [with_later_fields(item) for item in data]
    if isinstance(data, dict):
        return {key: with_later_fields(value) for key, value in data.items()} | {"later": 1}
    return data


def test_prose_is_plain_text_with_runs_only_where_they_add_something(tmp_path):
    def prose(text):
        return Bundler("case", Project(tmp_path)).prose(ParsedProse(text))

    assert prose("3. Mai <b> \\*").model_dump() == {"text": "3. Mai <b> *"}
    assert prose("A *b*\n\n**c**\nd").model_dump() == {
        "text": "A b\n\nc\nd",
        "paragraphs": [
            [{"text": "A "}, {"text": "b", "emphasis": True}],
            [{"text": "c", "bold": True}, {"text": "\nd"}],
        ],
    }


def test_images_are_named_by_content_and_what_is_no_picture_stays_behind(tmp_path):
    for name, content in [("a.png", PNG), ("same.JPG", PNG), ("diary.png", b"Dear diary")]:
        (tmp_path / name).write_bytes(content)
    bundler = Bundler("case", Project(tmp_path))
    name = f"images/{hashlib.sha256(PNG).hexdigest()[:16]}.png"
    paths = ["a.png", "same.JPG", "diary.png", "absent.png", "../outside.png", None]
    assert [bundler.image(path) for path in paths] == [name, name, None, None, None, None]
    assert bundler.images == {name: PNG}


@pytest.mark.parametrize("make", [deck, mission, city, box])
def test_remarks_are_never_bundled(make):
    assert bundled(model(with_remarks(make()))) == bundled(model(make()))


@pytest.mark.parametrize("make", [deck, mission, city, box])
def test_schema_and_model_accept_fields_added_later(make):
    bundle, _ = bundled(model(make()))
    later = with_later_fields(bundle)
    validate_bundle(later)
    reread = game_for(bundle["kind"]).bundle_model().model_validate(later)
    assert reread.model_dump(mode="json", by_alias=True) == bundle


@pytest.mark.parametrize(
    ("make", "secrets"),
    [
        (deck, ['"answer"', '"evidence"', "baked her rival"]),
        (mission, ["In the wash", '"evidence"', '"deduced_from"', "Front page"]),
        (box, ['"evidence"']),
    ],
)
def test_the_spoiler_free_variant_keeps_the_secrets(make, secrets):
    full, safe = (bundled(model(make()), spoilers=spoilers)[0] for spoilers in (True, False))
    validate_bundle(safe)
    assert [secret for secret in secrets if secret in json.dumps(full)] == secrets
    assert [secret for secret in secrets if secret in json.dumps(safe)] == []


@pytest.mark.parametrize(
    ("make", "path", "value"),
    [
        (deck, "start", 99),
        (deck, "cards.1.number", 1),
        (deck, "cards.0.leads.0.until", "03:07"),
        (deck, "timeline.end", "09:00"),
        (mission, "intro", "[[Nobody]] [[clue 9]] [[X99]] [[]] [[open"),
        (mission, "articles.1.address", "N3"),
        (city, "districts.1.letter", "C"),
        (city, "map", {"image": "absent.png", "houses": []}),
        (box, "cases.1.symbol", "skull"),
        (box, "cards", []),
    ],
)
def test_a_draft_with_errors_still_bundles(make, path, value):
    bundle, _ = bundled(model(changed(make(), path, value)), draft=True)
    validate_bundle(bundle)
    assert bundle["draft"]
