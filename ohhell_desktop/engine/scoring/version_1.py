"""Reading version 1's scoring, which was a table of numbers, as a formula.

Nothing is scored with the numbers. Old files hold them, and so do old `rules` cells in CSV.
"""

import re
from typing import Any

import msgspec

from .formula import join_lines, split_lines
from .systems import MADE_ZERO, Points

# For each result, what each of its numbers is multiplied by.
_MISS = {"base": "", "per_trick": "tricks", "per_bid": "bid", "per_miss": "off"}
_MISS |= {"per_miss_squared": "off * off", "rising": "off * (off + 1) / 2"}
_TERMS = {
    "made": {"base": "", "per_bid": "bid", "per_bid_squared": "bid * bid"},
    "over": _MISS,
    "short": _MISS,
    "zero": {"base": "", "per_card": "cards"},
}
RESULTS = tuple(_TERMS)
_OVER = "tricks > bid"

Numbers = dict[str, dict[str, int] | None]


def _sum(result: str, numbers: Numbers) -> str:
    """The points for one result as the formula writes them, such as `10 + 2 * bid`."""
    text = ""
    for term, word in _TERMS[result].items():
        if not (factor := (numbers[result] or {}).get(term, 0)):
            continue
        size = word if word and abs(factor) == 1 else f"{abs(factor)} * {word}".strip("* ")
        if text:
            text += f" - {size}" if factor < 0 else f" + {size}"
        else:
            text = f"-{size}" if factor < 0 else size
    return text or "0"


def formula_from(numbers: Numbers) -> str:
    """The formula that gives the same points as version 1's numbers."""
    lines = [("made", _sum("made", numbers))]
    if numbers["zero"] is not None:
        lines.insert(0, (MADE_ZERO, _sum("zero", numbers)))
    over, short = _sum("over", numbers), _sum("short", numbers)
    if over != short:
        lines.append((_OVER, over))
    return join_lines([*lines, ("", short)])


def _factors(result: str, points: str) -> dict[str, int]:
    found = {}
    for sign, part in re.findall(r"(^-?| [-+] (?!1\)))(.+?)(?= [-+] (?!1\))|$)", points):
        size, word = re.fullmatch(r"([0-9]{0,4})(?: \* )?(.*)", part).groups()  # type: ignore[union-attr]
        found[word] = int(size or 1) * (-1 if "-" in sign else 1)
    return {term: found.get(word, 0) for term, word in _TERMS[result].items()}


def listed_numbers(formula: str) -> Numbers:
    """A listed system's formula as numbers. An old `rules` cell gives only those that differ."""
    lines = dict(split_lines(formula))
    short = lines.get("", "")
    return {
        "made": _factors("made", lines.get("made", "")),
        "over": _factors("over", lines.get(_OVER, short)),
        "short": _factors("short", short),
        "zero": _factors("zero", lines[MADE_ZERO]) if MADE_ZERO in lines else None,
    }


def upgrade_rules(rules: Any, *, strict: bool = True) -> None:
    """Give plain rules their formula, in place. Bad numbers raise msgspec's error."""
    scoring = rules.get("scoring") if isinstance(rules, dict) else None
    if isinstance(scoring, dict) and "made" in scoring:
        table = {result: scoring.pop(result, None) for result in RESULTS}
        numbers = msgspec.convert(table, dict[str, dict[str, Points] | None], strict=strict)
        scoring.setdefault("formula", formula_from(numbers))
