"""Resolves the CSS functions in a drawing that would print black."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element

import tinycss2

_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]+)\s*:([^;{}]{1,200})")
_FUNCTION = re.compile(r"light-dark\(|var\(", re.IGNORECASE)
_SCHEME = re.compile(r"(?<![\w-])color-scheme\s*:[\w ]*")
_DEEPEST_VARIABLE = 8
_MOST_VARIABLES = 100_000


def resolve_colours(root: Element) -> None:
    """Takes the light side of `light-dark()`, and the first definition of each variable."""
    sheets = [each for each in root.iter("style") if each.text]
    texts = [each.text or "" for each in sheets] + [each.get("style", "") for each in root.iter()]
    resolver = _Resolver(dict(reversed(_DEFINITION.findall(";".join(texts)))))
    for sheet in sheets:
        sheet.text = resolver.css(sheet.text or "")
    for element in root.iter():
        element.attrib = {name: resolver.css(value) for name, value in element.items()}


class _Resolver:
    def __init__(self, variables: Mapping[str, str]) -> None:
        self._variables = variables
        # Variables that name each other many times over would multiply without end.
        self._left = _MOST_VARIABLES

    def css(self, text: str) -> str:
        # Under a dark scheme, a browser would turn black text white on the drawing's light shapes.
        text = _SCHEME.sub("color-scheme: light", text)
        if not _FUNCTION.search(text):
            return text
        return str(tinycss2.serialize(self._tokens(tinycss2.parse_component_value_list(text), 0)))

    def _tokens(self, tokens: list[Any], depth: int) -> list[Any]:
        return [new for token in tokens for new in self._token(token, depth)]

    def _token(self, token: Any, depth: int) -> Iterator[Any]:
        if token.type == "function" and token.lower_name in ("light-dark", "var"):
            given = token.arguments
            comma = given.index(",") if "," in given else len(given)
            chosen = given[:comma]
            if token.lower_name == "var":
                value = self._variables.get(tinycss2.serialize(chosen).strip())
                chosen, depth, self._left = given[comma + 1 :], depth + 1, self._left - 1
                if value and depth < _DEEPEST_VARIABLE and self._left > 0:
                    chosen = tinycss2.parse_component_value_list(value)
            yield from self._tokens(chosen, depth)
            return
        if token.type == "function":
            token.arguments = self._tokens(token.arguments, depth)
        elif token.type == "{} block":
            token.content = self._tokens(token.content, depth)
        yield token
