"""What each line may be besides a hand, and where another game may begin."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ohhell_desktop.exchange.importer.cells.dates import date_in
from ohhell_desktop.exchange.importer.cells.words import hint_of, numbered
from ohhell_desktop.exchange.importer.drafts import Scores, ranks

from .lines import Line
from .topics import (
    LIKELY,
    POSSIBLE,
    UNLIKELY,
    UNUSUAL,
    Option,
    Options,
    Topic,
    best_first,
    options,
)

# What a line may be, by what its label suggests. It is a hand, or gives the totals so far, or is
# added to or subtracted from them, or has other figures such as the places.
_BY_HINT: dict[str, Options] = {
    "total": options(total=LIKELY, hand=UNLIKELY),
    "subtotal": options(total=LIKELY, hand=UNLIKELY),
    "start": options(add=LIKELY, subtract=UNUSUAL, other=UNLIKELY),
    "penalty": options(subtract=LIKELY, add=POSSIBLE, other=UNUSUAL, total=UNUSUAL),
    "bonus": options(add=LIKELY, hand=POSSIBLE, other=UNUSUAL, total=UNUSUAL),
    "adjustment": options(add=LIKELY, other=UNUSUAL, total=UNUSUAL),
    "hand": options(hand=LIKELY, total=UNUSUAL, other=UNLIKELY),
    "": options(total=POSSIBLE)
    | {choice: Option(POSSIBLE, hunch=True) for choice in ("hand", "other", "add", "subtract")},
}
_FIGURES = options(other=LIKELY) | dict.fromkeys(("hand", "add"), Option(UNLIKELY, hunch=True))


def _text(line: Line) -> str:
    """A line as a question shows it."""
    label = line.label or str(line.number or line.cards or "")
    return f"{label[:30]}: ".removeprefix(": ") + ", ".join(map(str, line.scores.values()))


def _is_marked(line: Line, *, finals: bool) -> bool:
    """Whether a line has something that only a hand has, or only a game's final scores."""
    if line.label:
        return False
    dated = finals and ("date" in line.about or "game" in line.about)
    played = [each for each in line.played.values() if each.bid is not None]
    bids = len(played) > 1 and all((each.bid or 0) < 14 for each in played)
    return line.number is not None or line.cards > 0 or dated or (bids and not _only_bids(line))


def _only_bids(line: Line) -> bool:
    return all(p.points is p.total is None and not p.has_result for p in line.played.values())


def _sum_lines(lines: list[Line]) -> set[int]:
    """The lines that, for most players, sum all the lines above or those since the last break."""
    found, whole, part, count = set(), Counter[str](), Counter[str](), 0
    for at, line in enumerate(lines):
        scores = line.scores
        if not at and len(lines) > 3 and scores == lines[-1].scores:
            continue  # The totals may stand both above and below.
        if count and (_agree(scores, whole) or (count > 1 and _agree(scores, part))):
            found.add(at)
            part, count = Counter(), 0
            continue
        if line.gap or line.notes:
            part, count = Counter(), 0
        whole.update(scores)
        part.update(scores)
        count += 1
    return found


def _agree(scores: Scores, sums: Scores) -> bool:
    same = [score for key, score in scores.items() if score == sums[key]]
    return 2 * len(same) > len(scores) and any(same)


def _ranks(line: Line) -> bool:
    return line.scores == ranks(line.scores, lowest_wins=True)


def _labelled(line: Line) -> Options:
    found = _BY_HINT.get(hint_of(line.label), _FIGURES)
    if hint_of(line.label) == "penalty" and min(line.scores.values(), default=0) < 0:
        return found | options(add=LIKELY, subtract=UNLIKELY)
    return found


def _fills_gap(three: list[Line]) -> bool:
    """Whether the middle line stands where a numbered hand is missing."""
    first, last = three[0].number, three[-1].number
    return len(three) == 3 and first is not None and last == first + 2


