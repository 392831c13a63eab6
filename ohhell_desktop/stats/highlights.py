"""A game's highlights: one thing that a player did well, where it is worth saying."""

from collections import Counter
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ohhell_desktop.engine.scoresheet import Scoresheet

from .outcome import player_results


class HighlightKind(Enum):
    """What a highlight can be about. The most worth telling comes first."""

    COMEBACK = auto()
    STREAK = auto()
    BOLD_BID = auto()
    BIDS_MADE = auto()
    LED = auto()
    BIG_HAND = auto()
    ZEROS = auto()
    TRICKS = auto()
    NEAR_MISSES = auto()


# Less than this is not worth saying.
_LEAST = 3
# Everybody has a biggest hand and some tricks, so these are said only of the best at the table.
_ONLY_THE_BEST = HighlightKind.BIG_HAND, HighlightKind.TRICKS


class Highlight(NamedTuple):
    """Something that a player did in a game. `best` says that nobody at the table did as well."""

    kind: HighlightKind
    amount: int
    best: bool = False


def highlight_amounts(sheet: Scoresheet) -> dict[HighlightKind, Counter[int]]:
    """For each kind of highlight, how much of it each player did, by player id."""
    game, scoring = sheet.game, sheet.game.rules.scoring
    done = {kind: Counter[int]() for kind in HighlightKind}
    for who, each in player_results(sheet).items():
        done[HighlightKind.STREAK][who], done[HighlightKind.BOLD_BID][who] = (
            each.streak,
            each.highest_made,
        )
        done[HighlightKind.BIDS_MADE][who] = len(each.made_on)
    final = {standing.player.id: standing.behind for standing in sheet.standings}
    # Where the lowest total wins, a leaver is out of the race, and gains only by not playing.
    out = {player.id for player in game.players if player.left and scoring.lowest_wins}
    racing: set[int] = set()
    rows = [] if game.totals_only else [row for row in sheet.rows if row.scores]
    # A miss with no count hides some tricks, and then nobody's sum can be called the most.
    all_counted = all(entry.tricks is not None for row in rows for entry in row.hand.entries)
    for row in rows:
        # A late arrival's starting score is no lead until their first hand.
        racing = (racing - out) | row.scores.keys()
        lead = max(scoring.direction * row.totals[who] for who in racing)
        for who in racing:
            done[HighlightKind.LED][who] += scoring.direction * row.totals[who] == lead
        for entry in row.hand.entries:
            who, bid, tricks = entry.player, entry.bid, entry.tricks
            behind = lead - scoring.direction * row.totals[who]
            done[HighlightKind.ZEROS][who] += bid == tricks == 0
            if all_counted:
                done[HighlightKind.TRICKS][who] += tricks or 0
            if bid is not None and tricks is not None:
                done[HighlightKind.NEAR_MISSES][who] += abs(bid - tricks) == 1
            # With lives, those who are out early stop losing points, which is no comeback.
            if who not in out and game.rules.end != "lives":
                done[HighlightKind.COMEBACK][who] = max(
                    done[HighlightKind.COMEBACK][who], behind - final[who]
                )
            if not scoring.lowest_wins:
                done[HighlightKind.BIG_HAND][who] = max(
                    done[HighlightKind.BIG_HAND][who], row.scores[who].points
                )
    return done


def _worth_saying(sheet: Scoresheet) -> list[tuple[int, Highlight]]:
    """Everything that could be said of a game's players, each with the player's id."""
    points = [abs(score.points) for row in sheet.rows for score in row.scores.values()]
    # Less than two ordinary hands bring is only the swing of the game.
    swing = max(_LEAST, 2 * sum(points) // (len(points) or 1))
    least = dict.fromkeys(HighlightKind, _LEAST) | {
        HighlightKind.COMEBACK: swing,
        HighlightKind.BIG_HAND: swing,
        HighlightKind.BIDS_MADE: max(_LEAST, sheet.scored_hands // 2),
    }
    found = []
    for kind, amounts in highlight_amounts(sheet).items():
        for who, amount in amounts.most_common():
            best = sum(other >= amount for other in amounts.values()) == 1
            if amount >= least[kind] and (best or kind not in _ONLY_THE_BEST):
                praised = best and kind is not HighlightKind.NEAR_MISSES
                found.append((who, Highlight(kind, amount, praised)))
    return found


@lru_cache(1)
def highlights(sheet: Scoresheet) -> dict[int, Highlight]:
    """The highlights by player id: what each did best, or else what is least told.

    A player who did nothing worth saying has none.
    """
    found = _worth_saying(sheet)
    chosen: dict[int, Highlight] = {}
    told = Counter[HighlightKind]()
    while found:
        who, highlight = min(found, key=lambda each: (not each[1].best, told[each[1].kind]))
        chosen[who], found = highlight, [each for each in found if each[0] != who]
        told[highlight.kind] += 1
    return chosen
