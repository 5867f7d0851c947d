"""Clears a drawing of what its editor left in it, and rewrites what would not show."""

import base64
import re
from collections.abc import Callable, Iterator
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, SubElement, tostring

from casewright.diagnostics.lints import BAD_IMAGE
from casewright.source.images import parse_svg, svg_size
from casewright.source.pictures import prepare_picture
from casewright.source.pictures.svg_tree import (
    SVG,
    XHTML,
    XLINK,
    XML,
    become_group,
    by_reference,
    properties,
    styled,
)
from casewright.source.pictures.target import Prepared, Target
from casewright.source.project import FileRefused

_NAMESPACES = ("", SVG, XHTML, "http://www.w3.org/1998/Math/MathML")
_METADATA = ("metadata", "title", "desc", "script")
# draw.io keeps the whole editable diagram in `content`, with its hidden layers and other pages.
_EDITOR_ATTRIBUTE = re.compile(r"content$|host$|agent$|modified$|data-")
_REMARK = re.compile(rb"<!--|<\?(?!xml\s)|<!DOCTYPE|\A\xff\xfe|\A\xfe\xff")
_CSS_COMMENT = re.compile(r"/\*[^*]*(?:\*(?!/)[^*]*)*(?:\*/|\Z)")
_EMBEDDED_IN_CSS = re.compile(r"data:[\w/+.-]*;base64,[\w+/=%\s]+")
_PRINTED_FILTERS = ("feOffset", "feBlend")
_UNSUPPORTED = {
    "meshgradient": "mesh gradients",
    "meshGradient": "mesh gradients",
    "hatch": "hatches",
    "img": "pictures inside labels",
    "math": "formulas",
    "table": "the layout of tables inside labels",
}


def prepare_svg(content: bytes, target: Target) -> Prepared:
    """A drawing that needs no change keeps its bytes."""
    root = parse_svg(content, "The drawing")
    has_namespace = root.tag.startswith("{")
    removed = _drop_metadata(root, None)
    before = tostring(root)
    try:
        unsupported = _rewrite(root, target)
    except RecursionError:
        message = "The drawing is nested too deeply."
        raise FileRefused(BAD_IMAGE, message, "Export it as plain SVG, or as PNG.") from None
    if has_namespace and not removed and tostring(root) == before and not _REMARK.search(content):
        return Prepared(content, unsupported)
    root.set("xmlns:xlink", XLINK)
    return Prepared(tostring(root, "unicode").encode(), unsupported)


def with_printed_fonts(
    content: bytes, find: Callable[[str], str | None], font_faces: Callable[[str, str, str], str]
) -> bytes:
    """Embeds the fonts in which a drawing prints, since a picture cannot use its page's.

    `font_faces` takes a name for CSS, a family and the drawing's text.
    """
    from casewright.source.pictures.svg_fonts import font_alias, put_printed_fonts_first

    root = parse_svg(content, "The drawing")
    _drop_metadata(root, None)
    labels = (each for each in root.iter() if each.tag in ("text", "foreignObject"))
    text = "".join(part for each in labels for part in each.itertext())
    families = put_printed_fonts_first(root, find)
    SubElement(root, "style").text = "".join(
        font_faces(font_alias(index), family, text) for index, family in enumerate(families)
    )
    root.set("xmlns:xlink", XLINK)
    return tostring(root, "unicode").encode()


def _drop_metadata(element: Element, namespace_above: str | None) -> bool:
    """Says whether there was any. Afterwards, tags are plain and namespaces are attributes."""
    namespace, element.tag = _split(element.tag)
    given, element.attrib = element.attrib, {}
    for key, value in given.items():
        space, name = _split(key)
        if space in ("", XML, XLINK) and not _EDITOR_ATTRIBUTE.match(name):
            element.set(f"xlink:{name}" if space == XLINK else key, value)
    removed = len(element.attrib) < len(given)
    if namespace != namespace_above:
        element.set("xmlns", namespace or SVG)
    kept: list[Element] = []
    for child in element:
        space, name = _split(child.tag)
        if space in _NAMESPACES and name not in _METADATA:
            removed |= _drop_metadata(child, namespace)
            kept.append(child)
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            element.text = (element.text or "") + (child.tail or "")
    removed |= len(kept) < len(element)
    element[:] = kept
    return removed


