"""Who pays whom, at the foot of a page."""

from collections.abc import Sequence

from ...stats.payments import Payment
from ..drawing.payments import payment_cards, rows_for
from ..drawing.scene import Box, Scene
from ..drawing.theme import Theme
from .content import SMALLEST

_GAP = 16


def settling(
    payments: Sequence[Payment[str]], box: Box, across: int, theme: Theme
) -> tuple[Box, Scene]:
    """With what is left of the box above it."""
    if not payments:
        return box, []
    rows = rows_for(payments, across)
    size = {1: 42, 2: 36}.get(rows, SMALLEST)
    above, foot = box.cut_top(box.h - rows * size * (1.6 if rows > 2 else 1.9) - _GAP)
    return above, payment_cards(payments, foot.cut_top(_GAP)[1], across, size, theme)
