"""The game as the main window shows it: the sheet or the chart, and a panel beside it.

The chart and the result are loaded when they are first shown.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from ...scorekeeping.keeper import Keeper
from ...scorekeeping.tonight import Tonight
from ...storage.preferences import PreferenceFile
from ...text.prompt import prompt
from ..drawing.canvas import RESTYLED
from ..drawing.theme import scaled
from ..widgets.controls import listen
from ..widgets.layout import column, holding, row, scrolling
from .narrator import Narrator
from .panel import EntryPanel
from .tables import Tables
from .view import SheetView

if TYPE_CHECKING:
    from .chart_page import ChartPage
    from .result import ResultPanel

PANEL_WIDTH = 320
Handout = Literal["copy", "picture", "pdf", "csv"]


class Afterwards(NamedTuple):
    """What the result's buttons do."""

    hand_out: Callable[[Handout], None]
    play_again: Callable[[], None]


class GamePage(QWidget):
    def __init__(
        self,
        keeper: Keeper,
        preferences: PreferenceFile,
        tonight: Tonight,
        tables: Tables,
        afterwards: Afterwards,
    ) -> None:
        super().__init__()
        self._keeper, self._preferences = keeper, preferences
        self._tonight, self._afterwards = tonight, afterwards
        self.sheet, self.entry = SheetView(), EntryPanel(keeper)
        self.sheet.model.looks = keeper.looks
        self.chart: ChartPage | None = None
        self.result: ResultPanel | None = None
        # Qt's stacked widget would be read out, as a "layered pane".
        stack = QWidget(self)
        self._views, self._panels = QStackedLayout(stack), column(self.entry)
        self._views.addWidget(self.sheet)
        self._side = QFrame()
        self._side.setProperty("tone", "panel")
        self._side.setLayout(column(scrolling(holding(self._panels))))
        self._side.setFixedWidth(scaled(PANEL_WIDTH))
        # Banners go here, so that their coming and going moves no button of the panel.
        self.above_sheet = column(gap=0)
        self.above_sheet.addLayout(column(tables, stack, gap=4, margin=10), 1)
        self.setLayout(row(self.above_sheet, self._side, gap=0))
        self.sheet.place_clicked.connect(keeper.pick)
        listen(self, self.refresh, keeper.changed)
        listen(self, self.sheet.update, keeper.looks.changed)
        self._narrator = Narrator(keeper, self.sheet.hands_stop)

    def show_chart(self, shown: bool) -> None:
        from .chart_page import ChartPage

        if self.chart is None:
            self.chart = ChartPage(self._keeper, self._preferences)
            self._views.addWidget(self.chart)
        self._views.setCurrentWidget(self.chart if shown else self.sheet)

    def _result(self) -> "ResultPanel":
        from .result import ResultPanel

        if self.result is None:
            self.result = ResultPanel(self._keeper, self._tonight, *self._afterwards)
            self._panels.addWidget(self.result)
        return self.result

    def refresh(self) -> None:
        asked, record = self._keeper.question, self._keeper.open_game.record
        if asked is None or record is None:
            return
        self.sheet.show_sheet(asked.sheet, asked.place)
        now = prompt(asked)
        if asked.hand is None:
            self.entry.hide()
            self._result().show_result(asked, now, record.started)
        else:
            if self.result:
                self.result.hide()
            self.entry.show_turn(asked, asked.hand, now, self._side.width())

    def _fit_panel(self) -> None:
        self._side.setFixedWidth(max(scaled(PANEL_WIDTH), min(self.width() // 5, 440)))
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_panel()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in RESTYLED and self.isVisible():
            # Once the labels have their new type.
            QTimer.singleShot(0, self, self._fit_panel)
