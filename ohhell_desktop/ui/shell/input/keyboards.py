"""Which character of the game a key stands for, on any keyboard."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_KEY, _MOD = Qt.Key, Qt.KeyboardModifier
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
