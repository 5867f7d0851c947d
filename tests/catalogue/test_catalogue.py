import pickle

import pytest

from casewright.catalogue.catalogue import Catalogue
from casewright.catalogue.files import GAMES
from casewright.catalogue.message import Message
from casewright.printing.sandbox import Sandbox

CHICAGO = GAMES / "chicago"
POINTS = Message("player.points", (), ("{n} punkt", "{n} punkty", "{n} punktów"))


@pytest.mark.parametrize(
    ("language", "draft"), [("de", "ENTWURF"), ("DE-ch", "ENTWURF"), ("del", "DRAFT")]
)
def test_a_tag_finds_its_language_or_else_english(language, draft):
    assert Catalogue(language)["print.draft"] == draft


def test_a_game_sees_the_shared_labels_and_only_its_own():
    labels = Catalogue("en").labels(CHICAGO / "printed/templates")
    assert (labels["draft"], labels["story"]) == ("DRAFT", "What really happened")
    assert "take_now" not in labels


def test_an_overlay_wins_in_its_own_catalogue_only():
    own = Catalogue("de", (Message("print.draft", (), ("PROBE",)), Message("print.licence", ())))
    labels = pickle.loads(pickle.dumps(own.labels(CHICAGO)))
    assert (labels["draft"], labels["licence"]) == ("PROBE", "Lizenz")
    assert labels["case_number"].format(number=2) == "Fall Nr. 2"
    assert Catalogue("de")["print.draft"] == "ENTWURF"


def test_a_translator_gets_what_players_see_and_learns_where_english_stands_in():
    messages = Catalogue("tlh", (POINTS,)).messages(CHICAGO)
    assert [each.key for each in messages if each.forms] == ["player.points"]
    keys = {each.key for each in messages}
    assert {"language.alphabet", "map.chicago.lake", "print.chicago.clue"} <= keys
    assert not [key for key in keys if key.startswith("input.") or "crime_story" in key]
    assert all(each.forms for each in Catalogue("en-GB").messages(CHICAGO))


@pytest.mark.parametrize(
    ("catalogue", "words"),
    [
        (Catalogue("ru"), "очко очка очков очко"),
        (Catalogue("pl", (POINTS,)), "punkt punkty punktów punktów"),
        (Catalogue("tlh"), "point points points points"),
    ],
)
def test_plurals_follow_the_language_of_the_text(catalogue, words):
    texts = [catalogue["player.points"].format(n=n) for n in (1, 3, 11, 21)]
    assert " ".join(text.split()[1] for text in texts) == words


def test_the_page_gets_plural_forms_by_the_browsers_categories():
    def points(language):
        return Catalogue(language).player_words(CHICAGO)["points"]

    assert points("ru") == {"one": "{n} очко", "few": "{n} очка", "other": "{n} очков"}
    assert points("en") == {"one": "{n} point", "other": "{n} points"}
    # Belarusian counts 21 with 1, and English does not.
    assert points("be") == {"other": "{n} points"}


def test_ordinals_follow_the_language():
    streets = map(Catalogue("en")["map.chicago.numbered_street"].ordinal, (1, 12, 22, 103))
    assert " ".join(each.split()[0] for each in streets) == "1st 12th 22nd 103rd"
    assert Catalogue("de")["map.chicago.numbered_street"].ordinal(2) == "2. Straße"


def filled(template, text):
    own = Catalogue("de", (Message("print.chicago.clue_part", (), (text,)),))
    return Sandbox(autoescape=True).from_string(template).render(t=own.labels(CHICAGO))


@pytest.mark.parametrize("values", ["1, 2", "parts=2, part=1"])
def test_a_template_gives_values_by_name_or_in_the_english_order(values):
    assert filled(f"{{{{ t.clue_part.format({values}) }}}}", "von {parts}: {part}") == "von 2: 1"


def test_a_translation_stays_text_and_a_missing_value_is_named():
    call = "{{ t.clue_part.format(1, 2) }}"
    assert filled(call, "<b>{part.real} {x} {") == "&lt;b&gt;{part.real} {x} {"
    with pytest.raises(ValueError, match="needs a value for `parts`"):
        filled("{{ t.clue_part.format(1) }}", "{part}/{parts}")
