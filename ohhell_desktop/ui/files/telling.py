"""Where the user says what the picked column of a file holds."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from ...engine.names import tidy
from ...exchange.corrections import corrected, forgotten, turned_round
from ...exchange.layout import Meaning, Told
from ...text.imports import FIELDS, field_name
from ...text.translate import tr
from ..widgets.controls import Choice, button, caption, line_edit
from ..widgets.layout import STRETCH, column, row
from .file_grid import FileGrid

# The reader's words for what it could not settle, which are no answer.
_UNSETTLED = "score", "number"


class Telling(QWidget):
    """`told` holds the corrections, by the shape of the table that they are for."""

    changed = Signal()

    def __init__(self, grid: FileGrid, told: dict[str, Told]) -> None:
        super().__init__()
        self._grid, self.told, self._showing = grid, told, False
        self._field = Choice().narrow()
        self._player = line_edit(tr("Player"), hint=tr("Name"))
        # Translators: on the sheet, each hand of the game has a column and not a row.
        self._turned = QCheckBox(tr("The hands run across"))
        self._forget = button(tr("Guess again"), self._guess_again)
        labels = (
            # Translators: before a list with Bid, Tricks, Points and the like.
            caption(tr("The picked cells hold"), self._field),
            caption(tr("Player"), self._player),
        )
        first = row(labels[0], self._field, labels[1], self._player)
        self.setLayout(column(first, row(self._turned, STRETCH, self._forget)))
        grid.picked.connect(self._show)
        self._field.currentIndexChanged.connect(self._correct)
        self._player.editingFinished.connect(self._correct)
        self._turned.clicked.connect(self._turn)

    def _show(self) -> None:
        table, place = self._grid.place
        meaning = table.layout.meanings[place] if table else Meaning()
        fields = dict.fromkeys([*(f for f in FIELDS if f not in _UNSETTLED), meaning.field])
        self._showing = True
        self._field.offer((field_name(field), field) for field in fields)
        self._field.choose(meaning.field)
        self._showing = False
        self._player.setText(meaning.player)
        self._turned.setChecked(bool(table and table.layout.turned))
        self._forget.setEnabled(bool(table and table.layout.told))
        for control in self._field, self._player, self._turned:
            control.setEnabled(table is not None)

    def _correct(self) -> None:
        table, place = self._grid.place
        meaning = Meaning(str(self._field.value), tidy(self._player.text()))
        if table and not self._showing and meaning != table.layout.meanings[place]:
            self._tell(corrected(self.told, table, place, meaning))

    def _turn(self) -> None:
        if table := self._grid.place[0]:
            self._tell(turned_round(self.told, table))

    def _guess_again(self) -> None:
        if table := self._grid.place[0]:
            self._tell(forgotten(self.told, table))

    def _tell(self, told: dict[str, Told]) -> None:
        self.told = told
        self.changed.emit()
