"""Moves that correct a slip in a hand that has begun."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ohhell_desktop.engine.game import Cell, Entry, Game, Hand
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.engine.scoresheet import waiting_hand

from .dealing import bidding_order, plan_hands
from .entries import entry_of, turn


class _Value(NamedTuple):
    """What a place holds. A wager goes where its bid goes, and a bonus where its count does."""

    number: int | Literal["missed"] | None = None
    wager: int = 0
    bonus: int = 0


_EMPTY = _Value()


def _places(hand: Hand, index: int) -> list[Cell]:
    """A hand's cells in the order of typing, since a slip runs on from the bids to the tricks."""
    return [Cell(index, entry.player, part) for part in hand.parts for entry in hand.entries]


def _values(hand: Hand) -> list[_Value]:
    bids = [_Value(entry.bid, entry.wager) for entry in hand.entries]
    results = [
        _Value("missed" if e.missed else e.tricks, 0 if hand.takes_bids else e.wager, e.bonus)
        for e in hand.entries
    ]
    return bids + results if hand.takes_bids else results


def _filled(hand: Hand, values: Sequence[_Value]) -> Hand:
    players = len(hand.entries)
    bids = values[:players] if hand.takes_bids else [_EMPTY] * players
    return hand.with_numbers(
        replace(
            entry,
            bid=bid.number,
            tricks=None if result.number == "missed" else result.number,
            missed=result.number == "missed",
            wager=bid.wager or result.wager,
            bonus=result.bonus or bid.bonus,
        )
        for entry, bid, result in zip(hand.entries, bids, values[-players:], strict=True)
    )


def _refill(game: Game, index: int, values: Sequence[_Value]) -> Game:
    hand = _filled(game.hands[index], values)
    changed = plan_hands(game.with_hand(index, hand))
    # An emptied hand would be dealt afresh, to whoever is at the table now.
    if index >= len(changed.hands) or _seated(changed.hands[index]) != _seated(hand):
        return plan_hands(game.with_hand(index, replace(hand, retyped=True)))
    return changed


def _seated(hand: Hand) -> list[int | None]:
    return [hand.dealer, *(entry.player for entry in hand.entries)]


def hand_in_play(game: Game) -> int:
    """The first hand that lacks a number, whatever waits to be mended before it."""
    index = next((i for i, h in enumerate(game.hands) if not (h.all_counted or h.scored)), None)
    if index is not None and index == waiting_hand(game):
        return index
    last_started = game.started_hands - 1
    if not game.hands[last_started].scored:
        return last_started
    # With no hand left, `turn` says why: the game is over, or an old hand is to be mended.
    return turn(game).hand if index is None else index


def _run_from(game: Game, cell: Cell) -> tuple[list[_Value], int, int]:
    """The hand's values, where the cell is among them, and the first gap after it."""
    hand = game.hand(cell.hand)
    if cell.hand != waiting_hand(game) or not game.has(cell):
        raise Refusal(Why.NOT_IN_PLAY)
    values, at = _values(hand), _places(hand, cell.hand).index(cell)
    return values, at, [*(each.number for each in values), None].index(None, at)


def insert_gap(game: Game, cell: Cell) -> Game:
    """Make room for a number that was left out: this one and those after it move on one player."""
    values, at, gap = _run_from(game, cell)
    if gap == len(values):
        raise Refusal(Why.HAND_FULL)
    return _refill(game, cell.hand, [*values[:at], _EMPTY, *values[at:gap], *values[gap + 1 :]])


def delete_number(game: Game, cell: Cell) -> Game:
    """Delete a number that was typed twice, and move those after it back one player."""
    values, at, gap = _run_from(game, cell)
    players = len(game.hands[cell.hand].entries)
    if at < players < gap and values[players].number == "missed":
        # That is no bid, so the tricks are where they belong.
        gap = players
    return _refill(game, cell.hand, [*values[:at], *values[at + 1 : gap], _EMPTY, *values[gap:]])


def retype(game: Game, index: int, start: Cell | None = None) -> Game:
    """Empty a hand from a place on, or all of it, to type it again."""
    hand = game.hand(index)
    if hand.as_written:
        raise Refusal(Why.NOT_IN_PLAY)
    values, at = _values(hand), _places(hand, index).index(start) if start else 0
    return _refill(game, index, values[:at] + [_EMPTY] * (len(values) - at))


def throw_in(game: Game, index: int | None = None) -> Game:
    """Start a hand again after a misdeal, with the same dealer. The default is the hand in play."""
    index = hand_in_play(game) if index is None else index
    hand = game.hands[index]
    again = hand.with_numbers(
        Entry(e.player, adjustment=e.adjustment, note=e.note) for e in hand.entries
    )
    again = replace(again, trump=hand.trump if hand.trump_fixed else None, retyped=False)
    changed = plan_hands(game.with_hand(index, again))
    # Seats that changed during the hand would pass the deal to someone else.
    if index < len(changed.hands) and changed.hands[index].dealer != hand.dealer:
        return plan_hands(game.with_hand(index, replace(again, dealer_chosen=True)))
    return changed


def set_dealer(game: Game, player: int, index: int | None = None, *, by_turn: bool = False) -> Game:
    """Change who deals a hand, by default the one in play. The deal passes on from them.

    The hand's numbers stay with their players or, `by_turn`, with the turns in which they were
    typed.
    """
    index = hand_in_play(game) if index is None else index
    entry_of(game, index, player)
    old = game.hands[index]
    order = bidding_order([entry.player for entry in old.entries], player, game.rules)
    entries = tuple(entry_of(game, index, each) for each in order)
    hand = replace(old, dealer=player, dealer_chosen=True, entries=entries)
    if by_turn:
        hand = replace(_filled(hand, _values(old)), as_it_stands=old.as_it_stands, lost=old.lost)
    return plan_hands(game.with_hand(index, hand))


def repeats_previous_hand(game: Game, index: int) -> bool:
    """Whether a hand has the numbers of the one before. Small hands often do, by chance."""
    hand, before = game.hands[index], game.hands[index - 1]
    if index == 0 or hand.cards < 3 or not hand.all_counted or hand.as_written:
        return False
    own, earlier = ({(e.player, e.bid, e.tricks) for e in each.entries} for each in (hand, before))
    typed, typed_before = ([value.number for value in _values(each)] for each in (hand, before))
    return own == earlier or typed == typed_before
