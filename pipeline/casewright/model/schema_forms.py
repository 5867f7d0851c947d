"""What a case's JSON Schema must allow, so that an editor flags no form that we read.

An editor gives each scalar a YAML 1.2 type: `1984` and `10.30` are numbers, and `yes` is a string.
"""

import re

from pydantic import GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

_LETTER_OR_SYNTAX = re.compile(r"\(\?P<\w+>|\\.|\[[^\]]*\]|(?P<letter>[^\W\d_])")


def in_any_case(pattern: str) -> str:
    """A Python pattern as a whole-value schema pattern, which has no flags and no named groups."""

    def rewritten(match: re.Match[str]) -> str:
        if letter := match["letter"]:
            other = letter.swapcase()
            return f"[{letter}{other}]" if len(other) == 1 and other != letter else letter
        return "(?:" if match[0].startswith("(?P") else match[0]

    return f"^(?:{_LETTER_OR_SYNTAX.sub(rewritten, pattern)})$"


class AlsoTyped:
    """Marks a field whose value may have further JSON types, and gives keywords for those."""

    def __init__(self, *types: str, **keywords: object) -> None:
        self._types = types
        self._keywords = keywords

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        plain = handler(schema)
        if handler.mode != "validation":
            return plain
        return plain | self._keywords | {"type": [plain["type"], *self._types]}
