"""A tab above the sheet for each game of the night that is in play, where there are several."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker

from ohhell_desktop.scorekeeping.library.tonight import Tonight
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.text.formats import format_list
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.controls import TabBar, escape_mnemonic, listen


class TableTabs(TabBar):
    """The tabs that switch between the night's games in play."""

    def __init__(self, open_game: OpenGame, tonight: Tonight, go_to: Callable[[str], None]) -> None:
        super().__init__(tr("Games in play"))
        self._open_game, self._tonight, self._go_to = open_game, tonight, go_to
        self._ids: list[str] = []
        self._label: object = None
        self.setExpanding(False)
        self.currentChanged.connect(self._choose)
        listen(self, self._show, tonight.changed)
        listen(self, self._follow, open_game.changed)

    def _follow(self) -> None:
        record = self._open_game.record
        label = record and (record.id, record.game.title, record.game.players)
        if self._ids and label != self._label:
            self._label = label
            self._show()

    def _show(self) -> None:
        tables, opened = self._tonight.tables, self._open_game.record
        tables = tables if len(tables) > 1 else []
        self._ids = [record.id for record in tables]
        with QSignalBlocker(self):
            while self.count() != len(tables):
                self.addTab("") if self.count() < len(tables) else self.removeTab(0)
            for number, record in enumerate(tables):
                names = (player.name for player in record.game.present)
                self.setTabText(number, escape_mnemonic(record.game.title or format_list(names)))
                if opened and record.id == opened.id:
                    self.setCurrentIndex(number)
        self.setVisible(bool(tables))

    def _choose(self, number: int) -> None:
        self._go_to(self._ids[number])
        # If it could not be opened, the mark goes back.
        self._show()
