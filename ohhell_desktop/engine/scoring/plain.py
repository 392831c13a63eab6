"""Scoring as three plain statements: a made bid, a made zero and a miss.

They are only another way to write a formula, which stays the one thing that scores.
"""

import re
from collections.abc import Mapping
from itertools import product
from typing import Literal, NamedTuple, TypeVar

from .formula import join_lines, split_lines, tokenize
from .systems import MADE_ZERO

ZeroKind = Literal["as any bid", "points", "plus cards", "per card"]
MissKind = Literal["nothing", "taken", "off", "short", "flat", "flat and off", "squared"]
K = TypeVar("K")

# In each, N stands for the table's own number.
_ZEROS: dict[ZeroKind, str] = {
    "as any bid": "",
    "points": "N",
    "plus cards": "N + cards",
    "per card": "N * cards",
}
_MISSES: dict[MissKind, str] = {
    "nothing": "0",
    "taken": "N * tricks",
    "off": "-N * off",
    "short": "tricks > bid: 0; -N * off",
    "flat": "-N",
    "flat and off": "-N - N * off",
    "squared": "-N * off * off",
}


class PlainScoring(NamedTuple):
    """A made bid scores `base`, plus `each` for each trick, or for the bid `squared`."""

    base: int = 10
    each: int = 1
    squared: bool = False
    zero: ZeroKind = "as any bid"
    zero_points: int = 5
    miss: MissKind = "taken"
    miss_points: int = 1

    @property
    def formula(self) -> str:
        lines = [("made", _made(self.base, self.each, self.squared))]
        if zero := _filled(_ZEROS[self.zero], self.zero_points):
            lines.insert(0, (MADE_ZERO, zero))
        return f"{join_lines(lines)}; {_filled(_MISSES[self.miss], self.miss_points)}"


def _filled(pattern: str, number: int) -> str:
    return (pattern.replace("N * ", "") if number == 1 else pattern).replace("N", str(number))


def _made(base: int, each: int, squared: bool) -> str:
    terms = [str(base)] if base else []
    if each:
        terms.append(_filled("N * bid * bid" if squared else "N * bid", each))
    return " + ".join(terms) or "0"


def _same(one: str, other: str) -> bool:
    return [token.text for token in tokenize(one)] == [token.text for token in tokenize(other)]


def _numbers(text: str) -> list[int]:
    """The numbers that may have been filled into a text. A 0 or a 1 can go unwritten."""
    return [*map(int, re.findall(r"[0-9]{1,4}", text)[:3]), 1, 0]


def _read(text: str, patterns: Mapping[K, str], usual: int) -> tuple[K, int] | None:
    tried = product(patterns, (usual, *_numbers(text)))
    return next(((kind, n) for kind, n in tried if _same(_filled(patterns[kind], n), text)), None)


def plain_scoring(formula: str) -> PlainScoring | None:
    """The statements that write this formula, or None if it says more than they can."""
    lines, usual = split_lines(formula), PlainScoring()
    zero_text = lines.pop(0)[1] if lines and _same(lines[0][0], MADE_ZERO) else ""
    if not lines:
        return None
    made_text, numbers = lines[0][1], _numbers(lines[0][1])
    tried = product(numbers, numbers, (False, True))
    made = next((each for each in tried if _same(_made(*each), made_text)), None)
    zero = _read(zero_text, _ZEROS, usual.zero_points)
    miss = _read(join_lines(lines[1:]), _MISSES, usual.miss_points)
    if not (made and zero and miss):
        return None
    plain = PlainScoring(*made, *zero, *miss)
    return plain if _same(plain.formula, formula) else None
