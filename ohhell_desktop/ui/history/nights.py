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
from ohhell_desktop.ui.widgets.layout import STRETCH, Grow, column, row
from ohhell_desktop.ui.widgets.notices import Notices

from .listing import ListColumn, Listing
from .page import HistoryPage


def _players(night: NightGames) -> int:
    return len({name for table in night.every_table for name in table.names})


class NightsPage(HistoryPage):
    """The Nights tab of History."""

    def __init__(self, archive: Archive, notices: Notices, avatars: Avatars) -> None:
        super().__init__(archive, notices, avatars)
        columns = [
            ListColumn(tr("Date"), lambda n: format_date(n.night.day), lambda n: n.night.day, 130),
            ListColumn(tr("Players"), lambda night: str(_players(night)), _players, 80, True),
            ListColumn(tr("Result"), words.heading, width=140, share=1),
        ]
        self.listing = Listing(tr("Nights"), columns, lambda night: night.night.id)
        self.preview = RoomCanvas(avatars)
        opener = self.listing.button(tr("Open the night"), self._open, primary=True)
        self._sharer = self.listing.button(tr("Share the standings…"), self._share)
        both = row(Grow(self.listing), Grow(self.preview, 2), gap=14)
        self.setLayout(column(self.progress, both, row(opener, self._sharer, STRETCH), gap=10))
        self.listing.chosen_changed.connect(self._show_chosen)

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
        night = self.listing.current
        self._sharer.setEnabled(bool(night and night.standings.people))
        self.preview.show_night(night)

    def _open(self, night: NightGames) -> None:
        self.open_wanted.emit([*night.every_table][-1].timeline.record.id)

    def _share(self, night: NightGames) -> None:
        self.share_wanted.emit(LeagueTable.of_night(night.standings, dated=True))
