"""Writing through the forms, in real Firefox."""

from tests.studio.running import running
from tests.support.cases import deck, write

pytest_plugins = ["tests.support.firefox"]


def test_firefox_edits_without_pango(project, firefox, without_pango):
    file = write(project / "cases/marrow/case.yaml", deck())
    with running(project, **without_pango) as studio:
        firefox.open(f"{studio.address}/write/cards/0")
        firefox.find("[data-name=text]").send_keys(" See [[")
        firefox.find("[data-key=text] [role=option]").click()
        firefox.wait_for("document.getElementById('saved').textContent === 'Saved'")
        assert "See [[1]]" in file.read_text()
        firefox.wait_for("document.querySelector('.preview').textContent.includes('Pango')")
        firefox.find("[data-tab=problems]").click()
        assert firefox.text(".route").startswith("Solvable")
