"""Where the user says what the picked column of a file holds."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from ohhell_desktop.engine.names import clean_text
from ohhell_desktop.exchange.importer.column_map import Meaning, Overrides
from ohhell_desktop.exchange.importer.overrides import (
    with_meaning,
    with_transposition,
    without_overrides,
)
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.imports import FIELDS, field_name
from ohhell_desktop.ui.widgets.controls import ComboBox, button, caption, line_edit
from ohhell_desktop.ui.widgets.layout import STRETCH, column, row

from .file_grid import FileGrid


class ColumnEditor(QWidget):
    """The controls under a file's cells, which correct what a column was taken for.

    `overrides` holds the corrections, by the shape of the table that they are for.
    """

    changed = Signal()

    def __init__(self, grid: FileGrid, overrides: dict[str, Overrides]) -> None:
        super().__init__()
        self._grid, self.overrides, self._showing = grid, overrides, False
        self._field = ComboBox().narrow()
        self._player = line_edit(tr("Player"), hint=tr("Name"))
        # Translators: on the sheet, each hand of the game has a column and not a row.
        self._transposed = QCheckBox(tr("The hands run across"))
        self._forget = button(tr("Guess again"), self._guess_again)
        labels = (
            # Translators: before a list with Bid, Tricks, Points and the like.
            caption(tr("The picked cells hold"), self._field),
            caption(tr("Player"), self._player),
        )
        first = row(labels[0], self._field, labels[1], self._player)
        self.setLayout(column(first, row(self._transposed, STRETCH, self._forget)))
        grid.picked.connect(self._show)
        self._field.currentIndexChanged.connect(self._correct)
        self._player.editingFinished.connect(self._correct)
        self._transposed.clicked.connect(self._turn)

    def _show(self) -> None:
        table, place = self._grid.place
        meaning = table.layout.meanings[place] if table else Meaning()
        fields = dict.fromkeys([*FIELDS, meaning.field])
        self._showing = True
        self._field.set_options((field_name(field), field) for field in fields)
        self._field.choose(meaning.field)
        self._showing = False
        self._player.setText(meaning.player)
        self._transposed.setChecked(bool(table and table.layout.transposed))
        self._forget.setEnabled(bool(table and table.layout.overrides))
        for control in self._field, self._player, self._transposed:
            control.setEnabled(table is not None)

    def _correct(self) -> None:
        table, place = self._grid.place
        meaning = Meaning(str(self._field.value), clean_text(self._player.text()))
        if table and not self._showing and meaning != table.layout.meanings[place]:
            self._tell(with_meaning(self.overrides, table, place, meaning))

    def _turn(self) -> None:
        if table := self._grid.place[0]:
            self._tell(with_transposition(self.overrides, table))

    def _guess_again(self) -> None:
        if table := self._grid.place[0]:
            self._tell(without_overrides(self.overrides, table))

    def _tell(self, overrides: dict[str, Overrides]) -> None:
        self.overrides = overrides
        self.changed.emit()
