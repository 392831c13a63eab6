"""The scoresheet on the screen: two views of one model, so that the totals stay in sight."""

from typing import TYPE_CHECKING

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QItemSelectionModel, QObject, QPoint, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QHeaderView, QScrollBar, QTableView, QWidget

from ohhell_desktop.engine.game import Cell
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.selection import MenuTarget, Place
from ohhell_desktop.text import play
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.sheet import PLAYER_COLUMNS, points_only
from ohhell_desktop.ui.drawing.canvas import RESTYLED, Canvas
from ohhell_desktop.ui.drawing.grid_metrics import GridMetrics, fit_grid
from ohhell_desktop.ui.drawing.painting import paint_on
from ohhell_desktop.ui.drawing.scene import Box, Shape
from ohhell_desktop.ui.drawing.sheet_style import SheetStyle
from ohhell_desktop.ui.drawing.theme import current_theme, text_scale
from ohhell_desktop.ui.widgets.clicks import ONE_CLICK
from ohhell_desktop.ui.widgets.controls import ROOT, Index, timer
from ohhell_desktop.ui.widgets.voice import screen_reader_active

from .accessibility import FocusProxy
from .delegates import CellDelegate, SheetHeader, TotalsDelegate
from .model import SheetModel

if TYPE_CHECKING:
    from .final_scores import FinalScores

SMALLEST_TYPE = 12.5
_FRAME = 2
_SETTLING_MS = 10
_BARS = {True: Qt.ScrollBarPolicy.ScrollBarAlwaysOn, False: Qt.ScrollBarPolicy.ScrollBarAlwaysOff}
_PAGE_KEYS = {
    Qt.Key.Key_PageUp: QScrollBar.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QScrollBar.SliderAction.SliderPageStepAdd,
}


class _Table(QTableView):
    """One view of the model.

    It leaves clicks to the keeper, who says where the cursor goes, and the focus to a `FocusProxy`.
    """

    def __init__(self, sheet: "SheetView", delegate: type[CellDelegate]) -> None:
        super().__init__(sheet)
        self._sheet, painting = sheet, (sheet.model, lambda: sheet.sheet_style, self)
        self.setHorizontalHeader(SheetHeader(Qt.Orientation.Horizontal, *painting))
        self.setVerticalHeader(SheetHeader(Qt.Orientation.Vertical, *painting))
        self.setModel(sheet.model)
        self.setItemDelegate(delegate(*painting))
        for header in self.horizontalHeader(), self.verticalHeader():
            # A header looks the same wherever the cursor is, so Qt need not repaint it.
            header.setSelectionModel(QItemSelectionModel(sheet.model, header))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setAutoScroll(False)
        self.setProperty(ONE_CLICK, True)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._settled = timer(self, _SETTLING_MS, lambda: self.viewport().setUpdatesEnabled(True))

    def fit(self, grid: GridMetrics, rows: range) -> None:
        self.verticalHeader().setFixedWidth(grid.hand_width)
        self.verticalHeader().setMinimumSectionSize(grid.row_height)
        self.horizontalHeader().setFixedHeight(grid.names_height)
        for index, width in enumerate(grid.widths):
            self.setColumnHidden(index, not width)
            self.setColumnWidth(index, width)
        for index in range(self.model().rowCount()):
            self.setRowHidden(index, index not in rows)
        self.updateGeometries()
        self.doItemsLayout()

    def paint_when_settled(self) -> None:
        """Hold back painting until Qt has resized the rows, which it does on timers of its own.

        Otherwise every cell is painted twice, before the panel and the TV show the key's result.
        """
        if self.isVisible():
            self.viewport().setUpdatesEnabled(False)
            self._settled.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            index = self.indexAt(event.position().toPoint())
            self._sheet.click(self._sheet.model.place_at(index))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """Ask for the menu of what was clicked.

        A name or a total is about that player, in no one hand.
        """
        model, at = self._sheet.model, self.viewport().mapFromGlobal(event.globalPos())
        row, index = self.rowAt(at.y()) if at.y() >= 0 else -1, self.columnAt(at.x())
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            row, index = self.currentIndex().row(), self.currentIndex().column()
        hand = row if 0 <= row < model.rowCount() - 1 else None
        player = model.columns[index].player if index >= 0 else None
        place = model.place_at(model.index(row, index)) if index >= 0 else None
        target = MenuTarget(hand, player, place if isinstance(place, Cell) else None)
        self._sheet.menu_wanted.emit(target, event.globalPos())


def _shape(sheet: Scoresheet) -> tuple[bool, bool]:
    """Whether the game has only final scores, and whether it has only points."""
    return sheet.game.totals_only, points_only(sheet.game)


