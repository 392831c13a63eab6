"""What a finished game leaves for tables and records. The library keeps it: see docs/formats.md."""

from binascii import crc32
from datetime import date, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from .game import Game, Record
from .limits import MAX_PLAYERS, MIN_PLAYERS
from .money import took_part, winnings
from .nights import night_of
from .scoresheet import Scoresheet
from .scoring import WRITTEN, system_of

# Raise it when the same game would be counted differently, and every game is counted again.
COUNTING = 3


class Seat(Struct, array_like=True, gc=False):
    """One player's game. `bid_on` and `made_on` have a byte for each bid: the cards dealt."""

    name: str
    rank: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
    total: int
    money: int
    bid_on: bytes = b""
    made_on: bytes = b""
    zero_bids: int = 0
    zero_bids_made: int = 0
    hooked_bids: int = 0
    hooked_bids_made: int = 0
    overbids: int = 0
    underbids: int = 0
    streak: int = 0
    highest_made: int = 0


class Kind(Struct, frozen=True, array_like=True, gc=False):
    """A total means something only beside games of the same scoring and length."""

    system: str
    hands: int
    direction: int
    checksum: int


class Outcome(Struct, array_like=True, gc=False):
    """`seats` are those who played a hand, best first. Final scores alone have no `kind`."""

    id: str
    started: Annotated[datetime, Meta(tz=False)]
    seats: Annotated[tuple[Seat, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    kind: Kind | None
    staked: bool

    @property
    def day(self) -> date:
        return night_of(self.started)


def _kind(game: Game) -> Kind | None:
    if game.totals_only:
        return None
    scoring, hands = game.rules.scoring, sum(not hand.extra for hand in game.hands)
    # Only what changes a total.
    formula = "".join(scoring.formula.lower().replace("\n", ";").split())
    rule = formula, scoring.lowest_wins, scoring.streaks, game.as_written
    system = WRITTEN if game.as_written else system_of(scoring)
    return Kind(system, hands, scoring.direction, crc32(msgspec.json.encode(rule)))


def outcome_of(record: Record, sheet: Scoresheet | None = None) -> Outcome | None:
    """None until the game is finished. `sheet` spares scoring it again."""
    game, sheet = record.game, sheet or Scoresheet(record.game)
    if not sheet.finished:
        return None
    money = winnings(sheet)
    seats = {
        player.id: Seat(player.name, rank, total, money[player.id])
        for player, total, rank, _ in took_part(sheet)
    }
    runs = dict.fromkeys(seats, 0)
    for hand in game.hands:
        hooked, cards = hand.entries[-1] if game.is_hooked(hand) else None, bytes([hand.cards])
        for entry in hand.entries:
            # Only a bid with a known result counts, and only a counted miss leans either way.
            if (made := entry.made) is None:
                continue
            seat, bid = seats[entry.player], entry.bid or 0
            seat.bid_on += cards
            run = runs[entry.player] = runs[entry.player] + 1 if made else 0
            if made:
                seat.made_on += cards
                seat.streak, seat.highest_made = max(seat.streak, run), max(seat.highest_made, bid)
            elif entry.tricks is not None:
                seat.overbids += bid > entry.tricks
                seat.underbids += bid < entry.tricks
            if not bid:
                seat.zero_bids += 1
                seat.zero_bids_made += made
            if entry is hooked:
                seat.hooked_bids += 1
                seat.hooked_bids_made += made
    staked = game.rules.stake > 0
    return Outcome(record.id, record.started, tuple(seats.values()), _kind(game), staked)
