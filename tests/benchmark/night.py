"""A night of 40 at eight tables. Table 1 is timed while phones keep the other seven."""

import subprocess
import sys
from contextlib import closing, contextmanager

from PySide6.QtTest import QTest

from ohhell_desktop.remote import pairing
from tests.benchmark.crowd import KEYS, LADDER
from tests.benchmark.phones import time_keys, time_taps
from tests.games import table
from tests.nights import PEOPLE
from tests.remote.browser import PROGRAM, Screen, chromium
from tests.remote.test_whole_night import Process
from tests.ui.pad import Pad, wait_until
from tests.ui.test_several_tables import begin


@contextmanager
def _crowd(known):
    command = sys.executable, "-m", "tests.benchmark.crowd", str(known.port), *known.tables[1:8]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as crowd:
        try:
            yield crowd
            assert crowd.poll() is None
        finally:
            crowd.kill()


def key_times(folder):
    """With sharing off, and with the crowd. The window shows table 1, and the TV all tables."""
    pad = Pad(folder, table())
    room = begin(pad, 40, rules=table(5, LADDER, hook=False).rules)
    pad.window.desk.show_overview(False)
    pad.window.tv.turn_on()
    QTest.qWait(1000)
    alone = time_keys(pad, KEYS, [])
    pad.window.sharing.turn_on("127.0.0.1", 0)
    with _crowd(pad.window.sharing.session.pairing):
        wait_until(lambda: all(each.begun for each in room.tables[1:]))
        assert len(pad.window.sharing.session.hub.clients) == 47
        busy = time_keys(pad, KEYS, []) + time_keys(pad, KEYS, [])
    pad.window.sharing.turn_off()
    alone += time_keys(pad, KEYS, [])
    pad.close()
    return alone, busy


def tap_times(folder):
    """From the click on table 1's phone to the paint of a phone that watches that table."""
    rules = "--ladder", LADDER, "--no-hook", "--tv", "--share", "127.0.0.1:0"
    command = "env", "QT_QPA_PLATFORM=xcb", *PROGRAM, "night", *PEOPLE, *rules
    with closing(Process(folder, *command)) as program, chromium() as browser:
        watch, keep = (program.line().split()[-1] for _ in range(2))
        keeper, watcher = Screen(browser, keep), Screen(browser, watch)
        watcher.tap_seat("Table 1")
        watcher.shows("Hand 1")
        with _crowd(pairing.load(folder)) as crowd:
            assert crowd.stdout.readline()
            return time_taps(keeper, watcher, KEYS[:50])
