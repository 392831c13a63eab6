"""Where the rules hide the bids, front ends get a game that does not hold them."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import astuple, replace

from ohhell_desktop.engine.game import Cell, Entry, Game, Hand, HiddenEntry, Move
from ohhell_desktop.engine.limits import MAX_CARDS
from ohhell_desktop.engine.refusals import Refusal
from ohhell_desktop.engine.scoresheet import Scoresheet

from .errors import KeepingError, KeepingReason
from .steps import Step


def bids_are_hidden(game: Game, index: int) -> bool:
    """Whether the bids of a hand are still secret."""
    hand = game.hands[index]
    hiding = game.rules.hidden_bids or (hand.sealed and not game.rules.bids_in_turn)
    return hiding and not hand.all_bid and not hand.as_written


def _hides_bids(game: Game) -> bool:
    return game.rules.hidden_bids or any(hand.sealed for hand in game.hands)


def sealed(game: Game, cell: Cell) -> Game:
    """The game ready for a bid that must not be seen by those who are still choosing theirs."""
    hand = game.hands[cell.hand]
    if game.rules.bids_in_turn or game.rules.hidden_bids or hand.all_bid:
        return game
    return game.with_hand(cell.hand, replace(hand, sealed=True))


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
    return _masked_sheet(sheet) if _hides_bids(sheet.game) else sheet


# Views tell that nothing has changed by getting the same sheet again.
@lru_cache(1)
def _masked_sheet(sheet: Scoresheet) -> Scoresheet:
    return Scoresheet(masked_game(sheet.game), sheet)


def masked_step(step: Step, game: Game) -> Step:
    """A step of undo without the bids that are secret now, such as one that was taken back."""
    if (cell := step.cell) is None or cell.hand >= len(game.hands):
        return step
    # Taking back a hand's only bid also takes its seal off.
    if not bids_are_hidden(game, cell.hand) and not step.after.hands[cell.hand].sealed:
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


def _with_hidden_bids(game: Game, bid_of: Callable[[int], int]) -> Game:
    """The game with another number, which goes by the player's id, in place of each hidden bid."""

    def refilled(hand: Hand) -> Hand:
        entries = (
            replace(Entry(*astuple(each)), bid=bid_of(each.player)) if each.has("bid") else each
            for each in hand.entries
        )
        return replace(hand, entries=tuple(entries))

    hands = (
        refilled(hand) if hand.started and bids_are_hidden(game, index) else hand
        for index, hand in enumerate(game.hands)
    )
    return replace(game, hands=tuple(hands))


def shifts_hidden_bids(game: Game, move: Move) -> bool:
    """Whether a move gives a hidden bid to another player, or puts it among the tricks.

    The move is tried with a tag in place of each bid. Comparing the bids themselves would tell
    whether two of them are equal.
    """
    if not _hides_bids(game):
        return False
    try:
        after = move(_with_hidden_bids(game, _tag))
    except Refusal:
        # It moves nothing, and says why when it is made.
        return False
    return any(
        (entry.tricks or 0) > MAX_CARDS or MAX_CARDS < (entry.bid or 0) != _tag(entry.player)
        for hand in after.hands
        for entry in hand.entries
    )


def _refusal_if_all_bid(game: Game, move: Move, bid: int) -> str:
    try:
        move(_with_hidden_bids(game, lambda _: bid))
    except Refusal as refusal:
        return f"{refusal.why} {refusal.facts}"
    return ""


def check_keeps_bids_hidden(game: Game, move: Move) -> None:
    """Refuse a move that shifts a hidden bid, or that the rules refuse for some bids only.

    It is tried with every bid that could be there, so the answer says nothing of the true ones.
    """
    if not _hides_bids(game):
        return
    if shifts_hidden_bids(game, move):
        raise KeepingError(KeepingReason.BIDS_HIDDEN)
    sizes = [h.cards for i, h in enumerate(game.hands) if h.started and bids_are_hidden(game, i)]
    if sizes and len({_refusal_if_all_bid(game, move, n) for n in range(max(sizes) + 1)}) > 1:
        raise KeepingError(KeepingReason.DEPENDS_ON_HIDDEN_BIDS)
