"""A box of rule sets that opens as a list to search, with a line on each."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, QSortFilterProxyModel, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.rule_sets import RULE_SET_INFO, rule_set_line
from ohhell_desktop.ui.drawing.painting import paint
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, text
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import (
    ENTER,
    ComboBox,
    Index,
    Label,
    line_edit,
    search_pattern,
)
from ohhell_desktop.ui.widgets.layout import column
from ohhell_desktop.ui.widgets.voice import announce

_ROLE = Qt.ItemDataRole
_LINE, _WORDS = _ROLE.AccessibleDescriptionRole, _ROLE.UserRole
_LIST_KEYS = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class _TwoLines(QStyledItemDelegate):
    """Paints a rule set's name with its description underneath."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, scaled(44))

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        theme, box = current_theme(), Box(*option.rect.getRect())
        chosen = QStyle.StateFlag.State_Selected in option.state
        name, line = box.inset(10, 3).cut_top(scaled(21))
        scene: Scene = [
            Shape(box, theme.green if chosen else theme.paper),
            text(
                name,
                index.data(),
                scaled(14),
                theme.on_green if chosen else theme.ink,
                SEMIBOLD,
                "left",
            ),
            text(
                line,
                index.data(_LINE),
                scaled(12),
                theme.on_green if chosen else theme.soft,
                align="left",
            ),
        ]
        painter.save()
        paint(painter, scene)
        painter.restore()


class _Finder(QFrame):
    """The pop-up list of rule sets, with its search field."""

    def __init__(self, box: ComboBox) -> None:
        super().__init__(box, Qt.WindowType.Popup)
        self._box = box
        self.setProperty("tone", "card")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._found = QSortFilterProxyModel(self, filterRole=_WORDS)
        self._found.setSourceModel(box.model())
        self.search = line_edit(
            tr("Search the rule sets"), hint=tr("Type any name that the game goes by")
        )
        self._list = QListView()
        self._list.setAccessibleName(tr("Rule sets"))
        self._list.setModel(self._found)
        self._list.setItemDelegate(_TwoLines(self))
        self._list.setFrameShape(QFrame.Shape.NoFrame)
        self._list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setCurrentIndex(self._found.index(box.currentIndex(), 0))
        self._none = Label(
            tr("No rule set goes by that name. Clear it, pick one like yours, and change that."),
            "soft",
        )
        self._none.hide()
        self.setLayout(column(self.search, self._none, self._list, gap=6, margin=6))
        self._list.clicked.connect(self._choose)
        self.search.textChanged.connect(self._filter)
        self.search.setFocus()

    def _filter(self, wanted: str) -> None:
        self._found.setFilterRegularExpression(search_pattern(wanted))
        names = [
            name_key(self._found.index(row, 0).data()) for row in range(self._found.rowCount())
        ]
        # A set of that very name comes before one that only mentions it.
        best = next((row for row, name in enumerate(names) if name_key(wanted) in name), 0)
        self._list.setCurrentIndex(self._found.index(best, 0))
        self._none.setVisible(not names)
        self._say_current()

    def _say_current(self) -> None:
        """Announce the current rule set. The focus stays in the search field, so Orca would not."""
        at = self._list.currentIndex()
        announce(self._box, f"{at.data()}. {at.data(_LINE)}" if at.isValid() else self._none.text())

    def _choose(self) -> None:
        if self._list.currentIndex().isValid():
            row = self._found.mapToSource(self._list.currentIndex()).row()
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


class RuleSetChooser(ComboBox):
    """A combo box of rule sets, which opens a list to search in place of its own."""

    def offer_sets(self, sets: Sequence[tuple[str, Rules]]) -> None:
        self.set_options(sets)
        for row, (name, rules) in enumerate(sets):
            line, also = (
                rule_set_line(rules.name),
                RULE_SET_INFO[rules.name].also if rules.name in RULE_SET_INFO else "",
            )
            self.setItemData(row, line, _LINE)
            self.setItemData(row, name_key(f"{name} {rules.name} {also} {line}"), _WORDS)

    def showPopup(self) -> None:
        self._find("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._find(event.text()) if event.text().isalnum() else super().keyPressEvent(event)

    def _find(self, typed: str) -> None:
        finder, corner = _Finder(self), self.mapToGlobal(self.rect().bottomLeft())
        room = self.screen().availableGeometry().bottom() - corner.y()
        finder.setGeometry(
            corner.x(), corner.y(), self.width(), min(scaled(450), max(room, scaled(200)))
        )
        finder.search.setText(typed)
        finder.show()
