"""The program in a process that can be killed, with somebody at its window who does as told."""

import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from PySide6.QtWidgets import QApplication

from tests.ui.pad import Pad, breathe, offscreen_arguments
from tests.ui.test_several_tables import night_menu


def main(folder):
    """Each line of input is evaluated, and answered with a line."""
    pad, lines = Pad(folder), SimpleQueue()

    def seat(*tables):
        room = pad.window.tonight.room
        for at, names in enumerate(tables):
            for place, name in enumerate(names):
                if (sitting := room.tables[at].names[place]) != name:
                    room.swap(sitting, name)

    tools = {"pad": pad, "seat": seat, "night_menu": night_menu}
    Thread(target=lambda: [*map(lines.put, sys.stdin), lines.put("exit()")], daemon=True).start()
    while True:
        breathe()
        with suppress(Empty):
            print(repr(eval(lines.get(timeout=0.002), tools)), flush=True)


if __name__ == "__main__":
    app = QApplication(offscreen_arguments())
    main(Path(sys.argv[1]))
