import pytest
from PIL import Image

from tests.support.cases import deck, write
from tests.support.pdf import picture_of, print_case

RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.mark.parametrize(
    ("css", "card", "top", "bottom"),
    [
        (".card { background: red }", "1", RED, RED),
        ("@page { background: red }", "1", RED, RED),
        ("html { background: linear-gradient(red 20%, blue 80%) }", "1", RED, BLUE),
        (".card { background: url(paper.png) center / cover no-repeat }", "1", RED, BLUE),
        (".face { inset: 0; background: red } .number { left: 1mm; top: 1mm }", "1", RED, RED),
        (".ending { background: red }", "questions", RED, RED),
    ],
)
def test_a_background_at_the_edge_runs_into_the_bleed(tmp_path, css, card, top, bottom):
    paper = Image.new("RGB", (50, 70), BLUE)
    paper.paste(RED, (0, 0, 50, 35))
    paper.save(tmp_path / "paper.png")
    write(tmp_path / "own.css", css)
    data = deck() | {"design": {"stylesheet": "own.css"}}
    printed = print_case(data, tmp_path, "cards.pdf", layout="single", cards=(card,))
    page = picture_of(printed.files["cards.pdf"], 0)
    corners = [page.getpixel((x, y)) for y in (0, -1) for x in (0, -1)]
    assert corners == [pytest.approx(each, abs=9) for each in (top, top, bottom, bottom)]
