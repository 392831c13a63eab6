"""The games in the library."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.errors import AppError
from ohhell_desktop.events import Event
from ohhell_desktop.jobs import Job
from ohhell_desktop.stats.outcome import OUTCOME_VERSION, outcome_of
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.errors import StorageError, StorageReason, is_damaged_game
from ohhell_desktop.storage.files import LIBRARY_NAME
from ohhell_desktop.storage.upgrade import upgrade_steps

from .database import Database
from .summaries import GameList, GameSummary, summarise
from .undo import Timeline, new_id
from .versions import VERSIONED, pack_lineage, prepare_save, read_lineage

_BATCH = 200
_NEXT_CHANGE = "(SELECT coalesce(max(changed), 0) + 1 FROM games)"


class GameRow(NamedTuple):
    """A game as the library holds it."""

    id: str
    cursor: int
    summary: bytes
    record: bytes
    outcome: bytes | None


def game_row(timeline: Timeline, sheet: Scoresheet | None = None) -> GameRow:
    """Encode a game with its summary and outcome. `sheet` spares scoring it again."""
    record = timeline.record
    sheet = sheet or Scoresheet(record.game)
    summary, counted = msgspec.json.encode(summarise(record, sheet)), outcome_of(record, sheet)
    outcome = msgspec.msgpack.encode(counted) if counted else None
    return GameRow(record.id, timeline.cursor, summary, gamefile.encode(record), outcome)


def _write(
    db: sqlite3.Connection,
    packed: GameRow,
    timeline: Timeline,
    saved: int,
    *,
    in_place: bool = False,
) -> str:
    """Write a game and its undo steps, and return its id.

    The id is a new one if the old holds somebody else's version.
    """
    held, steps = prepare_save(db, timeline, packed.record), timeline.steps
    if held != "the last":
        saved = 0
    if held == "unseen":
        # The other keeps the id, so that whoever wrote it can play on undisturbed.
        packed = game_row(Timeline(replace(timeline.record, id=new_id()), steps, timeline.cursor))
    db.execute(
        f"""INSERT INTO games (id, cursor, summary, record, version, lineage, changed)
        VALUES (?, ?, ?, ?, ?, ?, {_NEXT_CHANGE}) ON CONFLICT (id) DO UPDATE SET
        (cursor, summary, record, version, lineage, changed, deleted) = (excluded.cursor,
        excluded.summary, excluded.record, excluded.version, excluded.lineage,
        CASE WHEN ?7 THEN changed ELSE excluded.changed END, deleted AND ?7)""",
        (*packed[:4], timeline.lineage[-1], pack_lineage(timeline.lineage), in_place),
    )
    if packed.outcome:
        row = packed.id, OUTCOME_VERSION, packed.outcome
        db.execute("INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?)", row)
    # A damaged library may hold fewer steps than were saved.
    (last,) = db.execute("SELECT max(number) FROM steps WHERE game = ?", [packed.id]).fetchone()
    start = min(saved, last + 1) if isinstance(last, int) and last >= 0 else 0
    db.execute("DELETE FROM steps WHERE game = ? AND number >= ?", (packed.id, start))
    db.executemany(
        "INSERT INTO steps VALUES (?, ?, ?)",
        [(packed.id, number, steps[number]) for number in range(start, len(steps))],
    )
    return packed.id


class Library(Database):
    """The library's games: saving, loading, listing and deleting them."""

    def __init__(self, path: Path, lock_timeout: float = 10, *, read_only: bool = False) -> None:
        super().__init__(path, lock_timeout, read_only=read_only)
        # A game was saved under a new id, beside a version of it that came from elsewhere.
        self.kept_both = Event()
        # Games were saved through `add`, and a window may have one of them open.
        self.games_added = Event()

    @classmethod
    def in_folder(cls, folder: Path, lock_timeout: float = 10) -> "Library":
        return cls(folder / LIBRARY_NAME, lock_timeout)

    def save(
        self, timeline: Timeline, sheet: Scoresheet | None = None, *, opened: bool = True
    ) -> None:
        """Commit a game with its undo steps. If `opened`, it is the one that the window shows."""
        # After a failure, the next save may meet a restored library that has other steps.
        saved, timeline.saved = timeline.saved, 0
        with self.transaction() as db:
            game_id = _write(db, game_row(timeline, sheet), timeline, saved)
            if opened:
                db.execute(
                    """INSERT INTO state VALUES ('open', ?) ON CONFLICT (key)
                    DO UPDATE SET value = excluded.value WHERE value != excluded.value""",
                    [game_id],
                )
        timeline.saved = len(timeline.steps)
        self._take_id(timeline, game_id)

    def _take_id(self, timeline: Timeline, game_id: str) -> None:
        if game_id != timeline.record.id:
            timeline.record = replace(timeline.record, id=game_id)
            self.kept_both.emit()

    def add(
        self,
        timelines: Sequence[Timeline],
        also: Callable[[sqlite3.Connection], None] = lambda db: None,
        *,
        in_place: bool = False,
    ) -> Job[None]:
        """Commit all of these games or none. The window's game stays the open one.

        `also` writes more in the same commit. A game that is saved `in_place` stays deleted if it
        is, and does not become the latest.
        """
        rows = []
        for timeline in timelines:
            rows.append(game_row(timeline))
            yield len(rows) / (len(timelines) + 1)
        with self.transaction() as db:
            ids = [
                _write(db, row, timeline, 0, in_place=in_place)
                for row, timeline in zip(rows, timelines, strict=True)
            ]
            also(db)
        for timeline, game_id in zip(timelines, ids, strict=True):
            self._take_id(timeline, game_id)
        self.games_added.emit()

    def load(self, game_id: str) -> Timeline | None:
        """A game with its undo steps, deleted or not."""
        with self.transaction(write=False) as db:
            lineage = "lineage" if self.version >= VERSIONED else "NULL"
            row = db.execute(
                f"""SELECT CAST(record AS BLOB), CAST(cursor AS INTEGER), CAST({lineage} AS BLOB)
                FROM games WHERE id = ?""",
                [game_id],
            ).fetchone()
            steps = db.execute(
                "SELECT CAST(changes AS BLOB) FROM steps WHERE game = ? ORDER BY number", [game_id]
            ).fetchall()
        if row is None:
            return None
        record, cursor = gamefile.decode(row[0] or b""), row[1] or 0
        steps = [step or b"" for (step,) in steps]
        current = gamefile.version_of(row[0]) >= gamefile.FORMULA_VERSION
        if whole := 0 <= cursor <= len(steps):
            timeline = Timeline(
                record, steps if current else upgrade_steps(row[0], steps, cursor), cursor
            )
        else:
            # The scores are whole without their undo; the empty step says so when it is reached.
            timeline = Timeline(record, [b""], 1)
        timeline.saved = len(steps) if whole and current else 0
        timeline.lineage, timeline.versioned = read_lineage(row[0], row[2]), timeline.record
        return timeline

    def get(self, game_id: str) -> Timeline:
        timeline = self.load(game_id)
        if timeline is None:
            raise StorageError(StorageReason.NO_SUCH_GAME, game=game_id)
        return timeline

    def load_if_sound(self, game_id: str) -> Timeline | None:
        """The game with this id, or None if it is missing or damaged."""
        try:
            return self.load(game_id)
        except AppError as error:
            if not is_damaged_game(error):
                raise
            return None

    def _first(self, query: str, *values: object) -> str | None:
        return next((str(game_id) for (game_id,) in self.select(query, *values)), None)

    def ids(self, *, deleted: bool = False) -> list[str]:
        """The games' ids, in the order in which they came into the library."""
        found = self.select("SELECT id FROM games WHERE deleted = ? ORDER BY rowid", deleted)
        return [str(game_id) for (game_id,) in found]

    def rows(self) -> dict[str, int]:
        """Each id, deleted or not, and its row. Only the index is read, so damage hides few."""
        rows = self.select("SELECT CAST(id AS TEXT), rowid FROM games")
        return {str(game_id): row for game_id, row in sorted(rows, key=itemgetter(1))}

    def versions(self) -> dict[str, int]:
        """Each game's version by its id. One that has none has its change counter, negated."""
        with self.connected() as db:
            version = "version" if self.version >= VERSIONED else "NULL"
            return dict(db.execute(f"SELECT id, coalesce({version}, -changed) FROM games"))

    def is_deleted(self, game_id: str) -> bool:
        return bool(self.select("SELECT id FROM games WHERE id = ? AND deleted", game_id))

    def latest(self) -> str | None:
        """The game that was last added, opened or changed."""
        return self._first("SELECT id FROM games WHERE NOT deleted ORDER BY changed DESC LIMIT 1")

    def newest(self) -> str | None:
        """The game that came into the library last."""
        return self._first("SELECT id FROM games ORDER BY rowid DESC LIMIT 1")

    def last_open(self) -> str | None:
        query = "SELECT id FROM state JOIN games ON id = value WHERE key = 'open' AND NOT deleted"
        return self._first(query)

    def set_deleted(self, ids: Iterable[str], deleted: bool) -> None:
        """Delete games or bring them back.

        A deleted game is only hidden, so this can always be undone.
        """
        self.execute("UPDATE games SET deleted = ? WHERE id = ?", [(deleted, each) for each in ids])

    def blobs(self, column: str, ids: Sequence[str]) -> Iterator[tuple[str, bytes]]:
        """Yield each of these ids with that game's bytes in a column, or in a subquery."""
        # In batches, so that a long read never keeps the window from saving.
        for start in range(0, len(ids), _BATCH):
            batch = ids[start : start + _BATCH]
            marks = ",".join("?" * len(batch))
            query = f"SELECT id, CAST({column} AS BLOB) FROM games WHERE id IN ({marks})"
            found = dict(self.select(query, *batch))
            yield from ((game_id, found.get(game_id) or b"") for game_id in batch)

    def list_games(self, *, deleted: bool = False) -> Job[GameList]:
        ids, games = self.ids(deleted=deleted), GameList([], [])
        for done, (game_id, data) in enumerate(self.blobs("summary", ids)):
            try:
                games.summaries.append(gamefile.read_json(data, GameSummary))
            except AppError:
                # A summary holds nothing that the game does not.
                games.summaries.extend(map(summarise, self.records([game_id], games.damaged)))
            if done % _BATCH == 0:
                yield done / len(ids)
        games.summaries.sort(key=attrgetter("order_played"))
        return games

    def records(self, ids: Sequence[str], damaged: list[str]) -> Iterator[GameRecord]:
        """Yield these games one at a time.

        The ids of those that cannot be read are added to `damaged`.
        """
        for game_id, data in self.blobs("record", ids):
            try:
                record = gamefile.decode(data)
            except AppError:
                damaged.append(game_id)
            else:
                yield record
