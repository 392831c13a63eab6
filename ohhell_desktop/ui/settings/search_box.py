"""A combo box that opens as a list to search, with a line about each item."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.ui.drawing.painting import paint
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, text
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import ENTER, ComboBox, Index, Label, line_edit
from ohhell_desktop.ui.widgets.layout import column
from ohhell_desktop.ui.widgets.voice import announce

_ROLE = Qt.ItemDataRole
_LINE, _WORDS = _ROLE.AccessibleDescriptionRole, _ROLE.UserRole
_LIST_KEYS = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class SearchItem(NamedTuple):
    """One item of the list. It is found by the words of its `name` and `line`, and by `also`."""

    name: str
    value: object
    line: str
    also: str = ""


class SearchWords(NamedTuple):
    """What a list is called, what its search field is called and says, and what no match says."""

    name: str
    search: str
    hint: str
    nothing: str


class _TwoLines(QStyledItemDelegate):
    """Paints an item's name with its description underneath."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, scaled(44))

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        theme, box = current_theme(), Box(*option.rect.getRect())
        chosen = QStyle.StateFlag.State_Selected in option.state
        name, line = box.inset(10, 3).cut_top(scaled(21))
        ink, soft = (theme.on_green, theme.on_green) if chosen else (theme.ink, theme.soft)
        scene: Scene = [
            Shape(box, theme.green if chosen else theme.paper),
            text(name, index.data(), scaled(14), ink, SEMIBOLD, "left"),
            text(line, index.data(_LINE), scaled(12), soft, align="left"),
        ]
        painter.save()
        paint(painter, scene)
        painter.restore()


class _Finder(QFrame):
    """The pop-up list, with its search field."""

    def __init__(self, box: ComboBox, words: SearchWords) -> None:
        super().__init__(box, Qt.WindowType.Popup)
        self._box = box
        self.setProperty("tone", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.search = line_edit(words.search, hint=words.hint)
        self._list = QListView()
        self._list.setAccessibleName(words.name)
        self._list.setModel(box.model())
        self._list.setItemDelegate(_TwoLines(self))
        self._list.setFrameShape(QFrame.Shape.NoFrame)
        self._list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setCurrentIndex(box.model().index(box.currentIndex(), 0))
        self._none = Label(words.nothing, "soft")
        self._none.hide()
        self.setLayout(column(self.search, self._none, self._list, gap=6, margin=6))
        self._list.clicked.connect(self._choose)
        self.search.textChanged.connect(self._filter)
        self.search.setFocus()

    def _filter(self, wanted: str) -> None:
        """Show the items that have most of the words, as long as they have half of them."""
        box, rows = self._box, range(self._box.count())
        # A word counts at the start of one, so that "tie" is not found in "penalties".
        words = [re.compile(rf"(?<!\w){re.escape(word)}") for word in name_key(wanted).split()]
        texts = [box.itemData(row, _WORDS) for row in rows]
        hits = [len([word for word in words if word.search(text)]) for text in texts]
        found = [row for row in rows if hits[row] == max(hits) and 2 * hits[row] >= len(words)]
        for row in rows:
            self._list.setRowHidden(row, row not in found)
        # An item of that very name comes before one that only mentions it.
        named = [row for row in found if name_key(wanted) in name_key(box.itemText(row))]
        self._list.setCurrentIndex(box.model().index([*named, *found, -1][0], 0))
        self._none.setVisible(not found)
        self._say_current()

    def _say_current(self) -> None:
        """Announce the current item. The focus stays in the search field, so Orca would not."""
        at = self._list.currentIndex()
        announce(self._box, f"{at.data()}. {at.data(_LINE)}" if at.isValid() else self._none.text())

    def _choose(self) -> None:
        if self._list.currentIndex().isValid():
            row = self._list.currentIndex().row()
            self.close()
            self._box.setCurrentIndex(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._choose()
        elif event.key() in _LIST_KEYS:
            self._list.keyPressEvent(event)
            self._say_current()
            event.accept()
        else:
            super().keyPressEvent(event)


class SearchBox(ComboBox):
    """A combo box that opens a list to search in place of its own."""

    def __init__(self, name: str, words: SearchWords) -> None:
        super().__init__()
        self._words = words
        self.setAccessibleName(name)
        self.narrow()

    def offer(self, items: Sequence[SearchItem]) -> None:
        self.set_options((item.name, item.value) for item in items)
        for row, item in enumerate(items):
            self.setItemData(row, item.line, _LINE)
            self.setItemData(row, name_key(f"{item.name} {item.line} {item.also}"), _WORDS)

    def showPopup(self) -> None:
        self._find("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            self._find(event.text())
        elif event.key() in _LIST_KEYS and self.currentIndex() < 0:
            self._find("")
        else:
            super().keyPressEvent(event)

    def _find(self, typed: str) -> None:
        finder, corner = _Finder(self, self._words), self.mapToGlobal(self.rect().bottomLeft())
        screen = self.screen().availableGeometry()
        height = min(scaled(450), screen.height())
        # Near the bottom of the screen the list opens upwards.
        fits_below = corner.y() + height <= screen.bottom()
        top = corner.y() if fits_below else max(screen.top(), corner.y() - self.height() - height)
        finder.setGeometry(corner.x(), top, self.width(), height)
        finder.search.setText(typed)
        finder.show()
