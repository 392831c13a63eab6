"""The hand's players with their bids and results. A click gives one of them the next number."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from ohhell_desktop.engine.game import Cell, Entry, Hand
from ohhell_desktop.engine.limits import MAX_PLAYERS
from ohhell_desktop.scorekeeping.avatars import Face
from ohhell_desktop.scorekeeping.question import Question
from ohhell_desktop.scorekeeping.selection import Place
from ohhell_desktop.text import play
from ohhell_desktop.ui.drawing.faces import portrait
from ohhell_desktop.ui.drawing.painting import paint
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, text, width_of
from ohhell_desktop.ui.drawing.theme import BOLD, current_theme, scaled
from ohhell_desktop.ui.widgets.controls import escape_mnemonic
from ohhell_desktop.ui.widgets.voice import screen_reader_active

# With more players than this, they stand in two columns.
_ONE_COLUMN = 4


class _Seat(QAbstractButton):
    """The button for one player, with their bid and result."""

    def __init__(self, pick: Callable[[Place | None], None], parent: QWidget) -> None:
        super().__init__(parent)
        self.cell: Cell | None = None
        self._shown: tuple[Entry, bool, Face] | None = None
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: pick(self.cell))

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
        with QPainter(self) as painter:
            paint(painter, scene)


class Roster(QWidget):
    """The players of the hand, in bidding order."""

    def __init__(self, pick: Callable[[Place | None], None]) -> None:
        super().__init__()
        self._seats = [_Seat(pick, self) for _ in range(MAX_PLAYERS)]
        self._grid, self._count = QGridLayout(self), 0
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)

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
