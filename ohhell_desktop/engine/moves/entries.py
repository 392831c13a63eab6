"""The keeper's entries. Each returns the next game, or raises a refusal."""

from typing import Literal

from msgspec.structs import replace

from ohhell_desktop.engine.game import PARTS, Cell, Entry, Game, Move
from ohhell_desktop.engine.limits import MAX_CARDS, MAX_POINTS
from ohhell_desktop.engine.names import validate_note
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoresheet import open_cells, waiting_hand
from ohhell_desktop.engine.scoring.hand_points import entry_needing_count, may_miss
from ohhell_desktop.engine.trump import TRUMPS, Trump

from .dealing import after_entry, plan_hands

# What is typed as points, and not as a bid or a count.
PointsField = Literal["bonus", "wager", "points"]


def turn(game: Game) -> Cell:
    """The first place that lacks its number."""
    index = waiting_hand(game)
    if index is None:
        raise Refusal(Why.GAME_OVER)
    if cells := open_cells(game.hands[index], index):
        return cells[0]
    raise miscount_refusal(game, index)


def miscount_refusal(game: Game, index: int) -> Refusal:
    """The refusal that says why a hand's tricks do not add up."""
    hand = game.hands[index]
    if any(entry.missed for entry in hand.entries) and hand.tricks <= hand.cards:
        return Refusal(Why.MISSES_DO_NOT_FIT, hand=index + 1, left=hand.cards - hand.tricks)
    return Refusal(Why.TRICKS_DO_NOT_ADD_UP, hand=index + 1, tricks=hand.tricks, cards=hand.cards)


def entry_of(game: Game, index: int, player: int) -> Entry:
    """A player's entry in a hand. It is refused if they do not play that hand."""
    entry = game.hand(index).entry(player)
    if entry is None:
        raise Refusal(Why.NOT_IN_HAND, name=game.player(player).name, hand=index + 1)
    return entry


def _check_reached(game: Game, cell: Cell) -> None:
    hand = game.hand(cell.hand)
    if cell.part not in hand.parts:
        raise Refusal(Why.NO_BIDS, hand=cell.hand + 1)
    if not game.has(cell) and (
        turn(game).hand != cell.hand or cell not in open_cells(hand, cell.hand)
    ):
        raise Refusal(Why.NOT_REACHED)


def _with_entry(game: Game, index: int, entry: Entry, *, recount: bool = False) -> Game:
    hand = game.hands[index].with_entry(entry)
    if hand.sealed and hand.all_bid:
        hand = replace(hand, sealed=False)
    return after_entry(
        game.with_hand(index, hand.with_numbers(hand.entries) if recount else hand), index
    )


def enter(game: Game, number: int, cell: Cell | None = None, *, insist: bool = False) -> Game:
    """Enter the next bid or trick count, or the one for `cell`.

    `insist` lets a forbidden bid stand.
    """
    if type(number) is not int:
        raise TypeError(f"{number!r} is not an int")
    if cell is None:
        cell = turn(game)
    elif cell.part not in PARTS:
        raise ValueError(f"{cell.part!r} is not one of {PARTS}")
    _check_reached(game, cell)
    if number == game.number(cell):
        return game
    entry, cards = entry_of(game, cell.hand, cell.player), game.hands[cell.hand].cards
    if not 0 <= number <= (cards or MAX_CARDS):
        raise Refusal(Why.ABOVE_CARDS, number=number, cards=cards or MAX_CARDS)
    if number == game.forbidden_bid(cell) and not insist:
        raise Refusal(Why.HOOKED, name=game.player(cell.player).name, bid=number, cards=cards)
    if number == game.barred_bid(cell) and not insist:
        raise Refusal(Why.BARRED, bid=number)
    if cell.part == "bid":
        return _with_entry(game, cell.hand, replace(entry, bid=number))
    return _with_entry(game, cell.hand, replace(entry, tricks=number, missed=False), recount=True)


