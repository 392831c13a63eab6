"""The race chart in the main window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text import play
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.chart import race_chart
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.drawing.theme import current_theme, scaled
from ohhell_desktop.ui.widgets.controls import listen
from ohhell_desktop.ui.widgets.layout import Grow, column
from ohhell_desktop.ui.widgets.voice import screen_reader_active


class ChartPage(QWidget):
    """The chart of the totals, which can take the scoresheet's place."""

    def __init__(self, keeper: Keeper, preferences: PreferenceFile) -> None:
        super().__init__()
        self._keeper, self._preferences = keeper, preferences
        self.canvas = Canvas(self._chart, name=tr("Chart of the totals"))
        self._gaps = QCheckBox(tr("Show the gap to the leader"))
        self._gaps.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._gaps.clicked.connect(lambda on: preferences.remember(chart_gaps=on))
        self.setLayout(column(Grow(self.canvas), self._gaps))
        listen(self, self._refresh, keeper.changed, preferences.changed)
        self._refresh()

    def _refresh(self) -> None:
        self._gaps.setChecked(self._preferences.values.chart_gaps)
        if screen_reader_active() and (question := self._keeper.question):
            self.canvas.setAccessibleDescription(play.standings(question.sheet))
        self.canvas.refresh()

    def _chart(self, box: Box) -> Scene:
        if (question := self._keeper.question) is None:
            return []
        size, gaps = max(scaled(14), min(box.h / 42, 24)), self._gaps.isChecked()
        room = box.inset(size, size)
        return race_chart(question.sheet, question.faces, room, size, current_theme(), gaps)
