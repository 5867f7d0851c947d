"""The kinds of case that Casewright knows. A game's code is imported only when it is used."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from casewright.diagnostics import Rule, lints
from casewright.diagnostics.rule import rules_in

if TYPE_CHECKING:
    from casewright.games.game import Game

KINDS = {
    "crime-story": "crime_story.game:CrimeStoryGame",
    "black-stories": "black_stories.game:BlackStoriesGame",
    "chicago-mission": "chicago.game:MissionGame",
    "chicago-city": "chicago.game:CityGame",
}


@cache
def game_for(kind: str) -> "Game[Any, Any]":
    module, name = KINDS[kind].split(":")
    game: Game[Any, Any] = getattr(import_module(f"casewright.games.{module}"), name)()
    return game


@cache
def all_rules() -> dict[str, Rule]:
    """The shared rules, then those in each game's `lints.py`."""
    folders = dict.fromkeys(entry.split(".")[0] for entry in KINDS.values())
    modules = [lints, *(import_module(f"casewright.games.{folder}.lints") for folder in folders)]
    return {rule.name: rule for module in modules for rule in rules_in(module)}
