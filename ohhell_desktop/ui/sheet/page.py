"""The game as the main window shows it: the sheet or the chart, and a panel beside it."""

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from ...scorekeeping.keeper import Keeper
from ...storage.preferences import PreferenceFile
from ...text.prompt import prompt
from ..drawing.canvas import RESTYLED
from ..drawing.theme import scaled
from ..widgets.controls import listen
from ..widgets.layout import column, holding, row, scrolling
from .chart_page import ChartPage
from .narrator import Narrator
from .panel import EntryPanel
from .result import ResultPanel
from .tables import Tables
from .view import SheetView

PANEL_WIDTH = 320


class GamePage(QWidget):
    def __init__(
        self, keeper: Keeper, preferences: PreferenceFile, result: ResultPanel, tables: Tables
    ) -> None:
        super().__init__()
        self._keeper = keeper
        self.sheet, self.chart = SheetView(), ChartPage(keeper, preferences)
        self.entry, self.result = EntryPanel(keeper), result
        # Qt's stacked widget would be read out, as a "layered pane".
        stack = QWidget(self)
        self.views = QStackedLayout(stack)
        self.views.addWidget(self.sheet)
        self.views.addWidget(self.chart)
        self._side = QFrame()
        self._side.setProperty("tone", "panel")
        self._side.setLayout(column(scrolling(holding(column(self.entry, result)))))
        self._side.setFixedWidth(scaled(PANEL_WIDTH))
        # Banners go here, so that their coming and going moves no button of the panel.
        self.above_sheet = column(gap=0)
        self.above_sheet.addLayout(column(tables, stack, gap=4, margin=10), 1)
        self.setLayout(row(self.above_sheet, self._side, gap=0))
        self.sheet.place_clicked.connect(keeper.pick)
        listen(self, self.refresh, keeper.changed)
        self._narrator = Narrator(keeper, self.sheet.hands_stop)

    def refresh(self) -> None:
        asked, record = self._keeper.question, self._keeper.open_game.record
        if asked is None or record is None:
            return
        self.sheet.show_sheet(asked.sheet, asked.place)
        now = prompt(asked)
        if asked.hand is None:
            self.entry.hide()
            self.result.show_result(asked, now, record.started)
        else:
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
