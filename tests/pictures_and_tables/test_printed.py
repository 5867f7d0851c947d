"""How large pictures print, what is cropped, and how documents lie in the pile."""

import pytest
from PIL import Image, ImageChops

from casewright.games.chicago.printed.clues import CLUE_SIZE, sheet_of
from tests.support.cases import box, deck, mission, model
from tests.support.checking import changed
from tests.support.illustrated_cases import illustrated_mission, write_art
from tests.support.pdf import DictMemo, found, has_text, page_texts, picture_of, print_case, words


@pytest.fixture
def root(tmp_path):
    Image.new("RGB", (1200, 800), "#ff00ff").save(tmp_path / "across.png")
    Image.new("RGB", (800, 1120), "#ff00ff").save(tmp_path / "upright.png")
    return write_art(tmp_path)


def printed_size(printed, name, card):
    """The width and height in millimetres of all that is magenta on a card's front."""
    index = next(n for n, page in enumerate(printed.pages[name]) if card in page.holds)
    page = picture_of(printed.files[name], index, 127)
    away = ImageChops.difference(page, Image.new("RGB", page.size, "#ff00ff")).convert("L")
    left, top, right, bottom = away.point(lambda x: x < 8).getbbox()
    return pytest.approx(((right - left) / 5, (bottom - top) / 5), abs=0.7)


def test_a_deck_has_one_window_and_crops_only_on_request(root):
    data = deck()
    data["cards"][1] |= {"image": "across.png", "text": "A melon scoop lies there. " * 11}
    data["cards"][2] |= {"image": "across.png"}
    data["cards"][3] |= {"image": "upright.png", "focus": "50 0"}
    data["cards"][4] = {"number": 5, "image": "upright.png"}
    data["cards"][0] |= {"image": "across.png", "fit": "full"}
    printed = print_case(data, root, "cards.pdf", layout="single", cards=tuple("12345"))
    assert found(printed) == []
    full, wordy, short, cropped, alone = (printed_size(printed, "cards.pdf", n) for n in "12345")
    tall = short.expected[1]
    assert tall > 25
    assert wordy == short.expected == pytest.approx((tall * 1.5, tall), abs=0.7)
    assert cropped == (54.5, tall)
    assert alone == (49.2, 69)
    assert full == (69.85, 95.25)


def test_an_author_sets_the_window_and_hears_of_what_no_longer_fits(root):
    data = deck() | {"design": {"art_window": 70}}
    data["cards"][0]["image"] = data["cards"][2]["image"] = "upright.png"
    printed = print_case(data, root, "cards.pdf", layout="single", cards=("1", "3"))
    assert printed_size(printed, "cards.pdf", "3") == (44.4, 62.2)
    assert [(rule, path[:2]) for rule, path in found(printed)] == [("text-overflow", ("cards", 0))]


@pytest.mark.parametrize(
    ("text", "design"),
    [("WOMEN WHO MOW. " * 17, {}), ("A melon scoop. " * 9, {"stylesheet": "large.css"})],
)
def test_a_picture_leaves_room_for_wide_letters(root, text, design):
    (root / "large.css").write_text(".face p { font-size: 2rem }")
    data = deck() | {"design": design}
    data["cards"][2] |= {"image": "upright.png", "text": text}
    assert found(print_case(data, root, "cards.pdf", layout="single", cards=("3",))) == []


def test_short_lines_leave_a_black_stories_picture_more_room(root):
    data = box()
    data["cards"][0] |= {"image": "across.png"} | dict.fromkeys("abcd", "Was at home.")
    printed = print_case(data, root, "cards.pdf", layout="single", cards=("1",))
    assert printed_size(printed, "cards.pdf", "1") == (45, 30)


def test_a_cipher_gets_the_width_of_its_clue_and_faults_are_placed(root):
    Image.new("RGB", (90, 60), "red").save(root / "small.png")
    data = changed(mission(), "clues.0.image", "across.png")
    data["clues"] += [
        {"number": 2, "table": " | ".join(["Milwaukee"] * 8)},
        {"number": 3, "form": "photograph", "image": "small.png", "stamp": "Paid \U00013000"},
    ]
    printed = print_case(data, root, "handouts.pdf", layout="single")
    assert printed_size(printed, "handouts.pdf", "1") == (67, 44.7)
    assert sorted(found(printed)) == [
        ("low-resolution", ("clues", 2, "image")),
        ("missing-glyph", ("clues", 2, "stamp")),
        ("text-overflow", ("clues", 1, "table")),
    ]


@pytest.mark.parametrize("size", ["strip", "half", "page"])
@pytest.mark.parametrize("form", ["letter", "telegram"])
def test_every_size_folds_to_fit_the_envelope(size, form):
    data = mission()
    data["clues"][0] |= {"size": size, "form": form}
    sheet = sheet_of(model(data).clues[0])
    short, long = sorted(side / n for side, n in zip(sheet.size, sheet.panels, strict=True))
    assert short <= CLUE_SIZE[0] and long <= CLUE_SIZE[1]


def test_large_clues_print_on_one_side_between_harmless_sheets(root):
    data = illustrated_mission()
    data["clues"] = data["clues"][5:]
    data["newspapers"][0]["pictures"][1] |= {"fit": "wide"}
    first, again = (
        print_case(data, root, "handouts.pdf", memo, layout="fold", paper="letter")
        for memo in (None, DictMemo())
    )
    assert found(first) == []
    assert first.files == again.files
    holds = [page.holds[0] for page in first.pages["handouts.pdf"]]
    assert holds == ["newspaper-1", "pieces", "7", "6", "envelopes-1"]
    pdf = first.files["handouts.pdf"]
    assert "someone else" in page_texts(pdf)[1]
    for text in ("New cranes", "Answers back", "NEVER MIND", "Sgt. Kowal", "11:05"):
        assert has_text(pdf, text)


def test_a_narrow_column_keeps_a_time_on_one_line(root):
    data = deck()
    data["cards"][2]["table"] = "4 a.m. | " + "The porter walks round the yard again. " * 3
    printed = print_case(data, root, "cards.pdf", layout="single", cards=("3",))
    heights = {word.text: word.y for word in words(printed.files["cards.pdf"], 0)}
    assert heights["4"] == pytest.approx(heights["a.m."], abs=1)


def test_a_suspects_own_portrait_prints_large(root):
    data = deck()
    data["suspects"][0]["image"] = "upright.png"
    assert printed_size(print_case(data, root, "sheet.pdf"), "sheet.pdf", "suspects") == (32.1, 45)
