"""A double click counts once, and a button cannot be pressed before it has been seen."""

from math import inf
from time import monotonic

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent, QShowEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QPushButton, QWidget

SECOND_CLICK_MS = 250
UNSEEN_SECONDS = 0.5
# A property of other widgets than buttons on which a click acts, or of their parents.
ONE_CLICK = "one_click"


class ClickGuard(QObject):
    """Drops a double click's second half, and a click on a button that has only just appeared.

    It filters whole windows, because the second click may land in another one. A widget with a
    method `appeared` says when whatever is at a point came there.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._taken_at, self._ignoring = -inf, False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or event.button() != Qt.MouseButton.LeftButton:
            return False
        if isinstance(watched, QMenu):
            self._taken_at = event.timestamp()
            return False
        # Qt follows a double click's second press with an event of its own.
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(watched, QWindow):
            self._ignoring = self._is_stray(watched, event)
            self._taken_at = self._taken_at if self._ignoring else event.timestamp()
        return self._ignoring

    def _is_stray(self, window: QWindow, event: QMouseEvent) -> bool:
        top, point = QWidget.find(window.winId()), event.position().toPoint()
        if top is None or QApplication.activePopupWidget():
            return False
        widget = top.childAt(point) or top
        acts = any(each and each.property(ONE_CLICK) for each in (widget, widget.parent()))
        if not acts and not isinstance(widget, QAbstractButton):
            return False
        # By the clicks' own times, which a busy computer does not change.
        second = 0 <= event.timestamp() - self._taken_at < SECOND_CLICK_MS
        appeared = getattr(widget, "appeared", lambda _: -inf)(widget.mapFrom(top, point))
        return second or monotonic() - appeared < UNSEEN_SECONDS


class Button(QPushButton):
    """A push button that knows when it appeared, for `ClickGuard`."""

    _shown_at = -inf

    def appeared(self, point: QPoint) -> float:
        return self._shown_at

    def showEvent(self, event: QShowEvent) -> None:
        self._shown_at = monotonic()
