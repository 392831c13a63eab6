"""In place of the sheet, for a game of final scores only: each player's score, to be clicked."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from ohhell_desktop.engine.game import Cell
from ohhell_desktop.scorekeeping.selection import Place
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.ranking import RankingStyle, game_rows, ranking
from ohhell_desktop.ui.drawing.scene import Box, ClickTarget, Scene, Shape, text
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, current_theme, scaled
from ohhell_desktop.ui.widgets.clicks import ONE_CLICK

from .model import SheetModel


class FinalScores(Canvas):
    """The list of final scores, in which a click picks one to correct."""

    def __init__(self, parent: QWidget, model: SheetModel, pick: Callable[[object], None]) -> None:
        super().__init__(self._scene, parent)
        self._model, self._pick = model, pick
        self.picked: Place | None = None
        self.setProperty(ONE_CLICK, True)

    def _scene(self, box: Box) -> Scene:
        if not (sheet := self._model.sheet) or not sheet.game.totals_only:
            return []
        theme, players = current_theme(), sheet.game.players
        height = min(scaled(72), box.h / (len(players) + 1.5))
        box = box.inset(max(12, (box.w - scaled(560)) / 2), (box.h - height * len(players)) / 3)
        title, box = box._replace(y=box.y - height / 2).cut_top(height)
        box = box._replace(h=height * len(players))
        faces = self._model.avatars.of_game(sheet.game)
        ranked = {row.name: row for row in game_rows(sheet, faces)}
        # In seat order, so that a correction moves nobody from under the pointer.
        rows = [ranked[player.name] for player in players]
        scene = ranking(box, rows, RankingStyle(theme, height * 0.42, height * 0.28, 9))
        scene.append(text(title, tr("Final scores only"), height / 3, theme.soft, SEMIBOLD))
        for player in players:
            line, box = box.cut_top(height)
            scene.append(ClickTarget(line, cell := Cell(0, player.id, "tricks")))
            if cell == self.picked:
                scene.append(Shape(line, None, height / 7, theme.green, 3))
        return scene

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pick(self.action_at(event.position()))
