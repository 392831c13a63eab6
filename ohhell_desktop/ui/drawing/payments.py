"""Who pays whom, for the window, the TV and the picture."""

from collections.abc import Sequence

from ohhell_desktop.stats.money import Payment
from ohhell_desktop.text.money import format_money, pays

from .scene import Box, Scene, Shape, short_names, text, width_of
from .theme import BOLD, REGULAR, Theme


def rows_for(payments: Sequence[Payment[str]], across: int) -> int:
    """How many rows the payments take in `across` columns."""
    return -(-len(payments) // across)


def payment_cards(
    payments: Sequence[Payment[str]], box: Box, across: int, size: float, theme: Theme
) -> Scene:
    """Draw a card for each payment, in at most `across` columns."""
    if not payments:
        return []
    down, scene = rows_for(payments, across), Scene()
    height, gap = box.h / down, size * 0.2
    columns = box.columns(rows_for(payments, down), gap * 2)
    figures = [format_money(payment.cents) for payment in payments]
    wide = min(columns[0].w / 2, max(width_of(figure, size, BOLD) for figure in figures) + 2)
    room = columns[0].w - wide - size * 1.4
    people = list(dict.fromkeys(name for payment in payments for name in payment[:2]))
    for_names = max(2 * size, room - width_of(pays("", ""), size) - 4)

    def short(name: str, beside: str) -> str:
        """A short name leaves its room to a long one."""
        width = max(for_names / 2, for_names - width_of(beside, size))
        return short_names(people, size, REGULAR, width)[people.index(name)]

    for number, (payer, payee, _) in enumerate(payments):
        card = columns[number // down]._replace(y=box.y + number % down * height, h=height - gap)
        inside = card.inset(size * 0.5)
        words = pays(payer, payee)
        if width_of(words, size) > room:
            words = pays(short(payer, payee), short(payee, payer))
        figure = inside.cut_left(inside.w - wide)[1]
        scene += [
            Shape(card, theme.made, size * 0.4),
            text(inside.cut_left(room)[0], words, size, theme.ink, align="left", role="payment"),
            text(figure, figures[number], size, theme.ink, BOLD, "right", role="amount"),
        ]
    return scene
