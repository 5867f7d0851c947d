import json
import re

from casewright.cache.store import Store
from casewright.catalogue.catalogue import Catalogue
from casewright.games.registry import game_for
from casewright.player.case_fonts import CaseFonts
from casewright.player.page import play_page
from casewright.source.project import Project
from tests.support.browser import bundled
from tests.support.cases import deck, model


def test_the_page_holds_the_bundle_and_does_not_depend_on_the_order_of_images():
    bundle, _ = bundled(model(deck() | {"title": "</script><!-- & {x}"}))
    images = {"images/a.png": b"1", "images/b.svg": b"2"}
    folder = game_for("crime-story").folder
    page = play_page(folder, bundle, images, Catalogue("en"))
    assert page == play_page(folder, bundle, dict(reversed(images.items())), Catalogue("en"))
    assert json.loads(re.search(r'id="data">(.*?)</script>', page)[1])["bundle"] == bundle


def test_the_cache_gives_the_same_page_and_follows_a_change_of_words(tmp_path):
    bundle, images = bundled(model(deck()))
    folder, store = game_for("crime-story").folder, Store(tmp_path)
    first = next(each for each in Catalogue("de").messages(folder) if each.key == "player.undo")
    own = Catalogue("de", (first._replace(forms=("Retour",)),))
    for catalogue in (Catalogue("de"), Catalogue("de"), own, Catalogue("ru")):
        page = play_page(folder, bundle, images, catalogue, memo=store)
        assert page == play_page(folder, bundle, images, catalogue)
        assert ('"Retour"' in page) == (catalogue is own)


def test_the_cache_spares_the_cutting_of_fonts(tmp_path, monkeypatch):
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg"><text>Pier 4</text></svg>'

    def embedded():
        fonts = CaseFonts((), (), Project(tmp_path), Store(tmp_path / "cache"))
        return fonts.in_picture(drawing), fonts.for_page("own", "PT Mono", "Pier 4", italic=False)

    first = embedded()
    assert b"@font-face" in first[0] and "@font-face" in first[1]
    monkeypatch.delattr("casewright.player.web_fonts.font_faces")
    assert embedded() == first
