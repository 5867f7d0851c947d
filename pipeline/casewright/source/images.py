"""An image's format and size, read from its header."""

import io
import re
import struct
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from casewright.diagnostics.lints import BAD_IMAGE, LIMIT
from casewright.source.limits import MOST_PIXELS
from casewright.source.project import FileRefused, Project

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
    name = Path(path).name
    return _drawing(content, name) if _SVG_START.match(content) else _raster(content, name)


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
    except (OSError, SyntaxError, ValueError, IndexError, EOFError, struct.error):
        raise FileRefused(BAD_IMAGE, f"{name} is damaged.", _SAVE_AGAIN) from None
    if info.format == "jpeg" and content.rfind(b"\xff\xd9") < content.find(b"\xff\xda"):
        raise FileRefused(BAD_IMAGE, f"{name} is cut short.", _SAVE_AGAIN)
    return info


def _drawing(content: bytes, name: str) -> ImageInfo:
    from defusedxml import DefusedXmlException, ElementTree

    try:
        root = ElementTree.fromstring(content)
    except DefusedXmlException:
        message = f"{name} defines XML entities, which Casewright does not expand."
        raise FileRefused(BAD_IMAGE, message, "Export it as plain SVG.") from None
    except (ElementTree.ParseError, ValueError, LookupError):
        raise FileRefused(BAD_IMAGE, f"{name} is not well-formed SVG.", _SAVE_AGAIN) from None
    if root.tag.rpartition("}")[2] != "svg":
        raise FileRefused(BAD_IMAGE, f"{name} is not an SVG drawing.", _SAVE_AGAIN)
    return ImageInfo("svg")
