"""Everything that was ever stored still opens. The samples are kept as they were written."""

import json
import shutil
from contextlib import closing
from datetime import datetime

import pytest

from ohhell_desktop.engine import Cell, Scoresheet
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoring.systems import Scoring
from ohhell_desktop.exchange.rules_cell import parse_rules
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage import gamefile, preferences
from ohhell_desktop.storage.backup.create import list_backups
from ohhell_desktop.storage.backup.restore import RestoreResult, restore
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.library import database
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.people import People
from ohhell_desktop.storage.library.rule_sets import saved_rule_sets
from ohhell_desktop.storage.preferences import PreferenceFile, Preferences
from tests.engine.checks import totals
from tests.exchange.support import cells, written
from tests.games import DATA
from tests.scorekeeping.test_room import Computer, seats
from tests.storage.support import played, refused, sql

SAMPLES = DATA / "format-1"
FRIDAY = Rules(
    "Friday", Ladder(typed="2,1,2,1"), scoring=Scoring("made and bid = 0: 5; made: 10 + bid; 0")
)
NOW = len(database.MIGRATIONS)
ADD_COLUMN = "ALTER TABLE games ADD COLUMN place TEXT"


@pytest.fixture
def old_library(library):
    library.path.parent.mkdir()
    shutil.copyfile(SAMPLES / "library.sqlite3", library.path)
    return library


def check_sample(record):
    game, sheet = record.game, Scoresheet(record.game)
    assert (record.id, record.started) == ("g0123456789ab", datetime(2025, 3, 14, 19, 30))
    assert (game.title, game.rules) == ("Zoë’s birthday", FRIDAY)
    assert [player.name for player in game.players] == ["Ann", "Bob", "Zoë", "Dave"]
    # Bob has lost 3 for a revoke. Dave came for hand 2 with 5 points, and has left.
    assert sheet.totals == {0: 11 + 5, 1: 0 + 5 - 3, 2: 5 + 5, 3: 5 + 0}
    assert (game.hands[0].trump, game.hands[1].entry(1).note) == ("hearts", "revoked")
    assert (game.hands[2].sitting_out, game.player(3).left) == ((0,), True)
    assert sheet.turn == Cell(2, 1, "bid")


@pytest.mark.parametrize(
    ("name", "version"),
    [
        ("game.ohhell", gamefile.VERSION),
        ("library.sqlite3", NOW),
        ("preferences.json", preferences.VERSION),
    ],
)
def test_every_version_has_a_sample(name, version):
    assert all((DATA / f"format-{n}" / name).exists() for n in range(1, version + 1))


def test_game_file_1():
    check_sample(gamefile.load(SAMPLES / "game.ohhell"))


def test_library_1(old_library):
    timeline = old_library.get(old_library.last_open())
    check_sample(timeline.record)
    assert [summary.title for summary in run_job(old_library.list_games()).summaries] == [
        "Zoë’s birthday"
    ]
    assert saved_rule_sets(old_library, []) == [FRIDAY]
    assert People(old_library).person("Bob") == "Robert"
    timeline.redo()
    assert timeline.game.number(Cell(2, 1, "bid")) == 2
    while timeline.can_undo:
        timeline.undo()
    assert (len(timeline.game.players), timeline.game.started_hands) == (3, 0)


def test_library_1_as_a_backup(library, tmp_path):
    source = shutil.copyfile(SAMPLES / "library.sqlite3", tmp_path / "old.sqlite3")
    assert run_job(restore(library, source)) == RestoreResult(1, 0, 0)
    check_sample(library.get("g0123456789ab").record)


def test_undo_across_changes_of_scoring_in_library_1(library):
    """Ann made 2 and Bob missed 1. The scoring was changed four times, and the last undone."""
    library.path.parent.mkdir()
    shutil.copyfile(SAMPLES / "rescored.sqlite3", library.path)
    by_step = [[12, 0], [14, -1], [14, -1], [54, -1], [40, -10]]
    for _ in "as it was stored", "as it is saved again":
        timeline, seen = library.get(library.last_open()), []
        assert totals(timeline.game) == by_step[3]
        timeline.redo()
        for _ in by_step:
            seen.insert(0, totals(timeline.game))
            timeline.undo()
        assert seen == by_step
        library.save(library.get(library.last_open()))
    assert len(library.ids()) == 1


@pytest.mark.parametrize("layout", ["rows", "sheet"])
def test_a_game_of_version_1_fills_every_old_column_as_it_did(library, layout):
    library.path.parent.mkdir()
    shutil.copyfile(SAMPLES / "rescored.sqlite3", library.path)
    records = gamefile.load(SAMPLES / "game.ohhell"), library.get(library.last_open()).record
    old = cells((SAMPLES / f"{layout}.csv").read_text("utf-8"))
    new = [row[: len(old[0])] for row in cells(written(*records, layout=layout))]
    # A formula is now written as itself, and the old cell still reads as the same rules.
    scoring, rules = ([name.lower() for name in old[0]].index(c) for c in ("scoring", "rules"))
    for row in old[1:] + new[1:]:
        row[rules] = parse_rules(row[scoring], row[rules])
    assert new == old


