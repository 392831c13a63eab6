"""The library is replaced, removed, damaged or written by others while the window is open."""

import os
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from ohhell_desktop.storage.backup import salvage
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.ui.widgets import progress
from tests.games import benchmark_game, record_of, table
from tests.storage.support import go_on
from tests.ui.pad import Pad, breathe, stock, wait_until
from tests.ui.test_safety import finish_game, restore_the_backup

BOTH = "Both versions are kept in History."
# Of one card: both bid nothing, and the dealer takes it.
HAND = "0001"
removes_it = pytest.mark.skipif(os.name == "nt", reason="Windows lets nobody remove an open file")


@pytest.fixture
def path(data_folder):
    return data_folder / "library.sqlite3"


def history(pad):
    """How far each game has got."""
    pad.click("History")
    states = sorted(row[5] for row in pad.listed("Games"))
    pad.front.close()
    pad.wait_for_work()
    return states


def earlier_games(folder, count):
    stock(folder, [record_of(benchmark_game(), number) for number in range(count)])


def play_elsewhere(path, keys):
    with closing(Library(path)) as other:
        other.save(go_on(other.get(other.last_open()), *map(int, keys)))


def damage(path):
    with path.open("r+b") as file:
        file.write(b"rubbish" * 999)


def cut_off(path):
    os.truncate(path, path.stat().st_size - 4096)


@pytest.mark.parametrize("replace", [pytest.param(os.replace, marks=removes_it), shutil.copy2])
def test_a_copy_that_has_gone_further_is_kept_beside_the_open_game(start, path, tmp_path, replace):
    pad = start(table(2, "1x10"))
    pad.type(HAND * 2)
    play_elsewhere(copy := shutil.copy(path, tmp_path / "copy"), HAND * 6)
    replace(copy, path)
    pad.type(HAND)
    assert history(pad) == ["3 of 10 hands", "8 of 10 hands"]
    assert pad.notices.endswith(BOTH)
    assert "Saving works again" not in pad.notices
    pad = start()
    assert pad.totals == [12, 21]
    pad.press(*["Backspace"] * 12)
    assert pad.totals == [0, 0]


def test_a_game_that_is_left_is_kept_beside_a_copy_that_went_another_way(start, path, tmp_path):
    pad = start(table(2, "1x10"))
    play_elsewhere(copy := shutil.copy(path, tmp_path / "copy"), "1110" * 3)
    pad.type(HAND * 2)
    shutil.copy(copy, path)
    pad.window.close()
    assert history(start()) == ["2 of 10 hands", "3 of 10 hands"]


def test_two_windows_on_one_game_make_two_games_and_no_more(start, data_folder):
    """As when window.lock has been replaced, and keeps no second window out."""
    first = start(table(2, "1x10"))
    first.type(HAND * 2)
    with closing(Pad(data_folder)) as second:
        for pad, hands in (second, 5), (first, 1), (second, 1), (first, 1):
            pad.wait_for_work()
            pad.type(HAND * hands)
        assert history(first) == ["4 of 10 hands", "8 of 10 hands"]
        assert (BOTH in first.notices, second.notices) == (True, "")


def test_other_games_coming_in_are_no_cause_for_a_banner(start, data_folder):
    pad = start(table(2, "1x10"))
    earlier_games(data_folder, 1)
    pad.type(HAND)
    assert (pad.notices, history(pad)) == ("", ["1 of 10 hands", "Finished"])


@removes_it
def test_a_game_is_saved_again_on_quitting_if_its_library_has_gone(start, path):
    pad = start(table(2, "1x10"))
    pad.type(HAND)
    path.unlink()
    pad.menu("Game", "Quit")
    assert start().totals == [1, 10]


def test_a_library_that_was_cut_off_is_brought_over(start, data_folder, path):
    # Unfinished, so that the last page is a game's, and not one of outcomes.
    stock(data_folder, [record_of(game, n) for game in [benchmark_game(20)] for n in range(201)])
    cut_off(path)
    pad = start()
    assert "200 games were brought back. 1 could not be read." in pad.notices


