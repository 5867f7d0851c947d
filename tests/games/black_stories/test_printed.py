import io
import shutil
import subprocess

import pytest
from PIL import ImageOps

from tests.support.cases import box
from tests.support.pdf import (
    colour_at,
    found,
    has_text,
    page_sizes,
    page_texts,
    pdf_objects,
    picture_of,
    print_case,
)

SECRET = "Fresh varnish was found under the collar of the night porter"
DPI = 300


def small_box(**changes):
    data = box()
    data |= {"cards": data["cards"][:3], "suspects": data["suspects"][:2]}
    data["cards"][0]["evidence"] = SECRET
    return data | changes


def red_side(tmp_path, **options):
    printed = print_case(
        small_box(), tmp_path, "cards.pdf", layout="single", cards=("1",), **options
    )
    picture = picture_of(printed.files["cards.pdf"], 1, DPI)
    return picture.crop([round(mm * DPI / 25.4) for mm in (9, 17, 61, 86)])


def through_film(picture):
    return ImageOps.autocontrast(picture.getchannel("R"))


def read(picture):
    if not shutil.which("tesseract"):
        pytest.skip("tesseract is not installed")
    file = io.BytesIO()
    picture.save(file, "PNG")
    command = ["tesseract", "-", "-", "--psm", "6", "--dpi", str(DPI)]
    return (
        subprocess.run(command, input=file.getvalue(), capture_output=True).stdout.decode().split()
    )


@pytest.mark.parametrize("theme", ["colour", "ink-saver"])
def test_the_red_side_reads_through_film(tmp_path, theme):
    assert read(through_film(red_side(tmp_path, theme=theme))) == SECRET.split()


def test_the_red_side_does_not_read_without_film(tmp_path):
    long_words = {word for word in SECRET.split() if len(word) > 3}
    assert not long_words & set(read(red_side(tmp_path).convert("L")))


def test_film_leaves_only_the_secret_and_the_eye_sees_mostly_the_scramble(tmp_path):
    picture = red_side(tmp_path)
    blank_part = picture.crop((0, 0, picture.width, 150))
    assert blank_part.getchannel("R").getextrema()[0] > 250
    darkest, lightest = blank_part.convert("L").getextrema()
    secret_contrast = (255 - picture.getchannel("R").getextrema()[0]) * 0.299
    assert 20 < secret_contrast < (lightest - darkest) / 5


def test_a_plain_back_reads_by_eye(tmp_path):
    assert read(red_side(tmp_path, plain_backs=True).convert("L")) == SECRET.split()


def test_the_guide_has_a_test_strip_unless_backs_are_plain(tmp_path):
    pdf = print_case(small_box(), tmp_path, "guide.pdf").files["guide.pdf"]
    strip = picture_of(pdf, 0, DPI).crop([round(mm * DPI / 25.4) for mm in (95, 271, 193, 284)])
    assert read(through_film(strip))[:3] == ["Your", "film", "works"]
    plain = print_case(small_box(), tmp_path, "guide.pdf", plain_backs=True).files["guide.pdf"]
    assert not has_text(plain, "film works") and has_text(plain, "need no red film")


@pytest.mark.parametrize(
    ("language", "paper", "scoring"),
    [
        ("en", "a4", "each innocent you accused"),
        ("de", "letter", "je richtig zugeordnetem Indiz"),
        ("ru", "letter", "за каждое ложное обвинение"),
    ],
)
def test_every_text_is_printed(tmp_path, language, paper, scoring):
    data = small_box(language=language)
    data["suspects"][0]["nickname"] = "Щёголь"
    printed = print_case(data, tmp_path, paper=paper, card_size="bridge")
    assert found(printed) == []
    texts = [card[key] for card in data["cards"] for key in ("a", "b", "c", "d", "evidence")]
    texts += [case[key] for case in data["cases"] for key in ("title", "text")]
    texts += ["Щёголь", *(suspect["name"] for suspect in data["suspects"])]
    assert [each for each in texts if not has_text(printed.files["cards.pdf"], each)] == []
    assert "".join(page_texts(printed.files["pad.pdf"])).count(scoring) == 8
    assert len(page_sizes(printed.files["guide.pdf"])) == 1
    for name in ("pad.pdf", "guide.pdf"):
        assert colour_at(picture_of(printed.files[name], 0), 3, 3) == (255, 255, 255)


def test_cards_show_their_own_symbols_and_backs_give_nothing_away(tmp_path):
    data = small_box()
    for card, symbols in zip(data["cards"], (["skull"], ["heart"], ["skull"]), strict=True):
        card |= {"symbols": symbols, "evidence": SECRET}
    pdf = print_case(data, tmp_path, "cards.pdf", layout="single").files["cards.pdf"]
    feet = [picture_of(pdf, page).crop((0, 315, 270, 370)).tobytes() for page in (0, 2, 4)]
    assert feet[0] == feet[2] != feet[1]
    for same in ((1, 3), (7, 9)):
        assert len({picture_of(pdf, page).tobytes() for page in same}) == 1
    streams = [each for each in pdf_objects(pdf) if hasattr(each, "get_data")]
    assert sum(b"1 .902 0 rg" in each.get_data() for each in streams) == 1


@pytest.mark.parametrize(
    "path",
    [
        ("cards", 1, "c"),
        ("cards", 1, "evidence"),
        ("suspects", 1, "name"),
        ("suspects", 1, "nickname"),
        ("cases", 0, "title"),
        ("cases", 0, "text"),
    ],
)
def test_each_text_reports_its_own_overflow(tmp_path, path):
    data = small_box()
    data[path[0]][path[1]][path[2]] = "far too long " * 150
    chosen = ("2", "suspect-2", data["cases"][0]["symbol"])
    printed = print_case(data, tmp_path, "cards.pdf", layout="single", cards=chosen)
    assert found(printed) == [("text-overflow", path)]
