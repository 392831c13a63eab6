"""A table of things, a row each, which a click on a heading sorts."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QCollator,
    QItemSelection,
    QItemSelectionModel,
    QLocale,
    QRect,
    QSortFilterProxyModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import Dated
from ohhell_desktop.text.formats import format_date
from ohhell_desktop.text.i18n import locale, tr
from ohhell_desktop.ui.drawing.painting import paint
from ohhell_desktop.ui.drawing.scene import stroke, width_of
from ohhell_desktop.ui.drawing.theme import BASE_PIXELS, BOLD, colour, current_theme, font, scaled
from ohhell_desktop.ui.widgets.controls import DISPLAY, ENTER, ROOT, Index, as_html, search_pattern

_ROLE, _ALIGN = Qt.ItemDataRole, Qt.AlignmentFlag
_TOOLTIP, _ALIGNMENT, _WORDS = _ROLE.ToolTipRole, _ROLE.TextAlignmentRole, _ROLE.UserRole
_ICON, _INK, _FONT = _ROLE.DecorationRole, _ROLE.ForegroundRole, _ROLE.FontRole
_LEFT, _RIGHT = _ALIGN.AlignLeft | _ALIGN.AlignVCenter, _ALIGN.AlignRight | _ALIGN.AlignVCenter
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
    """The items of a `Listing`, sorted by one column."""

    def __init__(self, columns: Sequence[ListColumn], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.items: list[Any] = []
        self.words: Callable[[Any], str] = str

    def put(self, items: Sequence[Any], index: int, order: Qt.SortOrder) -> None:
        # By keys, once each. The proxy would call into Python for every comparison.
        column, collator = self.columns[index], QCollator(QLocale(locale()))
        self.beginResetModel()
        self.items = sorted(items, key=column.order or (lambda i: collator.sortKey(column.text(i))))
        if order == _DESCENDING:
            self.items.reverse()
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if role == _WORDS:
            return self.words(self.items[index.row()])
        if role == _ICON and index.isValid() and (icon := self.columns[index.column()].icon):
            return icon(self.items[index.row()])
        if role not in (DISPLAY, _TOOLTIP, _ALIGNMENT, _INK, _FONT) or not index.isValid():
            return None
        column = self.columns[index.column()]
        if role == _INK:
            return colour(column.ink(self.items[index.row()])) if column.ink else None
        if role == _FONT:
            return font(scaled(BASE_PIXELS), BOLD) if column.bold else None
        if role == _ALIGNMENT:
            return _RIGHT if column.figure else _LEFT
        text = column.text(self.items[index.row()])
        return text if role == DISPLAY else as_html(text) if text else None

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
            option.text = (shown.rpartition(", ")[0] or re.sub(r"[\s\d−]*…", "", shown)) + "…"


class Listing(QTableView):
    """A table with a row for each item, which can be sorted and searched.

    `identity` tells an item again in a newer list, so that it stays chosen.
    """

    chosen_changed = Signal()

    def __init__(
        self,
        name: str,
        columns: Sequence[ListColumn],
        identity: Callable[[Any], object],
        sort_by: int,
    ) -> None:
        super().__init__()
        self._model, self._identity = _Model(columns, self), identity
        self._when_empty = ""
        self._found = QSortFilterProxyModel(self, filterRole=_WORDS)
        self._found.setSourceModel(self._model)
        self.setModel(self._found)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(scaled(30))
        header = SortHeader(self)
        self.setHorizontalHeader(header)
        header.setSortIndicator(sort_by, _DESCENDING)
        self._least = [
            max(scaled(column.width), self.fontMetrics().horizontalAdvance(column.heading) + 32)
            for column in columns
        ]
        self.setMinimumWidth(sum(self._least) + self.verticalScrollBar().sizeHint().width() + 4)
        header.sortIndicatorChanged.connect(lambda: self._put(self._model.items))
        self.selectionModel().selectionChanged.connect(self.chosen_changed)

    def _at(self, rows: Iterable[int]) -> list[Any]:
        places = (self._found.mapToSource(self._found.index(row, 0)) for row in rows)
        return [self._model.items[place.row()] for place in places]

    @property
    def items(self) -> list[Any]:
        return self._at(range(self._found.rowCount()))

    @property
    def chosen(self) -> list[Any]:
        spans = self.selectionModel().selection()
        return self._at(sorted({row for s in spans for row in range(s.top(), s.bottom() + 1)}))  # type: ignore[attr-defined]

    def show_items(
        self, items: Sequence[Any], when_empty: str, words: Mapping[Any, str] = {}
    ) -> None:
        """Show these items. `words` are what a search looks in, by each item's identity."""
        self._when_empty = when_empty
        self._model.words = lambda item: name_key(words.get(self._identity(item), ""))
        self._put(items)
        for index, column in enumerate(self._model.columns):
            if column.figure:
                longest = max(map(column.text, items), key=len, default="")
                wide = round(width_of(longest, scaled(BASE_PIXELS), BOLD)) + _PADDING
                self._least[index] = max(self._least[index], wide)
        self._share_out()

    def search(self, text: str) -> None:
        self._found.setFilterRegularExpression(search_pattern(text))
        self.choose(self.chosen)

    def _put(self, items: Sequence[Any]) -> None:
        header, before = self.horizontalHeader(), self.chosen
        self._model.put(items, header.sortIndicatorSection(), header.sortIndicatorOrder())
        self.choose(before)

    def choose(self, items: Sequence[Any]) -> None:
        """Select these items or, if none of them is listed, the first."""
        wanted, selection = set(map(self._identity, items)), QItemSelection()
        rows = (row for row, item in enumerate(self._model.items) if self._identity(item) in wanted)
        found = [self._found.mapFromSource(self._model.index(row, 0)) for row in rows]
        found = [index for index in found if index.isValid()] or [self._found.index(0, 0)]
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
        if not self._found.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour(current_theme().soft))
                room = self.viewport().rect().adjusted(24, 0, -24, 0)
                painter.drawText(
                    room, _ALIGN.AlignCenter | Qt.TextFlag.TextWordWrap, self._when_empty
                )


class SortHeader(QHeaderView):
    """Column headings that draw their own arrow for the order.

    The arrow stands over its heading. Qt's own covers one that is set right, or clips it.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self.setSectionsClickable(True)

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
