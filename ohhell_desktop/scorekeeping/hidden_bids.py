"""Where the rules hide the bids, front ends get a game that does not hold them."""

from functools import lru_cache

from msgspec.structs import astuple, replace

from ohhell_desktop.engine.game import Cell, Entry, Game, Hand, HiddenEntry, Move
from ohhell_desktop.engine.limits import MAX_CARDS
from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.scoresheet import Scoresheet

from .steps import Step


def bids_are_hidden(game: Game, index: int) -> bool:
    """Whether the bids of a hand are still secret."""
    hand = game.hands[index]
    return game.rules.hidden_bids and not hand.all_bid and not hand.as_written


def _masked_hand(hand: Hand) -> Hand:
    entries = (
        entry if entry.bid is None else replace(HiddenEntry(*astuple(entry)), bid=None)
        for entry in hand.entries
    )
    return replace(hand, entries=tuple(entries))


def masked_game(game: Game) -> Game:
    """The game with a `HiddenEntry` in place of each bid that is still secret."""
    hands = (
        _masked_hand(h) if bids_are_hidden(game, i) and h.started else h
        for i, h in enumerate(game.hands)
    )
    return replace(game, hands=tuple(hands))


def masked_sheet(sheet: Scoresheet) -> Scoresheet:
    """The scoresheet of the masked game, which is the only one that front ends get."""
    return _masked_sheet(sheet) if sheet.game.rules.hidden_bids else sheet


# Views tell that nothing has changed by getting the same sheet again.
@lru_cache(1)
def _masked_sheet(sheet: Scoresheet) -> Scoresheet:
    return Scoresheet(masked_game(sheet.game), sheet)


def masked_step(step: Step, game: Game) -> Step:
    """A step of undo without the bids that are secret now, such as one that was taken back."""
    if (
        (cell := step.cell) is None
        or cell.hand >= len(game.hands)
        or not bids_are_hidden(game, cell.hand)
    ):
        return step
    before, after = (
        each.with_hand(cell.hand, _masked_hand(each.hands[cell.hand]))
        for each in (step.before, step.after)
    )
    return step._replace(before=before, after=after)


def is_hidden(game: Game, cell: Cell) -> bool:
    """Whether a cell holds a bid that is still secret."""
    return cell.part == "bid" and bids_are_hidden(game, cell.hand) and game.has(cell)


def without_bid(game: Game, cell: Cell) -> Game:
    """The game with one player's bid emptied."""
    hand = game.hands[cell.hand]
    entries = (replace(e, bid=None) if e.player == cell.player else e for e in hand.entries)
    return game.with_hand(cell.hand, replace(hand, entries=tuple(entries)))


def _tag(player: int) -> int:
    """A number that stands for this player's bid, and is higher than any real one."""
    return MAX_CARDS + 1 + player


def _with_tags(hand: Hand) -> Hand:
    entries = (
        replace(Entry(*astuple(entry)), bid=_tag(entry.player)) if entry.has("bid") else entry
        for entry in hand.entries
    )
    return replace(hand, entries=tuple(entries))


def shifts_hidden_bids(game: Game, move: Move) -> bool:
    """Whether a move gives a hidden bid to another player, or puts it among the tricks.

    The move is tried with a tag in place of each bid. Comparing the bids themselves would tell
    whether two of them are equal.
    """
    if not game.rules.hidden_bids:
        return False
    hands = [_with_tags(h) if bids_are_hidden(game, i) else h for i, h in enumerate(game.hands)]
    try:
        after = move(replace(game, hands=tuple(hands)))
    except Refusal:
        # It moves nothing, and says why when it is made.
        return False
    return any(
        (entry.tricks or 0) > MAX_CARDS or MAX_CARDS < (entry.bid or 0) != _tag(entry.player)
        for hand in after.hands
        for entry in hand.entries
    )
