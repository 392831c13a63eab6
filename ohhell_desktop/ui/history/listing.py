"""A table of things, a row each, which a click on a heading sorts."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QCollator,
    QItemSelection,
    QItemSelectionModel,
    QLocale,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QPushButton, QStyledItemDelegate, QTableView

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import Dated
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import locale, tr
from ohhell_desktop.ui.drawing.painting import paint
from ohhell_desktop.ui.drawing.scene import stroke, width_of
from ohhell_desktop.ui.drawing.theme import BASE_PIXELS, BOLD, colour, current_theme, font, scaled
from ohhell_desktop.ui.widgets.controls import DISPLAY, ENTER, ROOT, Index, as_html, button

_ROLE, _ALIGN = Qt.ItemDataRole, Qt.AlignmentFlag
_TOOLTIP, _ALIGNMENT = _ROLE.ToolTipRole, _ROLE.TextAlignmentRole
_ICON, _INK, _FONT = _ROLE.DecorationRole, _ROLE.ForegroundRole, _ROLE.FontRole
_LEFT, _RIGHT = _ALIGN.AlignLeft | _ALIGN.AlignVCenter, _ALIGN.AlignRight | _ALIGN.AlignVCenter
_CENTRED_LINES = _ALIGN.AlignCenter | Qt.TextFlag.TextWordWrap
_PADDING = 16
_ASCENDING, _DESCENDING = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder


class ListColumn(NamedTuple):
    """One column of a `Listing`.

    `share` is its part of the room beyond `width`. `order` is highest for the best, which a first
    click puts first. With no `order`, it sorts by its text. A `figure` is never cut short.
    """

    heading: str
    text: Callable[[Any], str]
    order: Callable[[Any], Any] | None = None
    width: int = 0
    figure: bool = False
    about: str = ""
    share: int = 0
    icon: Callable[[Any], object] | None = None
    ink: Callable[[Any], str] | None = None
    bold: bool = False


def date_column(game_of: Callable[[Any], Dated]) -> ListColumn:
    """A column of games' dates, as wide as the language's longest month makes one."""
    widest = max(
        width_of(format_date(date(2000, month, 20)), BASE_PIXELS) for month in range(1, 13)
    )
    return ListColumn(
        tr("Date"),
        lambda item: format_date(game_of(item).night),
        lambda item: game_of(item).order_played,
        round(widest) + 22,
    )


class _Model(QAbstractTableModel):
    """The rows that a `Listing` shows."""

    def __init__(self, columns: Sequence[ListColumn], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.items: list[Any] = []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if not index.isValid():
            return None
        column, item = self.columns[index.column()], self.items[index.row()]
        if role == DISPLAY:
            return column.text(item)
        if role == _TOOLTIP and (text := column.text(item)):
            return as_html(text)
        if role == _ALIGNMENT:
            return _RIGHT if column.figure else _LEFT
        if role == _ICON and column.icon:
            return column.icon(item)
        if role == _INK and column.ink:
            return colour(column.ink(item))
        return font(scaled(BASE_PIXELS), BOLD) if role == _FONT and column.bold else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> object:
        if orientation == Qt.Orientation.Vertical:
            return None
        column = self.columns[section]
        answers: dict[int, object] = {
            DISPLAY: column.heading,
            _TOOLTIP: as_html(column.about) if column.about else None,
            _ALIGNMENT: _RIGHT if column.figure else _LEFT,
            _ROLE.InitialSortOrderRole: (_DESCENDING if column.order else _ASCENDING).value,
        }
        return answers.get(role)


class WholeEntries(QStyledItemDelegate):
    """Cuts a list that is too long for its cell after a comma, and so never within a score."""

    def initStyleOption(self, option: Any, index: Index) -> None:
        super().initStyleOption(option, index)
        room = option.rect.width() - _PADDING
        shown = option.fontMetrics.elidedText(option.text, Qt.TextElideMode.ElideRight, room)
        if shown != option.text:
            whole = shown.rpartition(", ")[0]
            option.text = f"{whole}, …" if whole else re.sub(r"[\s\d−]*…", "…", shown)


class Listing(QTableView):
    """A table with a row for each item, which can be sorted and searched.

    `identity` tells an item again in a newer list, so that it stays chosen. At first the list is
    sorted by its first column.
    """

    chosen_changed = Signal()

    def __init__(
        self, name: str, columns: Sequence[ListColumn], identity: Callable[[Any], object]
    ) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self._model, self._identity = _Model(columns, self), identity
        self._sorted: list[Any] = []
        self._words: Mapping[Any, str] = {}
        self._when_empty = self._search = ""
        self.setModel(self._model)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.size_rows(30, 22)
        header = _SortHeader(Qt.Orientation.Horizontal, self, sectionsClickable=True)
        self.setHorizontalHeader(header)
        header.setSortIndicator(0, _DESCENDING)
        self._least = [
            max(scaled(column.width), self.fontMetrics().horizontalAdvance(column.heading) + 32)
            for column in columns
        ]
        self.setMinimumWidth(sum(self._least) + self.verticalScrollBar().sizeHint().width() + 4)
        header.sortIndicatorChanged.connect(lambda: self._sort(self._sorted))
        self.selectionModel().selectionChanged.connect(self.chosen_changed)

    def size_rows(self, height: int, icon_side: int) -> None:
        self.verticalHeader().setDefaultSectionSize(scaled(height))
        self.setIconSize(QSize(scaled(icon_side), scaled(icon_side)))

    @property
    def items(self) -> list[Any]:
        """The items that are listed, in their order."""
        return self._model.items

    @property
    def chosen(self) -> list[Any]:
        spans = self.selectionModel().selection()
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}  # type: ignore[attr-defined]
        return [self.items[row] for row in sorted(rows)]

    @property
    def current(self) -> Any:
        """The chosen item, or None unless just one is chosen."""
        return chosen[0] if len(chosen := self.chosen) == 1 else None

    def button(
        self, text: str, act: Callable[[Any], object], *, primary: bool = False
    ) -> QPushButton:
        """Make a button that acts on the chosen item.

        Enter and a double click on a row press the `primary` one.
        """
        made = button(text, lambda: act(self.current), primary=primary)
        made.setEnabled(False)
        self.chosen_changed.connect(lambda: made.setEnabled(self.current is not None))
        if primary:
            self.activated.connect(made.click)
        return made

    def show_items(
        self, items: Sequence[Any], when_empty: str, words: Mapping[Any, str] = {}
    ) -> None:
        """Show these items. `words` are the name keys that a search looks in, by identity."""
        self._when_empty, self._words = when_empty, words
        self._sort(items)
        for index, column in enumerate(self._model.columns):
            if column.figure:
                longest = max(map(column.text, items), key=len, default="")
                wide = round(width_of(longest, scaled(BASE_PIXELS), BOLD)) + _PADDING
                self._least[index] = max(self._least[index], wide)
        self._share_out()

    def _sort(self, items: Sequence[Any]) -> None:
        header, collator = self.horizontalHeader(), QCollator(QLocale(locale()))
        column = self._model.columns[header.sortIndicatorSection()]
        # Windows cannot make the key of an empty text.
        key = column.order or (lambda item: collator.sortKey(column.text(item) or " "))
        self._sorted = sorted(items, key=key, reverse=header.sortIndicatorOrder() == _DESCENDING)
        self.search(self._search)

    def search(self, text: str) -> None:
        """List only the items that have each of these words."""
        self._search, found, before = text, self._sorted, self.chosen
        for word in name_key(text).split():
            found = [item for item in found if word in self._words[self._identity(item)]]
        self._model.beginResetModel()
        self._model.items = found
        self._model.endResetModel()
        self.choose(before)

    def choose(self, items: Sequence[Any]) -> None:
        """Select these items or, if none of them is listed, the first."""
        wanted, selection = set(map(self._identity, items)), QItemSelection()
        rows = [row for row, item in enumerate(self.items) if self._identity(item) in wanted]
        found = [self._model.index(row, 0) for row in rows or [0]]
        for index in found:
            selection.select(index, index)
        flag = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(found[0], flag.NoUpdate)
        self.selectionModel().select(selection, flag.ClearAndSelect | flag.Rows)
        self.chosen_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # On macOS Qt takes Return for a wish to edit the cell.
        if event.key() in ENTER and self.currentIndex().isValid():
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def show_column(self, index: int, shown: bool) -> None:
        self.setColumnHidden(index, not shown)
        self._share_out()

    def _share_out(self) -> None:
        columns = {n: c for n, c in enumerate(self._model.columns) if not self.isColumnHidden(n)}
        spare = max(0, self.viewport().width() - sum(self._least[n] for n in columns))
        shares = sum(column.share for column in columns.values())
        for index, column in columns.items():
            self.setColumnWidth(index, self._least[index] + spare * column.share // shares)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_out()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.items:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour(current_theme().soft))
                room = self.viewport().rect().adjusted(24, 0, -24, 0)
                painter.drawText(room, _CENTRED_LINES, self._when_empty)


class _SortHeader(QHeaderView):
    """Column headings that draw their own arrow for the order.

    The arrow stands over its heading. Qt's own covers one that is set right, or clips it.
    """

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.save()
        super().paintSection(painter, rect, section)
        painter.restore()
        if section == self.sortIndicatorSection():
            x, half = rect.center().x(), scaled(4)
            tip, ends = rect.y() + scaled(4), rect.y() + scaled(8)
            if self.sortIndicatorOrder() == _DESCENDING:
                tip, ends = ends, tip
            points: list[tuple[float, float]] = [(x - half, ends), (x, tip), (x + half, ends)]
            paint(painter, [stroke(points, current_theme().soft, 1.5)])
