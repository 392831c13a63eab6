"""The dialog that starts a game, or changes the names and rules of the one in play."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox, QWidget

from ohhell_desktop.engine import Game, Why, new_game
from ohhell_desktop.engine.limits import MIN_PLAYERS
from ohhell_desktop.engine.moves.entries import change_rules
from ohhell_desktop.engine.moves.seating import rename
from ohhell_desktop.engine.names import validate_names
from ohhell_desktop.engine.rules import Rules, check_player_count
from ohhell_desktop.errors import AppError
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.theme import text_scale
from ohhell_desktop.ui.widgets.controls import ENTER
from ohhell_desktop.ui.widgets.dialogs import Dialog
from ohhell_desktop.ui.widgets.fields import DateEdit
from ohhell_desktop.ui.widgets.layout import (
    STRETCH,
    bring_into_view,
    column,
    container,
    fit_screen,
    row,
    scroll_area,
)
from ohhell_desktop.ui.widgets.progress import JobRunner
from ohhell_desktop.ui.widgets.voice import announce

from .draft import Draft
from .ladder import LadderSection
from .play import PlaySection
from .players import PlayerList
from .rule_set import RuleSetSection
from .scoring import ScoringSection
from .section import Section

# The table that the ladder is drawn for until there are names.
_USUAL_TABLE = 4
_WIDTH, _AROUND = 1080, 120


class SettingsDialog(Dialog):
    """The dialog for a game's players and rules.

    `playing` is the game whose names and rules are to change; without one, a game starts.
    """

    # Each with the new game.
    start_wanted = Signal(object)
    blank_sheet_wanted = Signal(object)
    # With the move that changes the game in play.
    change_wanted = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        archive: Archive,
        names: Sequence[str],
        rules: Rules,
        playing: Game | None = None,
    ) -> None:
        super().__init__(parent, tr("Players and rules") if playing else tr("New game"))
        self._playing = playing
        dealt = tuple(hand.rung for hand in playing.hands) if playing else ()
        self.players = PlayerList(names, fixed=playing is not None)
        self.draft = Draft(self, rules, self._table_size(), dealt)
        troubles: list[AppError] = []
        self.rule_set = RuleSetSection(self.draft, archive, troubles.append)
        self.ladder = LadderSection(self.draft)
        self.bidding = PlaySection(self.draft)
        self.scoring = ScoringSection(self.draft)
        self._date = None if playing else GameDate(self.ladder, archive)
        self._lay_out()

        if not playing:
            self._print = self.add_button(tr("Print a blank sheet…"), self._print_blank)
        self.ok = self.add_closing_button(
            tr("Apply") if playing else tr("Start the game"), self._finish, primary=True
        )
        self.players.changed.connect(lambda: self.draft.set_players(self._table_size()))
        self.players.finished.connect(self._start_or_say_why)
        self.draft.changed.connect(self._check)
        self.draft.changed.connect(self._keep_in_sight)
        self.players.changed.connect(self._fit_soon)
        self.players.regulars_shown.connect(self._fit_soon)
        self._check()
        self._fit()
        for refusal in troubles:
            self._unreadable(refusal)
        self.players.edits[
            0 if playing else min(len(names), len(self.players.edits) - 1)
        ].setFocus()
        runner = JobRunner(self)
        self.finished.connect(runner.cancel)
        runner.run(archive.known_names(), self._know, self._unreadable)

    def _lay_out(self) -> None:
        sections = column(self.rule_set, self.ladder, self.bidding, self.scoring, STRETCH, gap=14)
        sections.setContentsMargins(0, 0, 8, 0)
        self._sides = self.players, container(sections)
        layout = row(*map(scroll_area, self._sides), gap=26)
        layout.setStretch(0, 2)
        layout.setStretch(1, 5)
        self.body.addLayout(layout)
        for section in self.rule_set, self.ladder, self.bidding, self.scoring:
            section.unfold.toggled.connect(self._fit_soon)

    def _keep_in_sight(self) -> None:
        """Scroll to the control that made a change, which may have added lines around it."""
        if control := self.focusWidget():
            bring_into_view(control, around=control.height() + 16)

    def _fit_soon(self) -> None:
        QTimer.singleShot(0, self, self._fit)

    def _fit(self) -> None:
        """Make the dialog as high as what is unfolded, with a line more for a refusal."""
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        needed = max(side.sizeHint().height() for side in self._sides) / text_scale()
        fit_screen(self, _WIDTH, round(needed) + _AROUND)
        room, frame = self.screen().availableGeometry(), self.frameGeometry()
        if self.isVisible() and frame.bottom() > room.bottom():
            self.move(frame.x(), max(room.top(), room.bottom() - frame.height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The names have taught "type, then Enter", which must not start a game on half its rules.
        if event.key() not in ENTER or not isinstance(self.focusWidget(), QLineEdit | QSpinBox):
            super().keyPressEvent(event)

    def _start_or_say_why(self) -> None:
        if self.ok.isEnabled():
            self.ok.click()
        elif self.error_label.text():
            announce(self, self.error_label.text())
        else:
            self.attempt(lambda: check_player_count(len(self.players.names)))

    def _know(self, names: list[str]) -> None:
        self.players.known = names

    def _unreadable(self, refusal: AppError) -> None:
        self.show_message(
            tr("Earlier names and rules can’t be read. {cause}", cause=error_message(refusal))
        )

    def _table_size(self) -> int:
        named = len(self._playing.present) if self._playing else len(self.players.names)
        return named if named >= MIN_PLAYERS else _USUAL_TABLE

    def _check(self) -> None:
        """Say what is wrong while it is being typed."""
        names, refusal = self.players.names, None
        enough = len(names) >= MIN_PLAYERS
        try:
            validate_names(names)
            self.draft.check()
            if self._playing:
                self._changed(self._playing)
            elif enough:
                self.draft.rules.sizes(len(names))
            else:
                self.draft.rules.rungs(_USUAL_TABLE)
        except AppError as found:
            refusal = found
        sentence = error_message(refusal) if refusal else ""
        if refusal and refusal.why is Why.DECK_TOO_SMALL:
            sentence += " " + tr("Make the biggest hand smaller, or add a deck.")
        self.show_message(sentence)
        self.players.mark_wrong(refusal and refusal.facts.get("seat"))
        self.ok.setEnabled(enough and not refusal)
        if not self._playing:
            self._print.setEnabled(self.ok.isEnabled())
            ends = self.draft.rules.end == "ladder"
            self.players.show_length([rung.cards for rung in self.draft.rungs() if ends])

    def _changed(self, game: Game) -> Game:
        game, rules = rename(game, self.players.names), self.draft.agreed
        return game if game.rules == rules else change_rules(game, rules)

    def _new_game(self) -> Game:
        return new_game(self.players.names, self.draft.agreed, self.players.first_dealer())

    def _finish(self) -> None:
        if self._playing:
            self.change_wanted.emit(self._changed)
        else:
            self.start_wanted.emit(self._new_game())
        if self._date:
            self._date.give_to_open_game()

    def _print_blank(self) -> None:
        self.blank_sheet_wanted.emit(self._new_game())


class GameDate(DateEdit):
    """The date of a new game, for one that is typed in from paper."""

    def __init__(self, section: Section, archive: Archive) -> None:
        self._offered = date.today()
        super().__init__(self._offered)
        self._archive = archive
        section.option(tr("Played on"), self)

    def give_to_open_game(self) -> None:
        # A dialog that stood open over midnight has not been asked for yesterday.
        if self.day != self._offered:
            self._archive.set_open_date(self.day)
