"""Takes the metadata out of a raster file without decoding it, so that no pixel changes.

Each function keeps a list of known parts and drops the rest, also whatever follows the picture:
phones append second pictures and films there.
"""

import re
from collections.abc import Callable

from casewright.source.images import ImageFormat

_PNG_PIXELS = b"IHDR PLTE IDAT IEND tRNS acTL fcTL fdAT"
_PNG_COLOUR = b"gAMA cHRM sRGB iCCP cICP sBIT"
_PNG_CHUNKS = {*_PNG_PIXELS.split(), *_PNG_COLOUR.split(), b"pHYs"}
_WEBP_CHUNKS = {b"VP8 ", b"VP8L", b"VP8X", b"ALPH", b"ANIM", b"ANMF", b"ICCP"}
_WEBP_HAS_EXIF_OR_XMP = 0x0C
# A marker, as opposed to padding, a restart or an escaped byte within a scan.
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_APP0, _APP15, _COMMENT, _SCAN, _END = 0xE0, 0xEF, 0xFE, 0xDA, 0xD9
_JPEG_COLOUR = (b"ICC_PROFILE\0", b"Adobe")
_JFIF_WITHOUT_THUMBNAIL = 12
_GIF_TIMING, _GIF_APPLICATIONS = b"\x21\xf9", (b"NETSCAPE2.0", b"ICCRGBG1012")


def without_metadata(content: bytes, image_format: ImageFormat) -> bytes:
    return _STRIPPERS[image_format](content)


def _png(content: bytes) -> bytes:
    kept, at, kind = [content[:8]], 8, b""
    while at < len(content) and kind != b"IEND":
        kind, end = content[at + 4 : at + 8], at + 12 + int.from_bytes(content[at : at + 4])
        if kind in _PNG_CHUNKS:
            kept.append(content[at:end])
        at = end
    return b"".join(kept)


def _jpeg(content: bytes) -> bytes:
    kept, at = [content[:2]], 2
    while (marker := _JPEG_MARKER.search(content, at)) and (kind := marker[0][1]) != _END:
        start = marker.start()
        at = start + 2 + int.from_bytes(content[start + 2 : start + 4])
        body = content[start + 4 : at]
        if kind == _SCAN:
            following = _JPEG_MARKER.search(content, at)
            at = following.start() if following else len(content)
        is_metadata = kind == _COMMENT or _APP0 <= kind <= _APP15
        if kind == _APP0 and body.startswith(b"JFIF\0") and len(body) >= _JFIF_WITHOUT_THUMBNAIL:
            kept.append(b"\xff\xe0\0\x10" + body[:_JFIF_WITHOUT_THUMBNAIL] + b"\0\0")
        elif not is_metadata or (kind != _COMMENT and body.startswith(_JPEG_COLOUR)):
            kept.append(content[start:at])
    return b"".join([*kept, b"\xff\xd9"])


def _webp(content: bytes) -> bytes:
    kept, at = bytearray(b"WEBP"), 12
    while at < min(len(content), 8 + int.from_bytes(content[4:8], "little")):
        length = int.from_bytes(content[at + 4 : at + 8], "little")
        chunk = bytearray(content[at : at + 8 + length + length % 2])
        if chunk.startswith(b"VP8X") and len(chunk) > 8:
            chunk[8] &= ~_WEBP_HAS_EXIF_OR_XMP
        if bytes(chunk[:4]) in _WEBP_CHUNKS:
            kept += chunk
        at += len(chunk)
    return b"RIFF" + len(kept).to_bytes(4, "little") + kept


def _gif(content: bytes) -> bytes:
    def after_palette(flags_at: int, start: int) -> int:
        flags = int.from_bytes(content[flags_at : flags_at + 1])
        return start + (3 << (flags & 7) + 1 if flags & 0x80 else 0)

    at = after_palette(10, 13)
    kept = [content[:at]]
    while (kind := content[at : at + 1]) not in (b"", b";"):
        if kind not in b",!":
            at += 1
            continue
        start, at = at, after_palette(at + 9, at + 10) + 1 if kind == b"," else at + 2
        while at < len(content) and content[at]:
            at += content[at] + 1
        at += 1
        block = content[start:at]
        if block.startswith((b",", _GIF_TIMING)) or block[3:14] in _GIF_APPLICATIONS:
            kept.append(block)
    return b"".join([*kept, b";"])


_STRIPPERS: dict[ImageFormat, Callable[[bytes], bytes]] = {
    "png": _png,
    "jpeg": _jpeg,
    "webp": _webp,
    "gif": _gif,
}
