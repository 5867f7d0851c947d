"""An entry for which a single word may stand, as a card's number does for an arrow."""

from typing import Any, get_args

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, SchemaValidator, core_schema


class Shorthand:
    """Marks `Entry | Word`. A mapping is read as the entry, and anything else as the word.

    pydantic's own unions would report a mistake once for each side, and under an invented key.
    """

    def __get_pydantic_core_schema__(
        self, source: Any, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        entry, self._word = map(handler.generate_schema, get_args(source))
        read_word = SchemaValidator(self._word).validate_python
        return core_schema.no_info_wrap_validator_function(
            lambda typed, read: read(typed) if isinstance(typed, dict) else read_word(typed),
            entry,
            serialization=core_schema.simple_ser_schema("any"),
        )

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return {"anyOf": [handler(self._word), handler(schema)]}
