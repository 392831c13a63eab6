"""Adding up one game's lines as a reading takes them, and noting what the sheet says of that."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from ohhell_desktop.exchange.importer.cells.words import hint_of
from ohhell_desktop.exchange.importer.drafts import Draft, DraftHand, Played, Scores, ranks

from .lines import Line

# What a row may say of each player's points.
_FIGURES: tuple[Callable[[list[int]], float], ...] = (
    *(fmean, max, min, len),
    lambda points: sum(each >= 10 for each in points),
    lambda points: sum(each < 10 for each in points),
)


class Style(NamedTuple):
    """How a table keeps its scores. Each field is the choice for the topic of that name."""

    scores: str = "points"
    zeros: str = "total"
    order: str = "oldest-first"
    extras: str = "included"


@dataclass(eq=False)
class Tally:
    """A game's draft, with the sheet's other figures and what each should have been.

    A game is `proved` if totals below all its hands agree with them.
    """

    draft: Draft
    # Each figure in a row of totals, with the nearest sum that it may stand for.
    checks: list[tuple[int | None, int]] = field(default_factory=list)
    # Figures that nothing else accounts for.
    loose: list[int] = field(default_factory=list)
    passed: list[Line] = field(default_factory=list)
    # Lines with no number that were counted although the totals stand above them.
    late: int = 0
    proved: bool = False
    ranked: bool = False


def _is_idle(line: Line, above: Line | None, *, running: bool, with_play: bool) -> bool:
    """Whether a line shows nothing but what a prepared sheet's formulas give an unplayed hand."""
    if any(each.has_play or (each.unread and not with_play) for each in line.played.values()):
        return False
    before = above.scores if above else {}
    gains = {
        each.points if each.points is not None and not running else score - before.get(key, 0)
        for key, score in line.scores.items()
        for each in [line.played[key]]
    }
    return gains <= {0} or (with_play and len(gains) == 1 and not line.label)


def _played_lines(hands: list[Line], *, running: bool) -> list[Line]:
    """The hands without those at the end that were never played."""
    with_play = any(each.has_play for line in hands for each in line.played.values())
    count = len(hands)
    while count:
        above = hands[count - 2] if count > 1 else None
        if not _is_idle(hands[count - 1], above, running=running, with_play=with_play):
            break
        count -= 1
    # In one last hand, everybody may well have missed.
    if not with_play and 0 < count == len(hands) - 1 and hands[count].scores:
        count += 1
    return hands[:count]


