"""Forms for a game's date, and for a past game of which only the final scores are known."""

import re
from collections.abc import Callable

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from ohhell_desktop.engine.limits import MAX_PLAYERS
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.storage.library.summaries import GameSummary
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.theme import scaled
from ohhell_desktop.ui.widgets.controls import ENTER, line_edit
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.fields import DateEdit, NameEdit, WhenEdit
from ohhell_desktop.ui.widgets.layout import tab_order

_FIRST_ROWS = 4


def ask_date(parent: QWidget, archive: Archive, game: GameSummary) -> None:
    """Open the form that changes a game's date."""
    about = tr("The day on which this game was played. Its night runs until six in the morning.")
    form = FormDialog(parent, tr("Date"), about)
    edit = WhenEdit(game)
    form.field(tr("Played on"), edit)
    form.ask(tr("Save"), lambda: archive.set_date(game.id, edit.night, edit.time_of_day))


class PastGameForm(FormDialog):
    """The form that adds a game from its final scores, and gives its id to `added`."""

    def __init__(self, parent: QWidget, archive: Archive, added: Callable[[str], object]) -> None:
        about = tr("A game of which you have only the final scores. It counts in wins and ratings.")
        super().__init__(parent, tr("Add a past game"), about)
        self._archive, self._added = archive, added
        self._known: list[str] = []
        self._date = WhenEdit()
        self.field(tr("Played on"), self._date)
        self._grid = QGridLayout()
        self._rows: list[tuple[NameEdit, QLineEdit]] = []
        self._lowest = QCheckBox(tr("The lowest total wins"))
        self.body.addLayout(self._grid)
        self.body.addWidget(self._lowest)
        for _ in range(_FIRST_ROWS):
            self._add_row()
        self.add_button(tr("Add the game"), self._add, primary=True)
        self.run(archive.known_names(), self._known.extend)

    def _add_row(self) -> None:
        seat = len(self._rows) + 1
        name = NameEdit(lambda: self._known)
        name.setAccessibleName(tr("Player {seat}", seat=seat))
        name.setPlaceholderText(name.accessibleName())
        score = line_edit(tr("Score of player {seat}", seat=seat), hint=tr("Score"))
        score.setFixedWidth(scaled(90))
        self._grid.addWidget(name, seat, 0)
        self._grid.addWidget(score, seat, 1)
        tab_order(self._rows[-1][1] if self._rows else self._date.time_edit, name, score)
        self._rows.append((name, score))
        name.entered.connect(lambda: score.setFocus() if name.text() else self._add())
        name.textEdited.connect(self._grow)

    def _grow(self) -> None:
        if self._rows[-1][0].text() and len(self._rows) < MAX_PLAYERS:
            self._add_row()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # "Type, then Enter" must not add a game with half its players.
        if event.key() in ENTER and isinstance(self.focusWidget(), QLineEdit | DateEdit):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _add(self) -> None:
        scores = []
        for name, score in self._rows:
            typed = score.text().strip().replace("−", "-")
            if re.fullmatch(r"[-+]?[0-9]{1,9}", typed):
                scores.append((name.text(), int(typed)))
            elif typed or name.text().strip():
                who = name.text()[:40]
                self.show_message(tr("Give “{name}” a whole number as a score.", name=who))
                score.setFocus()
                return

        def add() -> None:
            when, lowest = self._date, self._lowest.isChecked()
            self._added(self._archive.add_past_game(when.night, when.time_of_day, scores, lowest))

        if self.attempt(add):
            self.accept()
