"""The parser of scoring formulas.

They come from anyone's file, so nothing in one reaches `eval`.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import add, eq, floordiv, ge, gt, itemgetter, le, lt, mul, ne, sub
from typing import Literal, NamedTuple

from ohhell_desktop.engine.limits import (
    MAX_BRACKETS,
    MAX_FORMULA,
    MAX_HAND_POINTS,
    MAX_LINES,
    MAX_POINTS,
)
from ohhell_desktop.engine.refusals import Refusal, Why

PLAYER_WORDS = "bid", "tricks", "made", "off", "bonus", "wager"
HAND_WORDS = "cards", "players", "hand", "bids", "makers", "blind", "forehead", "misere", "golden"
WORDS = PLAYER_WORDS + HAND_WORDS
CONDITION_WORDS = "made", "blind", "forehead", "misere", "golden"
FUNCTIONS = "min", "max", "abs"
JOINERS = "and", "or", "not"

FormulaReason = Literal[
    "too long", "too many lines", "too deep", "big number", "unknown", "unexpected", "ends early",
    "open bracket", "needs number", "needs condition", "no condition", "last has condition",
    "divides by zero", "too many points",
]  # fmt: skip

_TOKEN = re.compile(r"[0-9]+(?:\.[0-9]+)?|[^\W\d]\w*|[<>!=]=|<>|\S")
_LINE = re.compile(r"[^;\r\n]+")
_SPELLINGS = {"×": "*", "−": "-", "–": "-", "÷": "/", "==": "=", "<>": "!=", "≠": "!="}
_SPELLINGS |= {"≤": "<=", "≥": ">=", "misère": "misere"}
_COMPARE = {"=": eq, "!=": ne, "<": lt, "<=": le, ">": gt, ">=": ge}
_ARITHMETIC = {"+": add, "-": sub, "*": mul, "/": floordiv}
_KNOWN = {*WORDS, *FUNCTIONS, *JOINERS, *_COMPARE, *_ARITHMETIC, *"(),:"}

# Takes the value of each of `WORDS`.
Evaluator = Callable[[Sequence[int]], int]


class Token(NamedTuple):
    """A word, number or sign, and where it stands in the text."""

    text: str
    start: int
    end: int


class FormulaLine(NamedTuple):
    """One parsed line: the points that it gives, and the condition under which it does."""

    condition: Evaluator | None
    points: Evaluator


class _Expression(NamedTuple):
    """A parsed part of a line, and where it stands in the text."""

    evaluate: Evaluator
    is_condition: bool
    constant: bool
    start: int
    end: int


def tokenize(text: str, start: int = 0, end: int = MAX_FORMULA) -> list[Token]:
    """Split a formula, or a stretch of it, into tokens in their usual spelling."""
    found = ((match[0].lower(), *match.span()) for match in _TOKEN.finditer(text, start, end))
    return [Token(_SPELLINGS.get(word, word), start, end) for word, start, end in found]


def split_lines(text: str) -> list[tuple[str, str]]:
    """Each line's condition and points as they are written, for showing and editing."""
    lines = (line.rpartition(":") for line in _LINE.findall(text) if line.strip())
    return [(condition.strip(), points.strip()) for condition, _, points in lines]


def join_lines(lines: Iterable[tuple[str, str]]) -> str:
    """Make a formula of each line's condition and points. It is the reverse of `split_lines`."""
    return "; ".join(f"{when}: {points}" if when else points for when, points in lines)


def _refusal(reason: FormulaReason, line: int, text: str, start: int, end: int) -> Refusal:
    found = text[start:end][:20]
    return Refusal(Why.FORMULA_MISTAKE, reason=reason, line=line, start=start, end=end, found=found)


def parse_formula(text: str) -> list[FormulaLine]:
    """Parse a formula into its lines, or refuse it.

    A refusal gives the `reason`, its `line` from 1, and its `start` and `end` in the text.
    """
    if len(text) > MAX_FORMULA:
        raise _refusal("too long", 1, "", MAX_FORMULA, len(text))
    spans = [match.span() for match in _LINE.finditer(text) if match[0].strip()] or [(0, 0)]
    if len(spans) > MAX_LINES:
        raise _refusal("too many lines", MAX_LINES + 1, text, *spans[MAX_LINES])
    return [_Parser(text, n, *span).line(n == len(spans)) for n, span in enumerate(spans, 1)]


