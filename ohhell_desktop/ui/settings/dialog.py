"""The dialog that starts a game, or changes the names and rules of the one in play."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QLineEdit

from ohhell_desktop.engine import Game, Why, new_game
from ohhell_desktop.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from ohhell_desktop.engine.moves.entries import change_rules
from ohhell_desktop.engine.moves.seating import rename
from ohhell_desktop.engine.names import validate_names
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.rules import Rules, check_player_count
from ohhell_desktop.errors import AppError
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.stats.pace import pace_of
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.controls import ENTER, ComboBox, Label, link_to_show
from ohhell_desktop.ui.widgets.dialogs import Dialog
from ohhell_desktop.ui.widgets.fields import WhenEdit
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs
from ohhell_desktop.ui.widgets.finish_time import FinishTime
from ohhell_desktop.ui.widgets.layout import (
    STRETCH,
    Grow,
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
from .other_rules import OtherRulesSection
from .play import HookSection, TrumpSection
from .players import PlayerList
from .rule_set import RuleSetSection
from .scoring import ScoringSection
from .search_box import SearchItem
from .section import Section

# The table that the ladder is drawn for until there are names.
_USUAL_TABLE = 4


class SettingsDialog(Dialog):
    """The dialog for a game's players and rules.

    `record` has the game whose names and rules are to change; without one, a game starts.
    """

    # Each with the new game.
    start_wanted = Signal(object)
    blank_sheet_wanted = Signal(object)
    # With the move that changes the game in play.
    change_wanted = Signal(object)
    # With the names so far, and the rules.
    night_wanted = Signal(object, object)

    def __init__(
        self,
        files: FileDialogs,
        archive: Archive,
        avatars: Avatars,
        names: Sequence[str],
        rules: Rules,
        record: GameRecord | None = None,
    ) -> None:
        playing = record.game if record else None
        super().__init__(files.window, tr("Players and rules") if playing else tr("New game"))
        self._playing, self._archive = playing, archive
        dealt = tuple(hand.rung for hand in playing.hands) if playing else ()
        self.players = PlayerList(names, avatars, files._replace(window=self), fixed=bool(playing))
        self.draft = Draft(self, rules, self._table_size(), dealt)
        troubles: list[AppError] = []
        self._when = WhenEdit(record)
        self._offered = self._when.night, self._when.time_of_day
        self.finish_time = FinishTime()
        self.finish_time.chosen.connect(partial(self.draft.put, "ladder"))
        last = archive.find(archive.open_id) if archive.open_id else None
        self._last = last.record if last else None
        self._lay_out(self._sections(troubles.append))

        if not playing:
            self.add_button(tr("Several tables…"), self._ask_for_night)
            self._print = self.add_button(tr("Print a blank sheet…"), self._print_blank)
        go = tr("Apply") if playing else tr("Start the game")
        self.ok = self.add_closing_button(go, self._finish, primary=True)
        self.players.changed.connect(lambda: self.draft.set_players(self._table_size()))
        self.players.finished.connect(self._start_or_say_why)
        self.draft.shown.connect(self._check)
        self.draft.shown.connect(self._keep_in_sight)
        self._check()
        # With room for a few rules more, so that no button moves when one is added.
        fit_screen(self, 1300, 760)
        for refusal in troubles:
            self._unreadable(refusal)
        first_free = min(len(names), len(self.players.edits) - 1)
        self.players.edits[0 if playing else first_free].setFocus()
        runner = JobRunner(self)
        self.finished.connect(runner.cancel)
        runner.run(archive.known_names(), self.players.offer_names, self._unreadable)

    def _sections(self, unreadable: Callable[[AppError], None]) -> list[Section]:
        draft = self.draft
        # The rule set comes first, since the others measure their changes from it.
        game, hands = RuleSetSection(draft, self._archive, unreadable), LadderSection(draft)
        trump, hook, scoring = TrumpSection(draft), HookSection(draft), ScoringSection(draft)
        game.setProperty("tone", "")
        # Somebody who looks for these among the further rules is shown where they are.
        above = tr("This is set further up")
        elsewhere = [
            SearchItem(section.heading.text(), section.findChild(kind), above, also)
            for section, kind, also in (
                # Translators: words that people may type to find the hands, the hook and scoring.
                (hands, ComboBox, tr("rounds ladder cards up down blind forehead")),
                (trump, ComboBox, ""),
                (hook, QCheckBox, tr("hook screw the dealer")),
                (scoring, ComboBox, tr("points score zero nil miss made exact formula")),
            )
        ]
        return [game, hands, trump, hook, scoring, OtherRulesSection(draft, elsewhere)]

    def _lay_out(self, sections: list[Section]) -> None:
        for section in sections:
            section.heading.ensurePolished()
        widest = max(section.heading.sizeHint().width() for section in sections)
        for section in sections:
            section.heading.setMinimumWidth(widest)
        rules = container(column(*sections, STRETCH, gap=0, margin=(0, 0, 8, 0)))
        when = container(column(Label(tr("Played on")), self._when, gap=4))
        when.setFocusProxy(self._when)
        set_date = row(link_to_show(tr("Set the date or time"), when), STRETCH)
        parts = self.players, self.finish_time, set_date, when, STRETCH
        table = container(column(*parts, margin=(0, 12, 0, 0)))
        self.body.addLayout(row(Grow(scroll_area(table), 3), Grow(scroll_area(rules), 8), gap=22))

    def _keep_in_sight(self) -> None:
        """Scroll to the control that made a change, which may have added lines around it."""
        if control := self.focusWidget():
            bring_into_view(control, around=control.height() + 16)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # The names have taught "type, then Enter", which must not start a game on half its rules.
        typing = isinstance(self.focusWidget(), QLineEdit | QAbstractSpinBox)
        if not (typing and event.key() in ENTER):
            super().keyPressEvent(event)

    def _start_or_say_why(self) -> None:
        if self.ok.isEnabled():
            self.ok.click()
        elif len(self.players.names) > MAX_PLAYERS:
            self._ask_for_night()
        elif self.error_label.text():
            announce(self, self.error_label.text())
        else:
            self.attempt(lambda: check_player_count(len(self.players.names)))

    def _ask_for_night(self) -> None:
        def ask() -> None:
            self.draft.rules.check()
            names = validate_names(filter(None, self.players.names))
            self.night_wanted.emit(names, self.draft.agreed)

        if not self.complaint():
            self.attempt(ask)

    def _unreadable(self, refusal: AppError) -> None:
        cause = error_message(refusal)
        self.show_message(tr("Earlier names and rules can’t be read. {cause}", cause=cause))

    def _table_size(self) -> int:
        named = len(self._playing.present) if self._playing else len(self.players.names)
        return min(named, MAX_PLAYERS) if named >= MIN_PLAYERS else _USUAL_TABLE

    def _check(self) -> None:
        """Say what is wrong while it is being typed."""
        names, refusal = self.players.names, None
        enough = len(names) >= MIN_PLAYERS
        try:
            validate_names(names)
            self.draft.rules.check()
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
        if refusal and refusal.why is Why.PLAYER_COUNT and len(names) > MAX_PLAYERS:
            sentence = tr("That is too many for one table. Press Enter to play at several tables.")
        sentence = self.complaint() or sentence
        self.show_message(sentence)
        self.players.mark_wrong(refusal and refusal.facts.get("seat"))
        self.ok.setEnabled(enough and not sentence)
        if not self._playing:
            self._print.setEnabled(self.ok.isEnabled())
            players = self._last.game.players if self._last else ()
            same_table = 2 * sum(player.name in names for player in players) > len(names)
            self.finish_time.pace = pace_of(self._last) if self._last and same_table else 1
            playable = self.draft.rules if enough and not refusal else None
            self.finish_time.show_games(playable, len(names))

    def _changed(self, game: Game) -> Game:
        game, rules = rename(game, self.players.names), self.draft.agreed
        return game if game.rules == rules else change_rules(game, rules)

    def _new_game(self) -> Game:
        return new_game(self.players.names, self.draft.agreed, self.players.first_dealer())

    def _finish(self) -> None:
        # First, since a time that cannot be read is refused.
        when = self._when.night, self._when.time_of_day
        if self._playing:
            self.change_wanted.emit(self._changed)
        else:
            self.start_wanted.emit(self._new_game())
        # A dialog that stood open over the night's end has not been asked for yesterday.
        if when != self._offered:
            self._archive.set_open_date(*when)

    def _print_blank(self) -> None:
        self.blank_sheet_wanted.emit(self._new_game())
