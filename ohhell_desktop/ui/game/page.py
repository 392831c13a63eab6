"""The game as the main window shows it: the sheet or the chart, and a panel beside it.

The chart and the result are loaded when they are first shown.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from ohhell_desktop import clock
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.stats.pace import time_left
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.clock import ends
from ohhell_desktop.text.prompt import prompt
from ohhell_desktop.ui.drawing.canvas import RESTYLED
from ohhell_desktop.ui.drawing.theme import scaled
from ohhell_desktop.ui.widgets.controls import listen, timer
from ohhell_desktop.ui.widgets.layout import Grow, column, container, row, scroll_area

from .grid.accessibility import Narrator
from .grid.view import SheetView
from .panel.entry import EntryPanel

if TYPE_CHECKING:
    from .chart_page import ChartPage
    from .panel.result import OutputFormat, ResultPanel

PANEL_WIDTH = 320


class GamePage(QWidget):
    """The main window's content while a game is open."""

    def __init__(
        self,
        keeper: Keeper,
        preferences: PreferenceFile,
        tonight: Tonight,
        export_as: Callable[["OutputFormat"], None],
        play_again: Callable[[], None],
    ) -> None:
        super().__init__()
        self._keeper, self._preferences = keeper, preferences
        self._tonight, self._export_as, self._play_again = tonight, export_as, play_again
        self.sheet, self.entry = SheetView(), EntryPanel(keeper)
        self.sheet.model.avatars = keeper.avatars
        self.chart: ChartPage | None = None
        self.result: ResultPanel | None = None
        # Qt's stacked widget would be read out, as a "layered pane".
        stack = QWidget(self)
        self._views, self._panels = QStackedLayout(stack), column(self.entry)
        self._views.addWidget(self.sheet)
        self._side = container(column(scroll_area(container(self._panels))), "panel")
        self._side.setFixedWidth(scaled(PANEL_WIDTH))
        self._middle = column(stack, gap=4, margin=10)
        # Banners go here, so that their coming and going moves no button of the panel.
        self.above_sheet = column(Grow(self._middle), gap=0)
        self.setLayout(row(self.above_sheet, self._side, gap=0))
        self.sheet.place_clicked.connect(keeper.pick)
        listen(self, self.refresh, keeper.changed)
        listen(self, self.sheet.update, keeper.avatars.changed)
        # The finishing time moves on while nothing is entered.
        timer(self, 60_000, self.refresh, repeats=True).start()
        Narrator(keeper, self.sheet.hands_stop)

    def add_desk(self, desk: QWidget, overview: QWidget) -> None:
        """Put a night's bar above the sheet. Its overview can then take the sheet's place."""
        self._middle.insertWidget(0, desk)
        self._views.addWidget(overview)

    def show_view(self, view: QWidget | None) -> None:
        """Show the overview, or with None the sheet, and leave the keys with the game."""
        self._views.setCurrentWidget(view or self.sheet)
        (view or self.sheet).setFocus()

    def show_chart(self, shown: bool) -> None:
        from .chart_page import ChartPage

        if self.chart is None:
            self.chart = ChartPage(self._keeper, self._preferences)
            self._views.addWidget(self.chart)
        self._views.setCurrentWidget(self.chart if shown else self.sheet)

    def _result(self) -> "ResultPanel":
        from .panel.result import ResultPanel

        if self.result is None:
            self.result = ResultPanel(
                self._keeper, self._tonight, self._export_as, self._play_again
            )
            self._panels.addWidget(self.result)
        return self.result

    def refresh(self) -> None:
        question, record = self._keeper.question, self._keeper.open_game.record
        if question is None or record is None:
            return
        self.sheet.show_sheet(question.sheet, question.place)
        now = prompt(question)
        if question.hand is None:
            self.entry.hide()
            self._result().show_result(question, now, record.night)
        else:
            if self.result:
                self.result.hide()
            left = time_left(record, clock.now())
            until = ends(left) if left else ""
            self.entry.show_turn(question, question.hand, now, self._side.width(), until)

    def _fit_panel(self) -> None:
        self._side.setFixedWidth(max(scaled(PANEL_WIDTH), min(self.width() // 5, 440)))
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_panel()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in RESTYLED and self.isVisible():
            # Once the labels have their new type.
            QTimer.singleShot(0, self, self._fit_panel)
