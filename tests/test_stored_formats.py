"""Files stored with a release must open, whole, in every later one. Never edit these fixtures."""

import json
from pathlib import Path

import pytest

import casewright
from casewright.games.registry import game_for
from casewright.schemas import validate_bundle

STORED = sorted(Path(__file__).parent.glob("fixtures/format-*/bundles/*.json"))
each_stored = pytest.mark.parametrize("file", STORED, ids=lambda f: f"{f.parts[-3]}/{f.stem}")


def with_keys_of(stored, now):
    """`now` without the keys that were added since."""
    if isinstance(stored, dict):
        return {key: with_keys_of(value, now[key]) for key, value in stored.items()}
    if isinstance(stored, list):
        return [with_keys_of(*pair) for pair in zip(stored, now, strict=True)]
    return now


def test_format_1_is_stored_for_each_of_its_kinds():
    kinds = {json.loads(file.read_bytes())["kind"] for file in STORED if "format-1" in file.parts}
    assert kinds == {"crime-story", "black-stories", "chicago-mission", "chicago-city"}


@each_stored
def test_a_stored_bundle_opens_whole(file):
    stored = json.loads(file.read_bytes())
    validate_bundle(stored)
    opened = game_for(stored["kind"]).bundle_model().model_validate(stored)
    assert with_keys_of(stored, opened.model_dump(mode="json", by_alias=True)) == stored


@each_stored
def test_a_stored_case_still_builds_to_all_that_its_bundle_holds(file, tmp_path):
    stored = json.loads(file.read_bytes())
    case = file.parent.parent / f"cases/{file.stem}.yaml"
    assert casewright.build(case, out=tmp_path, only="json").ok
    built = json.loads((tmp_path / file.stem / "bundle.json").read_bytes())
    assert with_keys_of(stored, built) == stored
