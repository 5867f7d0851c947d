import re

import pytest
from PIL import Image, ImageChops

from casewright.games.chicago.printed.clues import CLUE_SIZE
from casewright.games.chicago.printed.track import DIVISION_SIZE, MARKER_SIZE
from tests.support.cases import mission
from tests.support.chicago_pages import numbered_words, printed

CLUES = {71: "Alpha", 72: "Bravo", 73: "Charlie"}
LAYOUTS = {
    "long": {},
    "short": {"flip": "short", "paper": "letter", "offset": (2, -3)},
    "fold": {"layout": "fold", "paper": "letter"},
    "single": {"layout": "single"},
}


def three_clues():
    data = mission()
    data["number"] = 48
    data["clues"] = [{"number": n, "title": title, "text": "Secret."} for n, title in CLUES.items()]
    data["story"] = "The parrot eloped."
    data["ratings"] += [{"from": 3, "text": "Page six."}]
    return data


@pytest.fixture(scope="module")
def boxes():
    return {
        name: printed(three_clues(), "handouts", "answers", **options)
        for name, options in LAYOUTS.items()
    }


def extent(picture, colour):
    """The width and height in millimetres of all that has this colour."""
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    left, top, right, bottom = difference.convert("L").point(lambda x: x == 0).getbbox()
    return (right - left) / 10, (bottom - top) / 10


