"""What the listings of people share: their faces, and columns of figures."""

from collections.abc import Iterable

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from ohhell_desktop.scorekeeping.avatars import Avatars, Face
from ohhell_desktop.stats.careers import Career
from ohhell_desktop.text.formats import format_ordinal
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.league import LeagueColumn
from ohhell_desktop.ui.drawing.icons import face_icon
from ohhell_desktop.ui.drawing.theme import scaled

from .listing import ListColumn, Listing


def _rank(career: Career) -> str:
    return "–" if career.absent else format_ordinal(career.rank)


class FaceIcons:
    """The faces of the people in a listing, as icons."""

    def __init__(self, avatars: Avatars) -> None:
        self._avatars = avatars
        self.faces: dict[str, Face] = {}

    def fit(self, listing: Listing, side: int = 22) -> None:
        listing.setIconSize(QSize(scaled(side), scaled(side)))

    def meet(self, names: Iterable[str]) -> None:
        self.faces = self._avatars.in_table(names)

    def of(self, name: str) -> QIcon:
        return face_icon(self.faces[name]) if name in self.faces else QIcon()

    def columns(self) -> list[ListColumn]:
        """The two columns that every table of people begins with: the rank and the person."""
        return [
            ListColumn("", _rank, lambda c: (-c.rank, c.rating), 56),
            ListColumn(
                tr("Player"), lambda c: c.name, width=120, share=1, icon=lambda c: self.of(c.name)
            ),
        ]


def number_column(column: LeagueColumn, width: int = 56) -> ListColumn:
    """A league's column as a column of a list. A figure that is not known counts as the worst."""

    def merit(career: Career) -> tuple[object, ...]:
        value = column.value(career)
        return value is not None, -value if column.lowest_best else value or 0, -career.rank

    return ListColumn(column.heading, column.text, merit, width, True, column.about)
