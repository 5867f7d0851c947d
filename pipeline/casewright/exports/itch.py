"""A case as itch.io takes it: a zip that plays in the browser, and a cover picture."""

from casewright.exports.archive import print_files, zipped
from casewright.exports.raster import pages_of, png
from casewright.exports.source import NotForThisKind, Source
from casewright.printing.printable import TemplateSet
from casewright.printing.product.pages import cover_picture

# The picture has 630 by 500 pixels, as the site recommends.
_COVER_MM, _PIXELS_A_MM = (126, 100), 5


def itch_files(source: Source) -> dict[str, bytes]:
    """Returns the zip, and beside it the cover, since the site asks for that on its own."""
    player = source.case.player
    if not player:
        raise NotForThisKind("it cannot be played in a browser")
    cover = _cover(source)
    pdfs = print_files(source, source.options(product=source.printing.get("product", True)))
    files = {f"print/{name}": pdf for name, pdf in pdfs.items()}
    return {
        f"{source.name}.zip": zipped({"index.html": player, "cover.png": cover, **files}),
        "cover.png": cover,
    }


def _cover(source: Source) -> bytes:
    # A screen has no ink to save.
    options = source.options(theme="colour")
    template_set = TemplateSet(source.printables(options)[0].template_set.folder)
    case = source.case.playable_model()
    document = cover_picture(case, source.case.game.rules(case, options), template_set, _COVER_MM)
    [page] = pages_of(source.print([document], options).files[document.name])
    return png(page.image(_PIXELS_A_MM))
