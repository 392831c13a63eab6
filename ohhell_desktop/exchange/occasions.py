"""Telling hands from whole games, where several rows have only a date in common."""

from itertools import pairwise

from .flaws import Flaw, SheetError
from .hands import GameRows, HandRows
from .remarks import Concern, Remark
from .running import RUNS, wander
from .words import SCORES

_MOST_GAMES_A_DAY = 8
# Too much for a missed bid, and too little for a made one.
_BETWEEN = range(5, 10)


def check_are_hands(rows: GameRows, hands: list[HandRows]) -> list[Remark]:
    """Refuse rows that may as well be final scores, and remark on those that only look unlike."""
    layout = rows.layout
    if not layout.by_occasion or (layout.told and not layout.has("score")):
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
    if rising or made_or_missed or many or wander(hands) >= RUNS:
        return [Remark(Concern.ROWS_ARE_HANDS)]
    for index in places:
        # The preview then offers both answers.
        layout.meanings[index] = layout.meanings[index]._replace(field="score")
    raise SheetError(Flaw.UNSURE_ROWS, row=rows.row)
