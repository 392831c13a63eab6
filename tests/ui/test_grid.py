"""The sheet as Qt's model and view, judged by the pixels that are painted."""

from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPolygon
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QTableView

from ohhell_desktop.engine.moves import seating
from ohhell_desktop.ui.drawing.theme import LIGHT
from tests.games import BENCHMARK, NAMES, benchmark_game, play_hand, table
from tests.ui.pad import keys_of

SIZES = pytest.mark.parametrize("players", [2, 5, 12])


def pixels_of(widget, colour, rect=None):
    image, rect = widget.grab().toImage(), rect or widget.rect()
    wanted = QColor(colour).rgb()
    points = product(range(rect.left(), rect.right() + 1), range(rect.top(), rect.bottom() + 1))
    return [QPoint(x, y) for x, y in points if image.pixel(x, y) == wanted]


def around(points):
    return QPolygon(points).boundingRect()


def rect_of(pad, hand, name, part=None):
    return pad.sheet.table.visualRect(pad._cell(hand, name, part))


def test_a_plain_table_view_on_the_model_shows_the_whole_sheet(start):
    pad = start(table(2, "2, 1"))
    pad.type("h" + "2120" + "0")
    view = QTableView(pad.window)
    view.setModel(model := pad.sheet.model)
    rows = [
        [model.headerData(row, Qt.Orientation.Vertical)]
        + [view.model().index(row, column).data() for column in range(model.columnCount())]
        for row in range(view.verticalHeader().count())
    ]
    assert rows == [
        ["1", "2", "Hearts", "1", "0", "0", "0", "2", "2", "+12", "12", "1 over"],
        ["2", "1", "", "0", "", "", "", "", "", "", "", ""],
        ["Total", "", "", "2nd", "", "", "0", "1st", "", "", "12", ""],
    ]


def test_qt_finds_no_fault_in_the_model_through_a_game(start):
    pad = start(benchmark_game(18))
    QAbstractItemModelTester(pad.sheet.model, pad.window)
    pad.type(keys_of(BENCHMARK["hands"][18:], 18))
    assert len(pad.ladder) == 21
    pad.press(*["Backspace"] * 21)
    pad.menu("Table", "Ann", "Rename Ann…")
    pad.type("Annie\n")
    assert (len(pad.ladder), pad.names[0]) == (19, "Annie")


@SIZES
def test_the_cursor_is_the_current_index_and_rings_the_number_that_is_typed(start, players):
    pad = start(table(players, "3x9"))
    view = pad.sheet.table
    pad.type("0" * (players - 1))
    for part, name in ("bid", "Ann"), ("tricks", "Bob"):
        cell = rect_of(pad, 1, name, part)
        assert view.visualRect(view.currentIndex()) == cell
        hand = QRect(0, cell.top(), view.viewport().width(), cell.height())
        ring = around(pixels_of(view.viewport(), LIGHT.green, hand))
        assert cell.contains(ring)
        assert pixels_of(view.viewport(), LIGHT.soft, ring) == [], "the dealer's mark is inside"
        assert pixels_of(view.viewport(), LIGHT.ink, cell) == []
        pad.type("1")
        assert ring.contains(around(pixels_of(view.viewport(), LIGHT.ink, cell)))


@SIZES
def test_scores_names_and_totals_are_painted_in_their_columns(start, players):
    last, others = NAMES[players - 1], [0] * (players - 1)
    pad = start(play_hand(table(players, "3x9"), [*others, 2], [*others, 3]))
    view, totals = pad.sheet.table, pad.sheet.totals
    assert pixels_of(view.viewport(), LIGHT.made, rect_of(pad, 1, "Ann", "tricks"))
    assert not pixels_of(view.viewport(), LIGHT.made, rect_of(pad, 1, last, "tricks"))
    for name in "Ann", last:
        own = QRect()
        for part in "bid", "tricks", "points", "total":
            own |= rect_of(pad, 1, name, part)
        assert pixels_of(view.viewport(), LIGHT.ink, own), "the running total"
        for band, top in (view.horizontalHeader().viewport(), 0), (totals.viewport(), 4):
            room = QRect(own.left(), top, own.width(), band.height() - top)
            written = around(pixels_of(band, LIGHT.ink, room))
            assert abs(written.center().x() - own.center().x()) < own.width() / 4


def test_from_right_to_left_a_click_picks_the_player_under_it(start):
    pad = start(play_hand(table(3, "3, 2"), (0, 1, 1), (0, 1, 2)))
    pad.window.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    pad.wait_for_work()
    view = pad.sheet.table.viewport()
    # Only Cara has missed, and she sits last, so hers are the leftmost columns but one.
    green = around(pixels_of(view, LIGHT.made))
    pad.click_at(view, QPoint(green.left() - 5, green.center().y()))
    assert pad.turn == "Cara’s bid"
    assert "Correcting hand 1" in pad.said


def test_a_short_game_fills_the_window_with_larger_type(start):
    heights = []
    for ladder in "3x19", "3x3":
        pad = start(table(2, ladder))
        view, cell = pad.sheet.table.viewport(), rect_of(pad, 1, "Cards")
        heights.append(around(pixels_of(view, LIGHT.ink, cell)).height())
        assert rect_of(pad, len(pad.ladder), "Cards").bottom() >= view.height() - 2
    assert heights[1] > 2 * heights[0]


def test_a_late_arrivals_start_moves_to_the_row_above_their_first_hand(start):
    game = play_hand(table(3, "1x5"), (0, 0, 0), (1, 0, 0))
    game = seating.join(game, "Dave", 3, start=7)
    for index in 1, 2:
        game = seating.sit_out(game, index, 3)
    pad = start(game)
    assert [pad.cell(hand, "Dave", "total") for hand in (1, 2, 3)] == ["", "", "7"]
    # Hand 3 is not in play and does not change, so only the arrival can have it redrawn.
    pad.right_click_cell(4, "Dave", "bid")
    pad.menu("Dave sits out hand 4")
    assert [pad.cell(hand, "Dave", "total") for hand in (3, 4)] == ["", "7"]
