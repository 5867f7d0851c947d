import pytest
from pypdf import PdfReader

import casewright
from tests.support.cases import deck, write
from tests.support.checking import changed

pytestmark = pytest.mark.usefixtures("shared_cache")


@pytest.fixture
def spare_card(project):
    """A case whose only fault is an `unreachable` warning."""
    case = changed(deck(), "cards.5", {"number": 6, "text": "Spare."})
    write(project / "cases/marrow.yaml", case)
    return case


@pytest.mark.parametrize(
    ("setting", "severities"), [("warning", ["warning"]), ("error", ["error"]), ("off", [])]
)
def test_the_severity_of_a_warning_can_be_set(project, spare_card, setting, severities):
    casewright.check()
    write(project / "casewright.toml", f'[severity]\nunreachable = "{setting}"')
    result = casewright.check()
    assert [each.severity for each in result.diagnostics] == severities
    assert result.ok == (setting != "error")
    assert bool(casewright.build(only="json").cases[0].outputs) == result.ok


def test_ignore_silences_a_warning_and_is_listed(project, spare_card):
    assert not casewright.check(strict=True).ok
    write(project / "cases/marrow.yaml", changed(spare_card, "cards.5.ignore", "unreachable"))
    result = casewright.check(strict=True)
    assert result.ok
    assert [each.rule for each in result.ignored] == ["unreachable"]


@pytest.mark.parametrize("pattern", ["cases/old", "./cases/old/", "cases/old/**", "*/lost.yaml"])
def test_excluded_paths_are_passed_over_unless_named(project, spare_card, pattern):
    lost = write(project / "cases/old/a/lost.yaml", "no: case")
    write(project / "casewright.toml", f'exclude = ["{pattern}"]')
    result = casewright.check()
    assert (result.ok, result.excluded) == (True, (lost,))
    assert not casewright.check(lost).ok


def test_a_flag_beats_the_projects_paper(project, spare_card):
    def width():
        box = PdfReader(project / "build/marrow/guide.pdf").pages[0].mediabox
        return round(box.width)

    write(project / "casewright.toml", '\ufeffpaper = "Letter"\r\n')
    casewright.build()
    assert width() == 612
    casewright.build(paper="a4")
    assert width() == 595


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\npapre = "a4"', ":2: papre: .*Did you mean paper"),
        ('paper = "a3"', ":1: paper: .*a4 or letter"),
        ("\n\npaper = letter", ":3: This is not valid TOML"),
        ("offset = [1, 50]", ":1: offset: .*10 mm"),
        ("budget = 0", ":1: budget: .*above 0"),
        ("booklet = 'yes'", ":1: booklet: .*true or false"),
        ("exclude = [1]", ":1: exclude: .*list of paths"),
        ('severity = "off"', r":1: severity: Write \[severity\]"),
        ('[severity]\nunsolvable = "off"', ":2: unsolvable: .*always an error"),
        ('[severity]\nunreachible = "off"', ":2: .*Did you mean unreachable"),
        ("\n# Tür".encode("cp1252"), ":2: Save this file as UTF-8"),
    ],
)
def test_a_bad_setting_names_its_line_and_a_mend(project, spare_card, text, message):
    write(project / "casewright.toml", text)
    with pytest.raises(casewright.CasewrightError, match=f"casewright.toml{message}"):
        casewright.check()
