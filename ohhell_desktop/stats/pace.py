"""How long a game takes: by a rule of thumb, and by a table's own pace once it has one."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import pairwise

from msgspec.structs import replace

from ohhell_desktop.engine.game import Game, Hand
from ohhell_desktop.engine.ladder import Ladder, format_ladder, thin_out
from ohhell_desktop.engine.limits import MAX_CARDS
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.rules import Rules

# In seconds: shuffling, each player's bid and count, and dealing and playing one card.
_A_HAND, _A_PLAYER, _A_CARD = 45, 8, 3.5
# Of fewer hands than this, the middle one could be the break for dinner.
_HANDS_FOR_A_PACE = 3
# A hand that is entered faster than this part of the usual time is being copied from paper.
_FASTEST_PACE = 0.2
_LONGEST_GAME = timedelta(hours=18)


def time_for(sizes: Iterable[int], players: int, pace: float = 1) -> timedelta:
    """Estimate the time that hands of these sizes take. At a `pace` of 2 it is twice the usual."""
    seconds = sum(_A_HAND + players * (_A_PLAYER + cards * _A_CARD) for cards in sizes)
    return timedelta(seconds=seconds * pace)


def _usual_time(hand: Hand) -> timedelta:
    return time_for([hand.cards], len(hand.entries))


def pace_of(record: GameRecord) -> float:
    """How many times as long as usual this table takes over a hand. It is 1 until that is known.

    It is the median over the hands, which a long break does not move.
    """
    spans = zip(pairwise([record.started, *record.hand_times]), record.game.hands, strict=False)
    paces = sorted(
        (end - start) / _usual_time(hand)
        for (start, end), hand in spans
        if start and end and end - start > _usual_time(hand) * _FASTEST_PACE
    )
    return paces[(len(paces) - 1) // 2] if len(paces) >= _HANDS_FOR_A_PACE else 1


def time_left(record: GameRecord, now: datetime) -> timedelta | None:
    """How much longer a game will take. None if it is over, or ends by points and not by hands."""
    game, pace = record.game, pace_of(record)
    to_play = [_usual_time(hand) * pace for hand in game.hands if not hand.scored]
    if not to_play or (game.rules.end != "ladder" and not game.ended):
        return None
    began = max(filter(None, record.hand_times), default=record.started)
    # However long the hand in play has lasted, the others are still to be played.
    spent = min(max(now - began, timedelta()), to_play[0] * 0.9)
    return sum(to_play, timedelta()) - (spent if game.hands[0].started else timedelta())


def time_taken(record: GameRecord) -> timedelta | None:
    """The time from a game's first entry to its last scored hand, if that is known."""
    taken = max(filter(None, record.hand_times), default=record.started) - record.started
    # A game that was typed in from paper, or given another date, was not played at those times.
    usual = sum((_usual_time(hand) for hand in record.game.hands if hand.scored), timedelta())
    return taken if record.has_time and usual * _FASTEST_PACE < taken < _LONGEST_GAME else None


def time_for_rest(game: Game, keep: int, pace: float) -> timedelta:
    """How much longer a game takes if so many of the hands to come are kept."""
    begun, rest = game.hands[: game.started_hands], game.hands[game.started_hands :]
    half_played = sum((_usual_time(hand) / 2 for hand in begun if not hand.scored), timedelta())
    sizes = (rung.cards for rung in thin_out([hand.rung for hand in rest], keep))
    return (half_played + time_for(sizes, len(game.present))) * pace


def ladder_within(rules: Rules, players: int, available: timedelta, pace: float) -> Ladder | None:
    """The longest ladder of the rules' shape that fits in the time, or None if none does.

    A shape gets another biggest hand. A typed list is thinned out.
    """
    ladder = rules.ladder
    if ladder.typed:
        rungs = rules.rungs(players)
        lists = (format_ladder(thin_out(rungs, keep)) for keep in range(len(rungs), 0, -1))
        choices = [ladder, *(replace(ladder, typed=typed) for typed in lists)]
    else:
        most = min(MAX_CARDS, rules.deck.most_each(players))
        choices = [replace(ladder, top=top) for top in range(most, ladder.bottom - 1, -1)]
    for choice in choices:
        sizes = (rung.cards for rung in replace(rules, ladder=choice).rungs(players))
        if time_for(sizes, players, pace) <= available:
            return choice
    return None
