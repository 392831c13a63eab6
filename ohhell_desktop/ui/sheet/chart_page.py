"""The race chart in the main window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from ...scorekeeping.keeper import Keeper
from ...storage.preferences import PreferenceFile
from ...text import play
from ...text.translate import tr
from ..drawing.canvas import Canvas
from ..drawing.chart import race_chart
from ..drawing.scene import Box, Scene
from ..drawing.theme import current_theme, scaled
from ..widgets.controls import listen
from ..widgets.layout import column
from ..widgets.voice import listening


class ChartPage(QWidget):
    def __init__(self, keeper: Keeper, preferences: PreferenceFile) -> None:
        super().__init__()
        self._keeper, self._preferences = keeper, preferences
        self.canvas = Canvas(self._chart)
        self.canvas.setAccessibleName(tr("Chart of the totals"))
        self._gaps = QCheckBox(tr("Show the gap to the leader"))
        self._gaps.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._gaps.clicked.connect(lambda on: preferences.remember(chart_gaps=on))
        layout = column(self.canvas, self._gaps)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        listen(self, self._refresh, keeper.changed, preferences.changed)
        self._refresh()

    def _refresh(self) -> None:
        self._gaps.setChecked(self._preferences.values.chart_gaps)
        if listening() and (asked := self._keeper.question):
            self.canvas.setAccessibleDescription(play.standings(asked.sheet))
        self.canvas.refresh()

    def _chart(self, box: Box) -> Scene:
        if (asked := self._keeper.question) is None:
            return []
        size, gaps = max(scaled(14), min(box.h / 42, 24)), self._gaps.isChecked()
        return race_chart(
            asked.sheet, asked.faces, box.inset(size, size), size, current_theme(), gaps
        )
