import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtWidgets import QPushButton

from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.instance_lock import InstanceLock
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.ui.shell.app import keep_to_one_window
from ohhell_desktop.ui.shell.crashes import CrashReporter
from ohhell_desktop.ui.widgets.ladder_picture import LadderPicture
from tests.games import table
from tests.ui.pad import wait_until, words_in


@pytest.fixture
def pad(start):
    return start(table(2, "1, 1"))


@pytest.fixture
def hold(data_folder):
    """Another program takes the library, until `rollback`."""
    connections = []

    def hold():
        connections.append(sqlite3.connect(data_folder / "library.sqlite3", isolation_level=None))
        connections[-1].execute("BEGIN EXCLUSIVE")
        return connections[-1]

    yield hold
    for connection in connections:
        connection.close()


def finish_game(pad):
    pad.type("0001" + "1101")


def restore_the_backup(pad):
    pad.click(next(b.text() for b in pad.shown(QPushButton) if "backup of" in b.text()))


def test_a_failed_save_is_shown_play_goes_on_and_saving_catches_up(pad, start, hold):
    pad.press("F11")
    other = hold()
    pad.type("00")
    assert pad.turn == "Bob’s tricks"
    assert "This game is not saved." in pad.notices
    assert "database is locked" in pad.notices
    assert "Not saved!" in words_in(pad.tv)
    other.rollback()
    wait_until(lambda: "has caught up" in pad.notices)
    assert "not saved" not in pad.notices
    assert start().turn == "Bob’s tricks"


def test_another_place_gets_every_entry(pad, hold, tmp_path):
    hold()
    (stick := tmp_path / "stick").mkdir()
    pad.type("0")
    pad.click("Save somewhere else…")
    pad.choose_file(stick)
    pad.type("0")
    assert "saved as a file" in pad.notices
    (path,) = stick.iterdir()
    assert gamefile.load(path).game.hands[0].all_bid


def test_quitting_with_unsaved_scores_asks_first(pad, hold):
    hold()
    pad.type("0")
    pad.menu("Game", "Quit")
    pad.click("Keep playing")
    assert pad.window.isVisible()
    pad.menu("Game", "Quit")
    pad.click("Quit and lose them")
    assert not pad.window.isVisible()


def test_a_game_goes_on_where_the_folder_cannot_be_made(start, data_folder):
    data_folder.write_text("in the way")
    pad = start(table(2, "1, 1"))
    finish_game(pad)
    assert pad.totals == [1, 21]
    assert "This game is not saved." in pad.notices


def test_a_window_that_started_without_the_lock_never_writes_beside_another(start, data_folder):
    data_folder.write_text("in the way")
    pad, own, other = start(table()), InstanceLock(data_folder), InstanceLock(data_folder)
    assert not own.taken_by_another()
    keep_to_one_window(own, pad.window)
    data_folder.unlink()
    assert not other.taken_by_another()
    pad.type("1")
    assert "Another Oh Hell window is using the library." in pad.notices
    other.release()
    pad.type("1")
    own.release()
    assert "has caught up" in pad.notices


def test_a_damaged_library_is_set_aside_and_the_backup_offered(pad, start, data_folder):
    finish_game(pad)
    pad.close()
    (data_folder / "library.sqlite3").write_bytes(b"rubbish" * 999)
    pad = start()
    assert "The library was damaged." in pad.notices
    assert "Nothing was restored." in pad.notices
    assert "file is not a database" in pad.notices
    assert [path.read_bytes() for path in data_folder.glob("damaged-*")] == [b"rubbish" * 999]
    restore_the_backup(pad)
    assert pad.totals == [1, 21]


def test_damage_in_mid_game_loses_nothing_of_that_game(pad, start, data_folder):
    pad.type("00")
    with (data_folder / "library.sqlite3").open("r+b") as file:
        file.write(b"rubbish" * 999)
    pad.type("01")
    assert "The library was damaged." in pad.notices
    pad = start()
    assert pad.totals == [1, 10]
    pad.press(*["Backspace"] * 4)
    assert pad.turn == "Bob’s bid"


def test_back_up_and_restore_a_damaged_game(pad, start, data_folder):
    pad.type("0001")
    pad.menu("Game", "Back up everything…")
    pad.choose_file(data_folder.parent / "stick")
    assert "Saved as" in pad.notices
    pad.close()
    with closing(sqlite3.connect(data_folder / "library.sqlite3")) as db, db:
        db.execute("UPDATE games SET record = substr(record, 1, 99)")
    pad = start()
    assert "The last game can’t be opened." in pad.notices
    pad.click("Restore from a backup…", "Restore")
    assert "1 game was brought back." in pad.notices
    assert pad.totals == [1, 10]


def test_a_newer_library_is_left_untouched(pad, start, data_folder):
    pad.close()
    with closing(Library.in_folder(data_folder)) as library, library.connected() as db:
        db.execute("PRAGMA user_version = 99")
    before = (data_folder / "library.sqlite3").read_bytes()
    pad = start(table())
    pad.type("12")
    assert "newer version" in pad.notices
    assert (data_folder / "library.sqlite3").read_bytes() == before


def test_damaged_preferences_fall_back_with_a_notice(pad, start, data_folder):
    (data_folder / "preferences.json").write_text('{"theme": 7')
    pad = start()
    assert "Your preferences can’t be read" in pad.notices
    assert "game" not in pad.notices
    assert pad.turn == "Bob’s bid"


@pytest.mark.parametrize(
    ("saved", "said"), [(True, "Your game is saved"), (False, "are not saved")]
)
def test_an_unexpected_error_is_logged_and_told_once(pad, hold, data_folder, saved, said):
    reporter = CrashReporter(data_folder)
    reporter.window = pad.window
    if not saved:
        hold()
    pad.type("0")
    for _ in range(2):
        reporter.report(KeyError, KeyError("jokers"), None)
    assert said in pad.said
    assert str(data_folder / "errors.log") in pad.said
    assert (data_folder / "errors.log").read_text().count("KeyError: 'jokers'") == 2
    pad.click("Close")
    assert pad.front is pad.window


def test_after_an_error_the_advice_for_unsaved_scores_can_be_followed(pad, hold, tmp_path):
    reporter = CrashReporter(tmp_path)
    reporter.window = pad.window
    hold()
    pad.type("0")
    reporter.report(KeyError, KeyError("jokers"), None)
    first, second = re.search("Use (.+), then (.+), before you quit", pad.said).groups()
    pad.click("Close", first, f"{second}…")
    pad.choose_file(tmp_path / "copy.ohhell")
    assert "Saved as" in pad.notices


def test_a_picture_that_cannot_be_laid_out_is_reported_and_the_game_goes_on(
    pad, monkeypatch, tmp_path
):
    reporter = CrashReporter(tmp_path)
    reporter.window = pad.window
    monkeypatch.setattr(sys, "excepthook", reporter.report)
    monkeypatch.setattr(LadderPicture, "_bars", lambda self, box: 1 / 0)
    pad.click("Rules")
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()
    assert "Something went wrong" in pad.said
    pad.click("Close", "Cancel")
    pad.type("1")
    assert pad.cell(1, "Bob", "bid") == "1"


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_lost_library_is_noticed_and_the_backup_offered(pad, start, data_folder, lose):
    finish_game(pad)
    pad.close()
    lose(data_folder / "library.sqlite3")
    pad = start()
    assert "1 game is missing from the library, but a backup has it." in pad.notices
    restore_the_backup(pad)
    assert pad.totals == [1, 21]