@pytest.mark.parametrize("restart", [False, True])
@removes_it
def test_a_library_removed_in_mid_game_is_offered_its_backup(start, data_folder, path, restart):
    earlier_games(data_folder, 20)
    pad = start(table(2, "1, 1"))
    pad.menu("Game", "Back up everything…")
    pad.choose_file(data_folder.parent / "stick")
    path.unlink()
    # The backup that this makes is the newest, and has one game.
    finish_game(pad)
    pad = start() if restart else pad
    assert "20 games are missing from the library" in pad.notices
    restore_the_backup(pad)
    assert "missing" not in pad.notices
    assert history(pad) == ["Finished"] * 21
    assert start().notices == ""


def test_damage_is_recovered_from_every_time(start, data_folder, path):
    pad = start(table(2, "1x10"))
    for _ in range(5):
        damage(path)
        pad.type("00")
        pad.type("01")
        assert "not saved" not in pad.notices
    assert len(list(data_folder.glob("damaged-*"))) == 5
    assert start().totals == [23, 32]


def test_a_disk_that_breaks_every_library_is_not_filled_with_them(start, data_folder, monkeypatch):
    pad, connect = start(table(2, "1x10")), sqlite3.connect

    def broken(path, **options):
        # Only once a file: one that changed at every look would be looked at for ever.
        if not path.exists() or not path.read_bytes().startswith(b"rubbish"):
            path.write_bytes(b"rubbish" * 999)
        return connect(path, **options)

    # Each row that is tried opens the file anew, which is slow under Wine.
    monkeypatch.setattr(salvage, "_GIVE_UP", 20)
    monkeypatch.setattr(sqlite3, "connect", broken)
    damage(data_folder / "library.sqlite3")
    for key in HAND * 2:
        pad.type(key)
    assert "This game is not saved." in pad.notices
    assert len(list(data_folder.glob("damaged-*"))) == 3


@pytest.fixture
def recovering(start, data_folder, path, monkeypatch):
    """One key from the end of a game, with the first of 60 others being brought over."""
    pad = start(table(2, "1"))
    earlier_games(data_folder, 60)
    pad.type("0")
    pad.window.open_game.library.close()
    cut_off(path)
    monkeypatch.setattr(progress, "_SLICE_SECONDS", -1)
    with monkeypatch.context() as patch:
        patch.setattr(pad, "wait_for_work", breathe)
        pad.type("00")
        wait_until(lambda: "The library was damaged." in pad.notices)
    assert "brought back" not in pad.notices
    return pad


def test_finishing_a_game_lets_a_recovery_go_on(recovering):
    recovering.type("1")
    # On a slow computer, the last game has taken a minute.
    assert [re.sub(r"Took .*", "Finished", state) for state in history(recovering)] == [
        "Finished"
    ] * 60


def test_a_recovery_cut_short_by_quitting_is_offered_again(recovering, start):
    pad = start()
    assert "59 games are missing" in pad.notices
    restore_the_backup(pad)
    assert len(history(pad)) == 60


def test_only_the_first_key_waits_for_a_locked_library(start, path, monkeypatch):
    pad, connect, waits = start(table(2, "1x10")), sqlite3.connect, []

    def watched(*arguments, **options):
        waits.append(options["timeout"])
        return connect(*arguments, **options)

    with closing(connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        pad.type("0")
        monkeypatch.setattr(sqlite3, "connect", watched)
        pad.type("001")
        assert set(waits) == {0}
    pad.type("00")
    assert "has caught up" in pad.notices
    assert waits[-1] > 0


def test_an_older_library_that_is_put_back_is_offered_its_games_ending(start, path, tmp_path):
    pad = start(table(2, "1x2"))
    pad.type(HAND)
    older = shutil.copy(path, tmp_path / "older")
    pad.type("0010")
    pad.wait_for_work()
    pad.close()
    shutil.copy(older, path)
    pad = start()
    assert "entries or changes in 1 game" in pad.notices
    restore_the_backup(pad)
    wait_until(lambda: pad.totals == [2, 20])
    assert "entries or changes" not in pad.notices
