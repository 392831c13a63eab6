"""Which language to speak: the user's choice, else `LANGUAGE`, else the system's.

Asking Windows and macOS takes libraries that are slow to load, so each loads only its own.
"""

import os
import re
import sys
from collections.abc import Iterator
from locale import windows_locale

from .i18n import ENGLISH, best_language


def _of_system() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return [windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import subprocess

        # A program that the Finder starts has no LANG.
        asking = "/usr/bin/defaults", "read", "-g", "AppleLanguages"
        return re.findall(r"[\w-]+", subprocess.run(asking, capture_output=True, text=True).stdout)
    return [os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG", "")]


def _wishes(chosen: str) -> Iterator[str]:
    yield chosen
    yield from os.getenv("LANGUAGE", "").split(":")
    yield from _of_system()


def language_for(chosen: str) -> str:
    """The language to use.

    `chosen` is the preference, which is empty until the menu has been used.
    """
    return best_language(_wishes(chosen)) or ENGLISH
