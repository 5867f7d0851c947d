"""Turns and scales a photo. One that needs neither keeps its pixels exactly."""

import io
import warnings
from contextlib import suppress

from PIL import Image, ImageOps

from casewright.source.images import DECODING_ERRORS, ImageFormat, orientation, probe_content
from casewright.source.pictures.metadata import without_metadata
from casewright.source.pictures.target import Target

# Scaling by less than this would cost more sharpness than it saves bytes.
_WORTH_SCALING = 0.9
_SCREEN_QUALITY, _PRINT_QUALITY = 85, 92


def prepare_raster(content: bytes, target: Target) -> bytes:
    image_format = probe_content(content, "The picture").format
    stripped = without_metadata(content, image_format)
    # A file that is damaged beyond its header shows as far as it can, but without metadata.
    with suppress(*DECODING_ERRORS), warnings.catch_warnings(action="ignore"):
        image = Image.open(io.BytesIO(content))
        is_film = image_format != "jpeg" and getattr(image, "is_animated", False)
        if is_film and not target.printed:
            return stripped
        scale = _scale(image, target)
        must_change = orientation(image) != 1 or (target.printed and _engine_misreads(image))
        if must_change or scale < 1:
            redrawn = _redrawn(image, image_format, scale, target)
            # Line art can grow when it is scaled, since its edges gain colours.
            if must_change or len(redrawn) < len(stripped):
                return redrawn
    return stripped


def _scale(image: Image.Image, target: Target) -> float:
    if target.pixels is None:
        return 1
    scale = max(target.pixels[0] / max(image.size), target.pixels[1] / min(image.size))
    return scale if scale < _WORTH_SCALING else 1


def _engine_misreads(image: Image.Image) -> bool:
    """WeasyPrint takes all colours for sRGB, and the two bytes of a 16-bit grey for two pixels."""
    profile = image.info.get("icc_profile")
    return image.mode.startswith("I") or bool(
        profile and b"sRGB" not in profile.replace(b"\0", b"")
    )


def _redrawn(image: Image.Image, image_format: ImageFormat, scale: float, target: Target) -> bytes:
    profile = image.info.get("icc_profile")
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    # A JPEG decodes much faster at a half, a quarter or an eighth of its size.
    image.draft(None, size)
    image.load()
    if image.mode.startswith("I"):
        image = image.point(lambda grey: grey / 257).convert("L")
    elif image.mode in ("1", "P") or "transparency" in image.info:
        grey = image.mode in ("1", "L")
        image = image.convert(("L" if grey else "RGB") + "A" * image.has_transparency_data)
    image = ImageOps.exif_transpose(image.resize(size, Image.Resampling.LANCZOS))
    if profile and target.printed:
        image, profile = _in_srgb(image, profile), None
    image.info = {}
    saved = io.BytesIO()
    quality = _PRINT_QUALITY if target.printed else _SCREEN_QUALITY
    image.save(saved, image_format, quality=quality, icc_profile=profile)
    return saved.getvalue()


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    mode = "RGBA" if image.has_transparency_data else "RGB"
    with suppress(ImageCms.PyCMSError):
        source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
        if image.mode != "LA":
            return ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
    return image
