"""What the tabs of History share: their base class, and the columns of a table of people."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.avatars import Avatars, Face
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.stats.careers import Career
from ohhell_desktop.stats.league import League
from ohhell_desktop.text.formats import format_ordinal
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.league import LeagueColumn
from ohhell_desktop.ui.drawing.icons import face_icon
from ohhell_desktop.ui.widgets.notices import Notices
from ohhell_desktop.ui.widgets.progress import JobProgress

from .listing import ListColumn, Listing


class HistoryPage(QWidget):
    """A tab of History, which reads the library as a job."""

    # With the game's id.
    open_wanted = Signal(str)
    # With what is to be shared.
    share_wanted = Signal(object)

    def __init__(self, archive: Archive, notices: Notices, avatars: Avatars) -> None:
        super().__init__()
        self._archive, self._notices, self._avatars = archive, notices, avatars
        self.progress = JobProgress()
        # Of the people who are listed, by name.
        self._faces: dict[str, Face] = {}
        self.setContentsMargins(0, 12, 0, 0)

    def add_up(self, showing: Callable[[list[str]], Job[None]]) -> None:
        """Run a job that fills the page. It is given a list for the ids of damaged games."""
        damaged: list[str] = []
        done = self._notices.left_out
        failed = partial(self._notices.show_error, tr("The games can’t be added up."))
        self.progress.run(tr("Adding up…"), showing(damaged), lambda _: done(damaged), failed)

    def _icon(self, name: str) -> QIcon:
        return face_icon(self._faces[name]) if name in self._faces else QIcon()

    def _people_columns(self) -> list[ListColumn]:
        """The two columns that every table of people begins with: the rank and the person."""
        player = ListColumn(tr("Player"), lambda c: c.name, width=120, share=1)
        rank = ListColumn("", _rank, lambda c: (-c.rank, c.rating), 56)
        return [rank, player._replace(icon=lambda c: self._icon(c.name))]

    def _list_people(self, listing: Listing, league: League) -> None:
        self._faces = self._avatars.in_table(career.name for career in league.careers.values())
        when_empty = tr("No game was finished in this period. Finish one, and the table begins.")
        listing.show_items(list(league.careers.values()), when_empty)


def _rank(career: Career) -> str:
    return "–" if career.absent else format_ordinal(career.rank)


def number_column(column: LeagueColumn) -> ListColumn:
    """A league's column as a column of a list. A figure that is not known counts as the worst."""

    def merit(career: Career) -> tuple[object, ...]:
        value = column.value(career)
        return value is not None, -value if column.lowest_best else value or 0, -career.rank

    return ListColumn(column.heading, column.text, merit, 56, True, column.about)
