import json

from casewright.exports import sprite_sheet
from tests.support.cases import deck, write


def test_backs_show_and_the_guide_is_for_the_table(project, cli, monkeypatch):
    texts = []

    def add_page(self, name, page):
        texts.append(" ".join(page.document[page.index].get_textpage().get_text_range().split()))
        return name

    monkeypatch.setattr(sprite_sheet.Pictures, "add_page", add_page)
    write(project / "cases/one.yaml", deck())
    assert cli("export", "--to", "tts")[0] == 0
    pile = json.loads((project / "build/tts/one/one.tts.json").read_bytes())["ObjectStates"][0]
    assert {card["HideWhenFaceDown"] for card in pile["ContainedObjects"]} == {False}
    assert "type its number" in texts[-1]
    assert "cards.pdf" not in texts[-1] and "Assemble" not in texts[-1]
