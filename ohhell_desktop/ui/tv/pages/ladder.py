"""How far the game has come: a bar for each hand, as tall as there is room for."""

from ohhell_desktop.text.i18n import cache_per_language, tr
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape
from ohhell_desktop.ui.drawing.theme import BOLD, REGULAR, Theme

from .content import LINE, SMALLEST, TvContent, tv_text

# The least height that it takes.
STRIP = 16
_MOST_BARS = 40


def ladder(content: TvContent, box: Box, gutter: float) -> Scene:
    """Draw the ladder, if the box is high enough for it."""
    hands, now = content.sheet.game.hands, content.sheet.hand
    now = len(hands) if now is None else now
    first = max(0, min(now - _MOST_BARS // 2, len(hands) - _MOST_BARS))
    sizes = tuple(hand.cards for hand in hands[first : first + _MOST_BARS])
    return _bars(sizes, now - first, box, gutter, content.theme) if box.h >= STRIP - 1 else []


@cache_per_language(4)
def _bars(sizes: tuple[int, ...], now: int, box: Box, gutter: float, theme: Theme) -> Scene:
    scene: Scene = []
    if labelled := box.h >= 2 * LINE:
        caption, box = box.cut_left(gutter)
        caption = caption.cut_top(caption.h - LINE)[1]
        scene.append(tv_text(caption, tr("Cards"), SMALLEST, theme.soft, align="left"))
    for index, (cards, slot) in enumerate(zip(sizes, box.columns(len(sizes), 6), strict=True)):
        room, under = slot.cut_top(slot.h - (LINE if labelled else 0))
        tall = max(8, (room.h - 6) * cards / max(1, *sizes)) if labelled else STRIP
        fill = theme.green if index < now else theme.gold if index == now else theme.rule
        scene.append(Shape(room.cut_top(room.h - tall)[1], fill, min(8, tall / 2)))
        if labelled:
            ink, weight = (theme.amber, BOLD) if index == now else (theme.soft, REGULAR)
            scene.append(tv_text(under, str(cards or ""), SMALLEST, ink, weight))
    return scene
