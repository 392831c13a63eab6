"""What paints the scoresheet: delegates for its cells, and headers for its names and numbers."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableView

from ohhell_desktop.engine.game import PARTS
from ohhell_desktop.text.sheet import PLAYER_COLUMNS
from ohhell_desktop.ui.drawing.faces import sheet_name
from ohhell_desktop.ui.drawing.painting import paint
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.drawing.sheet_style import SheetStyle
from ohhell_desktop.ui.widgets.controls import Index

from .model import CELL_ROLE, SheetModel

# From a bid to the points, and from the tricks to the total.
_TO_SCORE = 2
# Gives the style as it is now.
Style = Callable[[], SheetStyle]


def _box(rect: QRect) -> Box:
    return Box(rect.x(), rect.y(), rect.width(), rect.height())


class CellDelegate(QStyledItemDelegate):
    """Paints one cell of the scoresheet."""

    def __init__(self, model: SheetModel, style: Style, view: QTableView) -> None:
        super().__init__(view)
        self._model, self._style, self._chosen = model, style, view.selectionModel()

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        painter.save()
        paint(painter, self.scene(_box(option.rect), index, self._chosen.isSelected(index)))
        painter.restore()

    def scene(self, box: Box, index: Index, current: bool) -> Scene:
        style, holds = self._style(), self._model.columns[index.column()].holds
        under = None
        if style.grid.stacked and holds in PARTS:
            under = index.sibling(index.row(), index.column() + _TO_SCORE).data(CELL_ROLE)
        scene = style.cell(box, holds, index.data(CELL_ROLE), under)
        return [*scene, style.cursor(box, holds)] if current else scene


class TotalsDelegate(CellDelegate):
    """Paints a player's rank and total. The view joins their cells of the last row into one."""

    def scene(self, box: Box, index: Index, current: bool) -> Scene:
        style, column = self._style(), self._model.columns[index.column()]
        if column.player is None:
            return style.foot(box, index.data(), divided=column.holds == "bids")
        total = index.sibling(index.row(), index.column() + len(PLAYER_COLUMNS) - 1)
        return style.total(box, index.data(CELL_ROLE), total.data(CELL_ROLE))


class SheetHeader(QHeaderView):
    """Paints the names over their columns, or the hands' numbers down the side."""

    def __init__(
        self, way: Qt.Orientation, model: SheetModel, style: Style, view: QTableView
    ) -> None:
        super().__init__(way, view)
        self._model, self._style = model, style
        self.setMinimumSectionSize(0)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        if way == Qt.Orientation.Vertical:
            # A number is coloured like its row. `headerDataChanged` would repaint every cell.
            model.dataChanged.connect(self._follow_row)

    def _follow_row(self, changed: Index) -> None:
        if changed.column() == 0:
            self.updateSection(changed.row())

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        style, box = self._style(), _box(rect)
        across = self.orientation() == Qt.Orientation.Horizontal
        scene = self._heading(box, section) if across else self._number(box, section)
        painter.setClipRect(rect)
        paint(painter, [style.ground(box, "plain"), *scene])

    def _heading(self, box: Box, section: int) -> Scene:
        style, columns, sheet = self._style(), self._model.columns, self._model.sheet
        column = columns[section]
        scene = style.caption(box, column.caption, column.holds)
        if column.player and sheet:
            first = section - PLAYER_COLUMNS.index(column.holds)
            own = [i for i in range(first, first + len(PLAYER_COLUMNS)) if self.sectionSize(i)]
            left = min(map(self.sectionViewportPosition, own))
            place = Box(left, 0, sum(map(self.sectionSize, own)), box.h)
            face = self._model.avatars.of_game(sheet.game)[column.player.id]
            scene += sheet_name(style, place, column.player, sheet.game.players, face)
        return scene

    def _number(self, box: Box, row: int) -> Scene:
        model, words = self._model, str(self._model.headerData(row, self.orientation()))
        if row == model.rowCount() - 1:
            return self._style().foot(box, words)
        return self._style().hand_number(box, words, model.index(row, 0).data(CELL_ROLE).state)
