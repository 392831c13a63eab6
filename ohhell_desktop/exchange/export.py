"""Games as CSV, in the two layouts of docs/csv.md."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from tempfile import SpooledTemporaryFile
from typing import Literal

import msgspec

from ohhell_desktop.engine.game import Entry, Game
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.scoresheet import Row, Scoresheet
from ohhell_desktop.jobs import Job

from .escaping import escape_formula
from .rules_cell import format_rules

ExportLayout = Literal["rows", "sheet"]

ROW_COLUMNS = (
    *("game", "date", "scoring", "hand", "cards", "dealer", "trump", "seat", "player"),
    *("bid", "tricks", "adjustment", "points", "total"),
    *("start", "note", "left", "marks", "finished", "title", "rules"),
    *("made", "bonus", "wager", "kind", "time"),
)
PLAYER_COLUMNS = ("bid", "tricks", "points", "total")
RARE_PLAYER_COLUMNS = ("adjustment", "start", "note", "left", "made", "bonus", "wager")
_SHEET_BEFORE = ("hand", "cards", "trump", "dealer")
_SHEET_AFTER = ("bids", "marks", "date", "scoring", "game", "finished", "title", "rules")

_IN_MEMORY = 1_000_000

Cells = dict[str, object]
Write = Callable[[str], object]


def write_table(rows: Iterable[Iterable[object]], separator: str = ",") -> str:
    """Return rows as CSV text, with users' text escaped."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(
        [escape_formula(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue()


def _player_cells(row: Row, entry: Entry, start: int) -> Cells:
    """One player's cells in one hand, by column.

    A starting score counts as an adjustment in the player's first hand, so that sums agree.
    """
    score = row.scores[entry.player]
    return {
        "bid": entry.bid,
        "tricks": entry.tricks,
        "adjustment": entry.adjustment + start,
        "points": score.points + start,
        "total": score.total,
        "start": start or None,
        "note": entry.note,
        "made": None if score.made is None else "yes" if score.made else "no",
        "bonus": entry.bonus or None,
        "wager": entry.wager or None,
    }


def _time_cell(record: GameRecord) -> str | None:
    precision = "seconds" if record.started.second else "minutes"
    return record.started.time().isoformat(precision) if record.has_time else None


def _scored_hands(record: GameRecord) -> Iterator[tuple[Cells, list[Cells]]]:
    """For each scored hand: what is true of the hand, and of each player in it."""
    game, sheet = record.game, Scoresheet(record.game)
    scoring, rules = format_rules(game.rules)
    starts = {player.id: player.start for player in game.players}
    for number, row in enumerate(sheet.rows, 1):
        hand = row.hand
        if not row.scores:
            continue
        about: Cells = {
            "game": record.id,
            "date": record.started.date().isoformat() if record.dated else None,
            "time": _time_cell(record),
            "scoring": scoring,
            "hand": None if game.totals_only else number,
            "cards": hand.cards or None,
            "dealer": dealer.name if (dealer := game.dealer(hand)) else None,
            "kind": " ".join(hand.kinds),
            "trump": hand.trump,
            "bids": hand.bids if any(entry.has("bid") for entry in hand.entries) else None,
            "marks": ", ".join((["extra hand"] if hand.extra else []) + [*game.marks(hand)]),
            "finished": "yes" if sheet.finished else "no",
            "title": game.title,
            "rules": rules,
        }
        players: list[Cells] = [
            {"seat": seat, "player": player.name, "left": "yes" if player.left else None}
            | _player_cells(row, entry, starts.pop(player.id, 0))
            for seat, player in enumerate(game.players, 1)
            if (entry := hand.entry(player.id))
        ]
        yield about, players


def write_games(
    records: Iterable[GameRecord], count: int, layout: ExportLayout, separator: str, write: Write
) -> Job[None]:
    """Write the scored hands of `count` games as one table, holding one game at a time."""
    if layout == "sheet":
        yield from _sheet(records, count, separator, write)
        return
    write(write_table([ROW_COLUMNS], separator))
    for done, record in enumerate(records):
        rows = (hand | player for hand, players in _scored_hands(record) for player in players)
        write(write_table(([row[c] for c in ROW_COLUMNS] for row in rows), separator))
        yield done / count


def _sheet(records: Iterable[GameRecord], count: int, separator: str, write: Write) -> Job[None]:
    # The header needs everybody who played, so the games are gone through twice. They wait in a
    # file, since the library may have changed by the second time.
    columns: dict[str, tuple[str, set[str]]] = {}
    kinds = False
    with SpooledTemporaryFile(_IN_MEMORY) as games:
        for done, record in enumerate(records):
            games.write(msgspec.json.encode(record) + b"\n")
            kinds = kinds or any(hand.kinds for hand in record.game.hands)
            for player in record.game.players:
                first_seen = player.name, set(PLAYER_COLUMNS)
                _, used = columns.setdefault(name_key(player.name), first_seen)
                used.update(_rare_columns(record.game, player.id))
            yield done / count / 4
        order = [
            (key, name, column)
            for key, (name, used) in columns.items()
            for column in PLAYER_COLUMNS + RARE_PLAYER_COLUMNS
            if column in used
        ]
        after = (*_SHEET_AFTER, "kind", "time") if kinds else (*_SHEET_AFTER, "time")
        header = [
            *map(str.capitalize, _SHEET_BEFORE),
            *(f"{name} {column}" for _, name, column in order),
            *map(str.capitalize, after),
        ]
        write(write_table([header], separator))
        games.seek(0)
        for done, line in enumerate(games):
            record = msgspec.json.decode(line, type=GameRecord)
            write(write_table(_sheet_rows(record, order, after), separator))
            yield (1 + 3 * done / count) / 4


def _rare_columns(game: Game, player: int) -> Iterator[str]:
    if game.player(player).start:
        yield from ("adjustment", "start")
    if game.player(player).left:
        yield "left"
    for entry in (entry for hand in game.hands for entry in hand.entries if entry.player == player):
        used = {"adjustment": entry.adjustment, "note": entry.note, "made": entry.missed}
        used |= {"bonus": entry.bonus, "wager": entry.wager}
        yield from (column for column, value in used.items() if value)


def _sheet_rows(
    record: GameRecord, order: Sequence[tuple[str, str, str]], after: Sequence[str]
) -> Iterator[list[object]]:
    for hand, players in _scored_hands(record):
        by_key = {name_key(str(player["player"])): player for player in players}
        yield [
            *(hand[column] for column in _SHEET_BEFORE),
            *(by_key[key][column] if key in by_key else None for key, _, column in order),
            *(hand[column] for column in after),
        ]
