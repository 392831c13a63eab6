"""Numbers and suits as people and spreadsheets write them."""

import re
from functools import lru_cache

from ohhell_desktop.engine.trump import ALL_TRUMPS, Trump

from .words import key

# Stands in a cell whose formula has an error, or no stored result.
NO_VALUE = "#VALUE!"

# A spreadsheet may show whole numbers as 3.0 or 3,00, and big ones as 1,200.
_NUMBER = re.compile(
    r"([-+]?[0-9]{1,3}(?:[,. '\u00a0\u202f][0-9]{3})+|[-+]?[0-9]{1,11})(?:[.,]0+)?"
)
_EXPONENT = re.compile(r"[-+]?[0-9]([.,][0-9]{1,20})?[eE]\+0[0-9]")
# A date such as 31.12.2022 is not.
_LIKE_A_NUMBER = re.compile(
    r"(?![0-9]+\.[0-9][0-9]?\.[0-9]+$)['(]?[-+−–]?[0-9][0-9.,eE+]*\)?|#[A-Z/0]+[!?]"
)
# People star the dealer or the winner, and some write the unit.
_DECORATION = re.compile(r"^[*\[]+|(?<=[0-9])(?: ?[*!\]]+| ?(?:pts?|points?)\.?)$")
# Such as 2/1, 2-1, 2/2=12 or 2 (12).
_SEVERAL = re.compile(
    r"\(?([-+−]?[0-9]{1,4})(?: ?(?:[/|():;,=>→–]|->) ?| - |-| )([-+−]?[0-9]{1,4})\)?"
    r"(?: ?[=(/|:→ ] ?([-+−]?[0-9]{1,4})\)?)?"
)
_TICKED = re.compile(r"([0-9]{1,2}) ?([✓✔√✅✗✘❌×xX])\ufe0f?")
_TRUMPS: dict[Trump, str] = {
    "spades": "spades spade s ♠ ♤ pik picas schoppen pique spader pica",
    "hearts": "hearts heart h ♥ ♡ herz corazones harten cœur coeur hjarter cupa rot",
    "diamonds": "diamonds diamond d ♦ ♢ karo diamantes ruiten carreau ruter ouros caro",
    "clubs": "clubs club c ♣ ♧ kreuz treboles klaveren trefle klover paus trefla",
    "coins": "oros",
    "cups": "copas",
    "swords": "espadas",
    "batons": "bastos",
    "acorns": "eichel",
    "leaves": "grun gruen laub",
    "bells": "schellen",
    "none": "none no n nt notrump notrumps ohne ohnetrumpf sansatout sintriunfo zondertroef"
    " geentroef semtrunfo semmanilha faraatu utantrumf",
}
_TRUMP_BY_NAME = {name: trump for trump, names in _TRUMPS.items() for name in names.split()}
_TRUMP_BY_NAME |= {trump: trump for trump in ALL_TRUMPS}
# The Spanish words for these are the Portuguese for French suits.
IN_PORTUGUESE: dict[Trump | None, Trump] = {"swords": "spades", "cups": "hearts"}
# A blob is the usual sign of a miss that scores nothing.
_EMPTY = frozenset(("", *"-–—./●•⬤○⚫", "--", "n/a", "na", "null", "nan", "#n/a"))
_AWAY = re.compile(
    r"x|(\D* )?(out|away|absent|abs|dnp|left|gone|home|bed|late|ill|sick|bye|misdeal|redeal)( \D*)?"
)


def is_empty(text: str) -> bool:
    """Whether a cell is blank, or holds a dash or the like in place of a blank."""
    return text.lower() in _EMPTY


def is_away(text: str) -> bool:
    """Whether a cell in place of a number says that the player did not take part."""
    return _AWAY.fullmatch(text[:40].lower().strip("().!")) is not None


@lru_cache(8192)
def whole_number(text: str) -> int | None:
    """The whole number in a cell, or None if it holds anything else. `(5)` is minus five."""
    plain = _DECORATION.sub("", text[:40]).replace("−", "-").replace("–", "-").lstrip("'")
    plain = re.sub(r"^\((.*)\)$", r"-\1", plain)
    if _EXPONENT.fullmatch(plain) and (value := float(plain.replace(",", "."))).is_integer():
        return int(value)
    match = _NUMBER.fullmatch(plain) if len(plain) < 16 else None
    return int(re.sub(r"[^-0-9]", "", match[1])) if match else None


@lru_cache(8192)
def parts(text: str) -> tuple[str, ...]:
    """The pieces of a cell that holds several numbers, or a number and a tick. Else none."""
    if _LIKE_A_NUMBER.fullmatch(text) or whole_number(text) is not None:
        return ()
    match = _SEVERAL.fullmatch(text) or _TICKED.fullmatch(text)
    return tuple(filter(None, match.groups())) if match else ()


@lru_cache(8192)
def has_number(text: str) -> bool:
    """Whether a cell is meant as one or more numbers, even if they cannot be read."""
    return bool(_LIKE_A_NUMBER.fullmatch(text) or parts(text)) or whole_number(text) is not None


@lru_cache(1024)
def number_in(label: str) -> int | None:
    """The number in a hand's label, such as `3.`, `Round 3` or `7 NT`."""
    if (number := whole_number(label)) is not None:
        return number
    found = re.search(r"[0-9]+", label[:40])
    return int(found[0]) if found and len(found[0]) < 4 else None


def is_portuguese(text: str) -> bool:
    """Whether a suit, or the heading over it, is Portuguese."""
    return key(text) in ("ouros", "paus", "trunfo", "manilha", "semtrunfo", "semmanilha")


def trump_of(text: str) -> Trump | None:
    """The suit that a cell names, or None if it names none that is known."""
    return _TRUMP_BY_NAME.get(text) or _TRUMP_BY_NAME.get(key(text) or text[:1])
