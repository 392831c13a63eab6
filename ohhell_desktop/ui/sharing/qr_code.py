"""A QR code."""

import segno
from PySide6.QtWidgets import QWidget

from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape
from ohhell_desktop.ui.drawing.theme import LIGHT

_SIDE = 264
_QUIET = 4


class QrCode(Canvas):
    """A link as a QR code. It is dark on light in either theme, as cameras expect."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(self._squares, parent)
        self.link = ""
        self.setFixedSize(_SIDE, _SIDE)
        self.setAccessibleName(tr("QR code"))

    def ground(self) -> str:
        return LIGHT.paper

    def show_link(self, link: str) -> None:
        if link != self.link:
            self.link = link
            self.refresh()

    def _squares(self, box: Box) -> Scene:
        rows = segno.make_qr(self.link, error="m").matrix
        # Whole pixels, or the squares would blur into each other.
        side = int(box.w // (len(rows) + 2 * _QUIET))
        edge = (box.w - side * len(rows)) // 2
        return [
            Shape(Box(edge + x * side, edge + y * side, side, side), LIGHT.ink)
            for y, line in enumerate(rows)
            for x, dark in enumerate(line)
            if dark
        ]
