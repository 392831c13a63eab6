"""Finds text that does not fit, in the window that is in front."""

import re

from PySide6.QtWidgets import QAbstractButton, QLabel, QScrollArea

from ohhell_desktop.ui.drawing.canvas import Canvas
from ohhell_desktop.ui.history.listing import Listing
from tests.ui.measuring import overlaps
from tests.ui.pad import words_in


def clipped(pad):
    """Text that needs more room than its widget has, or that only sideways scrolling shows."""
    for label in pad.shown(QLabel):
        needs = label.heightForWidth(label.width()) if label.wordWrap() else 0
        wide = not label.wordWrap() and label.sizeHint().width() > label.width()
        if needs > label.height() or wide or re.search(r"\w ?… ?\w", label.text()):
            yield label.text()
    yield from (
        b.text() for b in pad.shown(QAbstractButton) if b.sizeHint().width() > b.width() + 1
    )
    yield from (
        "sideways"
        for area in (*pad.shown(QScrollArea), *pad.shown(Listing))
        if area.horizontalScrollBar().maximum()
    )
    for listing in pad.shown(Listing):
        # Only the columns that share out the spare room may shorten what they hold.
        for index, column in enumerate(listing.model().columns):
            if not column.share and 0 < listing.columnWidth(index) < listing.sizeHintForColumn(
                index
            ):
                yield column.heading or column.about
    for canvas in pad.shown(Canvas):
        yield from (words for words in words_in(canvas) if words.endswith("…"))
        yield from overlaps(canvas.scene)
    if pad.front.width() > 1366 or pad.front.height() > 768:
        yield pad.front.size()
