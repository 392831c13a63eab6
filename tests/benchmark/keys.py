"""From a key to its paint in both windows, beside a commit and a plain table's repaint."""

import sqlite3
import time
from contextlib import closing
from functools import partial
from random import Random

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmark.bare import bare_window
from tests.desktop.witness import numbers_in
from tests.games import play_at_random, table
from tests.ui.pad import PLAIN, Pad


def time_to_paint(act):
    began = time.perf_counter()
    act()
    # The second round paints what a changed layout asks for; the sync waits for the X server.
    QApplication.processEvents()
    QApplication.processEvents()
    QApplication.sync()
    return (time.perf_counter() - began) * 1000


def key_press(pad, digit):
    """A call that presses a digit's key in the window."""
    event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_0 + int(digit), PLAIN, digit)
    return partial(QApplication.sendEvent, pad.sheet.hands_stop, event)


def _time_after_a_pause(act):
    QTest.qWait(5)
    return time_to_paint(act)


def floor_times(folder, count):
    window = bare_window()
    QTest.qWait(500)
    with closing(sqlite3.connect(folder / "floor.sqlite3", isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("CREATE TABLE IF NOT EXISTS game (id PRIMARY KEY, data)")
        random = Random(1)

        def commit_and_repaint():
            db.execute("INSERT OR REPLACE INTO game VALUES (1, ?)", [random.randbytes(10_000)])
            window.centralWidget().viewport().update()

        times = [_time_after_a_pause(commit_and_repaint) for _ in range(count)]
    window.close()
    return times


def key_times(folder, game, keys, rounds=1):
    """With the TV on. Between rounds the keys are undone."""
    pad, times = Pad(folder, game), []
    pad.window.tv.turn_on()
    QTest.qWait(1000)
    assert pad.tv.size().toTuple() == (1920, 1080)
    for _ in range(rounds):
        before = pad.totals, pad.turn
        times += [_time_after_a_pause(key_press(pad, key)) for key in keys]
        assert (pad.totals, pad.turn) != before
        for _ in keys:
            pad.window.keeper.undo()
    pad.close()
    return times


def crowded_hand_times(folder, hand):
    """One hand of twelve players, in a game of 200 hands."""
    game = play_at_random(table(12, "4x200", ties="shared"), Random(1), hand - 1)
    keys = numbers_in(play_at_random(game, Random(2), 1))[-24:]
    return key_times(folder, game, "".join(map(str, keys)), rounds=8)
