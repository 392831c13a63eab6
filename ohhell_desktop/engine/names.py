"""What counts as a name, and as the same name."""

import unicodedata
from collections.abc import Iterable

from .limits import MAX_NAME, MAX_NOTE
from .refusals import Refusal, Why


def _composed(text: str) -> str:
    # Composing a long run of accents takes quadratic time, and no name or note is this long.
    return unicodedata.normalize("NFC", text) if len(text) <= 4 * MAX_NOTE else text


def clean_text(text: str) -> str:
    """The text as one line with single spaces, without what cannot be shown or stored."""
    shown = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return _composed(" ".join("".join(shown).split()))


def name_key(name: str) -> str:
    """The form in which names are compared: letter case and invisible characters are ignored."""
    if not name.isprintable():
        name = clean_text("".join(c for c in name if unicodedata.category(c) != "Cf"))
    return _composed(name).casefold()


def validate_names(names: Iterable[str]) -> tuple[str, ...]:
    """Return the names cleaned, or refuse one that is empty, too long or there twice.

    The refusal gives its `seat`, which counts from 1.
    """
    seen: dict[str, str] = {}
    for seat, name in enumerate(map(clean_text, names), 1):
        if not name_key(name):
            raise Refusal(Why.EMPTY_NAME, seat=seat)
        if len(name) > MAX_NAME:
            raise Refusal(Why.LONG_NAME, seat=seat, name=name[:MAX_NAME])
        if name_key(name) in seen:
            raise Refusal(Why.SAME_NAME, seat=seat, name=name)
        seen[name_key(name)] = name
    return tuple(seen.values())


def validate_note(text: str) -> str:
    """Return a note or title cleaned, or refuse one that is too long."""
    note = clean_text(text)
    if len(note) > MAX_NOTE:
        raise Refusal(Why.LONG_TEXT, limit=MAX_NOTE)
    return note
