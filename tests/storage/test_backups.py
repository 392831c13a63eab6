import os
from contextlib import closing
from pathlib import Path

import pytest

from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage.backup.create import back_up, list_backups, newest_good_backup
from ohhell_desktop.storage.backup.restore import RestoreResult, restore, set_aside
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.people import People
from ohhell_desktop.storage.library.rule_sets import save_rule_set, saved_rule_sets
from ohhell_desktop.storage.library.undo import Timeline
from tests.games import benchmark_game, record_of
from tests.storage.support import go_on, played, refused, sql, state

FIRST, SECOND = (played((), number).record.id for number in range(2))


@pytest.fixture
def backup(library):
    library.save(played())
    library.save(played(number=1))
    save_rule_set(library, Rules("Friday"))
    People(library).merge("Bob", "Robert", [])
    path = run_job(back_up(library))
    os.utime(path, (1e9, 1e9))
    return path


def old_backups(library, *days):
    library.backup_folder.mkdir(parents=True)
    for day in days:
        (library.backup_folder / f"library-{day}-120000-000000.sqlite3").touch()


def damage_last_page(path):
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)


def test_the_newest_five_and_one_for_each_of_twelve_months_are_kept(library):
    old_backups(library, *(f"2020-{month:02}-{day}" for month in range(1, 13) for day in (10, 20)))
    new = run_job(back_up(library))
    kept = {path.name[13:18] for path in list_backups(library) if path != new}
    assert kept == {f"{month:02}-20" for month in range(2, 13)} | {"11-10", "12-10"}


def test_a_clock_that_was_set_back_does_not_cost_the_new_backup(library):
    old_backups(library, *(f"{year}-01-01" for year in range(2200, 2220)))
    assert run_job(back_up(library)).exists()


def test_other_files_are_never_rolled_away(library):
    old_backups(library, *(f"2020-01-{day}" for day in range(10, 20)))
    names = "library-2020-01-01 keep.sqlite3", "before-upgrade-from-1.sqlite3"
    for name in names:
        (library.backup_folder / name).touch()
    run_job(back_up(library))
    assert {path.name for path in list_backups(library)} > set(names)


def test_a_damaged_library_is_not_backed_up(library, backup):
    library.close()
    damage_last_page(library.path)
    with refused(StorageReason.LIBRARY_DAMAGED):
        run_job(back_up(library))
    assert list(library.backup_folder.iterdir()) == [backup]


def test_a_cancelled_backup_leaves_nothing(library, backup):
    with library.connected() as db:
        db.execute("BEGIN EXCLUSIVE")
        job = back_up(library)
        next(job)
        db.execute("COMMIT")
    job.close()
    # It may have finished before it heard.
    for path in library.backup_folder.iterdir():
        with closing(Library(path, read_only=True)) as copy:
            assert (path.suffix, copy.ids()) == (".sqlite3", [FIRST, SECOND])


def test_the_newest_good_backup_is_offered(library, backup):
    newer = [run_job(back_up(library)) for _ in range(3)]
    assert newest_good_backup(library) == newer[-1]
    newer[0].write_bytes(b"junk" * 100)
    damage_last_page(newer[1])
    sql(newer[2], "DELETE FROM games")
    assert newest_good_backup(library) == backup
    backup.unlink()
    assert newest_good_backup(library) is None


def test_a_damaged_library_is_set_aside_whole_and_everything_comes_back(library, backup):
    library.close()
    library.path.write_bytes(b"damaged")
    Path(f"{library.path}-journal").write_bytes(b"journal")
    aside = set_aside(library)
    assert run_job(restore(library, backup)) == RestoreResult(2, 0, 0)
    assert (aside.read_bytes(), Path(f"{aside}-journal").read_bytes()) == (b"damaged", b"journal")
    assert state(library.get(FIRST)) == state(played())
    assert saved_rule_sets(library, []) == [Rules("Friday")]
    assert People(library).person("Bob") == "Robert"


def test_restore_never_overwrites(library, backup):
    library.save(later := go_on(library.get(FIRST), 1))
    save_rule_set(library, Rules("Friday", hook=False))
    assert run_job(restore(library, backup)) == RestoreResult(0, 0, 0)
    assert state(library.get(FIRST)) == state(later)
    assert saved_rule_sets(library, []) == [Rules("Friday", hook=False)]


def test_restore_brings_back_damaged_and_deleted_games(library, backup):
    sql(library.path, "UPDATE games SET record = '?' WHERE id = ?", FIRST)
    library.set_deleted([SECOND], True)
    assert run_job(restore(library, backup)) == RestoreResult(2, 0, 0)
    assert {*library.ids()} == {FIRST, SECOND}
    assert state(library.get(FIRST)) == state(played())


def test_a_deletion_can_still_be_taken_back_in_a_new_library(library, backup):
    library.set_deleted([SECOND], True)
    assert run_job(restore(library, set_aside(library))) == RestoreResult(1, 0, 0)
    assert (library.ids(), library.ids(deleted=True)) == ([FIRST], [SECOND])


def test_restore_counts_what_it_cannot_read(library, backup):
    sql(backup, "UPDATE games SET record = '?' WHERE id = ?", FIRST)
    set_aside(library)
    assert run_job(restore(library, backup)) == RestoreResult(1, 1, 0)
    assert library.ids() == [SECOND]


def test_restore_refuses_what_is_no_library(library, tmp_path):
    path = tmp_path / "scores.sqlite3"
    with refused(StorageReason.FILE_ERROR, path.name):
        run_job(restore(library, path))
    assert not path.exists()
    path.write_bytes(b"hand,cards\n" * 50)
    with refused(StorageReason.LIBRARY_DAMAGED, path.name):
        run_job(restore(library, path))


def test_a_backup_with_a_game_that_the_library_has_lost_is_never_rolled_away(library, backup):
    library.close()
    library.path.write_bytes(b"")
    library.save(played(number=2))
    for _ in range(7):
        run_job(back_up(library))
    assert backup.exists()
    assert len(list_backups(library)) == 6


def test_a_damaged_page_costs_only_the_games_on_it(library):
    run_job(library.add([Timeline(record_of(benchmark_game(), number)) for number in range(30)]))
    aside = set_aside(library)
    data = aside.read_bytes()
    page = data.index(b'"record":{"id":"g00000000000f"') // 4096 * 4096
    aside.write_bytes(data[:page] + bytes(4096) + data[page + 4096 :])
    restored = run_job(restore(library, aside))
    assert restored.games + restored.unreadable == 30
    # A game takes more than a page, so a page holds parts of three at most.
    assert 1 <= restored.unreadable <= 3


@pytest.mark.parametrize("tree", ["steps", "sqlite_autoindex_games_1"])
def test_the_scores_outlive_their_undo_and_their_index(library, backup, tree):
    ((page,),) = sql(backup, "SELECT rootpage FROM sqlite_master WHERE name = ?", tree)
    with backup.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    set_aside(library)
    assert run_job(restore(library, backup)) == RestoreResult(2, 0, 0)
    assert library.get(FIRST).game == played().game


@pytest.mark.parametrize("cut", [1, 4096, 10_000])
def test_a_file_that_was_cut_off_gives_its_games_but_is_no_good_backup(library, cut):
    run_job(library.add([Timeline(record_of(benchmark_game(), number)) for number in range(30)]))
    backup = run_job(back_up(library))
    os.truncate(backup, backup.stat().st_size - cut)
    set_aside(library)
    assert run_job(restore(library, backup)).games >= 27
    assert cut < 4096 or newest_good_backup(library) is None
