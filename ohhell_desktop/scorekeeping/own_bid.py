"""What a player is asked on their own phone: their bid in the hand in play, and nothing else."""

from typing import NamedTuple

from ..engine.game import Cell, Player
from .hidden_bids import hides
from .keeper import Keeper
from .question import Question


class OwnBid(NamedTuple):
    """`asked` has a place only while they may bid. `bid` is theirs, hidden from others or not."""

    player: Player
    asked: Question
    bid: int | None = None


def own_bid(keeper: Keeper, name: str) -> OwnBid | None:
    """None if nobody of that name is in the open game."""
    asked, whole = keeper.question, keeper.open_game.sheet
    player = next((p for p in asked.sheet.game.players if p.name == name), None) if asked else None
    if asked is None or whole is None or player is None:
        return None
    sheet, index = asked.sheet, asked.sheet.hand
    if index is None:
        return OwnBid(player, Question(sheet, None))
    cell = Cell(index, player.id, "bid")
    if sheet.game.rules.bids_in_turn:
        # Else the last bidder could slip the hook by bidding early.
        may = cell in sheet.open_cells and cell in (sheet.turn, asked.cell)
    else:
        # Nobody else can see a slip in a hidden bid, so its owner may mend it.
        may = cell in sheet.open_cells or (hides(sheet.game, index) and sheet.game.has(cell))
    return OwnBid(player, Question(sheet, cell if may else None), whole.game.number(cell))
