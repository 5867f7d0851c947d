"""Saddle-stitch imposition: two pages a side, on sheets that are folded inside one another."""

import io

from pypdf import PageObject, PdfReader, PdfWriter, Transformation
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject

from casewright.printing.options import PrintOptions
from casewright.printing.rendered import POINTS_A_MM


def sheet_sides(pages: int) -> list[tuple[int | None, int | None]]:
    """Returns the left and right page of each side, from 0. Blanks are None and come last."""
    slots = [*range(pages), *[None] * (-pages % 4)]
    return [
        (slots[side], slots[-1 - side]) if side % 2 else (slots[-1 - side], slots[side])
        for side in range(len(slots) // 2)
    ]


def impose_booklet(pdf: bytes, options: PrintOptions) -> bytes:
    """Imposes on landscape sheets. For a long-edge flip, each back is turned upside down."""
    source, booklet = PdfReader(io.BytesIO(pdf)), PdfWriter()
    height, width = (side * POINTS_A_MM for side in options.paper_mm)
    for number, pair in enumerate(sheet_sides(len(source.pages))):
        sheet = booklet.add_blank_page(width, height)
        forms, steps = DictionaryObject(), []
        for half, index in enumerate(pair):
            if index is None:
                continue
            page = source.pages[index]
            place = _placement(page, half, width, height)
            if number % 2 and options.flip == "long":
                place = place.scale(-1).translate(width, height)
            forms[NameObject(f"/Page{half}")] = booklet._add_object(_form(page, booklet))
            steps.append(f"q {' '.join(f'{part:.5f}' for part in place.ctm)} cm /Page{half} Do Q")
        content = StreamObject()
        content.set_data("\n".join(steps).encode())
        sheet[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
        sheet[NameObject("/Contents")] = booklet._add_object(content)
    booklet.add_metadata(dict(source.metadata or {}))
    for key in ("/Lang", "/ViewerPreferences"):
        if key in source.root_object:
            booklet.root_object[NameObject(key)] = source.root_object[key].clone(booklet)
    output = io.BytesIO()
    booklet.write(output)
    return output.getvalue()


def _placement(page: PageObject, half: int, width: float, height: float) -> Transformation:
    """Places a page against the fold, and shrinks it only if it exceeds half a sheet."""
    box = page.mediabox
    scale = min(1, width / 2 / box.width, height / box.height)
    left = width / 2 - (0 if half else box.width * scale)
    moved = Transformation().translate(-box.left, -box.bottom).scale(scale)
    return moved.translate(left, (height - box.height * scale) / 2)


def _form(page: PageObject, booklet: PdfWriter) -> StreamObject:
    """Wraps a page as a form XObject, since merging would parse and rewrite its content."""
    parts = page.get("/Contents", ArrayObject()).get_object()
    streams = [part.get_object() for part in (parts if isinstance(parts, list) else [parts])]
    form = StreamObject()
    form.set_data(b"\n".join(each.get_data() for each in streams if isinstance(each, StreamObject)))
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = page.mediabox
    if "/Resources" in page:
        form[NameObject("/Resources")] = page.raw_get("/Resources").clone(booklet)
    return form.flate_encode()
