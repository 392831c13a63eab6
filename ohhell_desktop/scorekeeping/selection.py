"""What can be picked on the sheet, and where the arrow keys lead."""

from typing import NamedTuple

from ohhell_desktop.engine.game import PARTS, Cell, Player
from ohhell_desktop.engine.scoresheet import Scoresheet


class TrumpOf(NamedTuple):
    """The place on the sheet where a hand's trump is entered."""

    hand: int


Place = Cell | TrumpOf


class MenuTarget(NamedTuple):
    """What a menu was asked for on: any of a hand, a player, and one of their numbers."""

    hand: int | None = None
    player: Player | None = None
    cell: Cell | None = None


def can_pick(sheet: Scoresheet, place: Place) -> bool:
    """Whether a place can be picked: what was or can now be entered, or a dealt hand's trump."""
    hand = sheet.game.hands[place.hand]
    if isinstance(place, TrumpOf):
        return (
            (hand.started or place.hand == sheet.hand)
            and not sheet.game.totals_only
            and (hand.cards > 0 or hand.trump is not None or not hand.as_written)
        )
    written = hand.as_written and place.part == "tricks" and hand.entry(place.player) is not None
    return written or place in sheet.open_cells or sheet.game.has(place)


def next_open(sheet: Scoresheet, after: Cell) -> Cell | None:
    """The next player in bidding order who lacks that number, round to the first again."""
    order = [entry.player for entry in sheet.game.hands[after.hand].entries]
    at = order.index(after.player) + 1
    later = (after._replace(player=player) for player in order[at:] + order[:at])
    return next((cell for cell in later if cell in sheet.open_cells), None)


def neighbour(sheet: Scoresheet, place: Place, right: int, down: int) -> Place | None:
    """The next place that way that can be picked."""
    line: list[Place]
    if down:
        line = [place._replace(hand=hand) for hand in range(len(sheet.rows))]
    else:
        cells = (Cell(place.hand, each.id, part) for each in sheet.game.players for part in PARTS)
        line = [TrumpOf(place.hand), *cells]
    line = line[:: right or down]
    beyond = (each for each in line[line.index(place) + 1 :] if can_pick(sheet, each))
    return next(beyond, None)
