"""The History window: games, the people who played them, records and seasons."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.night.games import has_nights
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.controls import listen
from ohhell_desktop.ui.widgets.dialogs import Dialog
from ohhell_desktop.ui.widgets.layout import Grow, column, fit_screen, tab_widget
from ohhell_desktop.ui.widgets.notices import Notices
from ohhell_desktop.ui.widgets.progress import stop_jobs

from .games import GamesPage
from .nights import NightsPage
from .players import PlayersPage
from .records import RecordsPage
from .seasons import SeasonsPage


class History(Dialog):
    """The History window. Its pages' signals ask for what other parts of the program do."""

    def __init__(self, parent: QWidget, archive: Archive, avatars: Avatars) -> None:
        super().__init__(parent, tr("History"), tr("Close"))
        self._archive, self.notices = archive, Notices()
        self.games = GamesPage(archive, self.notices, avatars)
        self.players = PlayersPage(archive, self.notices, avatars)
        self.records = RecordsPage(archive, self.notices, avatars)
        self.seasons = SeasonsPage(archive, self.notices, avatars)
        self.nights = NightsPage(archive, self.notices, avatars)
        pages = {
            tr("Games"): self.games,
            tr("Players"): self.players,
            # Translators: the best figures ever reached, not entries in a file.
            tr("Records"): self.records,
            tr("Seasons"): self.seasons,
            # Translators: evenings of play at several tables.
            tr("Nights"): self.nights,
        }
        self.tabs = tab_widget(tr("History"), pages)
        self.body.addLayout(column(self.notices, Grow(self.tabs), gap=12))
        for page in pages.values():
            page.open_wanted.connect(self._open)
        self.games.again_wanted.connect(self.accept)
        self.seasons.tv_wanted.connect(self._make_way_for_tv)
        self.games.search.setFocus()
        self._offer_nights(False)
        failed = tr("The games can’t be listed.")
        self.notices.attempt(failed, lambda: self._offer_nights(has_nights(archive)))
        self.tabs.currentChanged.connect(self._add_up)
        listen(self, self._add_up, archive.changed)
        self.finished.connect(lambda: stop_jobs(self))
        fit_screen(self, 1320, 780)

    def _offer_nights(self, offered: bool) -> None:
        for change in self.tabs.setTabVisible, self.tabs.setTabEnabled:
            change(self.tabs.indexOf(self.nights), offered)

    def _open(self, game_id: str) -> None:
        failed = tr("The game can’t be opened.")
        if self.notices.attempt(failed, partial(self._archive.open, game_id)):
            self.accept()

    def _make_way_for_tv(self) -> None:
        """Close this window, and open a game if none is open, since the TV needs one."""
        if self._archive.open_id is None and (game_id := self.seasons.last_game):
            self._open(game_id)
        else:
            self.accept()

    def _add_up(self) -> None:
        for page in self.players, self.records, self.seasons, self.nights:
            if page is self.tabs.currentWidget():
                page.reload()
