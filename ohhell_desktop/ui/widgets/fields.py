"""Fields for a date and for a player's name."""

from collections.abc import Callable, Sequence
from datetime import date, time

from PySide6.QtCore import QDate, QLocale, QStringListModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCompleter,
    QDateEdit,
    QLineEdit,
    QStyledItemDelegate,
    QToolTip,
    QWidget,
)

from ohhell_desktop import clock
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import Dated, night_of
from ohhell_desktop.text.formats import date_in_order, parse_time
from ohhell_desktop.text.i18n import locale, tr
from ohhell_desktop.ui.drawing.theme import scaled

from .controls import ENTER, line_edit
from .layout import row
from .voice import announce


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
        self.lineEdit().inputRejected.connect(self._refuse_key)

    def _refuse_key(self) -> None:
        said = tr("That key was not taken. Type the date as it is shown, or use the calendar.")
        QToolTip.showText(self.mapToGlobal(self.rect().bottomLeft()), said, self)
        announce(self, said)

    @property
    def day(self) -> date:
        shown = self.date()
        return date(shown.year(), shown.month(), shown.day())


class WhenEdit(QWidget):
    """Fields for the night on which a game was played and, if it is known, the time."""

    def __init__(self, game: Dated | None = None) -> None:
        super().__init__()
        self._given = game.started.time() if game and game.has_time else None
        self._given_text = "" if self._given is None else f"{self._given:%H:%M}"
        self.date_edit = DateEdit((game.night if game else None) or night_of(clock.now()))
        self.date_edit.setAccessibleName(tr("Played on"))
        self.time_edit = line_edit(tr("Time"), self._given_text, tr("Time, if you like"))
        self.setLayout(row(self.date_edit, self.time_edit))
        self.setFocusProxy(self.date_edit)

    @property
    def night(self) -> date:
        return self.date_edit.day

    @property
    def time_of_day(self) -> time | None:
        """The time that was typed. Text that is no time raises an error that says so."""
        # One that was left alone keeps its seconds, and so its place among the night's games.
        text = self.time_edit.text()
        return self._given if text == self._given_text else parse_time(text)


def styled_popup(completer: QCompleter) -> QAbstractItemView:
    """A completer's list, in the program's style. Qt makes it when it is first asked for."""
    popup = completer.popup()
    if not popup.objectName():
        popup.setObjectName("names")
        popup.setItemDelegate(QStyledItemDelegate(popup))
    return popup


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
        if names:
            styled_popup(self._completer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._offered.setStringList([])
            self._completer.complete()
            self.entered.emit()
        else:
            super().keyPressEvent(event)
