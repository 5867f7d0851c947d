"""The JSON Schemas of cases and bundles, generated from the models."""

import json
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema

from casewright.games.registry import KINDS, game_for

Schema = dict[str, Any]

# Draft 7 is the one that editors understand best.
_DIALECT = "http://json-schema.org/draft-07/schema#"


class _ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


class _ForCases(_ForEditors):
    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        """Authors leave an optional key out; an editor should not offer them `null`."""
        return self.generate_inner(schema["schema"])


@cache
def case_schema(kind: str) -> Schema:
    return _schema(game_for(kind).model, "validation", f"Casewright case: {kind}")


@cache
def bundle_schema(kind: str) -> Schema:
    return _schema(game_for(kind).bundle_model(), "serialization", f"Casewright bundle: {kind}")


def schema_text(schema: Schema) -> str:
    return json.dumps(schema, ensure_ascii=False, indent=2) + "\n"


def schema_files() -> dict[str, str]:
    """What `schemas/` holds, by file name."""
    cases = {f"{kind}.schema.json": case_schema(kind) for kind in KINDS}
    bundles = {f"{kind}.bundle.schema.json": bundle_schema(kind) for kind in KINDS}
    return {name: schema_text(schema) for name, schema in (cases | bundles).items()}


def validate_bundle(bundle: dict[str, Any]) -> None:
    """Raises jsonschema's ValidationError, which would be a fault of ours."""
    from jsonschema import Draft7Validator

    Draft7Validator(bundle_schema(bundle["kind"])).validate(bundle)


def _schema(model: type[BaseModel], mode: JsonSchemaMode, title: str) -> Schema:
    generator = _ForCases if mode == "validation" else _ForEditors
    generated = model.model_json_schema(
        by_alias=True, ref_template="#/definitions/{model}", schema_generator=generator, mode=mode
    )
    hoisted: Schema = {}
    schema = _tidy(generated, hoisted, "")
    definitions = dict(sorted((schema.pop("$defs", {}) | hoisted).items()))
    return {"$schema": _DIALECT, **schema, "title": title, "definitions": definitions}


def _tidy(node: Any, hoisted: Schema, itself: str) -> Any:
    """Give recursive plain types (see `EvidenceOf`) a definition, and drop `default: null`."""
    if isinstance(node, list):
        return [_tidy(each, hoisted, itself) for each in node]
    if not isinstance(node, dict):
        return node
    node = dict(node)
    if "$define" in node:
        name, definition = node.pop("$define")
        node["$ref"] = f"#/definitions/{name}"
        hoisted[name] = _tidy(definition, hoisted, node["$ref"])
    if node.pop("$self", False):
        node["$ref"] = itself
    return {
        key: _tidy(value, hoisted, itself)
        for key, value in node.items()
        if (key, value) != ("default", None)
    }
