"""Telling hands from whole games, where several rows have only a date in common."""

from itertools import pairwise

from ohhell_desktop.exchange.importer.cells.words import SCORES
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind

from .hands import GameRows, HandRows
from .running import RUNS, range_to_step_ratio

_MOST_GAMES_A_DAY = 8
# Too much for a missed bid, and too little for a made one.
_BETWEEN = range(5, 10)


def check_are_hands(rows: GameRows, hands: list[HandRows]) -> list[SheetWarning]:
    """Refuse rows that may as well be final scores, and remark on those that only look unlike."""
    layout = rows.layout
    if not layout.by_occasion or (layout.overrides and not layout.has("score")):
        return []
    places = [index for name in SCORES for index in layout.places(name)]
    if len({layout.meanings[index].field for index in places}) > 1:
        return []
    scores = [score for hand in hands for score in hand.scores.values()]
    if not scores:
        return []
    rising = len(hands) > 3 and all(
        score >= above.scores.get(key, 0)
        for above, hand in pairwise(hands)
        for key, score in hand.scores.items()
    )
    made_or_missed = min(scores) < 5 < max(scores) and not any(n in _BETWEEN for n in scores)
    many = len(hands) > _MOST_GAMES_A_DAY and layout.has("date")
    if rising or made_or_missed or many or range_to_step_ratio(hands) >= RUNS:
        return [SheetWarning(WarningKind.ROWS_ARE_HANDS)]
    for index in places:
        # The preview then offers both answers.
        layout.meanings[index] = layout.meanings[index]._replace(field="score")
    raise SheetError(ImportReason.UNSURE_ROWS, row=rows.row)
