"""The organiser's desk: a bar above the sheet for the tables and rounds, and all tables at once."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from ohhell_desktop.engine.night.draw import Seating
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.night.games import Table
from ohhell_desktop.scorekeeping.night.room import Room
from ohhell_desktop.text import room as words
from ohhell_desktop.text.formats import format_list
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.room import RoomCanvas
from ohhell_desktop.ui.drawing.theme import BOLD
from ohhell_desktop.ui.widgets.controls import (
    Label,
    TabBar,
    action,
    button,
    clear_menu,
    escape_mnemonic,
    listen,
    new_menu,
)
from ohhell_desktop.ui.widgets.layout import row
from ohhell_desktop.ui.widgets.notices import Notices

from .forms import FinalScoresForm, ask_swap, ask_to_cut_short
from .plan_dialog import PlanDialog

T = TypeVar("T")

# More tables than this have only their numbers on their tabs.
_MOST_NAMED = 4


class DeskContext(NamedTuple):
    """What the desk needs from the rest of the window."""

    archive: Archive
    avatars: Avatars
    notices: Notices
    # Puts the overview in the sheet's place, or with None takes it away.
    show_view: Callable[[QWidget | None], None]
    show_codes: Callable[[], object]
    ask_print: Callable[[Sequence[Seating]], object]
    share: Callable[[], object]


class Desk(QWidget):
    """The bar that leads to each table, starts the next round, and has the night's menu."""

    def __init__(self, room: Room, context: DeskContext) -> None:
        super().__init__()
        self.room, self._context = room, context
        self.overview = RoomCanvas(context.avatars)
        self.overview.table_clicked.connect(self._open)
        self.overview_shown = False
        self._opened = room.open_table
        self.overview.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._heading = Label(size=15, weight=BOLD)
        self._tabs = TabBar(tr("Tables"))
        self._tabs.setExpanding(False)
        self._tabs.setElideMode(Qt.TextElideMode.ElideNone)
        self._tabs.currentChanged.connect(self._choose)
        self._reseat = button(tr("Seat by the standings"), lambda: self._run(room.seat_again()))
        self._share_rules = button(tr("Use these rules at every table"), self._use_rules)
        self._next = button("", self.next_round, primary=True)
        more = button(tr("The night"), lambda: None)
        more.setMenu(menu := QMenu(more))
        menu.aboutToShow.connect(partial(self._fill_menu, menu))
        self._heading.setWordWrap(False)
        layout = row(self._heading, self._tabs, self._reseat, self._share_rules, self._next, more)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._tabs.show()
        QShortcut("Ctrl+Tab", self, lambda: self._step(1))
        QShortcut("Ctrl+Shift+Tab", self, lambda: self._step(-1))
        listen(self, self._show, room.changed)
        self._show()

    def take_down(self) -> None:
        for widget in self, self.overview:
            widget.hide()
            widget.deleteLater()

    def _show(self) -> None:
        room, opened = self.room, self.room.open_table
        before, self._opened = self._opened, opened
        if self.overview_shown and (opened and opened.timeline) is not (before and before.timeline):
            # A game that is opened from History, or a new one, is what the user wants to see.
            self.show_overview(False)
        # The panel beside the overview, and the keys, are for one table.
        self.overview.show_night(room, opened)
        tabs = [tr("All tables") if room.stage in ("seating", "playing") else tr("Standings")]
        for table in room.tables:
            few = len(room.tables) <= _MOST_NAMED
            name = words.table_name(table.number) if few else str(table.number)
            tabs.append(f"{name} ✓" if table.sheet.finished else name)
        if opened not in room.tables:
            tabs.append(words.game_name(room.night.plan, opened) if opened else tr("Another game"))
        current = room.tables.index(opened) + 1 if opened in room.tables else len(tabs) - 1
        self._show_tabs(tabs, 0 if self.overview_shown else current)
        self._heading.set_text(words.round_name(room.night.plan, room.round))
        self._reseat.setVisible(room.seats_outdated)
        self._share_rules.setVisible(room.other_rules is not None)
        self._next.setText(words.start_next(room))
        self._next.setVisible(room.stage == "between rounds")

    def _show_tabs(self, names: list[str], current: int) -> None:
        tabs = self._tabs
        with QSignalBlocker(tabs):
            while tabs.count() > len(names):
                tabs.removeTab(0)
            for at, name in enumerate(names):
                if at == tabs.count():
                    tabs.addTab(name)
                elif tabs.tabText(at) != name:
                    tabs.setTabText(at, name)
            tabs.setCurrentIndex(current)

    def show_overview(self, shown: bool = True) -> None:
        self.overview_shown = shown
        self._context.show_view(self.overview if shown else None)
        self._show()

    def _choose(self, index: int) -> None:
        if 0 < index <= len(self.room.tables):
            self._open(self.room.tables[index - 1])
        else:
            self.show_overview(index == 0)

    def _step(self, by: int) -> None:
        self._tabs.setCurrentIndex((self._tabs.currentIndex() + by) % self._tabs.count())

    def _open(self, table: Table) -> None:
        self._context.notices.attempt(
            tr("The game can’t be opened."), partial(self.room.open, table)
        )
        self.show_overview(False)

    def _run(self, job: Job[T], done: Callable[[T], object] | None = None) -> None:
        notices = self._context.notices
        failed = partial(notices.show_error, tr("The night stays as it was."))
        notices.run(words.drawing(), failed, job, done or (lambda _: self.show_overview()))

    def next_round(self) -> None:
        """Start the next round, after asking if a table has not finished."""
        room, seat = self.room, partial(self.room.next_round, self.room.round)
        if room.unfinished:
            ask_to_cut_short(self.window(), room, words.start_next(room), lambda: self._run(seat()))
        else:
            self._run(seat())

    def _use_rules(self) -> None:
        self._context.notices.attempt(tr("The night stays as it was."), self.room.share_rules)

    def _end(self) -> None:
        self.room.end()
        self.show_overview()

    def _change_plan(self) -> None:
        room, window = self.room, self.window()
        dialog = PlanDialog(window, self._context.archive, room.night.plan, room)
        dialog.accepted.connect(self._show_new_plan)
        dialog.show()

    def _show_new_plan(self) -> None:
        if self.room.stage != "playing":
            self.show_overview()

    def _hand_in(self, table: Table) -> None:
        FinalScoresForm(self.window(), self.room, table).show()

    def _fill_menu(self, menu: QMenu) -> None:
        room, context, window = self.room, self._context, self.window()

        def add(to: QMenu, text: str, run: Callable[[], object], possible: bool = True) -> None:
            if possible:
                to.addAction(action(to, text, run))

        clear_menu(menu)
        add(menu, tr("Who is here, rounds and prizes…"), self._change_plan)
        add(menu, tr("Swap seats…"), partial(ask_swap, window, room), bool(room.tables))
        paper = new_menu(menu, tr("Hand in final scores"))
        for table in room.tables:
            add(paper, words.table_name(table.number) + "…", partial(self._hand_in, table))
        if room.round > 1:
            earlier = new_menu(menu, tr("Correct an earlier round"))
            for table in chain(*room.rounds[:-1]):
                name = words.game_name(room.night.plan, table)
                with_people = escape_mnemonic(f"{name}: {format_list(table.names)}")
                add(earlier, with_people, partial(self._open, table))
                add(paper, name + "…", partial(self._hand_in, table), not table.sheet.finished)
        menu.addSeparator()
        add(menu, tr("Codes for the tables’ phones…"), context.show_codes)
        add(
            menu,
            tr("Print seats, codes and blank sheets…"),
            lambda: self._run(room.rounds_to_come(), context.ask_print),
            room.stage != "over",
        )
        add(menu, tr("Share the standings…"), context.share, bool(room.standings.people))
        menu.addSeparator()
        add(menu, words.start_next(room), self.next_round, room.has_next_round)
        end = partial(ask_to_cut_short, window, room, tr("End the night"), self._end)
        add(menu, tr("End the night") + "…", end, room.stage != "over")
