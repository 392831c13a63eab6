"""What a finished game leaves for tables and records. The library keeps it: see docs/formats.md."""

from binascii import crc32
from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ohhell_desktop.engine.game import Entry, Game
from ohhell_desktop.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from ohhell_desktop.engine.record import Dated, GameRecord
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.scoring.systems import WRITTEN, system_of

from .money import took_part, winnings

# Raise it when the same game would be counted differently, and every game is counted again.
OUTCOME_VERSION = 5


class PlayerResult(Struct, array_like=True, gc=False):
    """One player's game.

    `bids` and `bids_made` have a byte for each bid: its number. `bid_on` and `made_on` have the
    cards that were dealt for the same bids.
    """

    name: str
    rank: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
    total: int
    money: int
    bid_on: bytes = b""
    made_on: bytes = b""
    bids: bytes = b""
    bids_made: bytes = b""
    hooked_bids: int = 0
    hooked_bids_made: int = 0
    overbids: int = 0
    underbids: int = 0
    streak: int = 0
    highest_made: int = 0


class GameCategory(Struct, frozen=True, array_like=True, gc=False):
    """A game's scoring and length. Totals are compared only within one category."""

    system: str
    hands: int
    direction: int
    checksum: int


class Outcome(Dated, Struct, array_like=True, gc=False):
    """What tables and records need of a finished game.

    `seats` are those who played a hand, best first. Final scores alone have no `category`.
    """

    id: str
    started: Annotated[datetime, Meta(tz=False)]
    seats: Annotated[tuple[PlayerResult, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    category: GameCategory | None
    staked: bool
    dated: bool = True


def _category(game: Game) -> GameCategory | None:
    if game.totals_only:
        return None
    scoring, hands = game.rules.scoring, sum(not hand.extra for hand in game.hands)
    # Only what changes a total.
    formula = "".join(scoring.formula.lower().replace("\n", ";").split())
    rule = formula, scoring.lowest_wins, scoring.streaks, game.as_written
    system = WRITTEN if game.as_written else system_of(scoring)
    return GameCategory(system, hands, scoring.direction, crc32(msgspec.json.encode(rule)))


def _count_bid(seat: PlayerResult, entry: Entry, cards: int, *, hooked: bool) -> None:
    """Add one bid with a known result to a player's figures."""
    bid, made = entry.bid or 0, bool(entry.made)
    seat.bid_on += bytes([cards])
    seat.bids += bytes([bid])
    if made:
        seat.made_on += bytes([cards])
        seat.bids_made += bytes([bid])
        seat.highest_made = max(seat.highest_made, bid)
    elif entry.tricks is not None:
        # A miss with no count leans neither way.
        seat.overbids += bid > entry.tricks
        seat.underbids += bid < entry.tricks
    if hooked:
        seat.hooked_bids += 1
        seat.hooked_bids_made += made


def player_results(sheet: Scoresheet) -> dict[int, PlayerResult]:
    """Each player's figures over the scored hands, by player id and best first.

    A hand that was sat out, or has no bids, neither adds to a streak nor ends it.
    """
    game, money = sheet.game, winnings(sheet)
    seats = {
        player.id: PlayerResult(player.name, rank, total, money[player.id])
        for player, total, rank, _ in sheet.standings
    }
    streaks = dict.fromkeys(seats, 0)
    for hand in (row.hand for row in sheet.rows if row.scores):
        hooked = hand.entries[-1] if game.is_hooked(hand) else None
        for entry in hand.entries:
            if (made := entry.made) is not None:
                seat = seats[entry.player]
                _count_bid(seat, entry, hand.cards, hooked=entry is hooked)
                streaks[entry.player] = streaks[entry.player] + 1 if made else 0
                seat.streak = max(seat.streak, streaks[entry.player])
    return seats


def outcome_of(record: GameRecord, sheet: Scoresheet | None = None) -> Outcome | None:
    """A game's outcome, or None until it is finished. `sheet` spares scoring it again."""
    game, sheet = record.game, sheet or Scoresheet(record.game)
    if not sheet.finished:
        return None
    results = player_results(sheet)
    seats = tuple(results[standing.player.id] for standing in took_part(sheet))
    return Outcome(
        record.id, record.started, seats, _category(game), game.rules.stake > 0, record.dated
    )
