"""Telling whether an empty row ends a game, where no hand has a number."""

from ohhell_desktop.engine.limits import MAX_HANDS

from .hands import GameRows, HandRows
from .running import RUNS, range_to_step_ratio
from .totals import distance, sums_of

_LEAST_HANDS = 3


def rejoin(games: list[GameRows]) -> list[GameRows]:
    """The games, with each block that only goes on from the one above put back into it."""
    whole: list[GameRows] = []
    for game in games:
        above = game.above
        if above and above.joined:
            above = above.joined
        if above is None or not _goes_on(above, game):
            whole.append(game)
            continue
        above.hands.update(enumerate(game.hands.values(), len(above.hands) + 1))
        above.names |= game.names
        above.columns |= game.columns
        above.fields |= game.fields
        above.totals, game.joined = game.totals, above
    return whole


def _goes_on(above: GameRows, game: GameRows) -> bool:
    # One that has grown too long is refused later.
    if min(len(above.hands), len(game.hands)) < _LEAST_HANDS or len(above.hands) > MAX_HANDS:
        return True
    before, after = list(above.hands.values()), list(game.hands.values())
    if game.totals == sums_of(before + after) or after[-1].scores == sums_of(before + after[:-1]):
        return True
    if _taken(after[0]) != _taken(before[0]) and abs(_taken(after[0]) - _taken(before[-1])) == 1:
        return True
    first = after[0].scores
    return range_to_step_ratio(before + after) >= RUNS and distance(
        first, before[-1].scores
    ) < distance(first, {})


def _taken(hand: HandRows) -> int:
    return sum(played.tricks or 0 for played in hand.played.values())