class SheetView(QWidget):
    """The scoresheet widget, which sizes its type so that the whole game is in sight."""

    # The first carries a place or None, and the second a `MenuTarget` and where it is.
    place_clicked = Signal(object)
    menu_wanted = Signal(object, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self.model = SheetModel(self)
        self.sheet_style = SheetStyle(GridMetrics(SMALLEST_TYPE), current_theme())
        # The two places at which the Tab key stops.
        self.hands_stop = FocusProxy(self, tr("Scoresheet"))
        self.totals_stop = FocusProxy(self, tr("Totals"), self._standings)
        self.table, self.totals = _Table(self, CellDelegate), _Table(self, TotalsDelegate)
        self.final_scores: FinalScores | None = None
        self.totals.horizontalHeader().hide()
        self.totals.setHorizontalScrollBarPolicy(_BARS[False])
        self.totals.setVerticalScrollBarPolicy(_BARS[False])
        bars = self.table.horizontalScrollBar(), self.totals.horizontalScrollBar()
        for one, other in bars, bars[::-1]:
            one.valueChanged.connect(other.setValue)
        self.table.setCornerButtonEnabled(False)
        self._corner = Canvas(lambda box: self.sheet_style.caption(box, tr("Hand")), self.table)
        self.hands_stop.installEventFilter(self)
        self.totals_stop.installEventFilter(self)
        self.model.modelReset.connect(self._arrange)
        self.model.modelReset.connect(self.table.paint_when_settled)
        self.setFocusProxy(self.hands_stop)
        self.setMinimumSize(320, 200)

    def show_sheet(self, sheet: Scoresheet, cursor: Place | None = None) -> None:
        old = self.model.sheet
        if screen_reader_active():
            self.model.dataChanged.connect(self._rename, Qt.ConnectionType.UniqueConnection)
        self.model.show_sheet(sheet)
        if old and _shape(old) != _shape(sheet):
            self._arrange()
        current = self.model.index_of(cursor) if cursor else ROOT
        flags = QItemSelectionModel.SelectionFlag.ClearAndSelect
        self.table.selectionModel().setCurrentIndex(current, flags)
        if (not old or old.standings != sheet.standings) and not self.totals_stop.hasFocus():
            self.totals_stop.setAccessibleDescription(play.standings(sheet))
        if self.final_scores:
            self.final_scores.picked = cursor
            self.final_scores.refresh()
        self._follow(sheet)

    def _standings(self) -> str:
        return play.standings(self.model.sheet) if self.model.sheet else ""

    def click(self, place: object) -> None:
        self.setFocus()
        self.place_clicked.emit(place)

    def _rename(self, index: Index) -> None:
        """Tell a screen reader that a cell has changed, or it keeps what the cell once said."""
        for view in self.table, self.totals:
            table = QtGui.QAccessible.queryAccessibleInterface(view)
            # Qt counts the headers among a table's children.
            across = self.model.columnCount() + 1
            cell = table.child((index.row() + 1) * across + index.column() + 1)
            if cell and not view.isRowHidden(index.row()):
                renamed = QtGui.QAccessibleEvent(cell, QtGui.QAccessible.Event.NameChanged)
                QtGui.QAccessible.updateAccessibility(renamed)

    def _follow(self, sheet: Scoresheet) -> None:
        last, current = len(sheet.rows) - 1, self.table.currentIndex()
        if not self.table.selectionModel().hasSelection():
            current = self.model.index(last if sheet.hand is None else sheet.hand, 0)
        # The hand after it too, to see what is coming, and the other of a player's two numbers.
        self.table.scrollTo(current.sibling(min(current.row() + 1, last), current.column() ^ 1))
        self.table.scrollTo(current)

    def _arrange(self) -> None:
        if (sheet := self.model.sheet) is None:
            return
        room, hands = self.rect().adjusted(_FRAME, _FRAME, -_FRAME, -_FRAME), len(sheet.rows)
        only_totals, only_points = _shape(sheet)
        self.hands_stop.setGeometry(room)
        self.totals_stop.setGeometry(room)
        self.table.setVisible(not only_totals)
        self.totals.setVisible(not only_totals)
        if only_totals or self.final_scores:
            from .final_scores import FinalScores

            self.final_scores = self.final_scores or FinalScores(self, self.model, self.click)
            self.final_scores.setGeometry(room)
            self.final_scores.setVisible(only_totals)
        thickness = self.table.verticalScrollBar().sizeHint().width()
        least, mirrored = SMALLEST_TYPE * text_scale(), self.isRightToLeft()
        for bar in 0, thickness:
            size = room.width() - bar, room.height()
            grid = fit_grid(sheet.game, *size, least, points_only=only_points)
            across = grid.hand_width + sum(grid.widths) > room.width() - bar
            if grid.height(hands) + (thickness if across else 0) <= room.height():
                break
        self.sheet_style = SheetStyle(grid, current_theme(), mirrored)
        self.table.setVerticalScrollBarPolicy(_BARS[bar > 0])
        self.table.setHorizontalScrollBarPolicy(_BARS[across])
        foot = room.adjusted(0, room.height() - grid.totals_height, -bar, 0)
        corner = room.width() - grid.hand_width if mirrored else 0
        self.table.setGeometry(room.adjusted(0, 0, 0, -grid.totals_height))
        self.totals.setGeometry(foot.translated(bar if mirrored else 0, 0))
        self._corner.setGeometry(corner, 0, grid.hand_width, grid.names_height)
        self.table.fit(grid, range(hands))
        self.totals.fit(grid, range(hands, hands + 1))
        self.totals.clearSpans()
        for index, each in enumerate(self.model.columns):
            if each.holds == PLAYER_COLUMNS[0]:
                self.totals.setSpan(hands, index, 1, len(PLAYER_COLUMNS))
        self.update()
        self._follow(sheet)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # With NumLock off, the number pad's own are digits.
        on_pad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
        if not on_pad and (step := _PAGE_KEYS.get(Qt.Key(event.key()))):
            self.table.verticalScrollBar().triggerAction(step)
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.table.isVisible():
            self.table.contextMenuEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (*RESTYLED, QEvent.Type.LayoutDirectionChange):
            self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            # Only the frame tells of the focus.
            inside = self.rect().adjusted(_FRAME, _FRAME, -_FRAME, -_FRAME)
            self.update(QRegion(self.rect()) - QRegion(inside))
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = current_theme(), Box(0, 0, self.width(), self.height())
        ink = theme.green if self.hands_stop.hasFocus() else theme.edge
        ink = theme.amber if self.totals_stop.hasFocus() else ink
        paint_on(self, [Shape(box, theme.paper, _FRAME, ink, _FRAME)])
