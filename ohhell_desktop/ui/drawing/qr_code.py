"""A link as a QR code, for the window and for paper."""

import segno

from .scene import Box, Scene, Shape

_QUIET = 4


def qr_squares(link: str, box: Box, ink: str) -> Scene:
    rows = segno.make_qr(link, error="m").matrix
    # Whole pixels, or the squares would blur into each other.
    side = int(box.w // (len(rows) + 2 * _QUIET))
    edge = (box.w - side * len(rows)) // 2
    return [
        Shape(Box(box.x + edge + x * side, box.y + edge + y * side, side, side), ink)
        for y, line in enumerate(rows)
        for x, dark in enumerate(line)
        if dark
    ]
