"""Pages of a PDF as pictures."""

import io
import threading

from pypdfium2 import PdfDocument

WIDTHS = (600, 1200, 2400)

# PDFium must not be used by two threads at once.
_turn = threading.Lock()


def page_picture(pdf: bytes, index: int, width: int) -> bytes:
    with _turn, PdfDocument(pdf) as document:
        page = document[index]
        bitmap = page.render(scale=width / page.get_width())
        picture = bitmap.to_pil().convert("RGB")
        bitmap.close()
    # JPEG takes a tenth of the time of PNG, and at this quality type stays sharp.
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG", quality=92, subsampling=0)
    return encoded.getvalue()
