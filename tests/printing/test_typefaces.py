"""Text that is not set in the family or with the emphasis asked for is reported."""

import pytest

from casewright.printing.engine.font_files import bundled_files
from tests.support.cases import write
from tests.support.pdf import fonts, found

DESIGN = {"stylesheet": "own.css"}
LOST = [("lost-emphasis", ("cards", 0, "text"))]
FACE = "@font-face { font-family: Own; src: url(a.ttf); %s }"


def test_an_unknown_family_is_reported_and_prints_in_pt_sans(one_card, tmp_path):
    write(tmp_path / "own.css", 'p { font-family: "PT Sherif" }')
    printed = one_card(DESIGN)
    assert found(printed) == [("unknown-font", ("design", "stylesheet"))]
    assert printed.findings[0].hint == "Did you mean PT Serif?"
    assert any("PT-Sans-Italic" in name for name, _ in fonts(printed.files["cards.pdf"]))


@pytest.mark.parametrize(
    ("css", "text", "expected"),
    [
        ("p { font-family: monospace }", "A **b**", LOST),
        ("p { font-family: oswald }", "A *b*", LOST),
        ("p { font-family: Oswald, Nonesuch }", "A **b**", []),
        ("p { font-family: 'PT Mono' } em { color: red }", "A *b*", []),
        (FACE % "" + "p { font-family: Own }", "A **b**", LOST),
        (FACE % "" + FACE % "font-weight: bold" + "p { font-family: Own }", "A **b**", []),
    ],
)
def test_emphasis_that_cannot_show_is_reported(one_card, tmp_path, css, text, expected):
    write(tmp_path / "a.ttf", bundled_files()["PTMono-Regular.ttf"])
    write(tmp_path / "own.css", css)
    assert found(one_card(DESIGN, text=text)) == expected
