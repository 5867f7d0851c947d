"""Printed pages take their colours and fonts from the tokens, or a design could not change them."""

import re
from pathlib import Path

import pytest

import casewright
from casewright.looks.fonts import OURS
from casewright.looks.tokens import tokens_of
from casewright.source.project import Project

PACKAGE = Path(casewright.__file__).parent
GAMES = sorted(PACKAGE.glob("games/*/printed/templates"))
SHARED = PACKAGE / "printing/templates"
COLOUR = re.compile(
    r"(?<![&\w])#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})\b|\b(?:rgb|hsl)a?\("
    r"""|(?:color|background|fill|stroke)\s*[:=]\s*["']?(?:white|black|red|gr[ae]y|blue)\b""",
    re.IGNORECASE,
)
# Marks for cutting and folding, and advice on printing, are grey in every look.
GREY = re.compile(r"#([0-9])\1\1")
FAMILY = re.compile("|".join(OURS))
TOKEN = re.compile(r"var\(--look-([\w-]+)\)|\blook\.(?!css|[\w.]*\()(\w+)")


def sources(folder):
    files = (file for file in sorted(folder.rglob("*")) if file.suffix in (".css", ".html", ".svg"))
    return {file: file.read_text("utf-8") for file in files if file.name != "calibration.html"}


def fixed_values(text):
    return [each for each in COLOUR.findall(text) if not GREY.fullmatch(each)] + FAMILY.findall(
        text
    )


def test_a_fixed_colour_or_font_is_noticed():
    text = "a { color: #a52a22; background: white; font: 1rem Oswald; border-color: #999 }"
    assert fixed_values(text) == ["#a52a22", "background: white", "Oswald"]


@pytest.mark.parametrize("folder", [SHARED, *GAMES], ids=lambda folder: folder.parts[-3])
def test_no_printed_page_has_a_fixed_colour_or_font(folder):
    found = {file.name: fixed_values(text) for file, text in sources(folder).items()}
    assert {name: values for name, values in found.items() if values} == {}, (
        "Write var(--look-dark) in CSS and {{ look.dark }} in templates. See looks/tokens.toml."
    )


def test_a_players_colours_stand_in_variables_that_a_design_replaces():
    sheets = [*PACKAGE.glob("player/shell/*.css"), *PACKAGE.glob("games/*/player/*.css")]
    lines = [line.strip() for file in sheets for line in file.read_text("utf-8").splitlines()]
    # White and shadows suit every design, and green always means right.
    neutral = re.compile(r"^--|#fff\b|rgb\(.* / \d+%\)|#73d99a")
    assert [line for line in lines if COLOUR.search(line) and not neutral.search(line)] == []


@pytest.mark.parametrize("game", GAMES, ids=lambda folder: folder.parts[-3])
def test_every_token_in_use_has_a_value(game):
    known = vars(tokens_of(None, game, Project(game)).for_templates())
    texts = [*sources(game).values(), *sources(SHARED).values()]
    used = {"".join(each).replace("-", "_") for text in texts for each in TOKEN.findall(text)}
    assert used - known.keys() == set()