class _Adder:
    """Goes down a game's lines, keeping each player's sum."""

    def __init__(self, draft: Draft, style: Style) -> None:
        self.tally, self._draft, self._style = Tally(draft), draft, style
        self._sums, self._starts = Counter[str](), Counter[str]()
        # The sums at the last row of totals, and that row's own figures.
        self._summed: tuple[Scores, Scores] = {}, {}
        self._has_scores = not draft.fields.isdisjoint(("points", "total", "final"))

    def add_hand(self, line: Line) -> None:
        played = {key: self._settled(key, each) for key, each in line.played.items()}
        self._draft.hands.append(DraftHand(line.row, line.number, line.cards, line.about, played))
        self._reopen(line)

    def _reopen(self, line: Line) -> None:
        if self._draft.stated and line.number is None and not line.cards:
            self.tally.late += 1
        self._draft.stated, self.tally.proved = {}, False

    def _settled(self, key: str, written: Played) -> Played:
        """A copy of a player's figures, whose `points` are those of this hand alone."""
        style, start = self._style, self._starts.pop(key, 0)
        if key not in self._sums:
            start += written.start
        before = self._sums[key] + start
        points, total = written.points, written.total
        if style.scores != "both":
            points, total = total if points is None else points, None
        if style.scores == "total" and points is not None:
            missed = points == 0 and style.zeros == "miss"
            if style.zeros == "miss" and points == before != 0:
                self.tally.checks.append((points, 0))
            points = 0 if missed else points - before
        elif points is None and total is not None:
            points = total - before
        elif points is not None and style.extras == "added":
            points += written.adjustment + written.bonus
        self._sums[key] = before + (points or 0)
        if total is not None and total != self._sums[key]:
            self.tally.checks.append((total, self._sums[key]))
            self._sums[key] = total
        return replace(written, points=points, total=total, start=start)

    def adjust(self, line: Line, sign: int) -> None:
        self.tally.loose += line.scores.values()
        for key, amount in line.scores.items():
            last = next((h.played[key] for h in self._draft.hands[::-1] if key in h.played), None)
            if last is None:
                self._starts[key] += sign * amount
            elif amount:
                last.adjustment += sign * amount
                last.points = None if last.points is None else last.points + sign * amount
                last.total = None if last.total is None else last.total + sign * amount
                last.note = last.note or line.label[:40]
                self._sums[key] += sign * amount
        self._draft.stated, self.tally.proved = {}, False

    def check(self, line: Line) -> None:
        """Hold a row of totals against the sums: of all hands, or of those since the last."""
        scores, (then, said) = line.scores, self._summed
        self.tally.passed.append(line)
        if not self._has_scores:
            self._draft.stated = scores
            self.tally.loose += scores.values()
            return
        since = {key: total - then.get(key, 0) for key, total in self._sums.items()}
        carried = {key: total + said.get(key, 0) for key, total in since.items()}
        whole = dict(self._sums)
        due = max(whole, carried, since, key=lambda sums: len(sums.items() & scores.items()))
        self.tally.checks += [(scores.get(key), total) for key, total in due.items()]
        self.tally.loose += [score for key, score in scores.items() if score and key not in due]
        if due is not since:
            self._draft.stated, self.tally.late = scores, 0
            self.tally.proved = bool(due) and due.items() <= scores.items()
            self._summed = whole, scores

    def note(self, line: Line) -> None:
        """Take in a row that changes no total. It may rank the players, or describe their hands."""
        scores, sums = line.scores, dict(self._sums)
        self.tally.passed.append(line)
        if scores in (ranks(sums), ranks(sums, lowest_wins=True)) or hint_of(line.label) == "place":
            self._draft.places, self.tally.ranked = scores, True
            return
        own = {
            key: [hand.played[key].points or 0 for hand in self._draft.hands if key in hand.played]
            for key in scores
        }
        if not any(
            all(abs(figure(own[key] or [0]) - score) < 1 for key, score in scores.items())
            for figure in _FIGURES
        ):
            self.tally.loose += scores.values()


def tally(
    lines: list[tuple[Line, str]], names: dict[str, str], fields: set[str], style: Style
) -> Tally:
    """Add up lines, each with the choice of what it is."""
    hands = [line for line, kind in lines if kind == "hand"]
    if style.order == "newest-first":
        hands.reverse()
    finals = style.scores == "final"
    played = hands if finals else _played_lines(hands, running=style.scores == "total")
    draft = Draft(lines[0][0].row, names, [], fields, {}, finals)
    draft.unplayed = [line.cards for line in hands[len(played) :] if line.cards or line.number]
    draft.notes = [note for line, _ in lines for note in line.notes]
    adder, waiting, on_top = _Adder(draft, style), iter(played), []
    for line, kind in lines:
        if kind == "hand":
            if (hand := next(waiting, None)) and hand.played:
                adder.add_hand(hand)
        elif kind in ("add", "subtract"):
            adder.adjust(line, 1 if kind == "add" else -1)
        elif not draft.hands:
            on_top.append((line, kind))
        else:
            (adder.check if kind == "total" else adder.note)(line)
    for line, kind in on_top:
        (adder.check if kind == "total" else adder.note)(line)
    for each in reversed(draft.hands):
        draft.about |= each.about
    return adder.tally
