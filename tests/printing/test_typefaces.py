"""Text that is not set in the family or with the emphasis asked for is reported."""

import pytest

from casewright.printing.engine.font_files import bundled_files
from tests.support.cases import write
from tests.support.pdf import font_of, found

DESIGN = {"stylesheet": "own.css"}
LOST = [("lost-emphasis", ("cards", 0, "text"))]
FACE = "@font-face { font-family: Own; src: url(a.ttf); %s }"


def test_an_unknown_family_is_reported_and_prints_in_pt_sans(one_card, tmp_path):
    write(tmp_path / "own.css", 'p { font-family: "PT Sherif" }')
    printed = one_card(DESIGN)
    assert found(printed) == [("unknown-font", ("design", "stylesheet"))]
    assert printed.findings[0].hint == "Did you mean PT Serif?"
    assert font_of("marrow", printed.files["cards.pdf"]) == "PT-Sans"


@pytest.mark.parametrize(("family", "font"), [("serif", "PT-Serif"), ("monospace", "PT-Mono")])
def test_a_generic_family_prints_in_ours_of_that_kind(one_card, tmp_path, family, font):
    write(tmp_path / "own.css", f"p {{ font-family: {family} }}")
    assert font_of("marrow", one_card(DESIGN).files["cards.pdf"]) == font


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
