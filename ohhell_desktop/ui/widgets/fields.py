"""Fields for a date and for a player's name."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QDateEdit, QLineEdit, QStyledItemDelegate

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.text.formats import date_in_order
from ohhell_desktop.text.i18n import locale
from ohhell_desktop.ui.drawing.theme import scaled

from .controls import ENTER


class DateEdit(QDateEdit):
    """A field for a day, with a calendar."""

    def __init__(self, day: date) -> None:
        super().__init__(QDate(day.year, day.month, day.day))
        # The system's country says where a week starts.
        self.setLocale(QLocale(QLocale(locale()).language(), QLocale().territory()))
        self.setDisplayFormat(date_in_order("d", "MMM", "yyyy"))
        self.setMinimumDate(QDate(1900, 1, 1))
        self.setCalendarPopup(True)
        self.setMinimumHeight(scaled(28))

    @property
    def day(self) -> date:
        shown = self.date()
        return date(shown.year(), shown.month(), shown.day())


class NameEdit(QLineEdit):
    """A field for a player's name, which offers the names of people who have played before.

    They are listed under the field, so that Enter never turns a new Chris into Christopher.
    """

    entered = Signal()

    def __init__(self, suggestions: Callable[[], Sequence[str]]) -> None:
        super().__init__()
        self._suggestions = suggestions
        self._offered = QStringListModel(self)
        self._completer = QCompleter(self._offered, self)
        self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(self._completer)
        self.setProperty("plain", True)
        self.textEdited.connect(self._offer)

    def _offer(self, typed: str) -> None:
        names = self._suggestions()
        self._offered.setStringList([] if name_key(typed) in map(name_key, names) else names)
        if names and (popup := self._completer.popup()) and not popup.objectName():
            popup.setObjectName("names")
            popup.setItemDelegate(QStyledItemDelegate(popup))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._offered.setStringList([])
            self._completer.complete()
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def mark_wrong(self, wrong: bool) -> None:
        if wrong != bool(self.property("wrong")):
            self.setProperty("wrong", wrong)
            self.style().polish(self)
