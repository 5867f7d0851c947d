"""A design's look, colours, fonts and art reach the PDFs, and its mistakes are reported."""

import io
import re
from pathlib import Path

import pypdf
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

import casewright
from casewright.looks.colours import contrast
from casewright.looks.fonts import OURS, our_files
from casewright.looks.tokens import tokens_of
from casewright.source.project import Project
from tests.support.cases import box, city, deck, mission, model, write
from tests.support.pdf import DictMemo, found, picture_of, print_case

GREEN = (0, 255, 0)
NEW_LOOKS = ("noir", "police")


def designed(data, **design):
    return data | {"design": design}


def share_of(colour, pdf, page=0):
    picture = picture_of(pdf, page, 40).convert("RGB")
    counts = {shade: count for count, shade in picture.getcolors(1 << 24)}
    return counts.get(colour, 0) / (picture.width * picture.height)


def fonts_in(pdf):
    objects = pypdf.PdfReader(io.BytesIO(pdf))
    found = (objects.get_object(number) for number in objects.xref[0])
    return " ".join(str(each.get("/BaseFont", "")) for each in found if isinstance(each, dict))


def one_card(data, root, card="1", **options):
    return print_case(data, root, "cards.pdf", layout="single", cards=(card,), **options)


def problems(tmp_path, data):
    result = casewright.check(write(tmp_path / "case.yaml", data))
    return [(each.rule, each.message, each.hint) for each in result.diagnostics]


@pytest.fixture
def green(tmp_path):
    Image.new("RGB", (2400, 3300), GREEN).save(tmp_path / "green.png")
    return "green.png"


@pytest.mark.parametrize(("look", "theme"), [("noir", "colour"), ("police", "ink-saver")])
@pytest.mark.parametrize("make", [deck, box, mission])
def test_a_look_prints_every_page_without_a_finding(tmp_path, make, look, theme):
    cards = ("1", "suspect-1", "skull") if make is box else ()
    printed = print_case(designed(make(), look=look), tmp_path, cards=cards, theme=theme)
    assert found(printed) == []
    family = {"noir": "Old-Standard", "police": "Fira-Sans"}[look]
    assert all(family in fonts_in(pdf) for pdf in printed.files.values())


@pytest.mark.parametrize("look", NEW_LOOKS)
def test_a_look_is_reproducible_and_still_checks_overflow_and_glyphs(tmp_path, look):
    data = designed(deck(), look=look)
    assert one_card(data, tmp_path).files == one_card(data, tmp_path, memo=DictMemo()).files
    data["cards"][0]["text"] = "★ " + "word " * 400
    rules = {rule for rule, _ in found(one_card(data, tmp_path))}
    assert rules == {"text-overflow", "missing-glyph"}


