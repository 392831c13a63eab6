"""A ladder as a row of bars."""

from collections.abc import Sequence

from ohhell_desktop.engine.ladder import Rung
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, text
from ohhell_desktop.ui.drawing.theme import SEMIBOLD, current_theme, scaled


class LadderPicture(Canvas):
    """A bar for each hand. Hands too big for the deck are hollow and red, and special ones gold."""

    def __init__(self) -> None:
        super().__init__(self._bars)
        self._sizes: Sequence[int] = ()
        self._special: Sequence[bool] = ()
        self._most = self._played = 0
        self.setFixedHeight(scaled(68))
        # Translators: the ladder is the run of hand sizes, such as 10 down to 1 and up again.
        self.setAccessibleName(tr("The ladder"))

    def ground(self) -> str:
        return current_theme().desk

    def show_ladder(self, rungs: Sequence[Rung], most: int, played: int = 0) -> None:
        sizes, self._special = [rung.cards for rung in rungs], [bool(rung.kinds) for rung in rungs]
        self._sizes, self._most, self._played = sizes, most, played
        self.setAccessibleDescription(", ".join(map(str, sizes)))
        self.refresh()

    def _bars(self, box: Box) -> Scene:
        if not self._sizes:
            return []
        theme, count, size = current_theme(), len(self._sizes), scaled(12)
        box, aside = box.cut_left(box.w - scaled(96))
        hands = trn("{n} hand", "{n} hands", count)
        scene: Scene = [text(aside, hands, scaled(16), theme.ink, SEMIBOLD, "right", min_size=10)]
        box = box._replace(w=min(box.w, count * scaled(30)))
        labelled = box.w / count >= size * 1.15
        for index, (cards, slot) in enumerate(zip(self._sizes, box.columns(count), strict=True)):
            room, under = slot.cut_top(slot.h - (size * 1.5 if labelled else 0))
            bar = room.inset(slot.w * 0.1).cut_top(room.h * (1 - cards / max(self._sizes)))[1]
            if index < self._played:
                scene.append(Shape(bar, theme.edge, 2))
            elif cards > self._most:
                scene.append(Shape(bar, theme.wrong, 2, theme.red))
            else:
                scene.append(
                    Shape(bar, theme.pill, 2, theme.amber)
                    if self._special[index]
                    else Shape(bar, theme.green, 2)
                )
            if labelled:
                scene.append(text(under, str(cards), size, theme.soft, min_size=8))
        return scene
