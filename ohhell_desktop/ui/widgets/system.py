"""What differs from one desktop to another."""

import sys

from PySide6.QtCore import QLocale
from PySide6.QtGui import QGuiApplication, QKeySequence

if sys.platform == "win32":
    import ctypes

# Windows' ASFW_ANY and LOCALE_SLIST.
_ANY_PROCESS, _LIST_SEPARATOR = -1, 0x0C


def on_linux() -> bool:
    return sys.platform == "linux"


def on_macos() -> bool:
    return QGuiApplication.platformName() == "cocoa"


def on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def key_name(keys: str) -> str:
    """A shortcut as this system writes it: Ctrl+T is ⌘T on a Mac."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def allow_foreground_change() -> None:
    """Let the window that is already open come to the front.

    Windows lets a program come to the front only if the one that the user started allows it.
    """
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def list_separator() -> str:
    """What spreadsheets here expect between cells. Only Windows has a setting for it."""
    if sys.platform == "win32":
        mark = ctypes.create_unicode_buffer(8)
        ctypes.windll.kernel32.GetLocaleInfoEx(None, _LIST_SEPARATOR, mark, len(mark))
        # The setting is free text, and not all of it can part cells.
        if mark.value in (",", ";", "\t", "|", ":"):
            return mark.value
    return ";" if QLocale().decimalPoint() == "," else ","
