"""The TV's window: it shows a page, and takes the same keys as the main window."""

from collections.abc import Callable
from functools import partial
from math import inf
from time import monotonic
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
)

from ohhell_desktop.engine.game import Cell
from ohhell_desktop.scorekeeping.night.games import Table
from ohhell_desktop.scorekeeping.question import Offer, PresetPoints
from ohhell_desktop.scorekeeping.selection import TrumpOf
from ohhell_desktop.text.formats import window_title
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.scene import Box, ClickTarget, Scene, text
from ohhell_desktop.ui.widgets.clicks import ONE_CLICK
from ohhell_desktop.ui.widgets.controls import timer
from ohhell_desktop.ui.widgets.system import key_name

from .motion import Motion
from .pages.content import END_MARGIN, HEIGHT, SIDE_MARGIN, SMALLEST, WIDTH
from .pages.controls import Command
from .state import TvState

POINTER_MS = 2500
# Numbers and places are always there to be clicked, unlike buttons that come and go.
_ALWAYS_THERE = int | Cell | TrumpOf


class TvWindow(Canvas):
    """The window that shows the TV's pages.

    `alone` says that it covers the main window, and so must be enough to keep a game in.
    """

    off_wanted = Signal()
    menu_wanted = Signal()

    def __init__(self, pages: TvState, press: Callable[[QKeyEvent], bool], alone: bool) -> None:
        super().__init__(self._page, name=tr("The scores, large"))
        self._pages, self._keeper, self._press_key, self.alone = pages, pages.keeper, press, alone
        self._with_controls = self._retired = False
        self._since: dict[ClickTarget, float] = {}
        self.setWindowTitle(window_title("TV"))
        self.setMouseTracking(True)
        self.setMinimumSize(WIDTH // 4, HEIGHT // 4)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self._still = timer(self, POINTER_MS, lambda: self.setCursor(Qt.CursorShape.BlankCursor))
        self._motion = Motion(self, pages, self.refresh)
        pages.changed.connect(self.refresh)

    def retire(self) -> None:
        """Stop laying the window out, since it can outlive its pages by a moment.

        Keys still work.
        """
        self._retired = True
        self._motion.stop()

    def refresh(self) -> None:
        if not self._retired:
            super().refresh()
            targets = (item for item in self.scene if isinstance(item, ClickTarget))
            buttons = (each for each in targets if not isinstance(each.action, _ALWAYS_THERE))
            self._since = {each: self._since.get(each) or monotonic() for each in buttons}

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self._motion.painted()

    def appeared(self, point: QPoint) -> float:
        x, y = point.x() / self.zoom(), point.y() / self.zoom()
        return next((at for button, at in self._since.items() if button.box.holds(x, y)), -inf)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # While it is a small window, a double click is for filling the screen.
        self.setProperty(ONE_CLICK, self.isFullScreen())
        super().resizeEvent(event)

    def zoom(self) -> float:
        # From the window's size, because TVs misreport their DPI. A 4:3 screen gains height.
        return min(self.width() / WIDTH, self.height() / HEIGHT)

    def ground(self) -> str:
        return self._pages.theme.desk

    def _page(self, box: Box) -> Scene:
        scene = self._pages.scene(box, self._motion.progress, self._with_controls)
        if not self.isFullScreen():
            foot = box.inset(SIDE_MARGIN).cut_top(box.h - END_MARGIN)[1]
            key = key_name("Ctrl+T")
            hint = tr("Drag this window to the TV, then double-click it or press {key}.", key=key)
            scene.append(text(foot, hint, SMALLEST, self._pages.theme.soft))
        return scene

    def _offer_controls(self, offered: bool) -> None:
        if offered != self._with_controls:
            self._with_controls = offered
            self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        question = self._keeper.question
        busy = question and (question.picked or question.tens or question.typing)
        if event.key() == Qt.Key.Key_Escape and self.alone and not busy:
            self.off_wanted.emit()
        elif self._press_key(event):
            self._offer_controls(False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.unsetCursor()
        self._still.start()
        self._offer_controls(self.alone)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        wanted = self.action_at(event.position())
        self.mouseMoveEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and wanted is not None:
            self._press(wanted)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.isFullScreen():
            # Two quick presses of a button.
            self.mousePressEvent(event)
        else:
            self._drop_stray_pick()
            self.showFullScreen()

    def _drop_stray_pick(self) -> None:
        """Drop the pick, so that a click meant for the window sends no key to an old hand."""
        self._keeper.pick(None)

    def _press(self, press: Any) -> None:
        preferences, keeper = self._pages.preferences, self._keeper
        commands: dict[Command, Callable[[], object]] = {
            "ten": keeper.add_ten,
            "undo": keeper.undo,
            "redo": keeper.redo,
            "page": self._pages.turn_page,
            "gaps": lambda: preferences.remember(chart_gaps=not preferences.values.chart_gaps),
            "leave": self.off_wanted.emit,
        }
        if isinstance(press, Cell | TrumpOf):
            keeper.pick(press)
        elif isinstance(press, Offer | PresetPoints):
            keeper.take(press)
        elif isinstance(press, Table):
            self._pages.show_table(press)
        elif isinstance(press, int):
            keeper.digit(press)
        else:
            commands.get(press, partial(keeper.trump, press))()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._drop_stray_pick()
        self.off_wanted.emit()
