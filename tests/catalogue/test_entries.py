"""The shipped catalogues agree with each other and with the code that uses them."""

import re
from functools import cache

import pytest
from babel.messages.pofile import read_po

from casewright.catalogue.faults import faults
from casewright.catalogue.files import GAMES, LOCALE, shipped_messages
from casewright.catalogue.input_words import spellings_in
from casewright.model.words import fold
from tools.words import po_text, read_catalogues

CATALOGUES = read_catalogues(LOCALE)
ENGLISH = shipped_messages("en")
SCOPES = ["", *(file.parent.name for file in sorted(GAMES.glob("*/game.py")))]
SUFFIXES = {"print": (".py", ".html", ".svg"), "player": (".js",)}
ASKED = {
    "print": r"""\bt(?:\.(\w+)|\[["'](\w+)["']\])""",
    "player": r"""\bt\(\s*"([\w-]+)"()""",
}


@cache
def code(section, game):
    """The code of one game, or with no game all that they share."""
    files = (GAMES / game if game else GAMES.parent).rglob("*")
    return "\n".join(
        file.read_text("utf-8")
        for file in files
        if file.suffix in SUFFIXES[section] and (game or GAMES not in file.parents)
    )


def names(section, game):
    scope = f"{section}.{game}".rstrip(".")
    return {key.rpartition(".")[2] for key in ENGLISH if key.rpartition(".")[0] == scope}


def unused(section, game):
    """A name stands whole, or is put together as in `f"play_{step}"` and `level ~ "_rules"`."""
    text = "\n".join(code(section, each) for each in ([game] if game else SCOPES))
    quoted = r"""["'](?:\w+\.)*([\w-]+)["']"""
    whole = set(re.findall(rf"\bt\.(\w+)|{quoted}|(\w+):", text + code("print", game)))
    whole = {"".join(found) for found in whole if section == "player" or not found[2]}
    parts = {*whole, *re.findall(quoted, code("print", "")), *"0123456789"}
    heads = re.findall(r"""["'`]([\w-]{3,})(?:\$?\{|" ~)""", text)
    tails = re.findall(r"""(?:\}|~ ")([\w-]{3,})["'`]""", text)
    joined = {head + part for head in heads for part in parts}
    return names(section, game) - whole - joined - {part + tail for tail in tails for part in parts}


@pytest.mark.parametrize("language", CATALOGUES)
def test_each_entry_has_the_english_placeholders_and_the_languages_plural_forms(language):
    assert shipped_messages(language).keys() == ENGLISH.keys()
    for key, source in ENGLISH.items():
        forms = source.english if language == "en" else shipped_messages(language)[key].forms
        assert source.note, key
        if forms or not key.startswith("input."):
            assert not list(faults(source, forms, language)), key


@pytest.mark.parametrize("language", CATALOGUES)
def test_the_files_are_tidy_and_babel_reads_the_same_entries(language):
    file = LOCALE / f"{language}.po"
    tidy = file.read_text("utf-8") == po_text(CATALOGUES, language)
    assert tidy, "Run python -m tools.words."
    with file.open("rb") as content:
        theirs = [each for each in read_po(content, abort_invalid=True) if each.id]

    def texts(value):
        return tuple(filter(None, [value] if isinstance(value, str) else value))

    assert list(CATALOGUES[language].values()) == [
        (each.context, texts(each.id), texts(each.string), " ".join(each.auto_comments))
        for each in theirs
    ]


@pytest.mark.parametrize("game", SCOPES)
@pytest.mark.parametrize("section", SUFFIXES)
def test_no_key_is_missing_or_unused(section, game):
    asked = {"".join(found) for found in re.findall(ASKED[section], code(section, game))}
    assert asked
    assert asked - names(section, game) - names(section, "") == set()
    assert unused(section, game) == set()


def test_each_other_entry_is_asked_for_by_its_key_or_its_group():
    text = "\n".join(code("print", each) for each in SCOPES)
    asked = set(re.findall(r"""["']([a-z_.]+)(?:["']|\.\{)""", text))
    for key in ENGLISH:
        section, *middle, name = key.split(".")
        if section == "input":
            assert asked & {middle[0], f"{middle[0]}.{name}"}, key
        elif section not in SUFFIXES:
            assert asked & {key, name.removesuffix("_names")}, key


def test_no_input_word_has_two_meanings():
    # A clock's words are told apart by where they stand, and headings by the entry's keys.
    groups = {key.split(".")[1] for key in ENGLISH if key.startswith("input.")}
    for group in groups - {"clock", "heading"}:
        words = [word for each in spellings_in(group).values() for word in set(map(fold, each))]
        assert len(words) == len(set(words)), group
