"""Writing through the forms, in real Firefox."""

from tests.studio.running import running
from tests.support.cases import deck, write

pytest_plugins = ["tests.support.firefox"]


def test_firefox_edits_without_pango(project, firefox, without_pango):
    file = write(project / "cases/marrow/case.yaml", deck())
    with running(project, **without_pango) as studio:
        firefox.open(f"{studio.address}/write/cards/0")
        firefox.type("[data-name=text]", " See [[")
        firefox.click("[data-key=text] [role=option]")
        firefox.expect("#saved", "^Saved$")
        assert "See [[1]]" in file.read_text()
        firefox.expect(".preview", "Pango")
        firefox.click("[data-tab=problems]")
        firefox.expect(".route", "^Solvable")
