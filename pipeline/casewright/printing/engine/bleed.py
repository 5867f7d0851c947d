"""Carries a background that reaches a card's edge on into the bleed, so that no white rim shows."""

from typing import Any

from weasyprint import Page

from casewright.printing.options import BLEED, Size

_PIXELS_A_MM = 96 / 25.4
# In pixels, and a little more than the bleed, so that no seam shows when the page is rasterised.
_REACH = BLEED * _PIXELS_A_MM + 1
_FLUSH = 0.5

# Left, top, width and height in pixels.
_Area = tuple[float, float, float, float]


def extend_backgrounds(page: Page, size: Size, images: dict[str, Any]) -> None:
    """`images` is the cache that the page was laid out with."""
    card = (0, 0, size[0] * _PIXELS_A_MM, size[1] * _PIXELS_A_MM)
    page_box = page._page_box
    _fit_to_card(page_box, card[3], images)
    page_box.canvas_background = _extended(page_box.canvas_background, card)
    for box in page_box.descendants(placeholders=True):
        # A box that is placed absolutely stands in the tree as a placeholder.
        box = getattr(box, "_box", box)
        box.background = _extended(getattr(box, "background", None), card)


def _fit_to_card(page_box: Any, height: float, images: dict[str, Any]) -> None:
    """Lays out the page's backgrounds again, so that they fill the card.

    WeasyPrint fits them to the long strip that a card is laid out on, or within a page's margins.
    """
    from weasyprint.layout.background import layout_box_backgrounds

    def laid_out(background: Any) -> Any:
        if background is None:
            return None
        layout_box_backgrounds(
            page_box, page_box, lambda url, **_: images.get(url), False, background.style
        )
        return page_box.background

    strip, own, canvas = page_box.height, page_box.background, page_box.canvas_background
    page_box.height -= page_box.margin_height() - height
    page_box.canvas_background, page_box.background = laid_out(canvas), laid_out(own)
    page_box.height = strip


def _extended(background: Any, card: _Area) -> Any:
    if background is None:
        return None
    return background._replace(layers=[_extended_layer(each, card) for each in background.layers])


def _extended_layer(layer: Any, card: _Area) -> Any:
    area = _grown(layer.painting_area, card)
    if area == tuple(layer.painting_area):
        return layer
    clips = [(*_grown(each[:4], card), *each[4:]) for each in layer.clipped_boxes]
    layer = layer._replace(painting_area=area, clipped_boxes=clips)
    if layer.image is None:
        return layer
    _, _, width, height = layer.positioning_area
    if layer.size[0] < width - _FLUSH or layer.size[1] < height - _FLUSH or not (width and height):
        return layer
    # A picture or gradient that fills its box grows with it. Smaller ones keep size and place.
    grown = _grown(layer.positioning_area, card)
    scale = max(grown[2] / width, grown[3] / height)
    return layer._replace(
        positioning_area=grown,
        size=tuple(side * scale for side in layer.size),
        position=(
            layer.position[0] * scale + (grown[2] - width * scale) / 2,
            layer.position[1] * scale + (grown[3] - height * scale) / 2,
        ),
    )


def _grown(area: _Area, card: _Area) -> _Area:
    x, y, width, height = area
    gaps = (x, y, card[2] - x - width, card[3] - y - height)
    left, top, right, bottom = (_REACH * (abs(gap) < _FLUSH) for gap in gaps)
    return x - left, y - top, width + left + right, height + top + bottom