def miss(game: Game, index: int, player: int) -> Game:
    """Enter a miss with no count. That is allowed where every possible miss scores the same."""
    if not game.hand(index).takes_bids:
        raise Refusal(Why.NO_BIDS, hand=index + 1)
    _check_reached(game, Cell(index, player, "tricks"))
    if (entry := entry_of(game, index, player)).missed:
        return game
    if not may_miss(game, index, entry):
        raise Refusal(Why.NEEDS_COUNT, name=game.player(player).name, hand=index + 1)
    return _with_entry(game, index, replace(entry, tricks=None, missed=True), recount=True)


def points_fields(game: Game, index: int) -> list[PointsField]:
    """What can be typed as points in a hand."""
    if game.hands[index].as_written:
        return ["points"]
    named: tuple[PointsField, ...] = "bonus", "wager"
    return [word for word in named if game.rules.scoring.mentions(word)]


def set_points(game: Game, index: int, player: int, field: PointsField, points: int) -> Game:
    """Set a player's bonus, wager or written points in a hand."""
    entry = entry_of(game, index, player)
    if field not in points_fields(game, index):
        raise Refusal(Why.NOT_IN_FORMULA, word=field)
    if abs(points) > MAX_POINTS:
        raise Refusal(Why.POINTS_RANGE)
    return _with_entry(game, index, replace(entry, **{field: points}))


def set_trump(game: Game, index: int, trump: Trump | None) -> Game:
    """Enter the trump of a hand, which counts from 0."""
    # A hand keeps its trump when the rules change to other cards.
    if trump not in (None, game.hand(index).trump, *TRUMPS, *game.rules.trump.trumps):
        raise ValueError(f"{trump!r} is not one of {game.rules.trump.trumps}")
    hand = game.hand(index)
    if hand.trump_fixed and trump != hand.trump:
        raise Refusal(Why.TRUMP_FIXED, hand=index + 1)
    if trump and trump != hand.trump:
        game.rules.trump.check_suit(trump)
    return after_entry(game.with_hand(index, replace(hand, trump=trump)), index)


def score_as_it_stands(game: Game, index: int) -> Game:
    """Score a hand although its tricks do not add up."""
    hand = game.hand(index)
    if not hand.miscounted:
        raise Refusal(Why.NOTHING_TO_MEND)
    return after_entry(game.with_hand(index, replace(hand, as_it_stands=True)), index)


def lose_tricks(game: Game, index: int) -> Game:
    """Score a hand whose count is short, by agreeing that the other tricks went to nobody."""
    hand = game.hand(index)
    if not (lost := game.short_count(hand)):
        raise miscount_refusal(game, index) if hand.miscounted else Refusal(Why.NOTHING_TO_MEND)
    return after_entry(game.with_hand(index, replace(hand, lost=lost)), index)


def adjust(game: Game, index: int, player: int, points: int, note: str = "") -> Game:
    """Set the keeper's own bonus or penalty for a player in a hand."""
    if abs(points) > MAX_POINTS:
        raise Refusal(Why.POINTS_RANGE)
    entry = replace(entry_of(game, index, player), adjustment=points, note=validate_note(note))
    return _with_entry(game, index, entry)


def change_rules(game: Game, rules: Rules) -> Game:
    """Rescore the whole sheet. The hands keep their sizes; played ones their order and trump."""
    rules.check()
    changed = replace(game, rules=rules)
    if lacking := [
        index + 1 for index in range(len(game.hands)) if entry_needing_count(changed, index)
    ]:
        raise Refusal(Why.HANDS_LACK_COUNTS, hands=lacking)
    return plan_hands(changed)


def set_title(game: Game, title: str) -> Game:
    return replace(game, title=validate_note(title))


def is_allowed(move: Move, game: Game) -> bool:
    """Whether a move can be made without a refusal."""
    try:
        move(game)
    except Refusal:
        return False
    return True
