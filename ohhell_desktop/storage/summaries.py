"""What a list of games shows. It is written with each game, so that no list scores a game."""

from datetime import datetime
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from ..engine import RULE_SETS, Scoresheet
from ..engine.game import Record
from ..engine.scoring import WRITTEN, system_of


class Summary(Struct, frozen=True, gc=False):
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


class GameList(NamedTuple):
    """Games that could be read, oldest first, and the ids of those that could not."""

    summaries: list[Summary]
    damaged: list[str]


def summarise(record: Record, sheet: Scoresheet | None = None) -> Summary:
    game = record.game
    sheet = sheet or Scoresheet(game)
    return Summary(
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
    )
