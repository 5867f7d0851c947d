"""An image's format and size, read from its header."""

import io
import math
import re
import struct
import warnings
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from casewright.diagnostics.lints import BAD_IMAGE, LIMIT
from casewright.source.limits import MOST_PIXELS
from casewright.source.project import FileRefused, Project

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from PIL.Image import Image

# What Pillow raises for a damaged file.
DECODING_ERRORS = (OSError, SyntaxError, ValueError, LookupError, EOFError, struct.error)

ImageFormat = Literal["png", "jpeg", "gif", "webp", "svg"]

_RASTERS: dict[str, ImageFormat] = {
    "PNG": "png",
    "JPEG": "jpeg",
    "MPO": "jpeg",
    "GIF": "gif",
    "WEBP": "webp",
}
_SAVE_AGAIN = "Save it again as PNG, JPEG or SVG."
_SVG_START = re.compile(rb"(\xef\xbb\xbf)?\s*<|\xff\xfe|\xfe\xff")
_ABSOLUTE_LENGTH = re.compile(r"\s*([0-9]*\.?[0-9]+)\s*(?:px|pt|pc|mm|cm|in|em)?\s*")
_ORIENTATION = 0x0112
_DEEPEST_DRAWING = 300


@dataclass(frozen=True)
class ImageInfo:
    format: ImageFormat
    # In pixels, as stored. A drawing has none.
    width: int | None = None
    height: int | None = None

    @property
    def media_type(self) -> str:
        return "image/svg+xml" if self.format == "svg" else f"image/{self.format}"


def probe_image(project: Project, path: str | Path) -> ImageInfo:
    """Looks at the image at a path from the project's root. Raises FileRefused."""
    try:
        content = project.read(path)
    except FileRefused as refused:
        rule = LIMIT if refused.rule is LIMIT else BAD_IMAGE
        raise FileRefused(rule, refused.message, refused.hint) from None
    return probe_content(content, Path(path).name)


def probe_content(content: bytes, name: str) -> ImageInfo:
    """Raises FileRefused, with a message that calls the image by this name."""
    if not is_svg(content):
        return _raster(content, name)
    parse_svg(content, name)
    return ImageInfo("svg")


def is_svg(content: bytes) -> bool:
    return bool(_SVG_START.match(content))


def orientation(image: "Image") -> int:
    """The EXIF orientation: 1 is upright, and 5 to 8 swap width and height."""
    try:
        with warnings.catch_warnings(action="ignore"):
            value = image.getexif().get(_ORIENTATION)
    except DECODING_ERRORS:
        return 1
    return value if isinstance(value, int) and 1 <= value <= 8 else 1


def svg_size(root: "Element") -> tuple[float, float] | None:
    """The width and height that a drawing states, if it does."""
    with suppress(ValueError):
        _, _, width, height = map(float, root.get("viewBox", "").replace(",", " ").split())
        if 0 < width < math.inf and 0 < height < math.inf:
            return width, height
    lengths = (_ABSOLUTE_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height"))
    width, height = (float(each[1]) if each else 0 for each in lengths)
    return (width, height) if width and height else None


def _raster(content: bytes, name: str) -> ImageInfo:
    from PIL import Image, UnidentifiedImageError

    too_large = FileRefused(
        LIMIT,
        f"{name} has more than {MOST_PIXELS // 1_000_000} million pixels.",
        "Scale it down: 300 pixels an inch print sharply.",
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"])
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            info = ImageInfo(_RASTERS[image.format or ""], image.width, image.height)
            image.verify()
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        message = f"{name} is not a PNG, JPEG, GIF, WebP or SVG image."
        if content.startswith(b"version https://git-lfs"):
            message = f"{name} is only a Git LFS pointer to the image."
            raise FileRefused(BAD_IMAGE, message, "Fetch it with `git lfs pull`.") from None
        raise FileRefused(BAD_IMAGE, message, _SAVE_AGAIN) from None
    except DECODING_ERRORS:
        raise FileRefused(BAD_IMAGE, f"{name} is damaged.", _SAVE_AGAIN) from None
    if info.format == "jpeg" and content.rfind(b"\xff\xd9") < content.find(b"\xff\xda"):
        raise FileRefused(BAD_IMAGE, f"{name} is cut short.", _SAVE_AGAIN)
    return info


def parse_svg(content: bytes, name: str) -> "Element":
    """Raises FileRefused."""
    from defusedxml import DefusedXmlException, ElementTree

    try:
        root: Element = ElementTree.fromstring(content.lstrip(b" \t\r\n"))
    except DefusedXmlException:
        message = f"{name} defines XML entities, which Casewright does not expand."
        raise FileRefused(BAD_IMAGE, message, "Export it as plain SVG.") from None
    except (ElementTree.ParseError, ValueError, LookupError):
        raise FileRefused(BAD_IMAGE, f"{name} is not well-formed SVG.", _SAVE_AGAIN) from None
    if root.tag.rpartition("}")[2] != "svg":
        raise FileRefused(BAD_IMAGE, f"{name} is not an SVG drawing.", _SAVE_AGAIN)
    level = [root]
    for _ in range(_DEEPEST_DRAWING):
        level = [child for element in level for child in element]
    if level:
        raise FileRefused(BAD_IMAGE, f"{name} is nested too deeply to be drawn.", _SAVE_AGAIN)
    return root
