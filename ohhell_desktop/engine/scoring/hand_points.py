"""What the formula gives for a hand, before streaks and the keeper's own adjustments."""

from collections.abc import Iterable, Iterator

from ohhell_desktop.engine.game import Entry, Game, Hand
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.engine.rules import Rules

from .systems import HandContext, compile_formula, is_made


def _hand_context(hand: Hand, index: int) -> HandContext:
    kinds, players = hand.kinds, len(hand.entries)
    if "golden" in kinds:
        bids, makers = hand.tricks, players
    else:
        bids, makers = (
            hand.bids,
            sum([is_made(e.bid or 0, _tricks_or_any_miss(e)) for e in hand.entries]),
        )
    named = ("blind" in kinds, "forehead" in kinds, "misere" in kinds, "golden" in kinds)
    return HandContext(hand.cards, players, index + 1, bids, makers, *named)


def _tricks_or_any_miss(entry: Entry) -> int:
    """The tricks or, where there is no count, one that misses: any would score the same."""
    return int(not entry.bid) if entry.tricks is None else entry.tricks


def _factor(rules: Rules, hand: Hand) -> int:
    return (2 if "double" in hand.kinds else 1) * rules.trump.factor(hand.trump)


def hand_points(rules: Rules, hand: Hand, index: int) -> list[int]:
    """The points of each entry, in their order.

    A formula that fails for these numbers is refused.
    """
    if hand.as_written:
        return [entry.points or 0 for entry in hand.entries]
    formula, factor = compile_formula(rules.scoring.formula), _factor(rules, hand)
    about, golden = formula.relevant(_hand_context(hand, index)), "golden" in hand.kinds
    return [
        factor * formula.points(taken if golden else e.bid or 0, taken, e.bonus, e.wager, about)
        for e in hand.entries
        for taken in [_tricks_or_any_miss(e)]
    ]


def _outcomes(
    rules: Rules, hand: Hand, index: int, entry: Entry, counts: Iterable[int], *, as_now: bool
) -> Iterator[int]:
    """The points for each count, with the others’ results as they are now or as they may be."""
    formula, bid = compile_formula(rules.scoring.formula), entry.bid or 0
    now = _hand_context(hand, index)
    others = [now.makers] if as_now or "makers" not in formula.words else range(len(hand.entries))
    for tricks in counts:
        for makers in others:
            about = formula.relevant(now._replace(makers=makers + is_made(bid, tricks)))
            yield formula.points(bid, tricks, entry.bonus, entry.wager, about)


def _all_equal(outcomes: Iterator[int]) -> bool:
    first = next(outcomes, None)
    return first is not None and all(points == first for points in outcomes)


def may_miss(game: Game, index: int, entry: Entry, *, as_now: bool = False) -> bool:
    """Whether every possible miss of this bid scores the same, so that it needs no count."""
    hand, scoring = game.hands[index], game.rules.scoring
    if entry.bid is None:
        return False
    if hand.as_written or not (scoring.mentions("tricks") or scoring.mentions("off")):
        return True
    misses = (tricks for tricks in range(hand.cards + 1) if tricks != entry.bid)
    try:
        return _all_equal(_outcomes(game.rules, hand, index, entry, misses, as_now=as_now))
    except Refusal:
        # The formula fails for one count, so the count matters.
        return False


def points_if_made(game: Game, index: int, entry: Entry) -> int | None:
    """The points that a bid scores if it is made, or None where that depends on the others."""
    hand = game.hands[index]
    if game.rules.scoring.mentions("bids") and not hand.all_bid:
        return None
    try:
        points, *others = _outcomes(game.rules, hand, index, entry, [entry.bid or 0], as_now=False)
    except Refusal:
        # It is refused, with its cause, if it comes to that.
        return None
    return None if set(others) - {points} else points * _factor(game.rules, hand)


def entry_needing_count(game: Game, index: int) -> Entry | None:
    """The first miss with no count whose points depend on the count, if there is one.

    This is asked after every change to a hand, so how the others may yet do need not be tried.
    """
    missed = (e for e in game.hands[index].entries if e.missed and e.bid is not None)
    return next((each for each in missed if not may_miss(game, index, each, as_now=True)), None)


def check_points(game: Game, index: int) -> None:
    """Refuse a hand that the formula cannot score."""
    if entry := entry_needing_count(game, index):
        raise Refusal(Why.NEEDS_COUNT, name=game.player(entry.player).name, hand=index + 1)
    if game.hands[index].scored:
        hand_points(game.rules, game.hands[index], index)