class _Parser:
    """A recursive descent parser for one line.

    Only brackets recurse, and their depth is limited.
    """

    def __init__(self, text: str, number: int, start: int, end: int) -> None:
        self._text, self._number, self._depth = text, number, 0
        self._ahead = [Token("", end, end), *reversed(tokenize(text, start, end))]

    def line(self, last: bool) -> FormulaLine:
        condition, points = None, self._either()
        if self._take(":"):
            condition, points = self._of_kind(points, condition=True), self._either()
        if self._ahead[-1].text:
            raise self._unexpected(self._ahead[-1])
        self._of_kind(points, condition=False)
        if points.constant and abs(points.evaluate(())) > MAX_HAND_POINTS:
            raise self._error("too many points", points)
        if condition and last:
            raise self._error("last has condition", condition)
        if not condition and not last:
            raise self._error("no condition", points)
        return FormulaLine(condition.evaluate if condition else None, points.evaluate)

    def _error(self, reason: FormulaReason, where: Token | _Expression) -> Refusal:
        return _refusal(reason, self._number, self._text, where.start, where.end)

    def _unexpected(self, token: Token) -> Refusal:
        if token.text in ("", ":") and self._ahead[-1] is token:
            return self._error("ends early", token)
        known = token.text in _KNOWN or (token.text.isascii() and token.text.isdigit())
        return self._error("unexpected" if known else "unknown", token)

    def _take(self, *texts: str) -> Token | None:
        return self._ahead.pop() if self._ahead[-1].text in texts else None

    def _of_kind(self, part: _Expression, *, condition: bool) -> _Expression:
        if part.is_condition != condition:
            raise self._error("needs condition" if condition else "needs number", part)
        return part

    def _joined(
        self, evaluate: Evaluator, parts: list[_Expression], *, takes: bool, gives: bool
    ) -> _Expression:
        for part in parts:
            self._of_kind(part, condition=takes)
        constant = all(part.constant for part in parts)
        return _Expression(evaluate, gives, constant, parts[0].start, parts[-1].end)

    def _list(
        self, item: Callable[[], _Expression], *signs: str
    ) -> tuple[list[_Expression], list[str]]:
        parts, between = [item()], []
        while sign := self._take(*signs):
            between.append(sign.text)
            parts.append(item())
        return parts, between

    def _either(self) -> _Expression:
        return self._logic(lambda: self._logic(self._negation, "and", all), "or", any)

    def _logic(
        self, item: Callable[[], _Expression], word: str, holds: Callable[..., bool]
    ) -> _Expression:
        parts, between = self._list(item, word)
        if not between:
            return parts[0]
        evaluators = [part.evaluate for part in parts]
        return self._joined(
            lambda v: holds(w(v) for w in evaluators), parts, takes=True, gives=True
        )

    def _signed(self, item: Callable[[], _Expression], *signs: str) -> _Expression:
        """Parse any number of `not` before a condition, or of signs before a number."""
        taken = list(iter(lambda: self._take(*signs), None))
        if not taken:
            return item()
        part = self._of_kind(item(), condition=signs == ("not",))._replace(start=taken[0].start)
        if sum(sign.text != "+" for sign in taken) % 2 == 0:
            return part
        evaluate = part.evaluate
        return part._replace(
            evaluate=(lambda v: not evaluate(v)) if part.is_condition else lambda v: -evaluate(v)
        )

    def _negation(self) -> _Expression:
        return self._signed(self._comparison, "not")

    def _comparison(self) -> _Expression:
        left = self._sum()
        if (sign := self._take(*_COMPARE)) is None:
            return left
        right, compare = self._sum(), _COMPARE[sign.text]
        one, other = left.evaluate, right.evaluate
        return self._joined(
            lambda v: compare(one(v), other(v)), [left, right], takes=False, gives=True
        )

    def _sum(self) -> _Expression:
        factor = partial(self._signed, self._value, "-", "+")
        return self._arithmetic(lambda: self._arithmetic(factor, "*", "/"), "+", "-")

    def _arithmetic(self, item: Callable[[], _Expression], *signs: str) -> _Expression:
        parts, between = self._list(item, *signs)
        if not between:
            return parts[0]
        first, steps = parts[0].evaluate, []
        for sign, part in zip(between, parts[1:], strict=True):
            if sign == "/" and part.constant and not part.evaluate(()):
                raise self._error("divides by zero", part)
            steps.append((_ARITHMETIC[sign], part.evaluate))

        def evaluate(values: Sequence[int]) -> int:
            result = first(values)
            for apply, operand in steps:
                result = apply(result, operand(values))
            return result

        return self._joined(evaluate, parts, takes=False, gives=False)

    def _value(self) -> _Expression:
        word, start, end = token = self._ahead[-1]
        if word in WORDS:
            self._ahead.pop()
            return _Expression(
                itemgetter(WORDS.index(word)), word in CONDITION_WORDS, False, start, end
            )
        if word.isascii() and word.isdigit():
            if (number := int(self._ahead.pop().text)) > MAX_POINTS:
                raise self._error("big number", token)
            return _Expression(lambda _: number, False, True, start, end)
        function = self._take(*FUNCTIONS)
        if (opening := self._take("(")) is None:
            raise self._unexpected(self._ahead[-1])
        self._depth += 1
        if self._depth > MAX_BRACKETS:
            raise self._error("too deep", opening)
        parts, _ = self._list(self._either, *([","] if word in ("min", "max") else []))
        if (closing := self._take(")")) is None:
            ended = self._ahead[-1].text in ("", ":")
            raise (
                self._error("open bracket", opening) if ended else self._unexpected(self._ahead[-1])
            )
        self._depth -= 1
        part, evaluators = parts[0], [each.evaluate for each in parts]
        if function:
            pick = min if word == "min" else max
            evaluate: Evaluator = (
                (lambda v: abs(evaluators[0](v)))
                if word == "abs"
                else lambda v: pick(w(v) for w in evaluators)
            )
            part = self._joined(evaluate, parts, takes=False, gives=False)
        return part._replace(start=start, end=closing.end)