def test_the_red_side_is_the_same_in_every_design(tmp_path):
    def scramble(**design):
        pdf = one_card(designed(box(), **design), tmp_path).files["cards.pdf"]
        picture = picture_of(pdf, 1, 60)
        return picture.crop((0, picture.height // 4, picture.width, picture.height * 3 // 4))

    own = {"colours": {"text": "blue", "accent": "green"}, "typefaces": {"label": "PT Mono"}}
    assert all(scramble(look=look, **own).tobytes() == scramble().tobytes() for look in NEW_LOOKS)


@pytest.mark.parametrize(
    ("make", "file"), [(deck, "sheet.pdf"), (city, "map.pdf"), (city, "directory.pdf")]
)
def test_the_dark_colour_reaches_the_drawings(tmp_path, make, file):
    pdf = print_case(designed(make(), colours={"dark": "lime"}), tmp_path, file).files[file]
    assert share_of(GREEN, pdf) > 0.003


def test_a_changed_colour_is_not_served_from_the_cache(one_design):
    assert one_design(colours={"dark": "navy"}) != one_design(colours={"dark": "maroon"})


@pytest.fixture
def one_design(tmp_path):
    memo = DictMemo()
    return lambda **design: one_card(designed(deck(), **design), tmp_path, memo=memo).files


@pytest.mark.parametrize(
    ("css", "changes"),
    [
        ("html { --look-dark: lime }", True),
        ("html { --own: lime } .number { background: var(--own) }", True),
        ("html { --dark: lime; --accent: lime }", False),
    ],
)
def test_a_stylesheet_sets_variables(tmp_path, css, changes):
    (tmp_path / "own.css").write_text(css)
    pdf = one_card(designed(deck(), stylesheet="own.css"), tmp_path).files["cards.pdf"]
    assert (share_of(GREEN, pdf) > 0) == changes


def test_a_stylesheet_reads_the_documented_variables(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/stylesheets.md").read_text("utf-8")
    variables = tokens_of(None, tmp_path, Project(tmp_path)).variables
    assert set(re.findall(r"--look-[\w-]+", manual)) <= variables.keys()
    (tmp_path / "own.css").write_text(".face { background: var(--look-tint) }")
    data = designed(deck(), stylesheet="own.css", colours={"tint": "lime"})
    assert share_of(GREEN, one_card(data, tmp_path).files["cards.pdf"]) > 0.3


def test_a_font_of_the_authors_is_named_by_its_file(tmp_path):
    font = TTFont(our_files("IBM Plex Mono")[1])
    for record in font["name"].names:
        record.string = 'Own"} Face' if record.nameID in (1, 16) else record.string
    font.save(tmp_path / "own.ttf")
    printed = one_card(designed(deck(), fonts="own.ttf", typefaces={"body": "own.ttf"}), tmp_path)
    assert "Own" in fonts_in(printed.files["cards.pdf"])


def test_art_fills_backs_and_covers_unless_ink_is_saved(tmp_path, green):
    def back(**options):
        return one_card(designed(deck(), back=green), tmp_path, **options).files["cards.pdf"]

    assert share_of(GREEN, back(), 1) > 0.3
    assert share_of(GREEN, back(theme="ink-saver"), 1) == 0
    printed = print_case(designed(city(), cover=green), tmp_path, "directory.pdf")
    assert share_of(GREEN, printed.files["directory.pdf"]) > 0.3


def test_a_logo_and_a_symbol_are_printed(tmp_path, green):
    data = designed(box(), logo=green, symbols={"skull": green})
    files = print_case(data, tmp_path, layout="single", cards=("1", "skull")).files
    assert all(share_of(GREEN, files["cards.pdf"], page) for page in (0, 2, 3))
    assert share_of(GREEN, files["guide.pdf"])


def test_a_mission_takes_its_citys_design_unless_it_names_a_look():
    def design_with(**own):
        data = designed(mission(), **own)
        colours = {"dark": "navy", "accent": "gold"}
        data["city"] = designed(data["city"], look="noir", colours=colours, cover="a.png")
        return model(data).design

    taken = design_with(colours={"accent": "red"})
    assert (taken.look, taken.cover) == ("noir", None)
    assert (taken.colours.dark, taken.colours.accent) == ("#000080", "#ff0000")
    assert design_with(look="police").colours is None


@pytest.mark.parametrize("make", [deck, box, mission])
@pytest.mark.parametrize("colours", [{"dark": "#eee"}, {"text": "silver"}, {"signal": "yellow"}])
def test_the_shade_that_a_contrast_warning_suggests_is_readable(tmp_path, make, colours):
    (rule, _, hint), *others = problems(tmp_path, designed(make(), colours=colours))
    assert (rule, others) == ("low-contrast", [])
    assert contrast(re.search("#[0-9a-f]{6}", hint)[0], "#ffffff") >= 3


@pytest.mark.parametrize(
    ("design", "rule", "hint"),
    [
        ({"look": "nior"}, "schema", "Did you mean noir?"),
        ({"colours": {"dark": "navey"}}, "schema", "Did you mean navy?"),
        ({"colours": {"dark": "14283f"}}, "schema", 'Did you mean "#14283f"?'),
        ({"colours": {"dark": "#0008"}}, "schema", "Choose a paler colour."),
        ({"typefaces": {"body": "PT Sherif"}}, "unknown-font", "Did you mean PT Serif?"),
    ],
)
def test_a_mistake_gets_a_hint(tmp_path, design, rule, hint):
    assert [each[::2] for each in problems(tmp_path, designed(deck(), **design))] == [(rule, hint)]


@pytest.mark.parametrize("family", OURS)
def test_our_fonts_have_a_licence_and_cover_polish_and_cyrillic(family):
    for file in our_files(family) or [None]:
        assert "Open Font License" in file.with_name(f"{OURS[family]}-OFL.txt").read_text("utf-8")
        assert set(map(ord, "ąćęłńóśźżŁßЖяё")) <= TTFont(file, lazy=True).getBestCmap().keys()


def test_a_colour_code_without_quotes_is_noticed(tmp_path):
    file = write(tmp_path / "case.yaml", deck())
    file.write_text(file.read_text("utf-8") + "design:\n  colours:\n    dark: #123456\n", "utf-8")
    (problem,) = casewright.check(file).diagnostics
    assert problem.hint.endswith('dark: "#123456"')
