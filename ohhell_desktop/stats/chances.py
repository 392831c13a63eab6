"""Who can still win, by a search of the ways in which the last hands can go within the rules."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from ohhell_desktop.engine.game import Cell, Entry, Game, Hand, Player
from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.scoring.hand_points import hand_points

LAST_HANDS = 3
# A key waits for the search, so it gives up after a few milliseconds' worth of steps.
_MOST_STEPS = 2000
_MOST_CARDS = 26


class _SearchTooLong(Exception):
    """The search has given up, so nothing is known for certain."""


class _Play(NamedTuple):
    """How a player's hand can go. `gain` is the points, signed so that more is better.

    `bid` is None where it cannot run into the hook.
    """

    gain: int
    tricks: int
    bid: int | None


class _HandPlays:
    """What a hand can give, whoever plays it."""

    def __init__(self, rules: Rules, hand: Hand, index: int, barred: int | None) -> None:
        self._cards, self._barred, self._sign = hand.cards, barred, rules.scoring.direction
        self._gains = {
            (bid, tricks): self._sign * hand_points(rules, alike, index)[0]
            for bid in range(hand.cards + 1 if hand.takes_bids else 1)
            for tricks in range(hand.cards + 1)
            for alike in [replace(hand, entries=(Entry(0, bid, tricks),) * len(hand.entries))]
        }
        self.ways = lru_cache(256)(self._ways)

    def _ways(self, entry: Entry, hook: bool, sign: int) -> list[_Play]:
        """For each count, the bid that is best (`sign` 1) or worst, and one more for the hook."""
        gains, ways, extra = self._gains, list[_Play](), self._sign * entry.adjustment
        allowed = [bid for bid, tricks in gains if not tricks and bid != self._barred]
        for tricks in range(self._cards + 1) if entry.tricks is None else [entry.tricks]:
            bids = [
                b for b in (allowed if entry.bid is None else [entry.bid]) if (b, tricks) in gains
            ]
            bids.sort(key=lambda bid: -sign * gains[bid, tricks])
            best = [_Play(gains[bid, tricks] + extra, tricks, bid) for bid in bids[:2]]
            if not hook or (len(best) == 2 and best[0].gain == best[1].gain):
                best = [way._replace(bid=None) for way in best[:1]]
            ways += [] if entry.missed and tricks == entry.bid else best
        if not ways:
            raise _SearchTooLong
        return sorted(ways, key=lambda way: -sign * way.gain)


_hand_plays = lru_cache(8)(_HandPlays)


class _Search:
    """A search for a way in which one player can end on top.

    Tries what is best for one player first, and drops whatever must leave them short.
    """

    def __init__(self, sheet: Scoresheet, first: int) -> None:
        game, self._steps = sheet.game, 0
        self._cards = [hand.cards for hand in game.hands[first:]]
        starts = {who: game.rules.scoring.direction * n for who, n in sheet.totals.items()}
        # The weakest comes last, and is left with the tricks that nobody else may have.
        self._order = sorted(starts, key=lambda who: -starts[who])
        # For the best (1) and the worst (-1): each hand's ways, and the total that they can give.
        self._ways: dict[int, list[dict[int, list[_Play]]]] = {1: [], -1: []}
        self._limits = {1: dict(starts), -1: dict(starts)}
        for index, hand in enumerate(game.hands[first:], first):
            barred = game.barred_bid(Cell(index, 0, "bid")) if hand.takes_bids else None
            hook = game.is_hooked(hand) and hand.entries[-1].bid is None
            bare = replace(hand, entries=(Entry(0),) * len(hand.entries))
            deal = _hand_plays(game.rules, bare, index, barred)
            entries = {entry.player: replace(entry, player=0) for entry in hand.entries}
            for sign, ways in self._ways.items():
                ways.append({who: deal.ways(entry, hook, sign) for who, entry in entries.items()})
                for who, own in ways[-1].items():
                    self._limits[sign][who] += own[0].gain

    def can_lead(self, hero: int, margin: int) -> bool:
        """Whether the hero can end at least `margin` ahead of all the others."""
        lowest = {who: total for who, total in self._limits[-1].items() if who != hero}
        return self._hand(0, hero, self._limits[1][hero] - margin, lowest)

    def _hand(self, number: int, hero: int, ceiling: int, lowest: dict[int, int]) -> bool:
        """Whether this hand and those after it can keep every rival under the ceiling.

        `ceiling` is the most that a rival may end with, and `lowest` the least that each can.
        """
        if max(lowest.values()) > ceiling or number == len(self._cards):
            return max(lowest.values()) <= ceiling
        cards, ways = self._cards[number], self._ways[-1][number]
        rivals = [who for who in self._order if who != hero and who in ways]
        own = self._ways[1][number].get(hero, [_Play(0, 0, 0)])
        lowest, highest, dead, dealt = dict(lowest), max(lowest.values()), set[object](), 0

        def share(seat: int, left: int, bids: int | None, ceiling: int) -> bool:
            nonlocal dealt
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise _SearchTooLong
            if seat == len(rivals):
                dealt += (whole := not left and bids != cards)
                return whole and self._hand(number + 1, hero, ceiling, lowest)
            who, before = rivals[seat], dealt
            start = lowest[who]
            for gain, tricks, bid in ways[who]:
                lowest[who] = start + gain - ways[who][0].gain
                if lowest[who] > ceiling:
                    break
                bid_sum = None if bid is None or bids is None else bids + bid
                state = seat + 1, left - tricks, bid_sum, ceiling
                fits = tricks == left or (tricks < left and seat + 1 < len(rivals))
                if fits and state not in dead and share(*state):
                    return True
            lowest[who] = start
            # If not even this hand can be finished from here, the seats before make no difference.
            if dealt == before:
                dead.add((seat, left, bids, ceiling))
            return False

        return any(
            share(0, cards - tricks, bid, ceiling - own[0].gain + gain)
            for gain, tricks, bid in own
            if ceiling - own[0].gain + gain >= highest
        )


def _is_predictable(game: Game, first: int) -> bool:
    """Whether each player's points follow from their own bid and tricks, to a known end."""
    rules, scoring, hands = game.rules, game.rules.scoring, game.hands[first:]
    weighted = any(factor != 1 for factor in rules.trump.factors)
    return not (
        rules.end != "ladder"
        or rules.lost_tricks
        or scoring.streaks.counted
        or any(map(scoring.mentions, ("bonus", "wager", "makers", "bids")))
        or (scoring.lowest_wins and len(game.present) < len(game.players))
        or any(hand.cards > _MOST_CARDS or (weighted and not hand.trump) for hand in hands)
        or any(hand.started for hand in hands[1:])
        or hands[0].has_hidden_bids
    )


@lru_cache(1)
def contenders(sheet: Scoresheet) -> tuple[Player, ...]:
    """Those who can be first or level after the planned hands, best first.

    Empty before the last hands, and wherever that is not certain.
    """
    game, first = sheet.game, sheet.hand
    if not first or len(game.hands) - first > LAST_HANDS or not _is_predictable(game, first):
        return ()
    if not all(any(hand.entry(player.id) for hand in game.hands) for player in game.players):
        return ()
    try:
        search = _Search(sheet, first)
        able = tuple(s.player for s in sheet.standings if search.can_lead(s.player.id, 0))
        # Being level is no sure chance where the bids made decide a tie.
        sure = game.rules.ties != "most-made" or all(search.can_lead(p.id, 1) for p in able)
    except (_SearchTooLong, Refusal):
        # A formula that fails for some numbers is refused, with its cause, if it comes to them.
        return ()
    return able if sure else ()
