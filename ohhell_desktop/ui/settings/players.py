"""The dialog's list of players, in seat order."""

import random
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from ohhell_desktop.engine.limits import MAX_PLAYERS
from ohhell_desktop.engine.names import clean_text, name_key
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.icons import face_icon
from ohhell_desktop.ui.drawing.theme import BOLD, scaled
from ohhell_desktop.ui.widgets.controls import (
    ComboBox,
    Label,
    button,
    caption,
    escape_mnemonic,
    listen,
    set_style_property,
    small_tool,
)
from ohhell_desktop.ui.widgets.fields import NameEdit
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs
from ohhell_desktop.ui.widgets.layout import column, container, grid, row, tab_order

from .avatar_form import AvatarForm

# Enough empty rows to look like a list that wants filling.
_FEWEST_ROWS = 4
_MOST_REGULARS = 8


class PlayerList(QWidget):
    """The fields for the players' names.

    In mid-game the seats are `fixed`, and only names change.
    """

    changed = Signal()
    # Enter was pressed after the last name.
    finished = Signal()

    def __init__(
        self, names: Sequence[str], avatars: Avatars, files: FileDialogs, fixed: bool
    ) -> None:
        super().__init__()
        self._avatars, self._files, self._fixed = avatars, files, fixed
        self._known: Sequence[str] = ()
        self._faces: list[QToolButton] = []
        self.edits: list[NameEdit] = []
        self._rows: list[list[QWidget]] = []
        seats = grid(gap=3)
        seats.setColumnStretch(1, 1)
        # So that the fields keep their width as names are added.
        for across, width in (0, 30), (2, 0 if fixed else 30), (3, 0 if fixed else 30):
            seats.setColumnMinimumWidth(across, scaled(width))
        # One row more than there are seats, so that a name too many leads to several tables.
        for seat in range(len(names) if fixed else MAX_PLAYERS + 1):
            self._rows.append(self._seat_row(seat))
            for across, widget in enumerate(self._rows[-1]):
                seats.addWidget(widget, seat, across)
        self.dealer = ComboBox().narrow()
        self._dealer_picked = False
        self.dealer.activated.connect(self._pick_dealer)
        hint = tr("In seat order, going left round the table.")
        layout = column(Label(tr("Players"), "", 15, BOLD), Label(hint, "soft"), seats, gap=6)
        dealing = container(row(caption(tr("First dealer"), self.dealer), self.dealer))
        self._regulars = [button("", partial(self._seat_regular, n)) for n in range(_MOST_REGULARS)]
        chips = grid(self._regulars, across=2, gap=4)
        for number, chip in enumerate(self._regulars):
            chip.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            chip.setStyleSheet("text-align: left;")
            chip.setIconSize(QSize(scaled(20), scaled(20)))
            chips.setColumnStretch(number % 2, 1)
        self._offered = container(column(Label(tr("Click to add"), "soft"), chips, gap=4))
        self.setLayout(column(layout, self._offered, dealing, gap=10))
        # After the names, so that Tab goes from name to name.
        tab_order(self._rows[-1][-1], *self._faces)
        dealing.setVisible(not fixed)
        listen(self, self._show_faces, avatars.changed)
        self._fill(names)

    def _seat_row(self, seat: int) -> list[QWidget]:
        edit = NameEdit(partial(self._suggestions, seat))
        edit.setAccessibleName(tr("Player {seat}", seat=seat + 1))
        edit.textChanged.connect(self._refresh)
        edit.entered.connect(partial(self._next, seat))
        self.edits.append(edit)
        name = tr("Colour and face of player {seat}", seat=seat + 1)
        face = small_tool("", name, partial(self._ask_avatar, seat))
        face.setIconSize(QSize(scaled(24), scaled(24)))
        face.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._faces.append(face)
        if self._fixed:
            return [face, edit]
        up = small_tool(
            "↑", tr("Move player {seat} up", seat=seat + 1), lambda: self._move_up(seat)
        )
        out = small_tool("×", tr("Remove player {seat}", seat=seat + 1), lambda: self._remove(seat))
        return [face, edit, up, out]

    def offer_names(self, known: Sequence[str]) -> None:
        """Offer the names of those who have played before, the latest first."""
        self._known = known
        self._show_faces()

    def _ask_avatar(self, seat: int) -> None:
        names, faces = self.names, self._avatars.at_table(self.names[:MAX_PLAYERS])
        face = faces.pop(seat)
        AvatarForm(
            self._files, self._avatars, names[seat], face, {each.number for each in faces}
        ).show()

    def _absent(self) -> list[str]:
        full = self._fixed or len(self.names) >= MAX_PLAYERS
        return [] if full else self._suggestions(-1)[:_MOST_REGULARS]

    def _seat_regular(self, number: int) -> None:
        self._fill([*self.names, self._absent()[number]])
        self.edits[len(self.names)].setFocus()

    def _show_faces(self) -> None:
        names, absent, avatars = self.names, self._absent(), self._avatars
        for tool, face in zip(self._faces, avatars.at_table(names[:MAX_PLAYERS]), strict=False):
            tool.setIcon(face_icon(face))
        for number, chip in enumerate(self._regulars):
            chip.setVisible(number < len(absent))
        for chip, name in zip(self._regulars, absent, strict=False):
            chip.setText(escape_mnemonic(name))
            chip.setIcon(face_icon(avatars.at_table([name])[0], plain=not avatars.chosen(name)))
        self._offered.setVisible(bool(absent))

    @property
    def names(self) -> list[str]:
        """The names, down to the last row that has one.

        A known name in small letters gets its capitals.
        """
        known = {} if self._fixed else {name_key(name): name for name in self._known}
        names = [clean_text(edit.text()) for edit in self.edits]
        while names and not names[-1] and not self._fixed:
            names.pop()
        return [known.get(name, name) for name in names]

    def first_dealer(self) -> int:
        seat = self.dealer.value
        return seat if isinstance(seat, int) else random.randrange(len(self.names))

    def _pick_dealer(self) -> None:
        self._dealer_picked = isinstance(self.dealer.value, int) and bool(self.names)

    def mark_wrong(self, seat: object) -> None:
        """Mark the name at `seat`, which counts from 1, as the one that is refused."""
        for number, edit in enumerate(self.edits, 1):
            set_style_property(edit, "wrong", number == seat)

    def _suggestions(self, seat: int) -> list[str]:
        seated = {name_key(name) for other, name in enumerate(self.names) if other != seat}
        return [name for name in self._known if name_key(name) not in seated]

    def _fill(self, names: Sequence[str]) -> None:
        for seat, edit in enumerate(self.edits):
            with QSignalBlocker(edit):
                edit.setText(names[seat] if seat < len(names) else "")
                edit.setCursorPosition(0)
        self._refresh()

    def _remove(self, seat: int) -> None:
        names = self.names[:seat] + self.names[seat + 1 :]
        # A row stays in sight while it has the focus, so that goes to the first empty one.
        self.edits[len(names)].setFocus()
        self._fill(names)

    def _move_up(self, seat: int) -> None:
        names = self.names
        names[seat - 1], names[seat] = names[seat], names[seat - 1]
        self._fill(names)

    def _next(self, seat: int) -> None:
        if seat >= len(self.names) or seat + 1 == len(self.edits):
            self.edits[seat].selectAll()
            self.finished.emit()
        else:
            self.edits[seat + 1].setFocus()
            self.edits[seat + 1].selectAll()

    def _refresh(self) -> None:
        names = self.names
        for seat, (face, edit, *tools) in enumerate(self._rows):
            shown = seat <= max(len(names), _FEWEST_ROWS - 1) or edit.hasFocus()
            edit.setVisible(shown)
            face.setVisible(seat < min(len(names), MAX_PLAYERS) and bool(names[seat]))
            for index, tool in enumerate(tools):
                tool.setVisible(seat < len(names) and (seat > 0 or index > 0))
            hint = tr("Name, then Enter") if seat < MAX_PLAYERS else tr("Enter starts the game")
            self.edits[seat].setPlaceholderText(hint if seat == len(names) else "")
        self._show_faces()
        seat_chosen = self.dealer.value
        # A dealer who was picked by name stays the dealer when seats change.
        if self._dealer_picked and self.dealer.currentText() in names:
            seat_chosen = names.index(self.dealer.currentText())
        seats = enumerate(names or [tr("The first player")])
        self.dealer.set_options([*((name, seat) for seat, name in seats), (tr("At random"), "")])
        self.dealer.choose(seat_chosen if seat_chosen in self.dealer.values else 0)
        self.changed.emit()