@pytest.mark.parametrize("version", [2, 3])
def test_formats_2_and_3(library, version):
    """A double hand with a bonus and a miss with no count; then a golden one with a lost trick."""
    library.path.parent.mkdir()
    shutil.copyfile(DATA / f"format-{version}" / "library.sqlite3", library.path)
    timeline = library.get(library.last_open())
    assert timeline.record == gamefile.load(DATA / "format-2" / "game.ohhell")
    assert totals(timeline.game) == [2 * (10 + 30) + 10, -5 * 2 + 10]
    assert PreferenceFile(DATA / "format-2").values.rules == timeline.game.rules
    while timeline.can_undo:
        timeline.undo()
    assert timeline.game.started_hands == 0


def test_library_4_and_game_file_3(library):
    """The game of the samples before, dated half past midnight on New Year's Eve."""
    library.path.parent.mkdir()
    shutil.copyfile(DATA / "format-4" / "library.sqlite3", library.path)
    record = library.get(library.last_open()).record
    assert record == gamefile.load(DATA / "format-3" / "game.ohhell")
    assert (record.started, record.night.year) == (datetime(2026, 1, 1, 0, 30), 2025)
    assert totals(record.game) == [2 * (10 + 30) + 10, -5 * 2 + 10]
    assert PreferenceFile(DATA / "format-3").values.rules == record.game.rules


def test_a_night_in_library_4(tmp_path):
    """One table kept round 1 by keys and one on paper. In round 2, Jonh was corrected to John."""
    shutil.copyfile(DATA / "format-4" / "night.sqlite3", tmp_path / "library.sqlite3")
    with closing(Computer(tmp_path)) as computer:
        room = computer.tonight.room
        assert (room.round, room.night.plan.entry) == (2, 200)
        assert seats(room) == [("Ed", "Di", "Cy"), ("Bob", "Ann", "John")]
        by_keys, on_paper = (each.timeline.record for each in room.rounds[0])
        assert [player.name for player in by_keys.game.players] == ["Di", "Cy", "John"]
        assert (totals(by_keys.game), totals(on_paper.game)) == ([20, 11, 11], [30, 20, 10])
        assert by_keys.hand_times == (datetime(2026, 2, 6, 19, 34), datetime(2026, 2, 6, 19, 38))


def test_preferences_1():
    file = PreferenceFile(SAMPLES)
    assert file.failure is None
    assert file.values == Preferences(
        window=b"\x01\xd9\xd0\xcb",
        theme="dark",
        text_size=130,
        names=("Ann", "Bob", "Zoë"),
        rules=FRIDAY,
        folder="Scores",
        tv_screen="HDMI-1",
        tv_dark=False,
        tv_shows_scoring=False,
        chart_gaps=True,
    )


def add_migration(monkeypatch, *statements):
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, statements])


def test_a_backup_is_made_before_a_migration(old_library, monkeypatch):
    add_migration(monkeypatch, ADD_COLUMN)
    check_sample(old_library.get("g0123456789ab").record)
    assert sql(old_library.path, "SELECT place FROM games") == [(None,)]
    assert sql(old_library.path, "PRAGMA user_version") == [(NOW + 1,)]
    (backup,) = list_backups(old_library)
    with closing(Library(backup, read_only=True)) as before:
        check_sample(before.get("g0123456789ab").record)
    assert sql(backup, "PRAGMA user_version") == [(1,)]


def test_a_failed_migration_changes_nothing(old_library, monkeypatch):
    add_migration(monkeypatch, ADD_COLUMN, "DELETE FROM games", "DROP TABLE missing")
    with refused(StorageReason.LIBRARY_DAMAGED, "missing"):
        old_library.ids()
    assert old_library.path.read_bytes() == (SAMPLES / "library.sqlite3").read_bytes()


def test_there_is_no_migration_without_its_backup(old_library, monkeypatch):
    add_migration(monkeypatch, ADD_COLUMN)
    old_library.backup_folder.write_bytes(b"in the way")
    with refused(StorageReason.FILE_ERROR, "backups"):
        old_library.ids()
    assert old_library.path.read_bytes() == (SAMPLES / "library.sqlite3").read_bytes()


def test_a_newer_library_is_refused_untouched(old_library, tmp_path):
    sql(old_library.path, f"PRAGMA user_version = {NOW + 1}")
    before = old_library.path.read_bytes()
    with refused(StorageReason.NEWER_VERSION, "library.sqlite3", "newer version"):
        old_library.save(played())
    with (
        closing(Library(tmp_path / "other.sqlite3")) as other,
        refused(StorageReason.NEWER_VERSION),
    ):
        run_job(restore(other, old_library.path))
    assert old_library.path.read_bytes() == before


def test_a_newer_game_file_is_refused_untouched(tmp_path):
    data = json.dumps({"format": "ohhell", "version": gamefile.VERSION + 1, "record": 1}).encode()
    (path := tmp_path / "new.ohhell").write_bytes(data)
    with refused(StorageReason.NEWER_VERSION):
        gamefile.load(path)
    assert path.read_bytes() == data


def test_newer_preferences_are_not_overwritten(tmp_path):
    data = json.dumps({"version": preferences.VERSION + 1, "theme": "neon"}).encode()
    (tmp_path / "preferences.json").write_bytes(data)
    file = PreferenceFile(tmp_path)
    assert (file.failure.why, file.values) == (StorageReason.NEWER_VERSION, Preferences())
    file.save()
    assert file.path.read_bytes() == data
