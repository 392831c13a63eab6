"""Validating a game that comes from a file or from another process."""

from .game import Game, Hand
from .limits import MIN_PLAYERS
from .names import validate_names
from .refusals import Refusal, Why
from .scoring.hand_points import check_points
from .scoring.systems import SCORINGS


def _is_broken(hand: Hand, ids: set[int]) -> bool:
    playing, written = {e.player for e in hand.entries}, {e.points is None for e in hand.entries}
    return (
        len(playing) < len(hand.entries)
        or not ids >= {*playing, *hand.sitting_out}
        or len(written) > 1
        or (hand.dealer not in ids and not (hand.as_written and hand.dealer is None))
        or not (hand.cards or hand.as_written)
        or any(entry.missed and entry.tricks is not None for entry in hand.entries)
        or (not hand.takes_bids and any(e.bid is not None or e.missed for e in hand.entries))
    )


def check_game(game: Game) -> None:
    """Refuse a game that no sequence of moves could have left, or that cannot be scored."""
    names = tuple(player.name for player in game.players)
    ids = {player.id for player in game.players}
    if validate_names(names) != names or len(ids) < len(names) or len(game.present) < MIN_PLAYERS:
        raise Refusal(Why.BROKEN_GAME, where="players")
    game.rules.check()
    # No listed system can fail, and most of a library is scored by one.
    listed = game.rules.scoring.formula in _LISTED
    for index, hand in enumerate(game.hands):
        if _is_broken(hand, ids):
            raise Refusal(Why.BROKEN_GAME, where=f"hands[{index}]")
        if not listed or any(entry.missed for entry in hand.entries):
            check_points(game, index)


_LISTED = {scoring.formula for scoring in SCORINGS.values()}
