"""The keys of the game, the same in every window and on any keyboard."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ohhell_desktop.engine.trump import TRUMPS
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.question import Offer
from ohhell_desktop.ui.widgets.controls import ENTER

_KEY, _MOD = Qt.Key, Qt.KeyboardModifier
_ARROWS = {
    _KEY.Key_Left: (-1, 0),
    _KEY.Key_Right: (1, 0),
    _KEY.Key_Up: (0, -1),
    _KEY.Key_Down: (0, 1),
}
_SHORTCUT = _MOD.ControlModifier | _MOD.AltModifier | _MOD.MetaModifier
MAC = sys.platform == "darwin"
# What the number pad sends with NumLock off.
_UNLOCKED = [_KEY.Key_Insert, _KEY.Key_End, _KEY.Key_Down, _KEY.Key_PageDown, _KEY.Key_Left]
_UNLOCKED += [_KEY.Key_Clear, _KEY.Key_Right, _KEY.Key_Home, _KEY.Key_Up, _KEY.Key_PageUp]
_PAD = {int(key): str(digit) for digit, key in enumerate(_UNLOCKED)}
_PAD |= {int(key): "x" for key in (_KEY.Key_Delete, _KEY.Key_Period, _KEY.Key_Comma)}
# What stands at each position of an American keyboard: by scan code, and by macOS's key code.
_AMERICAN = "1234567890shdcnxibw"
_PC_CODES = *range(2, 12), 31, 35, 32, 46, 49, 45, 23, 48, 17
_MAC_CODES = 18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 1, 4, 2, 8, 45, 7, 34, 11, 13
_AT = dict(zip(_MAC_CODES if MAC else _PC_CODES, _AMERICAN, strict=True))


def _position(event: QKeyEvent) -> str:
    if MAC:
        return _AT.get(event.nativeVirtualKey(), "")
    # X11 and Wayland add 8 to a scan code.
    return _AT.get(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), "")


def game_character(event: QKeyEvent) -> str:
    """The character that a key stands for.

    It is empty for a key that has none, such as an arrow.
    """
    text, modifiers = event.text().lower() if event.text().isprintable() else "", event.modifiers()
    if modifiers & _MOD.KeypadModifier:
        # On macOS the arrows count as the number pad's, and there is no NumLock.
        return _PAD.get(event.key(), text) if not MAC or text in (".", ",") else text
    position = _position(event)
    if position.isdigit() and not modifiers & (_MOD.ShiftModifier | _MOD.GroupSwitchModifier):
        return position
    if position.isalpha() and not text.isascii():
        return position
    return text


class GameKeys:
    """Sends each of the game's keys to the keeper."""

    def __init__(self, keeper: Keeper, turn_page: Callable[[], None]) -> None:
        self._keeper = keeper
        self._by_character: dict[str, Callable[[], None]] = {
            **{str(digit): partial(keeper.digit, digit) for digit in range(10)},
            **{trump[0]: partial(keeper.trump, trump) for trump in TRUMPS},
            " ": partial(keeper.take, Offer.PASS),
            "x": partial(keeper.take, Offer.MISSED),
            "i": partial(keeper.take, Offer.INSERT_GAP),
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
