"""Card pictures in the sizes and folders of a print shop. docs/publishing.md has the figures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from PIL import Image

from casewright.exports.images import DPI, drawn_cards
from casewright.exports.job import ExportJob, NotForThisKind
from casewright.exports.raster import MM_AN_INCH, Page, card_pages, pages_of, png
from casewright.printing.options import BLEED, CARD_SIZES, PrintOptions, Size
from casewright.printing.printable import Deck, Document
from casewright.printing.product.content import RULES_FILE, Rules, product_template_set
from casewright.printing.product.pages import rules_cards, rules_sheet

_PIXELS_A_MM = DPI / MM_AN_INCH


@dataclass(frozen=True)
class Shop:
    name: str
    # In pixels, at each edge.
    bleed: float
    # Its large card in millimetres, which takes cards of a size that it does not make.
    jumbo: Size
    # Whether it prints sheets of US Letter. If not, their content also goes on cards.
    prints_sheets: bool

    def pixels(self, card: Size) -> tuple[int, int]:
        width, height = (round(side * _PIXELS_A_MM + 2 * self.bleed) for side in card)
        return width, height


SHOPS: Mapping[str, Shop] = {
    "game-crafter": Shop("The Game Crafter", 37.5, (88.9, 139.7), prints_sheets=True),
    "makeplayingcards": Shop("MakePlayingCards", 36, (88.9, 127), prints_sheets=False),
}


def shop_images(job: ExportJob, shop: Shop) -> dict[str, bytes]:
    options = job.options(layout="single", paper="letter", booklet=False, product=False)
    if not any(isinstance(each, Deck) and each.cards for each in job.printables(options)):
        raise NotForThisKind("it has no cards")
    case = job.case.playable_case()
    rules = job.case.game.rules(case, options)
    extra = [rules_cards(case, rules)] if rules and not shop.prints_sheets else []

    def drawn(page: Page) -> tuple[str, bytes]:
        folder, image = _card(page, shop)
        return folder, png(image, DPI)

    files = {}
    for name, (folder, front), (_, back) in drawn_cards(card_pages(job, options, extra), drawn):
        files[f"{folder}/fronts/{name}.png"] = front
        files[f"{folder}/backs/{name}.png"] = back
    if rules:
        files |= dict(_sheets(job, rules, options))
    return {"README.txt": _read_me(shop, list(files)), **files}


def _card(page: Page, shop: Shop) -> tuple[str, Image.Image]:
    """Returns the folder of the shop's size that takes this side of a card, and its picture."""
    image = page.image(_PIXELS_A_MM, cut=BLEED - shop.bleed / _PIXELS_A_MM)
    for name, size in CARD_SIZES.items():
        if image.size == shop.pixels(size):
            return name, image
    if image.width > image.height:
        image = image.transpose(Image.Transpose.ROTATE_90)
    width, height = shop.pixels(shop.jumbo)
    if image.width > width or image.height > height:
        return "oversize", image
    # It keeps its true size, since evidence is neither cropped nor made smaller.
    card = Image.new("RGB", (width, height), image.getpixel((2, 2)))
    card.paste(image, ((width - image.width) // 2, (height - image.height) // 2))
    return "jumbo", card


def _sheets(job: ExportJob, rules: Rules, options: PrintOptions) -> Iterator[tuple[str, bytes]]:
    """Yields upright pages. The rules have fronts and backs, and other sheets only fronts."""
    case, template_set = job.case.playable_case(), product_template_set(rules.template_set)
    others = [Document(each.id, case.title, template_set, [each]) for each in rules.sheets]
    for name, pdf in job.print([rules_sheet(case, rules), *others], options).files.items():
        sides = ("fronts", "backs") if name == RULES_FILE else ("fronts",)
        for index, page in enumerate(pages_of(pdf)):
            sheet, side = divmod(index, len(sides))
            stem = name.removesuffix(".pdf") + f"-{sheet + 1}" * bool(sheet)
            image = page.image(_PIXELS_A_MM)
            if image.width > image.height:
                image = image.transpose(Image.Transpose.ROTATE_90)
            yield f"sheets/{sides[side]}/{stem}.png", png(image, DPI)


def _read_me(shop: Shop, files: Sequence[str]) -> bytes:
    sizes = {str(name): size for name, size in CARD_SIZES.items()} | {"jumbo": shop.jumbo}
    lines = [f"Pictures for {shop.name}, at {DPI} dpi. A back has the name of its front.", ""]
    for folder in dict.fromkeys(name.partition("/")[0] for name in files):
        count = sum(name.startswith(f"{folder}/fronts/") for name in files)
        if folder in sizes:
            inches = " x ".join(f"{side / MM_AN_INCH:g}" for side in sizes[folder])
            pixels = " x ".join(map(str, shop.pixels(sizes[folder])))
            about = f"Order cards of {inches} inches, each with its own back ({pixels} pixels)."
        elif folder == "oversize":
            about = "These are larger than the shop's cards. Print them elsewhere."
        elif shop.prints_sheets:
            about = "Order each as a document of 8.5 x 11 inches."
        else:
            about = "US Letter pages, to print elsewhere. The rules are among the cards too."
        lines.append(f"{folder}/ ({count}): {about}")
    lines += [
        "",
        "Look through the shop's preview before you order.",
    ]
    return "\n".join([*lines, ""]).encode()
