"""Opens History in a process of its own, and prints its figures."""

import os
import subprocess
import sys
import time
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmark.outside import peak_memory
from tests.ui.pad import Pad

# The peak is read from inside, since the one that `wait4` gives starts at the parent's.
_MEASURED = """import sys, time
from ohhell_desktop.cli import main
assert main(sys.argv[1:]) == 0
peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(time.process_time() * 1000, int(peak) / 1024, file=sys.stderr)"""


def command_cost(folder, *words):
    """The processor milliseconds and peak MiB of a command that needs no screen."""
    command, env = (sys.executable, "-c", _MEASURED, *words), {"OHHELL_DATA_DIR": str(folder)}
    ended = subprocess.run(command, env=os.environ | env, capture_output=True, check=True)
    return tuple(map(float, ended.stderr.split()))


def until(act, done):
    """Milliseconds in all, the longest for which the window did not answer, and the processor's."""
    began = last = time.perf_counter()
    used = time.process_time()
    act()
    longest, more = 0, True
    while more:
        more = not done()
        QApplication.processEvents()
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
    return (last - began) * 1000, longest * 1000, (time.process_time() - used) * 1000


if __name__ == "__main__":
    pad = Pad(Path(sys.argv[1]))
    QTest.qWait(500)
    games = until(pad.window.menus.history.trigger, lambda: pad.front.games.listing.chosen)
    history = pad.front
    table = until(lambda: history.tabs.setCurrentIndex(1), lambda: history.players.listing.items)
    print(games[0], table[0], table[2], max(games[1], table[1]), peak_memory())
    pad.close()
