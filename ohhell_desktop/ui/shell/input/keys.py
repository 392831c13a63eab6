"""The keys of the game, the same in every window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ohhell_desktop.engine.trump import TRUMPS
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.question import Offer
from ohhell_desktop.ui.widgets.controls import ENTER

from .keyboards import game_character

_KEY = Qt.Key
_ARROWS = {
    _KEY.Key_Left: (-1, 0),
    _KEY.Key_Right: (1, 0),
    _KEY.Key_Up: (0, -1),
    _KEY.Key_Down: (0, 1),
}
_MOD = Qt.KeyboardModifier
_SHORTCUT = _MOD.ControlModifier | _MOD.AltModifier | _MOD.MetaModifier


class GameKeys:
    """Sends each of the game's keys to the keeper."""

    def __init__(self, keeper: Keeper, turn_page: Callable[[], None]) -> None:
        self._keeper = keeper
        offers = {
            " ": Offer.PASS,
            "x": Offer.MISSED,
            "i": Offer.INSERT_GAP,
        }
        self._by_character: dict[str, Callable[[], None]] = {
            **{str(digit): partial(keeper.digit, digit) for digit in range(10)},
            **{trump[0]: partial(keeper.trump, trump) for trump in TRUMPS},
            **{character: partial(keeper.take, offer) for character, offer in offers.items()},
            "b": partial(keeper.start_typing, "bonus"),
            "w": partial(keeper.start_typing, "wager"),
            "+": keeper.add_ten,
            "-": self._minus,
            "*": keeper.step_trump,
            "/": turn_page,
            "t": keeper.tell_standings,
        }
        self._by_key: dict[int, Callable[[], None]] = {
            **{key: partial(keeper.move_pick, *way) for key, way in _ARROWS.items()},
            **dict.fromkeys(ENTER, keeper.confirm),
            _KEY.Key_Backspace: keeper.undo,
            _KEY.Key_Insert: partial(keeper.take, Offer.INSERT_GAP),
            _KEY.Key_Delete: partial(keeper.take, Offer.DELETE_NUMBER),
            _KEY.Key_Escape: partial(keeper.take, Offer.BACK_TO_THE_GAME),
        }

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it was one of the game's."""
        action = self._by_character.get(game_character(event)) or self._by_key.get(event.key())
        if action is None or event.modifiers() & _SHORTCUT:
            return False
        action()
        return True

    def _minus(self) -> None:
        typing = (question := self._keeper.question) and (question.typing or question.wants_points)
        self._keeper.take(Offer.MINUS) if typing else self._keeper.undo()
