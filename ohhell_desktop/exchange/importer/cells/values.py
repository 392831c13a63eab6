"""Numbers and suits as people and spreadsheets write them."""

import re

from ohhell_desktop.engine.trump import ALL_TRUMPS, Trump
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError

from .words import key

# One player in one hand: the row's number in the file, and its cells by field.
Line = tuple[int, dict[str, str]]

# A spreadsheet may show whole numbers as 3.0 or 3,00, and big ones as 1,200.
_NUMBER = re.compile(
    r"([-+]?[0-9]{1,3}(?:[,. '\u00a0\u202f][0-9]{3})+|[-+]?[0-9]{1,12})(?:[.,]0+)?"
)
_EXPONENT = re.compile(r"[-+]?[0-9]([.,][0-9]{1,20})?[eE]\+0[0-9]")
_LIKE_A_NUMBER = re.compile(r"['(]?[-+−–]?[0-9][0-9.,eE+]*\)?")
# Such as 2/1, 2/2=12 or 2 (12).
_SEVERAL = re.compile(r"([0-9]{1,2}) ?[/|(] ?([-−]?[0-9]+)\)?(?: ?[=(] ?([-−]?[0-9]+)\)?)?")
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
_EMPTY = frozenset(("", "-", "–", "—", "n/a", "na", "null", "nan", "#n/a"))


def is_empty(text: str) -> bool:
    return text.lower() in _EMPTY


def is_number(text: str) -> bool:
    return _LIKE_A_NUMBER.fullmatch(text) is not None


def parts(text: str) -> list[str]:
    """The numbers of a cell that holds several, and else nothing."""
    match = _SEVERAL.fullmatch(text)
    return [part for part in match.groups() if part] if match else []


def has_number(text: str) -> bool:
    return is_number(text) or bool(parts(text))


def try_parse_int(text: str) -> int | None:
    """Good enough to tell what a column holds. Scores are read by `optional_number`."""
    if not is_number(text) or len(text) > 30:
        return None
    plain = re.sub("^[(−–]", "-", text.lstrip("'")).rstrip(")").replace(",", ".")
    return round(float(plain)) if re.fullmatch(r"[-+]?\d+(\.\d*)?([eE]\+0\d)?", plain) else None


def optional_number(line: Line, column: str) -> int | None:
    row, cells = line
    text = cells.get(column, "")
    if len(text) < 3 and text.isascii() and text.isdigit():
        return int(text)
    if is_empty(text):
        return None
    plain = re.sub(r"^\((.*)\)$", r"-\1", text.replace("−", "-").replace("–", "-").lstrip("'"))
    # 5.000 is five only where a count in the row has three decimals too.
    counts = (cells.get(each, "") for each in ("hand", "cards", "bid", "tricks"))
    if plain.endswith((".000", ",000")) and any(each.endswith(plain[-4:]) for each in counts):
        plain = plain[:-4]
    if _EXPONENT.fullmatch(plain) and (value := float(plain.replace(",", "."))).is_integer():
        return int(value)
    match = _NUMBER.fullmatch(plain) if len(plain) < 18 else None
    if not match:
        raise SheetError(ImportReason.NOT_A_NUMBER, row=row, column=column, text=text[:20])
    return int(re.sub(r"[^-0-9]", "", match[1]))


def number(line: Line, column: str, least: int, most: int) -> int:
    value = optional_number(line, column)
    if value is None:
        raise SheetError(ImportReason.MISSING_VALUE, row=line[0], column=column)
    if not least <= value <= most:
        raise SheetError(
            ImportReason.OUT_OF_RANGE,
            row=line[0],
            column=column,
            number=value,
            least=least,
            most=most,
        )
    return value


def is_portuguese(text: str) -> bool:
    """Whether a suit, or the heading over it, is."""
    return key(text) in ("ouros", "paus", "trunfo", "manilha", "semtrunfo", "semmanilha")


def trump(line: Line) -> Trump | None:
    text = line[1].get("trump", "")
    if is_empty(text):
        return None
    found = _TRUMP_BY_NAME.get(text) or _TRUMP_BY_NAME.get(key(text) or text[0])
    if found is None:
        raise SheetError(ImportReason.NOT_A_TRUMP, row=line[0], text=text[:20])
    return found
