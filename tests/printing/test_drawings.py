import pytest

from tests.support.cases import write
from tests.support.pdf import fonts, has_text


@pytest.mark.parametrize("family", ["Courier New", "Nope, monospace"])
def test_a_drawings_words_print_in_a_font_of_their_kind(one_card, tmp_path, family):
    label = f'<p xmlns="http://www.w3.org/1999/xhtml" style="font-family: {family}">Back door</p>'
    drawing = f'<foreignObject width="200" height="40">{label}</foreignObject>'
    write(tmp_path / "plan.svg", f'<svg xmlns="http://www.w3.org/2000/svg">{drawing}</svg>')
    printed = one_card(image="plan.svg")
    assert not printed.findings
    assert has_text(printed.files["cards.pdf"], "Back door")
    assert any("Mono" in name for name, _ in fonts(printed.files["cards.pdf"]))
