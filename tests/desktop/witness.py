"""The program, printing how many numbers the sheet holds each time just before it is painted."""

import os
import sys

from PySide6.QtWidgets import QTableView

from ohhell_desktop.cli import main
from ohhell_desktop.ui.game.grid import view


def numbers_in(game):
    """In the order in which they are typed."""
    parts = [(hand.entries, part) for hand in game.hands for part in ("bid", "tricks")]
    numbers = [entry.number(part) for entries, part in parts for entry in entries]
    return [number for number in numbers if number is not None]


def paint(table, event):
    os.write(1, b"%d\n" % len(numbers_in(table.model().sheet.game)))
    QTableView.paintEvent(table, event)


if __name__ == "__main__":
    view._Table.paintEvent = paint
    sys.exit(main())
