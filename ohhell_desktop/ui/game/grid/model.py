"""The scoresheet as a table model: a row a hand, four columns a player, and the totals last."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.selection import Place, TrumpOf
from ohhell_desktop.text import play
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.sheet import (
    CellDisplay,
    SheetColumn,
    columns,
    forgotten_trumps,
    points_only,
    sheet_row,
    total_cells,
)
from ohhell_desktop.ui.widgets.controls import DISPLAY, ROOT, Index, as_html

_ROLE = Qt.ItemDataRole
_SPOKEN, _TOOLTIP = _ROLE.AccessibleTextRole, _ROLE.ToolTipRole
# A cell's `CellDisplay`, with its marks.
CELL_ROLE = _ROLE.UserRole


class SheetModel(QAbstractTableModel):
    """Serves a scoresheet's cells to Qt's views, and tells them which have changed."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.sheet: Scoresheet | None = None
        self.avatars = Avatars()
        self.columns: list[SheetColumn] = []
        self._rows: list[list[CellDisplay]] = []

    def show_sheet(self, sheet: Scoresheet) -> None:
        old, game, forgotten = self.sheet, sheet.game, forgotten_trumps(sheet)

        def cells(index: int) -> list[CellDisplay]:
            return sheet_row(sheet, index, forgotten=index in forgotten).cells

        if old is None or (self.columns, len(old.rows)) != (columns(game), len(sheet.rows)):
            self.beginResetModel()
            self.sheet, self.columns = sheet, columns(game)
            self._rows = [*map(cells, range(len(sheet.rows))), total_cells(sheet)]
            self.endResetModel()
        elif old is not sheet:
            self.sheet = sheet
            pairs = enumerate(zip(old.rows, sheet.rows, strict=True))
            alike = old.game.rules == game.rules
            changed = {
                i for i, (a, b) in pairs if not alike or (a.hand, a.scores) != (b.hand, b.scores)
            }
            # A late arrival's starting score stands in the row above their first.
            changed.add(max(0, min(changed, default=0) - 1))
            # The hand in play and a forgotten trump depend on the other hands.
            changed |= {index for index in (old.hand, sheet.hand) if index is not None}
            changed |= forgotten ^ {i for i, row in enumerate(self._rows) if row[1].forgotten}
            for index in changed:
                self._replace_row(index, cells(index))
            self._replace_row(len(sheet.rows), total_cells(sheet))

    def _replace_row(self, row: int, cells: list[CellDisplay]) -> None:
        old, self._rows[row] = self._rows[row], cells
        changed = {each.player for i, each in enumerate(self.columns) if cells[i] != old[i]}
        # A player's cells change together, because a view may show two of them in one.
        for index, column in enumerate(self.columns):
            if column.player in changed:
                self.dataChanged.emit(self.index(row, index), self.index(row, index))

    def place_at(self, index: Index) -> Place | None:
        in_a_hand = 0 <= index.row() < len(self._rows) - 1
        return self.columns[index.column()].place(index.row()) if in_a_hand else None

    def index_of(self, place: Place) -> QModelIndex:
        if isinstance(place, TrumpOf):
            return self.index(place.hand, self.columns.index(SheetColumn("trump")))
        column = [each.place(place.hand) for each in self.columns].index(place)
        # With no count to correct, what is typed is the points, in the next column.
        game = self.sheet and self.sheet.game
        written = game and game.hands[place.hand].as_written and points_only(game)
        return self.index(place.hand, column + 1 if written else column)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if not self.sheet or not index.isValid():
            return None
        row, column = index.row(), index.column()
        if role in (CELL_ROLE, DISPLAY):
            return self._rows[row][column] if role == CELL_ROLE else self._rows[row][column].text
        if role not in (_SPOKEN, _TOOLTIP):
            return None
        if row == len(self.sheet.rows):
            sentence = play.standings(self.sheet)
        else:
            sentence = self.columns[column].sentence(self.sheet, row)
        return sentence if role == _SPOKEN else as_html(sentence)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> object:
        vertical = orientation == Qt.Orientation.Vertical
        if role != DISPLAY or not 0 <= section < len(self._rows if vertical else self.columns):
            return None
        if vertical:
            return str(section + 1) if section < len(self._rows) - 1 else tr("Total")
        column = self.columns[section]
        return f"{column.player.name}\n{column.caption}" if column.player else column.caption
