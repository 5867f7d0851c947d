"""An image's shape, for templates that place things on it."""

import io

from casewright.source.images import orientation, parse_svg, probe_image, svg_size
from casewright.source.pictures import on_paper, prepare_picture
from casewright.source.project import FileRefused, Project


def image_ratio(project: Project, path: str) -> float:
    """Returns an image's height over its width as it prints, or 1 if it cannot be read."""
    try:
        drawn = probe_image(project, path).format == "svg"
        width, height = (_drawing_size if drawn else _raster_size)(project.read(path))
    except FileRefused:
        return 1
    return height / width if width > 0 and height > 0 else 1


def _raster_size(content: bytes) -> tuple[float, float]:
    from PIL import Image

    image = Image.open(io.BytesIO(content))
    return (image.height, image.width) if orientation(image) > 4 else image.size


def _drawing_size(content: bytes) -> tuple[float, float]:
    size = svg_size(parse_svg(content, "The drawing"))
    if size is None:
        size = svg_size(parse_svg(prepare_picture(content, on_paper(None)).content, "The drawing"))
    return size or (1, 1)