def _split(name: str) -> tuple[str, str]:
    namespace, _, local = name.rpartition("}")
    return namespace[1:], local


def _rewrite(root: Element, target: Target) -> tuple[str, ...]:
    from casewright.source.pictures import svg_colours, svg_fonts, svg_geometry, svg_text

    unsupported = [*_prepare_embedded(root, target)]
    svg_colours.resolve_colours(root)
    targets = by_reference(root)
    for parent, element, style in styled(root, {}):
        if element.tag == "flowRoot":
            svg_text.convert_flowed_text(element, style, targets)
        if not target.printed:
            continue
        unsupported += _unsupported(element, targets)
        if element.tag == "switch":
            # The fallback for an HTML label is cut short, or says that text cannot be shown.
            usable = [each for each in element if each.get("requiredExtensions", XHTML) == XHTML]
            general = [each for each in usable if not each.get("systemLanguage")]
            become_group(element, (general or usable)[:1])
        elif element.tag == "foreignObject":
            svg_text.convert_html(element, style)
        elif element.tag == "text":
            has_halo = style.get("paint-order", "").replace("markers", "").split()[:1] == ["stroke"]
            if element.find("textPath") is not None:
                svg_text.convert_text_on_path(element, style, targets)
            elif has_halo and style.get("stroke", "none") != "none":
                svg_text.draw_outline_first(parent, element)
    if target.printed:
        svg_fonts.add_fallback_fonts(root)
    if svg_size(root) is None and (box := svg_geometry.drawn_box(root)):
        left, top, right, bottom = box
        rim = max(right - left, bottom - top) / 50
        view = (left - rim, top - rim, right - left + 2 * rim, bottom - top + 2 * rim)
        root.set("viewBox", " ".join(f"{each:.3f}" for each in view))
        root.attrib = {k: v for k, v in root.items() if k not in ("width", "height")}
    return tuple(dict.fromkeys(unsupported))


def _unsupported(element: Element, targets: dict[str, Element]) -> Iterator[str]:
    own = properties(element)
    if element.tag == "foreignObject":
        yield from (_UNSUPPORTED[each.tag] for each in element.iter() if each.tag in _UNSUPPORTED)
    for name in ("fill", "stroke", "filter"):
        reference = re.search(r"#[^\"')]+", own[name]) if "url(" in own.get(name, "") else None
        used = targets.get(reference[0]) if reference else None
        if used is not None and used.tag in _UNSUPPORTED:
            yield _UNSUPPORTED[used.tag]
        printable = used is not None and all(step.tag in _PRINTED_FILTERS for step in used)
        if name == "filter" and own.get(name, "none") != "none" and not printable:
            yield "filters such as blur and shadow"


def _prepare_embedded(root: Element, target: Target) -> list[str]:
    unsupported: list[str] = []

    def prepared(url: str, scalable: bool = False) -> str:
        header, _, payload = url.partition(",")
        try:
            content = unquote_to_bytes(payload)
            content = base64.b64decode(content + b"==") if header.endswith("base64") else content
            picture = prepare_picture(content, target if scalable else target._replace(pixels=None))
        except (FileRefused, ValueError):
            # A font stays. A picture that cannot be cleaned could not be shown either.
            return "data:," if header.startswith("data:image") else url
        unsupported.extend(picture.unsupported)
        if picture.content == content:
            return url
        return f"{header.partition(';')[0]};base64,{base64.b64encode(picture.content).decode()}"

    def in_css(css: str) -> str:
        return _EMBEDDED_IN_CSS.sub(lambda url: prepared(url[0]), css)

    for element in root.iter():
        # Without a size of its own, a picture is as large as its pixels.
        sized = bool(element.get("width") and element.get("height"))
        for name, value in element.items():
            is_data = value.lstrip().startswith("data:")
            element.set(name, prepared(value.strip(), sized) if is_data else in_css(value))
        if element.tag == "style" and element.text:
            element.text = in_css(_CSS_COMMENT.sub("", element.text))
    return unsupported
