import sqlite3
import time

import pytest

from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.instance_lock import InstanceLock, StartRequest
from tests.games import table
from tests.storage.support import python, read_only, refused

_WINDOW = """
import sys
from pathlib import Path
from ohhell_desktop.storage.instance_lock import InstanceLock

lock = InstanceLock(Path(sys.argv[1]))
print("ready", flush=True)
input()
print("second" if lock.taken_by_another() else "first", flush=True)
input()
print(*(len(request.game.players) for request in lock.take_requests()))
"""


@pytest.fixture
def lock(data_folder):
    yield (lock := InstanceLock(data_folder))
    lock.release()


def start(*windows):
    for window in windows:
        assert window.stdout.readline() == "ready\n"
    for window in windows:
        print(file=window.stdin, flush=True)
    return sorted(window.stdout.readline().strip() for window in windows)


def test_of_programs_that_start_at_once_exactly_one_gets_the_window(data_folder):
    windows = [python(_WINDOW, data_folder) for _ in range(3)]
    places = start(*windows)
    for window in windows:
        window.communicate("\n")
    assert places == ["first", "second", "second"]


def test_a_second_start_hands_its_game_to_the_first(lock, data_folder):
    with python(_WINDOW, data_folder) as window:
        assert start(window) == ["first"]
        assert lock.taken_by_another()
        assert lock.hand_over(StartRequest(game=table(5)), seconds=0.05)
        assert window.communicate("\n")[0] == "5\n"
    assert list(lock.inbox.iterdir()) == []


def test_the_lock_dies_with_its_program(lock, data_folder):
    with python(_WINDOW, data_folder) as window:
        assert start(window) == ["first"]
        window.kill()
    assert not lock.hand_over(StartRequest(tv=True))
    assert (lock.held, lock.take_requests()) == (True, [])


def test_requests_within_one_tick_of_the_clock_all_arrive(lock, monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: 1)
    assert not lock.taken_by_another()
    for name in (b"one", b"\xff"):
        lock.hand_over(StartRequest(file=name), seconds=0)
    assert {request.file for request in lock.take_requests()} == {b"one", b"\xff"}


def test_a_damaged_request_loses_no_other(lock):
    assert not lock.taken_by_another()
    for number, data in enumerate([b'{"tv": true}', b'{"tv', b"{}"]):
        (lock.inbox / f"{number}.json").write_bytes(data)
    assert lock.take_requests() == [StartRequest(tv=True)]
    with refused(StorageReason.DAMAGED_JSON):
        lock.take_requests()
    assert lock.take_requests() == [StartRequest()]


def test_a_read_only_disk_gives_no_lock_until_it_can_be_written(lock, monkeypatch):
    assert not lock.taken_by_another()
    lock.release()
    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert (lock.taken_by_another(), lock.held) == (False, False)
    monkeypatch.undo()
    assert (lock.taken_by_another(), lock.held) == (False, True)


def test_the_window_opens_where_no_lock_can_be_made(lock, data_folder):
    data_folder.write_bytes(b"not a folder")
    assert (lock.taken_by_another(), lock.held) == (False, False)
