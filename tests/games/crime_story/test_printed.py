import pytest
from PIL import Image

from casewright.model.clock import time_text
from tests.support.cases import deck
from tests.support.pdf import (
    colour_at,
    fonts,
    found,
    has_text,
    letters,
    page_sizes,
    page_texts,
    picture_of,
    print_case,
    words,
)


def first_card(data, tmp_path):
    return print_case(data, tmp_path, "cards.pdf", layout="single", cards=("1",)).files["cards.pdf"]


@pytest.mark.parametrize(
    ("language", "text", "label"),
    [
        ("en", "Nobody saw the extraordinary vegetable.", "only with card 2"),
        ("de", "Die Gemüseausstellungsleitung schweigt.", "nur mit Karte 2"),
        ("ru", "Достопримечательность исчезла ещё вчера.", "только с картой 2"),
    ],
)
def test_every_text_is_printed_in_embedded_fonts(tmp_path, language, text, label):
    data = deck() | {"language": language, "author": "Anon"}
    data["cards"][2]["text"] = text
    printed = print_case(data, tmp_path)
    assert found(printed) == []
    assert list(printed.files) == ["cards.pdf", "sheet.pdf", "guide.pdf"]
    texts = [label, data["title"], data["solution"]["story"], "Who did it?", "Edna Pruitt"]
    for card in data["cards"]:
        texts += [card["text"], card.get("title", ""), *(x["text"] for x in card.get("leads", []))]
    assert [each for each in texts if not has_text(printed.files["cards.pdf"], each)] == []
    assert has_text(printed.files["sheet.pdf"], "Edna Pruitt Came second last year.")
    assert page_sizes(printed.files["guide.pdf"]) == [(210, 297)]
    for pdf in printed.files.values():
        assert {embedded for _, embedded in fonts(pdf)} == {True}
        assert len(set(fonts(pdf))) == len(fonts(pdf))


@pytest.mark.parametrize(
    ("limits", "terms"),
    [
        ({"from": "09:15", "until": "09:45"}, "09:15–09:45"),
        ({"from": "00:00"}, "from 00:00"),
        ({"until": "09:45"}, "until 09:45"),
        ({"from": "09:45", "until": "09:45"}, "only at 09:45"),
        ({"requires": [{"any": [2, 5]}]}, "only with card 2 or 5"),
        ({"requires": [2, {"any": [4, [3, 5]]}]}, "only with cards 2 and (4 or (3 and 5))"),
    ],
)
def test_a_lead_states_its_terms(tmp_path, limits, terms):
    data = deck()
    data["cards"][0]["leads"] = [{"text": "Go", "card": 3, "minutes": 45, **limits}]
    assert f"45 min · {terms}" in " ".join(page_texts(first_card(data, tmp_path))[0].split())


def test_leads_sit_on_their_panels_at_the_foot_of_the_card(tmp_path):
    pdf = first_card(deck(), tmp_path)
    places, picture = {word.text: word for word in words(pdf, 0)}, picture_of(pdf, 0)
    assert 70 < places["steward"].y < 88
    assert colour_at(picture, 48, places["steward"].y) == (0xE9, 0xEE, 0xF4)
    assert colour_at(picture, places["4"].x - 2.5, places["4"].y) == (0x14, 0x28, 0x3F)


def test_a_long_solution_runs_on_and_keeps_to_its_own_sheets(tmp_path):
    data = deck()
    questions = [
        {"ask": f"What of clue {n}?", "answer": f"Secret{n} " + "and so on " * 5, "evidence": [4]}
        for n in range(24)
    ]
    story = " ".join(f"word{n}" for n in range(400))
    data["solution"] = {"questions": questions, "story": story}
    printed = print_case(data, tmp_path, "cards.pdf")
    assert found(printed) == []
    texts = page_texts(printed.files["cards.pdf"])
    printed_words = set(" ".join(texts).split())
    assert printed_words >= {*story.split(), *(f"Secret{n}" for n in range(24))}
    for index, (text, page) in enumerate(zip(texts, printed.pages["cards.pdf"], strict=True)):
        if "Secret" in text or "word1" in text:
            assert index % 2 == 0 and set(page.holds) <= {"answers", "story"}
    assert "QUESTIONS 2/" in "".join(texts)


