"""The program in a process that can be killed, with somebody at its window who does as told."""

import sys
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from PySide6.QtWidgets import QApplication

from tests.ui.pad import Pad, offscreen_arguments, wait_until, words_in
from tests.ui.test_several_tables import click_tab, night_menu


def main(folder):
    """Each line of input is evaluated, and answered with a line."""
    pad, lines = Pad(folder), SimpleQueue()

    def seat(*tables):
        room = pad.window.tonight.room
        for at, names in enumerate(tables):
            for place, name in enumerate(names):
                if (sitting := room.tables[at].names[place]) != name:
                    room.swap(sitting, name)

    tools = {each.__name__: each for each in (seat, click_tab, night_menu, words_in, QApplication)}
    Thread(target=lambda: [lines.put(line) for line in sys.stdin], daemon=True).start()
    while wait_until(lambda: not lines.empty()):
        print(repr(eval(lines.get(), tools | {"pad": pad})), flush=True)


if __name__ == "__main__":
    app = QApplication(offscreen_arguments())
    main(Path(sys.argv[1]))
