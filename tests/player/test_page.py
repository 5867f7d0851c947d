import json
import re

import pytest

from casewright.games.registry import KINDS, game_for
from casewright.player.page import SHELL, play_page
from tests.support.browser import bundled
from tests.support.cases import deck, model

FOLDERS = [SHELL, *(game_for(kind).folder / "player" for kind in KINDS if game_for(kind).playable)]


def words_of(folder, language):
    return json.loads((folder / "words" / f"{language}.json").read_text(encoding="utf-8"))


def blanks(phrase):
    text = phrase["other"] if isinstance(phrase, dict) else phrase
    return set(re.findall(r"\{\w+\}", text))


@pytest.mark.parametrize("language", ["de", "ru"])
@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_each_language_has_every_phrase_with_the_same_blanks(folder, language):
    english, other = (
        {key: blanks(phrase) for key, phrase in words_of(folder, each).items()}
        for each in ("en", language)
    )
    assert other == english


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.parent.name)
def test_scripts_ask_only_for_phrases_that_exist(folder):
    script = "".join(file.read_text(encoding="utf-8") for file in folder.glob("*.js"))
    asked = set(re.findall(r'\bt\(\s*"([\w-]+)"', script))
    assert asked
    assert asked <= {*words_of(SHELL, "en"), *words_of(folder, "en")}


def test_the_page_holds_the_bundle_and_does_not_depend_on_the_order_of_images():
    bundle, _ = bundled(model(deck() | {"title": "</script><!-- & {x}"}))
    images = {"images/a.png": b"1", "images/b.svg": b"2"}
    folder = game_for("crime-story").folder
    page = play_page(folder, bundle, images)
    assert page == play_page(folder, bundle, dict(reversed(images.items())))
    assert json.loads(re.search(r'id="data">(.*?)</script>', page)[1])["bundle"] == bundle
