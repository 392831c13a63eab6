"""Telling a screen reader what has happened. Without one, nothing here does any work."""

from functools import cache

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from .system import on_linux

# A window that comes to the front is read out, which would cut a sentence short.
_AFTER_A_WINDOW_MS = 700
_OWN = Qt.FindChildOption.FindDirectChildrenOnly


def screen_reader_active() -> bool:
    return QtGui.QAccessible.isActive()


def announce(widget: QWidget, sentence: str) -> None:
    """Have a screen reader say a sentence, if one is running."""
    if sentence and screen_reader_active():
        _voice().add(sentence, 0 if widget.isActiveWindow() else _AFTER_A_WINDOW_MS)


@cache
def _voice() -> "_Voice":
    return _Voice(QApplication.instance())


class _Voice(QObject):
    """Gathers sentences, and hands them to the screen reader.

    Orca before version 45 has no announcements, but every version reads a new description of what
    has the focus. So on Linux that is borrowed, until the focus moves on.
    """

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._waiting: list[str] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._speak)

    def add(self, sentence: str, wait: int) -> None:
        if sentence not in self._waiting:
            self._waiting.append(sentence)
        self._timer.start(max(wait, self._timer.remainingTime()))

    def _speak(self) -> None:
        words, self._waiting = " ".join(self._waiting), []
        if not (focus := QApplication.focusWidget() or QApplication.activeWindow()):
            return
        # In a list Orca follows the row, which has no description to borrow.
        if on_linux() and not isinstance(focus, QAbstractItemView):
            borrowed = focus.findChild(_BorrowedDescription, options=_OWN)
            (borrowed or _BorrowedDescription(focus)).say(words)
            # Orca wanders off to a tab that changes by itself. Brought back, it reads the words.
            here = QtGui.QAccessibleEvent(focus, QtGui.QAccessible.Event.Focus)
            QtGui.QAccessible.updateAccessibility(here)
        else:
            QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(focus, words))


class _BorrowedDescription(QObject):
    """Puts an announcement in a widget's description until the focus leaves it."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget, self._own, self._said = widget, "", ""
        widget.installEventFilter(self)

    def say(self, words: str) -> None:
        if (now := self._widget.accessibleDescription()) != self._said:
            self._own = now
        # Only a change is read, and a key that is refused twice must be told twice.
        self._said = words + (" " if words == now else "")
        self._widget.setAccessibleDescription(self._said)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            # Once Orca has left too, or it would read the old description out.
            QTimer.singleShot(0, self, self._give_back)
        return False

    def _give_back(self) -> None:
        if self._widget.accessibleDescription() == self._said:
            self._widget.setAccessibleDescription(self._own)
