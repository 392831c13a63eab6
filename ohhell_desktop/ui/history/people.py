"""What the listings of people share: their faces, and columns of figures."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from ...scorekeeping.looks import Face, Looks
from ...stats.careers import Career
from ...text.translate import minus, ordinal, tr
from ..drawing.icons import face_icon
from ..drawing.theme import scaled
from .listing import Column, Listing


class FaceIcons:
    def __init__(self, looks: Looks) -> None:
        self._looks = looks
        self.faces: dict[str, Face] = {}

    def fit(self, listing: Listing, side: int = 22) -> None:
        listing.setIconSize(QSize(scaled(side), scaled(side)))

    def meet(self, names: Iterable[str]) -> None:
        self.faces = self._looks.in_table(names)

    def of(self, name: str) -> QIcon:
        return face_icon(self.faces[name]) if name in self.faces else QIcon()

    def columns(self) -> list[Column]:
        """The rank and the person."""
        return [
            Column("", lambda c: ordinal(c.rank), lambda c: (-c.rank, c.rating), 56),
            Column(
                tr("Player"), lambda c: c.name, width=120, share=1, icon=lambda c: self.of(c.name)
            ),
        ]


def figure(
    heading: str,
    value: Callable[[Career], Any],
    form: Callable[[Any], str] = minus,
    width: int = 56,
) -> Column:
    return Column(heading, lambda career: form(value(career)), value, width, True)
