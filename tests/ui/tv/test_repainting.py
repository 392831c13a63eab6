"""The TV repaints only what has changed, which must leave what a whole repaint would."""

from PySide6.QtGui import QImage, QPainter

from ohhell_desktop.engine import new_game
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.rules import Rules


def greatest_difference(one, other):
    image = one.toImage()
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawPixmap(0, 0, other)
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return max(set(bytes(grey.constBits())))


def test_no_key_leaves_a_trace_of_the_page_before(start):
    pad = start(new_game(["Ågot", "Ẫn Jÿ", "Ann"], Rules(ladder=Ladder(typed="2, 1, 2"))))
    pad.prefer("Let the scores move")
    pad.press("F11")
    for key in "102h101" + "000" + "100":
        pad.type(key)
        shown = pad.tv.screen().grabWindow(pad.tv.winId())
        # Qt smooths an edge a little differently where it is clipped.
        assert greatest_difference(shown, pad.tv.grab()) < 64, key
