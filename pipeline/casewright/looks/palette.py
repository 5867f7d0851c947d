"""Works out every colour of a look from its tables and the author's own colours."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from casewright.looks.colours import READABLE, contrast, mix, readable

_FILE = "tokens.toml"


@cache
def table(game: Path, *keys: str) -> dict[str, Any]:
    """Returns a table of the shared tokens.toml, with what the game's file adds to it."""
    joined: dict[str, Any] = {}
    for folder in (Path(__file__).parent, game):
        part = _read(folder / _FILE)
        for key in keys:
            part = part.get(key, {})
        joined |= part
    return joined


@cache
def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}


class Palette:
    def __init__(self, game: Path, look: str, own: Mapping[str, str]) -> None:
        self._rules = table(game, "rules")
        self._given = table(game, "colours", look) | table(game, "colours", "all")
        self._own = own
        self.colours: dict[str, str] = {}
        for name in (*self._given, *self._rules):
            self._colour(name)

    def causes(self, name: str) -> list[str]:
        """Returns those of the author's colours that this colour rests on."""
        if name in self._own:
            return [name]
        rule = self._rules.get(name, {})
        values = [each for value in rule.values() for each in _as_list(value)]
        return [cause for each in values if isinstance(each, str) for cause in self.causes(each)]

    def _colour(self, name: str) -> str:
        if name not in self.colours:
            if name in self._own:
                self.colours[name] = self._own[name]
            elif name in self._given and not self.causes(name):
                self.colours[name] = self._given[name]
            else:
                self.colours[name] = self._by_rule(self._rules[name])
        return self.colours[name]

    def _by_rule(self, rule: Mapping[str, Any]) -> str:
        colour = self._colour
        if "same" in rule:
            return colour(rule["same"])
        if "mix" in rule:
            first, second, share = rule["mix"]
            return mix(colour(first), colour(second), share)
        ground = colour(rule["on"])
        if "readable" in rule:
            return readable(colour(rule["readable"]), ground, rule.get("ratio", READABLE))
        return max(map(colour, rule["from"]), key=lambda each: contrast(each, ground))


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
