"""Finding the rows of totals that have neither a word nor a number to tell them from hands."""

from collections import Counter
from itertools import pairwise

from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind

from .hands import GameRows, HandRows

Scores = dict[str, int]


def take_off_totals(rows: GameRows, hands: dict[int, HandRows]) -> list[SheetWarning]:
    """Take them out of `hands` and name them. The last ones are left in `rows.totals`."""
    if _tops(list(hands.values())):
        take_off_top(rows, hands)
    warnings = _take_off_below(rows, hands)
    rows.totals = rows.totals or rows.totals_above
    return warnings


def take_off_top(rows: GameRows, hands: dict[int, HandRows]) -> None:
    top = hands.pop(min(hands))
    rows.totals_above = top.scores
    _pass_over(rows, top)
    if not any(hand.numbered for hand in hands.values()):
        renumber(hands, list(hands.values()))


def _tops(hands: list[HandRows]) -> bool:
    """Whether the first row sums the hands below it, or says where their running totals end."""
    if len(hands) < 3 or not hands[0].bare or not any((top := hands[0].scores).values()):
        return False
    below = hands[1:]
    # The same totals may stand at the foot too, which is also how running totals end.
    if below[-1].scores == top and len(below) > 2:
        steps = (distance(one.scores, other.scores) for one, other in pairwise(below))
        runs = distance(top, below[0].scores) > 1.5 * max(steps)
        return runs or top == sums_of(below[:-1])
    sums, marked = sums_of(below), not below[0].bare
    fits = [key for key, score in top.items() if score and score == sums.get(key)]
    if marked:
        return 2 * len(fits) > len(top)
    # Among bare rows it must be beyond chance: sums of several scores each.
    terms = sum(bool(hand.scores.get(key)) for hand in below for key in fits)
    return 2 * len(fits) > len(top) and terms > len(fits) + len(top)


def _take_off_below(rows: GameRows, hands: dict[int, HandRows]) -> list[SheetWarning]:
    if len(hands) < 3 or not any(hand.bare for hand in hands.values()):
        return []
    marked = 2 * sum(not hand.bare for hand in hands.values()) > len(hands)
    for number in _places(hands):
        _pass_over(rows, hands.pop(number))
    found, sure = _summing(hands, marked=marked, hopeful=True)
    if not sure:
        found, _ = _summing(hands, marked=marked, hopeful=False)
    last = max((n for n, hand in hands.items() if not hand.bare), default=0)
    below = [number for number in hands if number > last]
    with_play = any(played.has_play for hand in hands.values() for played in hand.played.values())
    if marked and below and (with_play or below[0] in found):
        # Nothing is played under the totals, nor without bids where the other hands have them.
        found += [number for number in below if number not in found]
        rows.totals = rows.totals or hands[below[0]].scores
    elif max(hands) in found:
        rows.totals = rows.totals or hands[max(hands)].scores
    for number in found:
        _pass_over(rows, hands.pop(number))
    if not any(hand.numbered for hand in hands.values()):
        renumber(hands, list(hands.values()))
    return [
        SheetWarning(WarningKind.NO_NUMBER, n) for n, hand in hands.items() if marked and hand.bare
    ]


def renumber(hands: dict[int, HandRows], order: list[HandRows]) -> None:
    hands.clear()
    hands.update(enumerate(order, 1))


def sums_of(hands: list[HandRows]) -> Scores:
    sums = Counter[str]()
    for hand in hands:
        sums.update(hand.scores)
    return sums


def distance(one: Scores, other: Scores) -> int:
    return sum(abs(score - other.get(key, 0)) for key, score in one.items())


def _pass_over(rows: GameRows, hand: HandRows) -> None:
    text = " ".join(map(str, hand.scores.values()))[:30]
    if rows.layout.transposed:
        rows.table.unused.append(text)
    else:
        rows.page.passed.append((hand.row, text))


def _places(hands: dict[int, HandRows]) -> list[int]:
    """A last row that ranks the players by the row above it, or by the sums."""
    *earlier, last = hands.values()
    if last.bare and len(last.scores) > 1:
        for totals in (earlier[-1].scores, sums_of(earlier)):
            places = {
                k: 1 + sum(other > own for other in totals.values()) for k, own in totals.items()
            }
            if last.scores == places:
                return [max(hands)]
    return []


def _summing(hands: dict[int, HandRows], *, marked: bool, hopeful: bool) -> tuple[list[int], bool]:
    """The rows that sum the hands above them, and whether the last of those is beyond chance.

    Early in a game a hand can equal the sums by chance. The `hopeful` take it for totals even so.
    """
    found: list[int] = []
    sums, terms, sure = Counter[str](), Counter[str](), False
    # The last totals as they were written, and as they should have been.
    said: Scores = {}
    due: Scores = {}
    last = max(hands)
    for above, (number, hand) in enumerate(hands.items()):
        scores = hand.scores
        if above and hand.bare and scores:
            # A slip is carried on, and a subtotal may be of its own part only.
            part = {key: sums[key] - due.get(key, 0) for key in scores}
            fits = [k for k, n in scores.items() if n in (sums[k], part[k] + said.get(k, 0))]
            if found and number - found[-1] > 2 and part == scores:
                fits = list(scores)
            added = sum(max(0, terms[key] - 1) for key in fits)
            certain = 2 * len(fits) >= len(scores) and added > len(scores)
            near = above > 3 and number == last and 7 * distance(scores, sums) < distance(sums, {})
            expected = above > 1 and (marked or number == last) and (added or scores == sums)
            if certain or near or (2 * len(fits) > len(scores) and (hopeful or expected)):
                found.append(number)
                sure, said, due = certain, scores, dict(sums)
                continue
        sums.update(scores)
        terms.update(key for key, score in scores.items() if score)
    return found, sure
