"""What the installer and the desktop say, in each language of the catalogues."""

import gettext
import html
import re
from pathlib import Path

from project import TRANSLATIONS


def N_(text: str) -> str:
    """Marks a sentence for the catalogues."""
    return text


# Translators: the kind of a saved game's file, in a file manager.
_FILE_KIND = N_("Oh Hell game")
_DESKTOP = (
    _FILE_KIND,
    # Translators: what kind of program this is, in the desktop's menu.
    N_("Score pad"),
    N_("Keep the score of the card game Oh Hell"),
    # Translators: the description in a software centre.
    N_(
        "One player keeps score with one key a number, and everybody else reads the TV. Every "
        "entry is saved, and the internet is never used."
    ),
    # Translators: words that find the program, each followed by ";". Add the game's local names.
    N_("cards;score;whist;bid;tricks;"),
)
_INSTALLER = {
    "ABOUT": N_(
        "Oh Hell is installed for you alone, and needs no administrator. If you have an earlier "
        "version, it is replaced and your games stay."
    ),
    "REMOVING": N_("Oh Hell will be removed. Your games stay on this computer."),
    # Translators: Retry is Windows' own button.
    "STILL_OPEN": N_("Oh Hell is open. Close it, then choose Retry."),
    "SHORTCUT": N_("A shortcut on the desktop"),
    "TOO_OLD": N_("Oh Hell needs 64-bit Windows 10 (version 1809) or later."),
    "FILE_KIND": _FILE_KIND,
}
# NSIS falls back on the first.
_IN_NSIS = {
    "en": "English",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "nl": "Dutch",
    "pt_BR": "PortugueseBR",
    "ro": "Romanian",
    "sv": "Swedish",
}
CODES = sorted(path.stem for path in TRANSLATIONS.glob("*.po"))


def _in(code: str, text: str) -> str:
    if code == "en":
        return text
    with (TRANSLATIONS / f"{code}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled).gettext(text)


def for_installer() -> str:
    lines = []
    for code in "en", *CODES:
        lines.append(f"!insertmacro MUI_LANGUAGE {_IN_NSIS[code]}")
        for name, text in _INSTALLER.items():
            quoted = _in(code, text).replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {name} ${{LANG_{_IN_NSIS[code].upper()}}} "{quoted}"')
    return "\n".join(lines)


def for_desktop(source: Path) -> str:
    """A desktop entry or an XML file, with its translations after each line of English."""
    lines = []
    for line in source.read_text("utf-8").splitlines():
        lines.append(line)
        key, _, text = line.partition("=")
        if text in _DESKTOP:
            lines += [f"{key}[{code}]={_in(code, text)}" for code in CODES]
        elif (found := re.fullmatch(r"( *)<(\w+)>(.*)</\2>", line)) and found[3] in _DESKTOP:
            indent, tag, text = found.groups()
            for code in CODES:
                translated = html.escape(_in(code, text), quote=False)
                lines.append(f'{indent}<{tag} xml:lang="{code}">{translated}</{tag}>')
    return "\n".join([*lines, ""])
