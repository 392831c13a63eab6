"""`ohhell backup` and `ohhell restore`."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from ohhell_desktop.resource_files import resource
from ohhell_desktop.scorekeeping.avatars import Avatars, Face
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.seasons import save_season
from ohhell_desktop.storage.preferences import PreferenceFile
from tests.stats.test_season import CLUB, NIGHTS
from tests.storage.support import sql
from tests.ui.pad import stock

FACE = Face(9, "B", resource("marks/down.png").read_bytes())


@pytest.fixture
def saved(ohhell, data_folder, tmp_path):
    """A backup of a club's library. The data folder is then empty again."""
    stock(data_folder, NIGHTS)
    with closing(Library.in_folder(data_folder)) as library:
        save_season(library, CLUB)
    preferences = PreferenceFile(data_folder)
    Avatars(preferences).choose("Bob", FACE)
    preferences.save()
    before = ohhell("export", "--all").out, ohhell("table", "--season", "Club").out
    assert ohhell("backup", "stick.bak").status == 0
    data_folder.rename(tmp_path / "old")
    return tmp_path / "stick.bak", before


def test_everything_comes_back_and_a_second_restore_adds_nothing(ohhell, saved, data_folder):
    path, before = saved
    assert ohhell("restore", path) == (0, f"{len(NIGHTS)} games were brought back.\n", "")
    assert "were here already" in ohhell("restore", path).out
    assert (ohhell("export", "--all").out, ohhell("table", "--season", "Club").out) == before
    assert Avatars(PreferenceFile(data_folder)).at_table(["Bob"]) == [FACE]


def another_programs(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE bookmarks (url)")


def endless(path):
    sql(path, "DROP TABLE aliases")
    rows = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i, i FROM n"
    sql(path, f"CREATE VIEW aliases AS {rows}")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "stick.bak"),
        (lambda path: path.write_bytes(b""), "not an Oh Hell backup"),
        (lambda path: path.write_bytes(Random(1).randbytes(9000)), "not an Oh Hell backup"),
        (another_programs, "not an Oh Hell backup"),
        (endless, "not an Oh Hell backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:300]), "was not copied whole"),
        (lambda path: path.write_bytes(path.read_bytes()[:30000]), "was not copied whole"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_comes_in(ohhell, saved, spoil, cause):
    spoil(saved[0])
    ohhell("restore", saved[0]).check_refused(cause)
    assert ohhell("list").out == ""


def test_a_photo_cannot_name_a_place_outside_the_data_folder(ohhell, saved, tmp_path):
    sql(saved[0], """UPDATE looks SET look = '{"photo": "../../out.png"}'""")
    run = ohhell("restore", saved[0])
    assert (run.status, "faces could not be read" in run.out) == (1, True)
    assert not list(tmp_path.parent.glob("**/out.png"))


def test_a_backup_that_cannot_be_written_says_where(ohhell):
    ohhell("backup", "no such folder/all.ohhell-backup").check_refused("no such folder")


def test_a_backup_that_was_cut_off_is_refused_by_a_library_with_games_too(
    ohhell, saved, data_folder
):
    stock(data_folder, NIGHTS[:1])
    saved[0].write_bytes(saved[0].read_bytes()[:30000])
    ohhell("restore", saved[0]).check_refused("was not copied whole")


@pytest.mark.parametrize("command", [("backup",), ("export", "--all", "-o")])
def test_nothing_is_saved_over_the_library(ohhell, data_folder, command):
    stock(data_folder, NIGHTS)
    ohhell(*command, data_folder / "library.sqlite3").check_refused("holds all your games")
    assert len(ohhell("list").out.splitlines()) == len(NIGHTS)
