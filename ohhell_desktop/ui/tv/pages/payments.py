"""Who pays whom, at the foot of a page."""

from collections.abc import Sequence

from ohhell_desktop.stats.money import Payment
from ohhell_desktop.ui.drawing.payments import payment_cards, rows_for
from ohhell_desktop.ui.drawing.scene import Box, Scene
from ohhell_desktop.ui.drawing.theme import Theme

from .content import SMALLEST

_GAP = 16


def payments_at_foot(
    payments: Sequence[Payment[str]], box: Box, across: int, theme: Theme
) -> tuple[Box, Scene]:
    """Draw the payments at the foot of a box. Returns the room above them, and their scene."""
    if not payments:
        return box, []
    rows = rows_for(payments, across)
    size = {1: 42, 2: 36}.get(rows, SMALLEST)
    above, foot = box.cut_top(box.h - rows * size * (1.6 if rows > 2 else 1.9) - _GAP)
    return above, payment_cards(payments, foot.cut_top(_GAP)[1], across, size, theme)
