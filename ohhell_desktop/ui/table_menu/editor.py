"""Making a change, with the two ways out if the deck is too small for it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ohhell_desktop.engine import Refusal, Why
from ohhell_desktop.engine.game import Cell, Game, Move
from ohhell_desktop.engine.moves import entries, schedule
from ohhell_desktop.scorekeeping.errors import KeepingError, KeepingReason
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.controls import listen
from ohhell_desktop.ui.widgets.dialogs import FormDialog


class GameEditor:
    """Makes the Table menu's changes to one game, and the forms that ask about them."""

    def __init__(self, window: QWidget, game: Game, keeper: Keeper) -> None:
        self.window, self.game, self.keeper = window, game, keeper
        self._timeline = keeper.open_game.timeline

    @property
    def _outdated(self) -> bool:
        return self.keeper.open_game.timeline is not self._timeline

    def form(self, title: str, about: str) -> FormDialog:
        return self.tie(FormDialog(self.window, title, about))

    def tie(self, dialog: FormDialog) -> FormDialog:
        """Make a dialog close when another game opens, as one can from a phone."""
        opened = self.keeper.open_game.opened
        listen(dialog, lambda: dialog.reject() if self._outdated else None, opened)
        return dialog

    def _in_this_game(self, move: Move, game: Game) -> Game:
        if self._outdated:
            raise KeepingError(KeepingReason.ANOTHER_GAME)
        return move(game)

    def _change(self, move: Move) -> None:
        self.keeper.change(partial(self._in_this_game, move))

    def correct(self, move: Move, turn: Cell | None = None) -> None:
        self.keeper.correct(partial(self._in_this_game, move), turn)

    def apply(self, move: Move) -> None:
        """Make a move.

        If only the deck is in the way, ask what to do; other refusals are raised.
        """
        try:
            self._change(move)
        except Refusal as refusal:
            ways = {
                tr("Deal smaller hands"): partial(schedule.fit_deck_and_apply, move, True),
                tr("Add a deck"): partial(schedule.fit_deck_and_apply, move, False),
            }
            ways = {text: way for text, way in ways.items() if entries.is_allowed(way, self.game)}
            if refusal.why is not Why.DECK_TOO_SMALL or not ways:
                raise
            about = tr("A hand to come would be too big. {cause}", cause=error_message(refusal))
            dialog = self.form(tr("Not enough cards"), about)
            for text, way in ways.items():
                dialog.add_closing_button(text, partial(self._change, way))
            dialog.show()

    def attempt(self, move: Move) -> None:
        """Make a move that has no form, so that the panel shows its refusal."""
        self.keeper.attempt(partial(self.apply, move))