def envelope_inside(page, upright):
    """The front panel as printed: along the tabs, less the 20 mm of the flap, and between them."""
    picture = page.picture()
    if upright:
        picture = picture.crop((0, 0, picture.width, picture.height // 2))
    net, flaps = extent(picture, "#fbf4e1"), extent(picture, "#f3dfa9")
    deep, long = (flaps[0], net[1]) if upright else (flaps[1], net[0])
    return deep - 20, long


@pytest.mark.parametrize("layout", ["long", "short"])
def test_each_clue_has_its_number_behind_it(boxes, layout):
    handouts = boxes[layout]["handouts"]
    [number] = handouts.pages_with("Alpha")
    assert number % 2 == 1
    front, back = handouts[number - 1], handouts[number]
    right, down = LAYOUTS[layout].get("offset", (0, 0))
    for clue, title in CLUES.items():
        [(title_x, title_y)], [(x, y)] = front.places(title), back.places(str(clue))
        x, y = x - right, y - down
        x, y = (back.width - x, y) if layout == "long" else (x, back.height - y)
        assert x == pytest.approx(title_x, abs=1)
        assert y - title_y == pytest.approx(CLUE_SIZE[1] / 2 - 16.5, abs=2)


def test_folding_puts_each_number_behind_its_clue(boxes):
    handouts = boxes["fold"]["handouts"]
    for clue, title in CLUES.items():
        page = handouts[handouts.pages_with(title)[0] - 1]
        [(title_x, title_y)] = page.places(title)
        [(x, y)] = [place for place in page.places(str(clue)) if place[1] > page.height / 2]
        assert x == pytest.approx(title_x, abs=1)
        assert 0 < page.height - y - title_y < CLUE_SIZE[1] / 2


def test_single_clues_have_their_true_size(boxes):
    handouts = boxes["single"]["handouts"]
    [number] = handouts.pages_with("Bravo")
    left, bottom, right, top = handouts[number - 1].page.get_trimbox()
    assert ((right - left) * 25.4 / 72, (top - bottom) * 25.4 / 72) == pytest.approx(
        CLUE_SIZE, 0.01
    )
    assert "72" in handouts[number].words and "Secret" not in handouts[number]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_neither_end_of_a_printed_pile_shows_a_secret(boxes, layout):
    handouts, answers = boxes[layout]["handouts"], boxes[layout]["answers"]
    sides = 1 if layout == "fold" else 2
    for pdf, secrets in ((handouts, ["Secret."]), (answers, ["In the wash", "Page six", "eloped"])):
        last_sheet = (len(pdf) - 1) // sides
        for secret in secrets:
            sheets = [(number - 1) // sides for number in pdf.pages_with(secret)]
            assert sheets and all(0 < sheet < last_sheet for sheet in sheets)


@pytest.mark.parametrize("layout", ["long", "short"])
def test_what_is_cut_out_has_a_blank_back(boxes, layout):
    handouts = boxes[layout]["handouts"]
    cut = handouts.pages_with("Time marker") + handouts.pages_with("Cut along the solid line")
    assert len(cut) == 3
    assert all(number % 2 == 1 and handouts[number].words == [] for number in cut)
    envelopes = [word for number in cut[1:] for word in handouts[number - 1].words]
    assert [word for word in envelopes if re.fullmatch(r"7\d", word)] == ["71", "72", "73"]


@pytest.mark.parametrize("layout", ["long", "fold"])
def test_envelopes_fit_what_goes_into_them(boxes, layout):
    handouts, answers = boxes[layout]["handouts"], boxes[layout]["answers"]
    clue_envelopes = handouts[handouts.pages_with("Cut along the solid line")[0] - 1]
    packet = (answers[0].width / 2, answers[0].height / 2)
    for page, content, upright in ((clue_envelopes, CLUE_SIZE, True), (answers[-1], packet, False)):
        for inside, needed in zip(envelope_inside(page, upright), content, strict=True):
            assert 2 < inside - needed < 8
        printable = ImageChops.invert(page.picture()).getbbox()
        assert min(printable[:2]) > 90 and printable[3] < page.height * 10 - 90


def test_markers_fit_the_track(boxes):
    handouts = boxes["long"]["handouts"]
    picture = handouts[handouts.pages_with("Time marker")[0] - 1].picture()
    markers = picture.crop((0, 620, picture.width // 2, 920))
    width, height = extent(markers, "#14343a")
    assert (width / 3, height) == pytest.approx(MARKER_SIZE, abs=0.5)
    assert width / 3 < DIVISION_SIZE[0] and height < DIVISION_SIZE[1]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_ratings_are_on_the_back_of_the_answers(boxes, layout):
    answers = boxes[layout]["answers"]
    [front], [back] = answers.pages_with("In the wash"), answers.pages_with("Page six")
    if layout == "fold":
        page = answers[front - 1]
        assert front == back
        assert page.places("wash")[0][0] < page.width / 2 < page.places("six")[0][0]
    else:
        assert front % 2 == 1 and back == front + 1
    assert "≤ 2 Try again. 3–4 Page six. 5+ Front page." in " ".join(answers[back - 1].words)
    assert "48" in answers[-1].words and "Open only when" in answers[-1]


def test_long_clues_and_newspapers_continue_and_show_their_images(tmp_path):
    data = mission()
    colours = {"clue": (0, 255, 0), "paper": (0, 0, 255)}
    for name, colour in colours.items():
        Image.new("RGB", (1400, 700), colour).save(tmp_path / f"{name}.png")
    clue, paper = numbered_words("clue", 300), numbered_words("news", 700)
    data["clues"][0] |= {"text": clue, "image": "clue.png"}
    data["newspapers"][0] |= {"text": f"**Gale**\n\n{paper}", "image": "paper.png", "date": "May 3"}
    handouts = printed(data, "handouts", root=tmp_path)["handouts"]
    assert handouts.lacks(f"{clue} {paper} Gale May Lake Courier") == []
    assert handouts.pages_with("news699x")[0] > 1 and "Newspaper 1" in handouts[1]
    [fronts] = handouts.pages_with("clue0x")
    assert "Card 2 of" in handouts[fronts - 1] and "Card 2 of" in handouts[fronts]
    for page, colour in ((handouts[fronts - 1], colours["clue"]), (handouts[0], colours["paper"])):
        width, height = extent(page.picture(), colour)
        assert width > 60 and width / height == pytest.approx(2, abs=0.05)


@pytest.mark.parametrize(
    ("count", "length", "options", "sheets"),
    [
        (6, 42, {}, 1),
        (14, 36, {"paper": "letter"}, 3),
        (6, 36, {"layout": "fold"}, 2),
    ],
)
def test_long_answers_keep_the_ratings_behind_their_total(count, length, options, sheets):
    data = three_clues()
    data["story"] = numbered_words("story", 500)
    data["questions"] = [
        data["questions"][0] | {"answer": numbered_words(f"q{index}w", length).replace("\n\n", " ")}
        for index in range(count)
    ]
    pdf = printed(data, "answers", **options)["answers"]
    assert (
        pdf.lacks(" ".join([data["story"], *(each["answer"] for each in data["questions"])])) == []
    )
    [total], [ratings] = pdf.pages_with("All answers together"), pdf.pages_with("Page six")
    fronts = sorted({pdf.pages_with(f"q{index}w{length - 1}x")[0] for index in range(count)})
    assert len(fronts) == sheets and pdf.pages_with("on the next sheet") == fronts[:-1]
    assert total == fronts[-1]
    if options.get("layout") == "fold":
        assert ratings == total
        assert pdf[total - 1].places("together")[0][0] < pdf[total - 1].width / 2
    else:
        assert all(front % 2 for front in fronts) and ratings == total + 1


def test_a_bold_first_line_is_a_headline_without_a_blank_line_below():
    def page(gap):
        data = mission()
        data["newspapers"][0]["text"] = f"**Gale**{gap}It blew.\n\n**Tides**{gap}They turned."
        return printed(data, "handouts")["handouts"][0].picture().tobytes()

    assert page("\n") == page("\n\n") != page(" ")
