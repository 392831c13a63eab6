"""The players' colours. They are here, without Qt, because every front end shows the same ones."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache

# Eight light and four deep, spaced for all three kinds of colour blindness as well.
COLOURS = (
    *("#94cff9", "#ee8e68", "#5df4aa", "#d897b0", "#f0dd74", "#aa99ff", "#fdfff8", "#b1e024"),
    *("#ac053b", "#342edc", "#034e28", "#67237c"),
)
_INKS = "#141c1a", "#ffffff"


def _parts(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _parts(colour))
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def _contrast(one: str, other: str) -> float:
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@cache
def text_colour_on(colour: str) -> str:
    """Dark or light, whichever is easier to read on this colour."""
    return max(_INKS, key=lambda ink: _contrast(ink, colour))


@cache
def with_contrast(colour: str, ground: str, contrast: float) -> str:
    """The same hue, made lighter or darker until it has this contrast with the ground."""
    hue, lightness, saturation = rgb_to_hls(*_parts(colour))
    # White has no hue to keep, and neon ones are calmer when they are darkened.
    saturation = 0 if lightness > 0.95 else min(saturation, 0.75)
    step = 0.02 if text_colour_on(ground) == _INKS[1] else -0.02
    while _contrast(colour, ground) < contrast and 0 <= (lightness := lightness + step) <= 1:
        colour = "#" + bytes(round(c * 255) for c in hls_to_rgb(hue, lightness, saturation)).hex()
    return colour
