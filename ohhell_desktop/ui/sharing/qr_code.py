"""A QR code."""

from PySide6.QtWidgets import QWidget

from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.qr_code import qr_squares
from ohhell_desktop.ui.drawing.theme import LIGHT

_SIDE = 264


class QrCode(Canvas):
    """A link as a QR code. It is dark on light in either theme, as cameras expect."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(lambda box: qr_squares(self.link, box, LIGHT.ink), parent)
        self.link = ""
        self.setFixedSize(_SIDE, _SIDE)
        self.setAccessibleName(tr("QR code"))

    def ground(self) -> str:
        return LIGHT.paper

    def show_link(self, link: str) -> None:
        if link != self.link:
            self.link = link
            self.refresh()
