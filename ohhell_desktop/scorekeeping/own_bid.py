"""What a player is asked on their own phone: their bid in the hand in play, and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell_desktop.engine.game import Cell, Player

from .hidden_bids import bids_are_hidden
from .keeper import Keeper
from .question import Question


class OwnBid(NamedTuple):
    """What one player's phone shows and asks.

    `question` has a place only while they may bid, and `table` is what the table is waiting for.
    `bid` is theirs, unless the phone may not show it. `withdrawn` is the bid that the phone sent
    last, if the keeper has changed it or taken it back.
    """

    player: Player
    question: Question
    table: Question
    bid: int | None = None
    withdrawn: int | None = None


def own_bid(
    keeper: Keeper, name: str, sent: Sequence[int] = (), *, newcomer: bool = False
) -> OwnBid | None:
    """What the player of this name is asked, or None if nobody of that name is in the open game.

    `sent` are the bids that their phone has made in the hand in play. A phone that is a `newcomer`
    to that hand is shown no hidden bid but those.
    """
    question, whole = keeper.table_question, keeper.open_game.sheet
    player = (
        next((p for p in question.sheet.game.players if p.name == name), None) if question else None
    )
    if question is None or whole is None or player is None:
        return None
    sheet, index = question.sheet, question.sheet.hand
    if index is None:
        return OwnBid(player, Question(sheet, None), question)
    cell = Cell(index, player.id, "bid")
    if sheet.game.rules.bids_in_turn:
        # Else the last bidder could slip the hook by bidding early.
        may = cell in sheet.open_cells and cell in (sheet.turn, question.cell)
    else:
        # Nobody else can see a slip in a hidden bid, so its owner may mend it.
        may = cell in sheet.open_cells or (
            bids_are_hidden(sheet.game, index) and sheet.game.has(cell)
        )
    bid = whole.game.number(cell)
    withdrawn = sent[-1] if sent and sent[-1] != bid else None
    if newcomer and bids_are_hidden(sheet.game, index) and bid not in sent:
        bid = None
    return OwnBid(player, Question(sheet, cell if may else None), question, bid, withdrawn)
