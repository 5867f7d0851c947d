"""A case as itch.io takes it: a zip that plays in the browser, and a cover picture."""

from casewright.exports.archive import print_files, zipped
from casewright.exports.job import ExportJob, NotForThisKind
from casewright.exports.raster import pages_of, png
from casewright.printing.printable import TemplateSet
from casewright.printing.product.pages import cover_picture

# The picture has 630 by 500 pixels, as the site recommends.
_COVER_MM, _PIXELS_A_MM = (126, 100), 5


def itch_files(job: ExportJob) -> dict[str, bytes]:
    """Returns the zip, and beside it the cover, since the site asks for that on its own."""
    player = job.case.player
    if not player:
        raise NotForThisKind("it cannot be played in a browser")
    cover = _cover(job)
    pdfs = print_files(job, job.options(product=job.printing.get("product", True)))
    files = {f"print/{name}": pdf for name, pdf in pdfs.items()}
    return {
        f"{job.name}.zip": zipped({"index.html": player, "cover.png": cover, **files}),
        "cover.png": cover,
    }


def _cover(job: ExportJob) -> bytes:
    # A screen has no ink to save.
    options = job.options(theme="colour")
    template_set = TemplateSet(job.printables(options)[0].template_set.folder)
    case = job.case.playable_case()
    document = cover_picture(case, job.case.game.rules(case, options), template_set, _COVER_MM)
    [page] = pages_of(job.print([document], options).files[document.name])
    return png(page.image(_PIXELS_A_MM))
