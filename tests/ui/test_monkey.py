"""Thousands of random keys, clicks and menu items in the real window."""

from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QFileDialog, QMenu

from ohhell_desktop.engine import Scoresheet
from ohhell_desktop.engine.validation import check_game
from tests.games import random_number, table
from tests.ui.controls import controls
from tests.ui.pad import LEFT, PLAIN, plain, stock
from tests.years import years_of_games

STEPS = 700
KEYS = "Left", "Right", "Up", "Down", "Esc", "Return", "Backspace", "Tab", "Ctrl+Z", "Ctrl+Y", "F11"
# Changing the look restyles every widget, which is slow and has tests of its own.
SPARED = "Quit", "View"


def use_a_menu(pad, random):
    menu = pad.window.menuBar()
    while True:
        items = [
            i for i in menu.actions() if i.isEnabled() and plain(i.text()) not in ("", *SPARED)
        ]
        items += [item for item in items if plain(item.text()) == "Table"] * 4
        if not items:
            return None
        item = random.choice(items)
        inner = [each for each in pad.window.findChildren(QMenu) if each.menuAction() is item]
        if not inner:
            return item.trigger()
        (menu,) = inner
        menu.aboutToShow.emit()


def use_a_control(pad, random):
    control = random.choice(controls(pad))
    if isinstance(control, QComboBox):
        control.setCurrentIndex(random.randrange(control.count()))
    elif isinstance(control, QAbstractSpinBox):
        control.stepBy(random.choice((-9, -1, 1, 2, 50)))
    else:
        click_anywhere(getattr(control, "viewport", lambda: control)(), random)


def click_anywhere(widget, random):
    point = QPoint(random.randrange(widget.width()), random.randrange(widget.height()))
    QTest.mouseClick(widget, LEFT, PLAIN, point)


def step(pad, random):
    sheet, dice = pad.window.open_game.sheet, random.random()
    if isinstance(pad.front, QFileDialog | QMenu) or QApplication.activePopupWidget():
        pad.front.close()
    elif dice < 0.2:
        pad.press(random.choice(KEYS))
    elif dice < 0.35:
        pad.type(random.choice("0001123459+-*/shn&<x."))
    elif dice < 0.55 or pad.front is not pad.window:
        use_a_control(pad, random)
    elif dice < 0.63:
        use_a_menu(pad, random)
    elif dice < 0.67 and pad.tv:
        click_anywhere(pad.tv, random)
    elif sheet and sheet.turn:
        number = random_number(sheet.game, random)
        pad.type("+" * (number // 10) + str(number % 10))
    pad.wait_for_work()


@pytest.mark.parametrize("seed", range(5))
def test_nothing_raises_and_what_is_shown_is_what_is_saved(start, data_folder, seed):
    stock(data_folder, years_of_games(3))
    pad, random = start(table(2 + seed % 5, "2..1..2")), Random(seed)
    for _ in range(STEPS):
        step(pad, random)
        if record := pad.window.open_game.record:
            check_game(record.game)
            assert pad.window.open_game.library.get(record.id).game == record.game
            assert not pad.sheet.isVisible() or pad.totals == [
                *Scoresheet(record.game).totals.values()
            ]
