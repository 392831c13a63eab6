"""The buttons for numbers and suits."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from ohhell_desktop.engine.trump import Trump
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.names import trump_name
from ohhell_desktop.ui.drawing.key_face import KeyState, key_face
from ohhell_desktop.ui.drawing.painting import paint
from ohhell_desktop.ui.drawing.scene import Box, Shape
from ohhell_desktop.ui.drawing.theme import current_theme, scaled
from ohhell_desktop.ui.widgets.layout import row

_GAP = 6


class KeyButton(QAbstractButton):
    """A large button for one number or suit."""

    def __init__(self, face: int | Trump, press: Callable[[], None], parent: QWidget) -> None:
        super().__init__(parent)
        self._face = face
        self.state: KeyState = "plain"
        self._rounded = False
        self.setText(str(face) if isinstance(face, int) else trump_name(face))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: press())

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
        scene = key_face(
            box, self._face, state, min(box.h, box.w) * 0.46, theme, rounded=self._rounded
        )
        if self.hasFocus():
            scene.append(Shape(box, None, box.h / (2 if self._rounded else 6), theme.ink, 3))
        with QPainter(self) as painter:
            paint(painter, scene)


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
        self._count, self._grid = 0, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)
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
