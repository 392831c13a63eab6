"""What a list of games shows. It is written with each game, so that no list scores a game."""

from datetime import datetime, timedelta
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from ohhell_desktop.engine import RULE_SETS, Scoresheet
from ohhell_desktop.engine.record import Dated, GameRecord, NightSeat
from ohhell_desktop.engine.scoring.systems import WRITTEN, system_of
from ohhell_desktop.stats.pace import time_taken


class GameSummary(Dated, Struct, frozen=True, gc=False):
    """The facts about one game that a list shows."""

    id: str
    started: Annotated[datetime, Meta(tz=False)]
    title: str
    players: tuple[str, ...]
    winners: tuple[str, ...]
    rules: str
    scoring: str
    scored_hands: int
    hands: int
    rules_changed: bool = False
    # The places in `players`, best first, and their totals. Version 1 wrote neither.
    order: tuple[int, ...] = ()
    totals: tuple[int, ...] = ()
    totals_only: bool = False
    dated: bool = True
    # Whether it has an entry. Versions 1 and 2 did not say.
    begun: bool | None = None
    seat: NightSeat | None = None
    took: timedelta | None = None


class GameList(NamedTuple):
    """Games that could be read, oldest first, and the ids of those that could not."""

    summaries: list[GameSummary]
    damaged: list[str]


def summarise(record: GameRecord, sheet: Scoresheet | None = None) -> GameSummary:
    """Make a game's summary. `sheet` spares scoring it again."""
    game = record.game
    sheet = sheet or Scoresheet(game)
    return GameSummary(
        record.id,
        record.started,
        game.title,
        tuple(player.name for player in game.players),
        tuple(player.name for player in sheet.winners),
        game.rules.name,
        WRITTEN if game.as_written else system_of(game.rules.scoring),
        sheet.scored_hands,
        len(game.hands),
        RULE_SETS.get(game.rules.name, game.rules).without_money != game.rules.without_money,
        tuple(game.players.index(standing.player) for standing in sheet.standings),
        tuple(standing.total for standing in sheet.standings),
        game.totals_only,
        record.dated,
        game.started_hands > 0,
        record.seat,
        time_taken(record) if sheet.finished else None,
    )
