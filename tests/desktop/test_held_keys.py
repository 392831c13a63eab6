"""Held keys and other keyboards on a real X server."""

import os
import sys
from contextlib import closing

import pytest

from ohhell_desktop.storage.library.games import Library
from tests.desktop.desktop import PROGRAM, eventually
from tests.desktop.witness import numbers_in
from tests.games import NAMES

SIX_HANDS = "0 0 0 1 " * 6


def numbers_saved(folder):
    with closing(Library.in_folder(folder)) as library:
        return numbers_in(library.get(library.last_open()).game)


@pytest.fixture
def busy(desktop):
    """Every core has other work, which is when Qt's own guess at a repeat fails."""
    for _ in range(2 * os.cpu_count()):
        desktop.spawn(sys.executable, "-c", "while True: pass")


@pytest.mark.parametrize("keys", ["BackSpace", "ctrl+z"])
def test_a_held_key_counts_once_on_a_busy_computer(desktop, data_folder, request, keys):
    desktop.start("new", "Ann", "Bob", "--ladder", "1x9")
    desktop.press(SIX_HANDS)
    assert eventually(lambda: len(numbers_saved(data_folder)), 24) == 24
    request.getfixturevalue("busy")
    # The hold is the input here, not a wait.
    desktop.run("xdotool", "keydown", keys, "sleep", "2.5", "keyup", keys)
    desktop.press("1 1")
    wanted = [0, 0, 0, 1] * 6 + [1]
    assert eventually(lambda: numbers_saved(data_folder), wanted) == wanted


@pytest.mark.parametrize("delay", ["0", "8", "60"])
def test_quick_presses_of_one_key_all_count(desktop, data_folder, request, delay):
    desktop.start("new", *NAMES, "--ladder", "4x2")
    request.getfixturevalue("busy")
    desktop.run("xdotool", "key", "--delay", delay, *"0" * 24)
    assert eventually(lambda: numbers_saved(data_folder), [0] * 24) == [0] * 24


@pytest.mark.parametrize("layout", ["fr", "cz", "ru", "gr"])
def test_other_keyboards_keep_a_hand(desktop, layout):
    desktop.run("setxkbmap", layout)
    desktop.start("new", "Ann", "Bob", "--ladder", "7")
    # By key code: H, then 6 and 0 on the top row, and 6 and 1 on the number pad with NumLock off.
    desktop.press("43 15 19 85 87")
    assert eventually(desktop.totals, {"Ann": 1, "Bob": 16}) == {"Ann": 1, "Bob": 16}
    assert ",hearts," in desktop.run(*PROGRAM, "export")
