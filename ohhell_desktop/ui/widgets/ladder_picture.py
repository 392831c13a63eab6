"""A ladder as a row of bars, in which a hand can be picked."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from ohhell_desktop.engine.ladder import Rung
from ohhell_desktop.text import play
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.labels import kind_name
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.scene import Box, ClickTarget, Scene, Shape, text
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, current_theme, scaled

from .voice import announce

_KEY = Qt.Key


class LadderPicture(Canvas):
    """A bar for each hand. Hands too big for the deck are hollow and red, and special ones gold."""

    def __init__(self) -> None:
        super().__init__(self._bars, on_desk=True)
        self._rungs: Sequence[Rung] = ()
        self._most = self._played = 0
        self.picked: int | None = None
        self.setFixedHeight(scaled(72))
        # Translators: the ladder is the run of hand sizes, such as 10 down to 1 and up again.
        self.setAccessibleName(tr("The ladder"))

    def show_ladder(self, rungs: Sequence[Rung], most: int, played: int = 0) -> None:
        self._rungs, self._most, self._played = rungs, most, played
        if self.picked is not None:
            self.picked = min(self.picked, len(rungs) - 1) if rungs else None
        self.setAccessibleDescription(", ".join(str(rung.cards) for rung in rungs))
        self.refresh()

    def _bar(self, index: int, bar: Box) -> Shape:
        theme, rung = current_theme(), self._rungs[index]
        if index < self._played:
            return Shape(bar, theme.edge, 2)
        if rung.cards > self._most:
            return Shape(bar, theme.wrong, 2, theme.red)
        return Shape(bar, theme.pill, 2, theme.amber) if rung.kinds else Shape(bar, theme.green, 2)

    def _bars(self, box: Box) -> Scene:
        # A game of final scores only has one hand, of no cards.
        if not any(rung.cards for rung in self._rungs):
            return []
        theme, count, size = current_theme(), len(self._rungs), scaled(12)
        box, aside = box.cut_left(box.w - scaled(96))
        hands = trn("{n} hand", "{n} hands", count)
        scene: Scene = [text(aside, hands, scaled(16), theme.ink, SEMIBOLD, "right", min_size=10)]
        box = box._replace(w=min(box.w, count * scaled(34))).inset(2, 2)
        labelled, top = box.w / count >= size * 1.15, max(self._rungs).cards
        for index, (rung, slot) in enumerate(zip(self._rungs, box.columns(count), strict=True)):
            if index == self.picked:
                edge = theme.ink if self.hasFocus() else theme.soft
                scene.append(Shape(slot, theme.paper, 4, edge, 3 if self.hasFocus() else 1))
            room, under = slot.cut_top(slot.h - (size * 1.5 if labelled else 0))
            bar = room.cut_top(4)[1].inset(slot.w * 0.12)
            bar = bar.cut_top(bar.h * (1 - rung.cards / top))[1]
            scene += self._bar(index, bar), ClickTarget(slot, index)
            if labelled:
                doubled = "double" in rung.kinds and slot.w >= size * 2.4
                words = f"{rung.cards}×2" if doubled else str(rung.cards)
                scene.append(text(under, words, size, theme.soft, min_size=8))
        return scene


class LadderPicker(LadderPicture):
    """A ladder's picture in which a click or the arrow keys pick a hand."""

    picked_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def pick(self, index: int) -> None:
        if not self._rungs:
            return
        self.picked = max(0, min(index, len(self._rungs) - 1))
        cards, kinds = self._rungs[self.picked]
        number = tr("Hand {hand}", hand=self.picked + 1)
        announce(self, ", ".join((number, play.cards(cards), *map(kind_name, kinds))))
        self.refresh()
        self.picked_changed.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if isinstance(index := self.action_at(event.position()), int):
            self.pick(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        now, last = self.picked or 0, len(self._rungs) - 1
        goals: dict[int, int] = {_KEY.Key_Left: now - 1, _KEY.Key_Right: now + 1}
        goals |= {_KEY.Key_Home: 0, _KEY.Key_End: last}
        if event.key() in goals:
            self.pick(goals[event.key()])
        elif event.key() in (_KEY.Key_Return, _KEY.Key_Enter, _KEY.Key_Space):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.MouseFocusReason:
            self.pick(self.picked or 0)
        self.refresh()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.refresh()
