"""The only way from a page to a file. It has no code that could reach the network."""

import base64
import io
import warnings
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes

from PIL import Image
from weasyprint.urls import URLFetcherResponse

from casewright.diagnostics.wording import quoted
from casewright.printing.labels import SHARED
from casewright.printing.markup import ASSET_URL, PROJECT_URL
from casewright.source.limits import MOST_PIXELS
from casewright.source.project import FileRefused, Project

_FONT_SIGNS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


class Refused(Exception):
    pass


class Fetcher:
    # WeasyPrint asks for this.
    _fail_on_errors = False

    def __init__(self, project: Project, assets: Path) -> None:
        self.project = project
        self.assets = assets
        # Why each address was refused. Drawing an SVG swallows the exception.
        self.refusals: dict[str, str] = {}

    def __call__(self, url: str) -> URLFetcherResponse:
        try:
            content, media_type = self._fetch(url)
        except (Refused, FileRefused) as refusal:
            self.refusals[url] = str(refusal)
            raise
        return URLFetcherResponse(url, content, {"Content-Type": media_type})

    fetch = __call__

    def _fetch(self, url: str) -> tuple[bytes, str]:
        if url.startswith("data:"):
            return _recognised(_data(url), "The embedded data")
        address = url.partition("#")[0].partition("?")[0]
        if address.startswith(PROJECT_URL):
            name = unquote(address.removeprefix(PROJECT_URL))
            return _recognised(self.project.read(name), name)
        if address.startswith(ASSET_URL):
            name = unquote(address.removeprefix(ASSET_URL))
            for folder in (self.assets, SHARED):
                for file in folder.iterdir():
                    if file.name == name:
                        return _recognised(file.read_bytes(), name)
            raise Refused(f"Casewright has no file {quoted(name)}.")
        shown = url.replace("https://casewright.invalid", "")
        raise Refused(f"{quoted(shown)} lies outside the project, so it is not read.")


def _data(url: str) -> bytes:
    header, _, payload = url.partition(",")
    content = unquote_to_bytes(payload)
    try:
        return base64.b64decode(content + b"==") if header.endswith(";base64") else content
    except ValueError as error:
        raise Refused("The embedded data is damaged.") from error


@lru_cache(maxsize=8)
def _recognised(content: bytes, name: str) -> tuple[bytes, str]:
    """Passes only known formats: Pillow would hand some others to outside programs."""
    text = content.removeprefix(_BYTE_ORDER_MARK).lstrip()
    if name.lower().endswith(".css"):
        return b"/**/" + text, "text/css; charset=utf-8"
    if content.startswith(_FONT_SIGNS):
        return content, "font/sfnt"
    if text.startswith((b"\xff\xfe", b"\xfe\xff")) or (text.startswith(b"<") and b"svg" in text):
        return text, "image/svg+xml"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP"))
        if image.width * image.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        image.verify()
        if image.mode.startswith("I"):
            return _in_eight_bits(content), "image/png"
    except Image.DecompressionBombError as error:
        raise Refused(f"{name} has too many pixels.") from error
    except (OSError, ValueError, SyntaxError, LookupError) as error:
        raise Refused(f"{name} is damaged, or is not a PNG, JPEG or SVG image.") from error
    return content, f"image/{str(image.format).lower()}"


def _in_eight_bits(png: bytes) -> bytes:
    """WeasyPrint would take the two bytes of a 16-bit grey for two pixels."""
    converted = io.BytesIO()
    Image.open(io.BytesIO(png)).point(lambda grey: grey / 257).convert("L").save(converted, "PNG")
    return converted.getvalue()
