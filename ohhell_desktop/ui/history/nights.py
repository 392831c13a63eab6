"""History's nights at several tables."""

from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.night.games import NightGames, played_nights
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.text import room as words
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.league import LeagueTable
from ohhell_desktop.ui.drawing.room import RoomCanvas
from ohhell_desktop.ui.widgets.controls import button
from ohhell_desktop.ui.widgets.layout import STRETCH, column, row
from ohhell_desktop.ui.widgets.notices import Notices

from .listing import ListColumn, Listing
from .page import HistoryPage, sides


def _players(night: NightGames) -> int:
    return len({name for table in night.every_table for name in table.names})


class NightsPage(HistoryPage):
    """The Nights tab of History."""

    def __init__(self, archive: Archive, notices: Notices, avatars: Avatars) -> None:
        super().__init__(archive, notices)
        columns = [
            ListColumn(tr("Date"), lambda n: format_date(n.night.day), lambda n: n.night.day, 130),
            ListColumn(tr("Players"), lambda night: str(_players(night)), _players, 80, True),
            ListColumn(tr("Result"), words.heading, width=140, share=1),
        ]
        self.listing = Listing(tr("Nights"), columns, lambda night: night.night.id)
        self.preview = RoomCanvas(avatars)
        self._open = button(tr("Open the night"), self._open_chosen, primary=True)
        self._share = button(tr("Share the standings…"), self._share_chosen)
        both = sides(self.listing, self.preview, 1, 2)
        self.setLayout(column(self.progress, both, row(self._open, self._share, STRETCH), gap=10))
        self.listing.activated.connect(self._open_chosen)
        self.listing.chosen_changed.connect(self._show_chosen)
        self._show_chosen()

    def reload(self) -> None:
        self.add_up(self._showing)

    def _showing(self, damaged: list[str]) -> Job[None]:
        unreadable: list[str] = []
        nights = yield from played_nights(self._archive, unreadable)
        if unreadable:
            self._notices.post("nights", "", cause=StorageError(StorageReason.DAMAGED_NIGHT))
        damaged += [game for night in nights for game in night.damaged]
        self.listing.show_items(nights, tr("No game was finished"))

    def _show_chosen(self) -> None:
        night = next(iter(self.listing.chosen), None)
        self._open.setEnabled(night is not None)
        self._share.setEnabled(bool(night and night.standings.people))
        self.preview.show_night(night)

    def _open_chosen(self) -> None:
        for night in self.listing.chosen:
            self.open_wanted.emit([*night.every_table][-1].timeline.record.id)

    def _share_chosen(self) -> None:
        for night in self.listing.chosen:
            self.share_wanted.emit(LeagueTable.of_night(night.standings, dated=True))
