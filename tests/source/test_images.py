import io
import struct
import zlib

import pytest
from PIL import Image

from casewright.source.images import ImageInfo, probe_image
from casewright.source.project import FileRefused, Project
from tests.support.cases import write


def picture(kind):
    content = io.BytesIO()
    Image.effect_noise((30, 20), 50).save(content, kind)
    return content.getvalue()


def png_claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + picture("png")[24:29]
    return (
        picture("png")[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture("png")[33:]
    )


def probe(tmp_path, content):
    write(tmp_path / "picture.png", content)
    return probe_image(Project(tmp_path.resolve()), "picture.png")


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp"])
def test_the_content_decides_the_format(tmp_path, kind):
    assert probe(tmp_path, picture(kind)) == ImageInfo(kind, 30, 20)


def test_a_drawing_has_no_pixels(tmp_path):
    info = probe(tmp_path, '\ufeff<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>')
    assert (info.media_type, info.width) == ("image/svg+xml", None)


@pytest.mark.parametrize(
    ("content", "rule", "words"),
    [
        (b"", "bad-image", "not a PNG"),
        (picture("png")[:-30], "bad-image", "damaged"),
        (picture("jpeg")[:-30], "bad-image", "cut short"),
        ("version https://git-lfs.github.com/spec/v1", "bad-image", "LFS"),
        ("<html/>", "bad-image", "not an SVG"),
        ("<svg>", "bad-image", "well-formed"),
        ('<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>', "bad-image", "entities"),
        (png_claiming(9_000, 9_000), "limit", "pixels"),
        (png_claiming(90_000, 90_000), "limit", "pixels"),
    ],
    ids=range(9),
)
def test_refusals(tmp_path, content, rule, words):
    with pytest.raises(FileRefused, match=words) as raised:
        probe(tmp_path, content)
    assert raised.value.rule.name == rule
