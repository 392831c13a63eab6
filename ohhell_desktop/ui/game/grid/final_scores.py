"""In place of the sheet, for a game of final scores only: each player's score, to be clicked."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from ohhell_desktop.engine.game import Cell
from ohhell_desktop.scorekeeping.selection import Place
from ohhell_desktop.text.formats import format_number
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.faces import portrait
from ohhell_desktop.ui.drawing.scene import Box, ClickTarget, Scene, Shape, text
from ohhell_desktop.ui.drawing.theme import BOLD, SEMIBOLD, current_theme, scaled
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
        faces, lines = self._model.avatars.of_game(sheet.game), len(players) + 1
        height = min(scaled(72), box.h / (lines + 0.5))
        size = height * 0.42
        box = box.inset(max(12, (box.w - scaled(560)) / 2), (box.h - height * lines) / 3)
        title, box = box.cut_top(height)
        scene: Scene = [text(title, tr("Final scores only"), size * 0.8, theme.soft, SEMIBOLD)]
        # In seat order, so that a correction moves nobody from under the pointer.
        for player in players:
            line, box = box.cut_top(height)
            card, cell = line.inset(0, height * 0.06), Cell(0, player.id, "tricks")
            picked, fill = cell == self.picked, theme.now if sheet.leads(player.id) else theme.desk
            disc, rest = card.inset(size * 0.4).cut_left(height)
            name, score = rest.cut_left(rest.w - size * 4)
            total = format_number(sheet.totals[player.id])
            scene += [
                Shape(card, fill, height / 7, theme.green if picked else None, 3),
                *portrait(
                    disc.cut_left(height * 0.8)[0].square(height * 0.64), faces[player.id], theme
                ),
                text(name, player.name, size, theme.ink, SEMIBOLD, "left", min_size=size * 0.7),
                text(score, total, size * 1.15, theme.ink, BOLD, "right", min_size=size * 0.6),
                ClickTarget(line, cell),
            ]
        return scene

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pick(self.action_at(event.position()))
