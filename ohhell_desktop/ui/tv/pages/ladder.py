"""How far the game has come: a small playing card for each hand, with its number of cards."""

from ohhell_desktop.text.i18n import cache_per_language, tr
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape
from ohhell_desktop.ui.drawing.theme import BOLD, REGULAR, Theme

from .content import LINE, SMALLEST, TvContent, tv_text

# The least height that it takes. So low, a hand is only a dash.
STRIP = 16
_MOST_HANDS = 33
_WIDTH, _HEIGHT, _GAP = 56, 72, 6


def ladder(content: TvContent, box: Box, gutter: float) -> Scene:
    """Draw the ladder along the bottom of a box, if that is high enough for it."""
    hands, now = content.sheet.game.hands, content.sheet.hand
    now = len(hands) if now is None else now
    first = max(0, min(now - _MOST_HANDS // 2, len(hands) - _MOST_HANDS))
    sizes = tuple(hand.cards for hand in hands[first : first + _MOST_HANDS])
    return _cards(sizes, now - first, box, gutter, content.theme) if box.h >= STRIP - 1 else []


@cache_per_language(4)
def _cards(sizes: tuple[int, ...], now: int, box: Box, gutter: float, theme: Theme) -> Scene:
    scene: Scene = []
    labelled = box.h >= LINE + STRIP
    box = box.cut_top(box.h - (min(box.h, _HEIGHT) if labelled else STRIP))[1]
    caption, box = box.cut_left(gutter)
    if labelled:
        scene.append(tv_text(caption, tr("Cards"), SMALLEST, theme.soft, align="left"))
    # Never as wide as a player's column, or it would be read as theirs.
    slots = box._replace(w=min(box.w, len(sizes) * (_WIDTH + _GAP))).columns(len(sizes), _GAP)
    for index, (cards, slot) in enumerate(zip(sizes, slots, strict=True)):
        if index > now:
            scene.append(Shape(slot, None, 8, theme.edge, 2))
        else:
            scene.append(Shape(slot, theme.pill if index == now else theme.made, 8))
        if labelled:
            ink, weight = (theme.on_pill, BOLD) if index == now else (theme.soft, REGULAR)
            scene.append(tv_text(slot, str(cards or ""), SMALLEST, ink, weight))
    return scene
