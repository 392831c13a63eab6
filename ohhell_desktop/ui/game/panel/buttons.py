"""The panel's painted buttons: for numbers, for suits, and for the players of the hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ohhell_desktop.engine.game import Cell, Entry, Hand
from ohhell_desktop.engine.limits import MAX_PLAYERS
from ohhell_desktop.engine.trump import Trump
from ohhell_desktop.scorekeeping.avatars import Face
from ohhell_desktop.scorekeeping.question import Question
from ohhell_desktop.scorekeeping.selection import Place
from ohhell_desktop.text import play
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.labels import trump_name
from ohhell_desktop.ui.drawing.faces import portrait
from ohhell_desktop.ui.drawing.key_face import KeyState, key_face
from ohhell_desktop.ui.drawing.painting import paint_on
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, text, width_of
from ohhell_desktop.ui.drawing.theme import BOLD, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import escape_mnemonic
from ohhell_desktop.ui.widgets.layout import grid, row
from ohhell_desktop.ui.widgets.voice import screen_reader_active

_GAP = 6
# With more players than this, they stand in two columns.
_ONE_COLUMN = 4


class _PaintedButton(QAbstractButton):
    """A button that paints itself, shares its line's width, and takes no focus from a click."""

    def __init__(
        self, press: Callable[[], None], parent: QWidget, height: QSizePolicy.Policy
    ) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, height)
        self.clicked.connect(lambda: press())


class KeyButton(_PaintedButton):
    """A large button for one number or suit."""

    def __init__(self, face: int | Trump, press: Callable[[], None], parent: QWidget) -> None:
        super().__init__(press, parent, QSizePolicy.Policy.Fixed)
        self._face, self._rounded = face, False
        self.state: KeyState = "plain"
        self.setText(str(face) if isinstance(face, int) else trump_name(face))

    def sizeHint(self) -> QSize:
        return QSize(24, scaled(40))

    def set_state(self, state: KeyState, rounded: bool = False) -> None:
        if (state, rounded) != (self.state, self._rounded):
            self.state, self._rounded = state, rounded
            said = {"struck": tr("Forbidden by the rules"), "chosen": tr("Chosen")}
            self.setAccessibleDescription(said.get(state, ""))
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = current_theme(), Box(0, 0, self.width(), self.height())
        state = "hover" if self.state == "plain" and self.underMouse() else self.state
        size = min(box.h, box.w) * 0.46
        scene = key_face(box, self._face, state, size, theme, rounded=self._rounded)
        if self.hasFocus():
            scene.append(Shape(box, None, box.h / (2 if self._rounded else 6), theme.ink, 3))
        paint_on(self, scene)


class SuitPad(QWidget):
    """A button for each suit that can be trump."""

    def __init__(self, choose: Callable[[Trump | None], None]) -> None:
        super().__init__()
        self._chosen: Trump | None = None
        self._choose = choose
        self.keys: dict[Trump, KeyButton] = {}
        self._row = row(gap=_GAP)
        self.setLayout(self._row)

    def _press(self, trump: Trump) -> None:
        # A second click takes back a suit that was entered by mistake.
        self._choose(None if trump == self._chosen else trump)

    def show_trump(self, trumps: tuple[Trump, ...], chosen: Trump | None, fixed: bool) -> None:
        if tuple(self.keys) != trumps:
            for key in self.keys.values():
                key.hide()
                key.deleteLater()
            self.keys = {
                trump: KeyButton(trump, partial(self._press, trump), self) for trump in trumps
            }
            for trump, key in self.keys.items():
                self._row.addWidget(key, 3 if trump == "none" and len(trumps) > 5 else 2)
        self._chosen = chosen
        for trump, key in self.keys.items():
            key.set_state("chosen" if trump == chosen else "off" if fixed else "plain")
        self.setEnabled(not fixed)


