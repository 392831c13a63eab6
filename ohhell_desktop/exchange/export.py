"""Games as CSV, in the four layouts of docs/csv.md."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from tempfile import SpooledTemporaryFile
from typing import Literal, NamedTuple

import msgspec

from ohhell_desktop.engine.game import Entry, Game
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.scoresheet import Row, Scoresheet
from ohhell_desktop.jobs import Job
from ohhell_desktop.stats.outcome import player_results

from .escaping import escape_formula
from .rules_cell import format_rules

ExportLayout = Literal["rows", "sheet", "simple", "results"]

ROW_COLUMNS = (
    *("game", "date", "scoring", "hand", "cards", "dealer", "trump", "seat", "player"),
    *("bid", "tricks", "adjustment", "points", "total"),
    *("start", "note", "left", "marks", "finished", "title", "rules"),
    *("made", "bonus", "wager", "kind", "time"),
)
RESULT_COLUMNS = (
    *("date", "time", "title", "player", "place", "total", "won"),
    *("bids", "bids_made", "money", "round", "table", "game"),
)
PLAYER_COLUMNS = ("bid", "tricks", "points", "total")
_SIMPLE_COLUMNS = ("bid", "tricks", "total")
RARE_PLAYER_COLUMNS = ("adjustment", "start", "note", "left", "made", "bonus", "wager")
_SHEET_BEFORE = ("hand", "cards", "trump", "dealer")
_SHEET_AFTER = ("bids", "marks", "date", "scoring", "game", "finished", "title", "rules")

_IN_MEMORY = 1_000_000
# LibreOffice offers to part cells at commas, semicolons and tabs all at once, which would make
# two cells of a bare -4,50. The `csv` module quotes only for the file's own separator.
_NEEDS_QUOTES = re.compile(r'[,;\t"\r\n]')

Cells = dict[str, object]
Write = Callable[[str], object]


class Dialect(NamedTuple):
    """The marks that a spreadsheet expects between cells, and before a number's decimals."""

    separator: str = ","
    decimal_mark: str = "."

    def cell(self, value: object) -> str:
        """A value as it stands in the file."""
        if value is None:
            return ""
        text = str(value)
        if isinstance(value, str):
            text = escape_formula(text)
        elif isinstance(value, float | Decimal):
            text = text.replace(".", self.decimal_mark)
        if self.separator in text or _NEEDS_QUOTES.search(text):
            return '"' + text.replace('"', '""') + '"'
        return text


PLAIN = Dialect()


def write_table(rows: Iterable[Iterable[object]], dialect: Dialect = PLAIN) -> str:
    """Return rows as CSV text, with users' text escaped."""
    return "".join(dialect.separator.join(map(dialect.cell, row)) + "\r\n" for row in rows)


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


def _game_cells(record: GameRecord) -> Cells:
    """The cells that say which game it is."""
    precision = "seconds" if record.started.second else "minutes"
    return {
        "game": record.id,
        "date": record.started.date().isoformat() if record.dated else None,
        "time": record.started.time().isoformat(precision) if record.has_time else None,
        "title": record.game.title,
    }


def _scored_hands(record: GameRecord) -> Iterator[tuple[Cells, list[Cells]]]:
    """For each scored hand: what is true of the hand, and of each player in it."""
    game, sheet = record.game, Scoresheet(record.game)
    which, (scoring, rules) = _game_cells(record), format_rules(game.rules)
    starts = {player.id: player.start for player in game.players}
    for number, row in enumerate(sheet.rows, 1):
        hand = row.hand
        if not row.scores:
            continue
        about = which | {
            "scoring": scoring,
            "hand": None if game.totals_only else number,
            "cards": hand.cards or None,
            "dealer": dealer.name if (dealer := game.dealer(hand)) else None,
            "kind": " ".join(hand.kinds),
            "trump": hand.trump,
            "bids": hand.bids if any(entry.has("bid") for entry in hand.entries) else None,
            "marks": ", ".join((["extra hand"] if hand.extra else []) + [*game.marks(hand)]),
            "finished": "yes" if sheet.finished else "no",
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
    records: Iterable[GameRecord], count: int, layout: ExportLayout, dialect: Dialect, write: Write
) -> Job[None]:
    """Write what is scored of `count` games, holding one game at a time."""
    if layout == "sheet":
        yield from _sheet(records, count, dialect, write)
        return
    if header := {"rows": ROW_COLUMNS, "results": RESULT_COLUMNS}.get(layout):
        write(write_table([header], dialect))
    rows_of = {
        "rows": _rows,
        "results": _results,
        "simple": _simple if count == 1 else _simple_among_others,
    }[layout]
    for done, record in enumerate(records):
        write(write_table(rows_of(record), dialect))
        yield done / count


def _rows(record: GameRecord) -> Iterator[list[object]]:
    for hand, players in _scored_hands(record):
        for cells in (hand | player for player in players):
            yield [cells[column] for column in ROW_COLUMNS]


def _results(record: GameRecord) -> Iterator[list[object]]:
    """A row for each player of a game, best first."""
    sheet, about = Scoresheet(record.game), _game_cells(record)
    if not sheet.scored_hands:
        return
    if seat := record.seat:
        about |= {"round": seat.round, "table": seat.table}
    results = player_results(sheet).values()
    for result in results:
        cells = about | {"player": result.name, "total": result.total}
        if any(each.bid_on for each in results):
            cells |= {"bids": len(result.bid_on), "bids_made": len(result.made_on)}
        if sheet.finished:
            cells |= {"place": result.rank, "won": "yes" if result.rank == 1 else "no"}
        if sheet.finished and record.game.rules.stake:
            cells["money"] = Decimal(result.money).scaleb(-2)
        yield [cells.get(column) for column in RESULT_COLUMNS]


def _simple(record: GameRecord) -> Iterator[list[object]]:
    """A game as a person would write it: a header, the hands, the totals and the places."""
    sheet, players = Scoresheet(record.game), record.game.players
    hands = [] if record.game.totals_only else list(_scored_hands(record))
    trumps = any(hand["trump"] for hand, _ in hands)
    before = ("hand", "cards", "trump", "dealer") if trumps else ("hand", "cards", "dealer")
    order = [(player.name, column) for player in players for column in _SIMPLE_COLUMNS]
    yield [*map(str.capitalize, before), *(f"{name} {column}" for name, column in order)]
    for hand, played in hands:
        cells = {(each["player"], column): each[column] for each in played for column in each}
        yield [*(hand[column] for column in before), *map(cells.get, order)]
    totals = {(each.player.name, "total"): each.total for each in sheet.standings}
    places = {(each.player.name, "total"): each.rank for each in sheet.standings}
    for caption, figures in ("Total", totals), ("Place", places if sheet.finished else {}):
        yield [caption, *[None] * (len(before) - 1), *map(figures.get, order)]


def _simple_among_others(record: GameRecord) -> Iterator[list[object]]:
    """A game under a line with its date and title, and above an empty one."""
    if any(hand.scored for hand in record.game.hands):
        about = _game_cells(record)
        if caption := [about[column] for column in ("date", "time", "title") if about[column]]:
            yield [" ".join(map(str, caption))]
        yield from _simple(record)
        yield []


def _sheet(records: Iterable[GameRecord], count: int, dialect: Dialect, write: Write) -> Job[None]:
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
        write(write_table([header], dialect))
        games.seek(0)
        for done, line in enumerate(games):
            record = msgspec.json.decode(line, type=GameRecord)
            write(write_table(_sheet_rows(record, order, after), dialect))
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
