import base64
import io
import random
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from casewright.bundles.base import Bundler
from casewright.source.pictures import ON_SCREEN, on_paper, prepare_picture
from casewright.source.project import Project

SECRET = b"14 Harbour Street"
CARD = on_paper((63.5, 88.9))
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
# A profile whose red is blue and whose blue is red, and which does not call itself sRGB.
SWAPPED = re.sub(rb"[rb]XYZ", lambda tag: b"bXYZ" if tag[0] == b"rXYZ" else b"rXYZ", SRGB)
SWAPPED = SWAPPED.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))


def photo(kind, size=(40, 20), orientation=1, **more):
    """Red on the left and blue on the right, with the secret wherever the format has room."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif, text, saved = Image.Exif(), PngImagePlugin.PngInfo(), io.BytesIO()
    exif[0x0112] = orientation
    exif.get_ifd(0x8825)[27] = SECRET
    text.add_text("Location", SECRET.decode())
    image.save(saved, kind, exif=exif.tobytes(), xmp=SECRET, comment=SECRET, pnginfo=text, **more)
    return saved.getvalue() + SECRET


def opened(content):
    return Image.open(io.BytesIO(content))


def prepared(content, target=ON_SCREEN):
    return prepare_picture(content, target).content


def svg(body, attributes='viewBox="0 0 300 200"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {attributes}>{body}</svg>'.encode()


def lines(drawing):
    texts = ElementTree.fromstring(prepared(drawing, CARD)).findall(".//{*}text")
    return [("".join(each.itertext()), each.attrib) for each in texts]


@pytest.mark.parametrize("target", [ON_SCREEN, CARD])
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_metadata_goes_and_pixels_and_profile_stay(kind, target):
    original = photo(kind, icc_profile=SRGB, progressive=True)
    clean = prepared(original, target)
    assert original.count(SECRET) > 1
    assert SECRET not in clean
    assert opened(clean).tobytes() == opened(original).tobytes()
    assert opened(clean).info.get("icc_profile") == opened(original).info.get("icc_profile")
    assert prepared(clean, target) == clean


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright(kind):
    clean = prepared(photo(kind, orientation=6, icc_profile=SRGB))
    image = opened(clean)
    assert SECRET not in clean
    assert (image.size, dict(image.getexif()), image.info["icc_profile"]) == ((20, 40), {}, SRGB)
    assert image.getpixel((10, 5))[0] > 200 > image.getpixel((10, 35))[0]


@pytest.mark.parametrize(
    ("size", "target", "scaled"),
    [
        ((2400, 1800), ON_SCREEN, (1600, 1200)),
        ((1800, 2400), CARD, (788, 1050)),
        ((4000, 1000), CARD, (3000, 750)),
        ((1700, 900), ON_SCREEN, (1700, 900)),
    ],
)
def test_a_photo_keeps_only_the_pixels_that_show(size, target, scaled):
    assert opened(prepared(photo("JPEG", size), target)).size == scaled


def test_print_applies_a_colour_profile():
    red, _, blue = opened(prepared(photo("PNG", icc_profile=SWAPPED), CARD)).getpixel((5, 5))
    assert red < 10 < 245 < blue


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_damaged_file_is_refused_or_cleaned(kind, tmp_path):
    chance = random.Random(kind)
    for _ in range(40):
        content = bytearray(photo(kind, orientation=6))
        content[chance.randrange(len(content))] = chance.randrange(256)
        (tmp_path / "photo").write_bytes(content)
        bundler = Bundler("case", Project(tmp_path))
        name = bundler.image("photo")
        assert name is None or b"Exif" not in bundler.images[name]


def test_a_drawing_loses_what_its_editor_left():
    secret, embedded = SECRET.decode(), base64.b64encode(photo("JPEG")).decode()
    drawing = svg(
        f"<!-- {secret} --><title>{secret}</title><metadata>{secret}</metadata><e:view/>"
        f'<style>/* {secret} */</style><text e:label="{secret}">A<desc>{secret}</desc>B</text>'
        f'<image href="data:image/jpeg;base64,{embedded}"/>',
        f'xmlns:e="urn:editor" e:docname="{secret}" content="{secret}" viewBox="0 0 9 9"',
    )
    root = ElementTree.fromstring(clean := prepared(drawing))
    inner = base64.b64decode(root.find("{*}image").get("href").partition(",")[2])
    assert SECRET not in clean + inner
    assert b"editor" not in clean
    assert (root.find("{*}text").text, opened(inner).size) == ("AB", (40, 20))


def test_a_clean_drawing_keeps_its_bytes():
    drawing = svg("<rect  width='9' height='9'/>")
    assert prepared(drawing) == prepared(drawing, CARD) == drawing


def test_flowed_text_wraps_in_its_frame():
    found = lines(
        svg(
            '<flowRoot style="font-size:20px;line-height:150%"><flowRegion>'
            '<rect x="20" y="60" width="120" height="99"/></flowRegion>'
            "<flowPara>Meet me at <flowSpan>nine</flowSpan></flowPara>"
            "<flowPara>A.</flowPara></flowRoot>"
        )
    )
    assert [(text, float(at["x"]), float(at["y"])) for text, at in found] == [
        ("Meet me at", 20, 82),
        ("nine", 20, 112),
        ("A.", 20, 142),
    ]


def test_a_drawio_label_prints_whole_and_centred():
    [(text, at)] = lines(
        svg(
            '<switch><foreignObject width="100%" height="100%">'
            '<div xmlns="http://www.w3.org/1999/xhtml" style="display: flex; width: 118px;'
            "align-items: unsafe center; justify-content: unsafe center; height: 1px;"
            'padding-top: 30px; margin-left: 1px"><div style="font-size: 0; text-align: center">'
            '<div style="font-size: 10px">Kitchen <b>door</b></div></div></div></foreignObject>'
            "<text>Kitch...</text></switch><switch><g/><text>Text is not SVG</text></switch>"
        )
    )
    assert (text, at["text-anchor"]) == ("Kitchen door", "middle")
    assert (float(at["x"]), float(at["y"])) == (60, 34)


def test_text_follows_its_path():
    found = lines(svg('<path id="p" d="M50 0V99"/><text><textPath href="#p">Up</textPath></text>'))
    assert [text for text, _ in found] == ["U", "p"]
    assert all(
        re.fullmatch(r"translate\(50.0+ \S+\) rotate\(90.0\)", at["transform"]) for _, at in found
    )


@pytest.mark.parametrize(
    "fill", ["light-dark(#fed, var(--dark, #121212))", "var(--paper)", "var(--none, #fed)"]
)
def test_colour_functions_are_resolved(fill):
    drawing = svg(f'<style>svg {{ --paper: #fed }}</style><rect fill="{fill}"/>')
    assert ElementTree.fromstring(prepared(drawing, CARD))[1].get("fill").strip() == "#fed"


@pytest.mark.parametrize("size", ["", 'width="100%" height="100%"', 'viewBox="0 0 0 0"'])
def test_a_drawing_with_no_size_gets_that_of_its_shapes(size):
    body = '<g id="g" transform="translate(900) scale(2)"><circle r="10"/><path d="M0 0h40"/>'
    root = ElementTree.fromstring(prepared(svg(f'{body}<use href="#g"/></g>', size)))
    assert [float(each) for each in root.get("viewBox").split()] == [878, -22, 104, 44]


def test_what_cannot_print_is_named():
    drawing = svg('<filter id="f"><feGaussianBlur/></filter><rect style="filter:url(#f)"/>')
    assert prepare_picture(drawing, CARD).unsupported == ("filters such as blur and shadow",)


def test_a_browser_keeps_to_the_light_colours():
    drawing = svg("", 'viewBox="0 0 9 9" style="color-scheme: light dark;"')
    assert ElementTree.fromstring(prepared(drawing)).get("style") == "color-scheme: light;"
