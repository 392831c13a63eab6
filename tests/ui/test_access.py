import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QComboBox, QDateEdit, QPushButton, QSpinBox, QWidget

from ohhell_desktop.scorekeeping.avatars import Face
from ohhell_desktop.scorekeeping.colours import COLOURS
from ohhell_desktop.ui.drawing.faces import line_colour
from ohhell_desktop.ui.drawing.theme import DARK, LIGHT
from ohhell_desktop.ui.game.grid.accessibility import FocusProxy
from ohhell_desktop.ui.game.grid.view import SheetView
from tests.games import play_hand, table
from tests.ui.controls import KINDS, controls, tour
from tests.ui.measuring import contrast
from tests.ui.pad import breathe, stock
from tests.years import years_of_games


@pytest.fixture
def pad(start, data_folder):
    stock(data_folder, years_of_games(3))
    return start(play_hand(table(3, "3, 2, 1"), (0, 1, 1), (0, 1, 2)))


def name_of(control):
    name = control.accessibleName()
    return name or QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)


def label_of(box):
    """On Linux a combo box's name is its value, and its label says what it is for."""
    related = QAccessible.queryAccessibleInterface(box).relations(QAccessible.RelationFlag.Label)
    return " ".join(label.text(QAccessible.Text.Name) for label, _ in related)


def stops(pad):
    """A sheet's two tables each have a stand-in that takes the focus."""
    tables = [table for sheet in pad.shown(SheetView) for table in (sheet.table, sheet.totals)]
    return [each for each in controls(pad) if each not in tables] + pad.shown(FocusProxy)


def test_every_control_has_a_name_and_is_reached_by_tab(pad, tmp_path):
    for screen in tour(pad, tmp_path):
        wanted, first = stops(pad), QApplication.focusWidget()
        assert [each for each in wanted if not name_of(each)] == [], screen
        assert [b.currentText() for b in pad.shown(QComboBox) if not label_of(b)] == [], screen
        reached = set()
        # Tab stops at a date's day, month and year, and at the ladder and its picked hand.
        for _ in range(len(wanted) + 7 + 2 * len(pad.shown(QDateEdit))):
            pad.press("Tab")
            reached.add(QApplication.focusWidget())
        assert [name_of(each) for each in wanted if each not in reached] == [], screen
        first.setFocus()


def test_controls_that_are_out_of_sight_or_deeper_in_have_names_too(pad):
    def nameless():
        found = [each for each in pad.front.findChildren(QWidget) if isinstance(each, KINDS)]
        found = [each for each in found if each.window() is pad.front]
        whole = (e for e in found if not any(o.isAncestorOf(e) for o in found if o is not e))
        # Spare buttons, and the boxes for a fifth and sixth suit, are named when they are shown.
        unused = [e for e in found if isinstance(e, QPushButton | QSpinBox) and e.isHidden()]
        return [
            each
            for each in whole
            if each not in unused
            and not (each.accessibleName() if isinstance(each, QComboBox) else name_of(each))
        ]

    pad.press("Ctrl+N")
    assert nameless() == []
    for name in "Colour and face of player 1", "Rule set", "Add a rule", "Save these rules…":
        control = pad.button(name) if name.endswith("…") else pad.control(name)
        behind = pad.front
        control.setFocus()
        pad.press("Space")
        assert pad.front is not behind, name
        assert nameless() == [], name
        pad.press("Esc")
    pad.press("Esc", "Ctrl+L")
    assert nameless() == []


def test_the_focus_can_be_seen_on_every_control(pad, tmp_path):
    for screen in tour(pad, tmp_path):
        first = QApplication.focusWidget()
        for _ in stops(pad):
            pad.press("Tab")
            control = QApplication.focusWidget()
            with_focus = control.parentWidget().grab().toImage()
            control.clearFocus()
            breathe()
            same = control.parentWidget().grab().toImage() == with_focus
            assert not same, (screen, name_of(control))
            control.setFocus()
        first.setFocus()


def test_cells_read_out_as_sentences(pad):
    assert pad.spoken(1, "Cara", "tricks") == "Hand 1: Cara bid 1 and took 2. 2 points, total 2."
    assert pad.spoken(2, "Ann", "bid") == "Hand 2: Ann has not bid yet."
    assert (
        pad.spoken(2, "Cards") == "Hand 2 of 3: 2 cards. Trump not entered. Bob deals. Cara leads."
    )


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_text_stands_out_on_every_ground(theme):
    for ink in theme.ink, theme.soft, theme.green, theme.red, theme.amber:
        for ground in theme.desk, theme.paper, theme.made, theme.now, theme.wrong:
            assert contrast(ink, ground) >= 7, (ink, ground)
    for number in range(len(COLOURS)):
        face = Face(number, "A")
        assert contrast(face.ink, face.colour) >= 7
        assert min(contrast(line_colour(face, theme), g) for g in (theme.desk, theme.paper)) >= 3