def row_topics(lines: list[Line], scores: str) -> Iterator[Topic]:
    """A topic for each line that may be something other than a hand."""
    marked = [_is_marked(line, finals=scores == "final") for line in lines]
    if all(marked):
        return
    sums, bare = _sum_lines(lines), 2 * sum(marked) <= len(lines)
    ends = {0, len(lines), *(at for at, line in enumerate(lines) if line.gap or line.notes)}
    for at, line in enumerate(lines):
        if marked[at] or not (line.scores or any(each.unread for each in line.played.values())):
            continue
        if _fills_gap(lines[max(0, at - 1) : at + 2]):
            found = options(hand=LIKELY, other=UNLIKELY)
        elif line.label:
            found = _labelled(line)
        elif not bare:
            unproved = {"other": Option(UNUSUAL, hunch=True), "add": Option(UNUSUAL, hunch=True)}
            found = options(total=LIKELY, hand=POSSIBLE) | unproved
        elif scores == "total" and at and line.scores != lines[at - 1].scores and not _ranks(line):
            continue
        elif at in sums or (len(lines) > 2 and ends & {at, at + 1, at + 2}):
            last = at + 1 in ends or at + 2 in ends
            found = options(hand=LIKELY, total=1 if last else UNUSUAL)
            found |= {"other": Option(UNUSUAL, hunch=True)} if at + 1 in ends else {}
        else:
            continue
        if at in sums and "total" in found:
            found = {"total": found["total"]} | found
        yield Topic("row", found, (at,), _text(line), line.label or f"row-{line.row}")


def _ladder_ends(sizes: list[int], cards: int) -> bool:
    """Whether these hands make a whole ladder, so that one of `cards` would begin the next."""
    if len(sizes) < 3 or not all(sizes) or cards != sizes[0] or len(set(sizes)) < 3:
        return False
    return abs(sizes[-1] - cards) > 1 or (sizes[-1] == cards and sizes[-2] != cards != sizes[1])


def _falls_back(above: Line, line: Line) -> bool:
    before, after = (sum(map(abs, each.scores.values())) for each in (above, line))
    return 0 < 2 * after < before


def _break_options(above: Line, line: Line, *, ladder_ends: bool, spaced: bool) -> Options:
    """How much speaks against a new game at a line, and against going on."""
    titles = [text for _, text in line.notes if numbered(text)[0] not in ("hand", "cards")]
    signs = []
    if any(date_in(text) or numbered(text)[0] for text in titles):
        signs.append(UNLIKELY)
    if line.gap and (titles or not spaced):
        signs.append(UNUSUAL if titles else POSSIBLE)
    if hint_of(above.label) in ("total", "place", "winner"):
        signs.append(UNUSUAL)
    if ladder_ends:
        signs.append(UNLIKELY)
    if signs:
        return best_first(options(new=LIKELY, same=sum(signs)))
    return options(same=LIKELY, new=POSSIBLE) if titles else {}


def break_topics(lines: list[Line], rows: list[Topic], *, running: bool) -> Iterator[Topic]:
    """A topic for each line at which another game may begin. `rows` are the lines' own topics."""
    spaced = 3 * sum(line.gap for line in lines) > len(lines)
    sums = {topic.places[0] for topic in rows if next(iter(topic.options)) == "total"}
    sizes = [lines[0].cards] if lines[0].cards else []
    for at, (above, line) in enumerate(pairwise(lines), 1):
        ends = _ladder_ends(sizes, line.cards)
        sizes = ([] if ends else sizes) + ([line.cards] if line.cards else [])
        if line.number is not None or (line.label and hint_of(line.label) != "start"):
            continue
        found = _break_options(above, line, ladder_ends=ends, spaced=spaced)
        # In the first few hands, one may well be the sum of the others by chance.
        if not found and at - 1 in sums and at > 4:
            found = options(same=LIKELY, new=LIKELY)
        if not found and running and at > 2 and _falls_back(above, line):
            found = options(same=LIKELY, new=UNUSUAL)
        if found and line.played:
            name = "empty-row" if line.gap and not line.notes else "new-game"
            yield Topic("break", found, (at,), _text(line), name)