def test_the_timeline_has_every_space_and_event_on_as_many_pages_as_it_takes(tmp_path):
    data = deck()
    events = [{"at": "23:55", "card": 77}, {"at": "23:55", "card": 78}]
    data["timeline"] = {"start": "22:00", "end": "05:00", "step": 5, "events": events}
    printed = print_case(data, tmp_path, "sheet.pdf", paper="letter")
    pdf = printed.files["sheet.pdf"]
    assert found(printed) == []
    assert list(printed.parts["sheet.pdf"]) == ["timeline", "timeline-2", "suspects"]
    times = [word.text for page in (0, 1) for word in words(pdf, page) if ":" in word.text[:3]]
    assert sorted(times) == sorted(time_text(22 * 60 + 5 * step) for step in range(85))
    places = {word.text: word for word in words(pdf, 0)}
    for card in ("77", "78"):
        assert abs(places[card].x - places["23:55"].x) < 8
        assert 0 < places[card].y - places["23:55"].y < 12


def test_a_deck_without_events_does_not_explain_them(tmp_path):
    data = deck()
    data["timeline"]["events"] = []
    files = print_case(data, tmp_path).files
    assert "event" not in " ".join(page_texts(files["guide.pdf"]))
    assert "Take this card" not in " ".join(page_texts(files["sheet.pdf"]))


def test_many_suspects_and_long_accounts_run_on(tmp_path):
    data = deck()
    data["suspects"] = [{"name": f"Name{n}", "about": "Quiet."} for n in range(14)]
    data["suspects"][4]["about"] = " ".join(f"word{n}" for n in range(300))
    printed = print_case(data, tmp_path, "sheet.pdf")
    assert found(printed) == []
    printed_words = set(" ".join(page_texts(printed.files["sheet.pdf"])).split())
    assert printed_words >= {"Name13", *data["suspects"][4]["about"].split()}


def test_a_title_too_long_for_the_backs_is_reported_once(tmp_path):
    printed = print_case(deck() | {"title": "The Prize Marrow " * 30}, tmp_path)
    assert found(printed) == [("text-overflow", ("title",))]


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        ({}, "two-sided, flipped on the long edge", "Fold each sheet"),
        ({"flip": "short", "offset": (1.5, -2)}, "X = 1.5 mm", "long edge"),
        ({"layout": "fold", "paper": "letter"}, "US Letter", "two-sided"),
        ({"layout": "single", "card_size": "tarot"}, "69.85 × 120.65 mm", "small crosses"),
    ],
)
def test_the_guide_describes_the_options_used(tmp_path, options, said, unsaid):
    (text,) = page_texts(print_case(deck(), tmp_path, "guide.pdf", **options).files["guide.pdf"])
    assert letters(said) in letters(text)
    assert letters(unsaid) not in letters(text)


def test_the_ink_saver_uses_a_fraction_of_the_ink(tmp_path):
    def ink(theme):
        pdf = print_case(deck(), tmp_path, "cards.pdf", theme=theme, cards=("1",)).files[
            "cards.pdf"
        ]
        levels = picture_of(pdf, 1, 40).convert("L").histogram()
        return sum((255 - level) * count for level, count in enumerate(levels))

    assert ink("ink-saver") < ink("colour") / 8


def test_a_16_bit_grey_picture_keeps_its_grey_and_fills_a_card_with_room(tmp_path):
    Image.new("I;16", (600, 600), 100 * 257).save(tmp_path / "plan.png")
    data = deck()
    data["cards"][1]["image"] = "plan.png"
    pdf = print_case(data, tmp_path, "cards.pdf", layout="single", cards=("2",)).files["cards.pdf"]
    grey = picture_of(pdf, 0, dpi=254).convert("L").histogram()[100]
    assert 45 < grey**0.5 / 10 < 55
