"""The ladder: how many cards each hand has, and what kind of hand it is."""

import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby, pairwise, product
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from .limits import MAX_CARDS, MAX_HANDS
from .refusals import Refusal, Why

LadderShape = Literal["down-up", "up-down", "down", "up"]
LADDER_SHAPES: tuple[LadderShape, ...] = get_args(LadderShape)
Top = Literal["standard", "max"] | int
Cards = Annotated[int, Meta(ge=1, le=MAX_CARDS)]

HandKind = Literal["no-trump", "blind", "forehead", "double", "misere", "golden"]
HAND_KINDS: tuple[HandKind, ...] = get_args(HandKind)

STANDARD_TOP = 10
# Room for the longest ladder that is allowed, written out hand by hand.
MAX_TYPED = 5 * MAX_HANDS

_RUN = re.compile(r"[0-9]+(\.\.[0-9]+)*")
_REPEAT = re.compile(r"([0-9]+)x([0-9]+|p|players)")


class Rung(NamedTuple):
    """One hand of a ladder: its number of cards, and any special kinds."""

    cards: int
    kinds: tuple[HandKind, ...] = ()


class Ladder(Struct, frozen=True):
    """A shape with its top and bottom, or a typed list that replaces them.

    `cut` lowers a number that the deck cannot deal, which is otherwise refused.
    """

    shape: LadderShape = "down-up"
    top: Top = "standard"
    bottom: Cards = 1
    step: Cards = 1
    turn: Literal["once", "twice", "per-player"] = "once"
    ends_per_player: bool = False
    typed: str = ""
    cut: bool = False
    double_last: bool = False

    def rungs(self, players: int, deck: int) -> tuple[Rung, ...]:
        """The hands for this many players and cards, whether or not the deck can deal them."""
        *rungs, last = self._rungs(players, deck)
        if self.double_last:
            last = Rung(last.cards, validate_kinds((*last.kinds, "double")))
        return (*rungs, last)

    def with_rungs(self, rungs: Sequence[Rung], players: int, deck: int) -> "Ladder":
        """A ladder that gives this table these hands, and still suits other tables if it can."""
        check_hand_count(len(rungs))
        for turn, double_last in product((self.turn, "once", "twice"), (False, True)):
            ladder = replace(self, turn=turn, double_last=double_last)
            if list(ladder.rungs(players, deck)) == list(rungs):
                return ladder
        if self.typed:
            return self._as_typed(rungs, players, bool(re.search(r"[x×*]\s*p", self.typed.lower())))
        return self._as_typed(rungs, players, self.turn == "per-player" or self.ends_per_player)

    def with_middle_per_player(self, rungs: Sequence[Rung], players: int) -> "Ladder":
        """A typed ladder of these hands, in which each player deals the one at which it turns."""
        if middle := middle_hands(rungs):
            first, after = middle.start, middle.stop
            rungs = [*rungs[:first], *[rungs[first]] * players, *rungs[after:]]
        return self._as_typed(rungs, players, True)

    def _as_typed(self, rungs: Sequence[Rung], players: int, per_player: bool) -> "Ladder":
        """These hands as a typed list. If `per_player`, a hand that all deal follows the table."""
        *before, last = rungs
        double_last = self.double_last and "double" in last.kinds
        if double_last:
            last = Rung(last.cards, tuple(kind for kind in last.kinds if kind != "double"))
        typed = format_ladder([*before, last])
        if per_player:
            typed = re.sub(rf"x{players}\b", "xP", typed)
        return replace(self, typed=typed, double_last=double_last)

    def _rungs(self, players: int, deck: int) -> tuple[Rung, ...]:
        most = max(1, min(MAX_CARDS, deck // players))
        if self.typed:
            return parse_ladder(self.typed, players, most, cut=self.cut)
        if self.top == "standard":
            top = max(1, min(STANDARD_TOP, (deck - 1) // players))
        else:
            top = most if self.top == "max" else min(self.top, most) if self.cut else self.top
        check_hand_size(top)
        if self.bottom > top:
            raise Refusal(Why.BOTTOM_ABOVE_TOP, bottom=self.bottom, top=top)
        sizes = list(range(top, self.bottom - 1, -self.step))
        if self.shape.startswith("up"):
            sizes.reverse()
        if "-" in self.shape:
            turns = {"once": 1, "twice": 2, "per-player": players}[self.turn]
            way = sizes[:-1]
            sizes = way + sizes[-1:] * turns + way[::-1]
        if self.ends_per_player and len(set(sizes)) > 1:
            sizes = sizes[:1] * (players - 1) + sizes + sizes[-1:] * (players - 1)
        return tuple(map(Rung, sizes))


def middle_hands(rungs: Sequence[Rung]) -> range:
    """The hands at which a ladder turns nearest to its middle. There are none if it never turns."""
    runs = [list(run) for _, run in groupby(range(len(rungs)), lambda at: rungs[at].cards)]
    turns = [
        range(run[0], run[-1] + 1)
        for run in runs[1:-1]
        if (rungs[run[0] - 1].cards > rungs[run[0]].cards)
        == (rungs[run[-1] + 1].cards > rungs[run[0]].cards)
    ]
    return min(turns, key=lambda run: abs(run.start + run.stop - len(rungs)), default=range(0))


def validate_kinds(kinds: Collection[HandKind]) -> tuple[HandKind, ...]:
    """Return the kinds in their usual order, or refuse two that cannot go together."""
    if "misere" in kinds and "golden" in kinds:
        raise Refusal(Why.KINDS_CLASH)
    return tuple(kind for kind in HAND_KINDS if kind in kinds)


def check_hand_size(cards: int) -> None:
    if not 1 <= cards <= MAX_CARDS:
        raise Refusal(Why.HAND_SIZE, cards=cards)


def check_hand_count(hands: int) -> None:
    if not 1 <= hands <= MAX_HANDS:
        raise Refusal(Why.HAND_COUNT, hands=hands)


def parse_ladder(
    text: str, players: int, most: int = MAX_CARDS, *, cut: bool = False
) -> tuple[Rung, ...]:
    """Read a list such as `12..9..12` or `1xP blind, 2..max`. P is the number of players."""
    if len(text) > MAX_TYPED:
        raise Refusal(Why.LONG_TEXT, limit=MAX_TYPED)
    plain = re.sub(r"\bmax", str(most), text.lower().replace("è", "e"))
    plain = re.sub(r"\bno[- ]?trumps?\b", "no-trump", plain)
    # Phones and word processors turn dots into an ellipsis and x into a times sign.
    plain = re.sub(r"\s*(\.{2,3}|…)\s*", "..", plain)
    plain = re.sub(r"\s*[x×*]\s*", "x", plain)

    def size(digits: str) -> int:
        check_hand_size(int(digits))
        return min(int(digits), most) if cut else int(digits)

    rungs: list[Rung] = []
    for group in re.split("[,;]", plain):
        latest = len(rungs)
        for part in group.split():
            if part in HAND_KINDS and latest < len(rungs):
                kinds = validate_kinds((*rungs[-1].kinds, part))
                rungs[latest:] = [Rung(rung.cards, kinds) for rung in rungs[latest:]]
                continue
            latest = len(rungs)
            if (repeat := _REPEAT.fullmatch(part)) and repeat[2].strip("0"):
                cards, times = size(repeat[1]), players if repeat[2][0] == "p" else int(repeat[2])
                check_hand_count(len(rungs) + times)
                rungs += [Rung(cards)] * times
            elif _RUN.fullmatch(part):
                rungs += map(Rung, _run([size(stop) for stop in part.split("..")]))
            else:
                raise Refusal(Why.LADDER_SPELLING, part=part[:20])
    check_hand_count(len(rungs))
    return tuple(rungs)


def _run(stops: list[int]) -> list[int]:
    sizes = stops[:1]
    for start, stop in pairwise(stops):
        step = 1 if stop > start else -1
        sizes += range(start + step, stop + step, step) if stop != start else [stop]
    return sizes


def format_ladder(rungs: Iterable[Rung]) -> str:
    """A short list that `parse_ladder` reads back as these hands."""
    alike = groupby(rungs, lambda rung: rung.kinds)
    spelt = ((_format_sizes([rung.cards for rung in same]), kinds) for kinds, same in alike)
    return ", ".join(" ".join((part, *kinds)) for parts, kinds in spelt for part in parts)


def _format_sizes(sizes: Sequence[int]) -> list[str]:
    parts: list[str] = []
    run: list[int] = []

    def close_run() -> None:
        if run:
            bends = [b for a, b, c in zip(run, run[1:], run[2:], strict=False) if a == c]
            parts.append("..".join(map(str, [run[0], *bends, run[-1]][: len(run)])))
            run.clear()

    for cards, same in groupby(sizes):
        times = len(list(same))
        if times > 1 or (run and abs(run[-1] - cards) != 1):
            close_run()
        if times > 1:
            parts.append(f"{cards}x{times}")
        else:
            run.append(cards)
    close_run()
    return parts


def thin_out(rungs: Sequence[Rung], keep: int) -> tuple[Rung, ...]:
    """Fewer hands in the same shape: evenly spread, and ending on the same hand."""
    if keep <= 1:
        return tuple(rungs[-1:])
    return tuple(rungs[round(i * (len(rungs) - 1) / (keep - 1))] for i in range(keep))
