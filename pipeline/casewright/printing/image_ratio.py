"""An image's shape, for templates that place things on it."""

import io
import re

from casewright.source.images import probe_image
from casewright.source.project import FileRefused, Project

_NUMBER = re.compile(r"-?[0-9]*\.?[0-9]+")
_ORIENTATION = 0x0112
_QUARTER_TURNS = (5, 6, 7, 8)


def image_ratio(project: Project, path: str) -> float:
    """Height over width, as it prints. 1 for an image that cannot be read."""
    try:
        drawn = probe_image(project, path).format == "svg"
        width, height = (_drawing_size if drawn else _raster_size)(project.read(path))
    except FileRefused:
        return 1
    return height / width if width > 0 and height > 0 else 1


def _raster_size(content: bytes) -> tuple[float, float]:
    from PIL import Image

    image = Image.open(io.BytesIO(content))
    turned = image.getexif().get(_ORIENTATION) in _QUARTER_TURNS
    return (image.height, image.width) if turned else image.size


def _drawing_size(content: bytes) -> tuple[float, float]:
    from defusedxml import ElementTree

    root = ElementTree.fromstring(content)
    sides = _NUMBER.findall(root.get("viewBox", ""))[2:]
    sides = sides or _NUMBER.findall(f"{root.get('width')} {root.get('height')}")
    return (float(sides[0]), float(sides[1])) if len(sides) == 2 else (1, 1)