class NumberPad(QWidget):
    """A button for each number from 0 to the cards dealt: square for bids, round for tricks."""

    def __init__(self, enter: Callable[[int], None]) -> None:
        super().__init__()
        self._enter = enter
        self._count, self._grid = 0, grid(gap=_GAP)
        self.setLayout(self._grid)
        self.keys: list[KeyButton] = []

    def show_numbers(self, cards: int, struck: set[int], chosen: int | None, tricks: bool) -> None:
        for number in range(len(self.keys), cards + 1):
            self.keys.append(KeyButton(number, partial(self._enter, number), self))
            self.setTabOrder(self.keys[number - 1], self.keys[number])
        for number, key in enumerate(self.keys):
            usual: KeyState = "plain" if self.isEnabled() else "off"
            state: KeyState = "chosen" if number == chosen else usual
            key.set_state("struck" if number in struck else state, rounded=tricks)
        if self._count != cards + 1:
            # Five to a row for as long as they fit, so that each number keeps its place all game.
            self._count, across = cards + 1, 5 if cards < 20 else 8
            for number, key in enumerate(self.keys):
                self._grid.addWidget(key, *divmod(number, across))
                key.setVisible(number <= cards)
            for column in range(8):
                self._grid.setColumnStretch(column, column < across)


class _Seat(_PaintedButton):
    """The button for one player, with their bid and result. It gives them the next number."""

    def __init__(self, pick: Callable[[Place | None], None], parent: QWidget) -> None:
        super().__init__(lambda: pick(self.cell), parent, QSizePolicy.Policy.Preferred)
        self.cell: Cell | None = None
        self._shown: tuple[Entry, bool, Face] | None = None

    def sizeHint(self) -> QSize:
        return QSize(24, scaled(32))

    def minimumSizeHint(self) -> QSize:
        return QSize(24, scaled(24))

    def show_entry(self, question: Question, cell: Cell, entry: Entry) -> None:
        self.cell, shown = cell, (entry, cell == question.cell, question.faces[cell.player])
        self.setText(escape_mnemonic(question.sheet.game.player(cell.player).name))
        if shown != self._shown:
            self._shown = shown
            self.update()
        # With the focus here, it would be read on top of what is said of the entry.
        if screen_reader_active() and not self.hasFocus():
            self.setAccessibleDescription(play.cell_sentence(question.sheet, cell))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        (entry, wanted, face), theme = self._shown, current_theme()
        box, size = Box(0, 0, self.width(), self.height()), scaled(14)
        fill = theme.now if wanted else theme.made if self.underMouse() else theme.desk
        outline = theme.ink if self.hasFocus() else theme.green if wanted else None
        figures = play.bid_and_tricks(entry)
        name, rest = box.inset(8).cut_left(box.w - 20 - width_of(figures, size, BOLD))
        disc, name = name.cut_left(size * 1.6)
        scene: Scene = [
            Shape(box, fill, 6, outline, 2),
            *portrait(disc._replace(x=disc.x - 3).square(size * 1.4), face, theme),
            text(name, self.text().replace("&&", "&"), size, theme.ink, align="left"),
            text(rest, figures, size, theme.green if entry.made else theme.ink, BOLD, "right"),
        ]
        paint_on(self, scene)


class Roster(QWidget):
    """The players of the hand, in bidding order."""

    def __init__(self, pick: Callable[[Place | None], None]) -> None:
        super().__init__()
        self._seats = [_Seat(pick, self) for _ in range(MAX_PLAYERS)]
        self._grid, self._count = grid(gap=4), 0
        self.setLayout(self._grid)

    def show_players(self, question: Question, hand: Hand) -> None:
        for seat, cell, entry in zip(self._seats, question.players, hand.entries, strict=False):
            seat.show_entry(question, cell, entry)
        if self._count != len(hand.entries):
            self._count = count = len(hand.entries)
            down = count if count <= _ONE_COLUMN else -(-count // 2)
            for number, seat in enumerate(self._seats):
                self._grid.removeWidget(seat)
                seat.setVisible(number < count)
                if number < count:
                    self._grid.addWidget(seat, number % down, number // down)
            self._grid.setColumnStretch(0, 1)
            self._grid.setColumnStretch(1, count > _ONE_COLUMN)
