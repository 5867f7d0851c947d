"""Arithmetic on colours that are written as `#rrggbb`."""

import colorsys

# The least contrast ratios of WCAG 2, for small and for large text.
READABLE, READABLE_IF_LARGE = 4.5, 3.0
_STEPS = 50


def channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def mix(colour: str, other: str, share: float) -> str:
    """`share` is that of the other colour, from 0 to 1."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(one + (two - one) * share) for one, two in pairs).hex()


def contrast(colour: str, other: str) -> float:
    """Returns the contrast ratio of WCAG 2, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (colour, other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable(colour: str, ground: str, ratio: float = READABLE) -> str:
    """Darkens or lightens a colour just until it has this contrast with the ground."""
    pole = max("#000000", "#ffffff", key=lambda each: contrast(each, ground))
    hue, light, saturation = colorsys.rgb_to_hls(*(each / 255 for each in channels(colour)))
    way = (pole == "#ffffff") - light
    shades = (
        colorsys.hls_to_rgb(hue, light + way * step / _STEPS, saturation) for step in range(_STEPS)
    )
    codes = ("#" + bytes(round(255 * each) for each in shade).hex() for shade in shades)
    return next((each for each in codes if contrast(each, ground) >= ratio), pole)


def _luminance(colour: str) -> float:
    shares = (each / 255 for each in channels(colour))
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
