"""Telling from the numbers alone which of a player's columns is which."""

from itertools import accumulate, pairwise
from statistics import mean

from ohhell_desktop.exchange.importer.cells.values import is_empty, parts, try_parse_int
from ohhell_desktop.exchange.importer.cells.words import is_mark

from .column_map import ColumnMap, Meaning
from .headings import NUMBER, mostly

# The same place of every player, by hand and then by player.
Slot = list[list[int | None]]
_MOST_CARDS = 17


def settle(layout: ColumnMap, rows: list[list[str]]) -> bool:
    """Give every `NUMBER` its field. False, and nothing is given, where the numbers do not say."""
    owned: dict[str, list[int]] = {}
    for index in layout.places(NUMBER):
        owned.setdefault(layout.meanings[index].player, []).append(index)
    places: dict[tuple[int, int], list[int]] = {}
    for own in owned.values():
        for index in own:
            depth = index // layout.width
            nth = sum(other < index and other // layout.width == depth for other in own)
            places.setdefault((depth, nth), []).append(index)
    names: dict[tuple[int, int, int], str] = {}
    slots: dict[tuple[int, int, int], Slot] = {}
    for place, indexes in sorted(places.items()):
        texts = [row[i] for row in rows for i in indexes if not is_empty(row[i])]
        if not texts or len(indexes) < 2:
            continue
        if mostly(texts, is_mark):
            names[*place, 0] = "made"
        elif mostly(texts, parts):
            for part in range(max(len(parts(text)) for text in texts)):
                slots[*place, part] = [
                    [try_parse_int("".join(parts(row[i])[part : part + 1])) for i in indexes]
                    for row in rows
                ]
        else:
            slots[*place, 0] = [[try_parse_int(row[i]) for i in indexes] for row in rows]
    cards = [try_parse_int(row[i]) for i in layout.places("cards")[:1] for row in rows]
    known = {meaning.field for meaning in layout.meanings if meaning.player} | {*names.values()}
    fields = _fields(list(slots.values()), cards, known)
    if fields is None:
        return False
    names |= dict(zip(slots, fields, strict=True))
    layout.guessed = bool(set(names.values()) - {"score"})
    for place, indexes in places.items():
        name = "/".join(name for at, name in names.items() if at[:2] == place)
        for index in indexes:
            layout.meanings[index] = Meaning(name, layout.meanings[index].player)
    return True


def _sums(slot: Slot) -> list[int]:
    return [sum(filter(None, hand)) for hand in slot]


def _are_counts(slot: Slot, cards: list[int | None]) -> bool:
    """Whether these can be bids or tricks, a slip or two aside."""
    limits = [size or _MOST_CARDS for size in cards or [None] * len(slot)]
    numbers = [(n, most) for hand, most in zip(slot, limits, strict=True) for n in hand if n]
    fits = sum(0 < number <= most for number, most in numbers)
    return (
        fits >= 0.95 * len(numbers)
        and mean(_sums(slot)) <= 2 * mean(limits)
        and (bool(cards) or sum(n >= 10 for n, _ in numbers) <= 0.1 * len(numbers))
    )


def _adding_up(slot: Slot, cards: list[int | None]) -> float:
    """In what share of the hands these add up to the cards, or to some ladder."""
    sums = _sums(slot)
    if cards:
        played = [total == size for total, size in zip(sums, cards, strict=True) if total]
    else:
        played = [abs(a - b) <= 1 for a, b in pairwise(filter(None, sums))]
    return mean(played) if played else 0


def _runs(points: Slot, totals: Slot) -> bool:
    agree = [
        total == running
        for own, written in zip(zip(*points, strict=True), zip(*totals, strict=True), strict=False)
        for running, total in zip(accumulate(n or 0 for n in own), written, strict=True)
        if total is not None
    ]
    return bool(agree) and mean(agree) > 0.6


def _fields(slots: list[Slot], cards: list[int | None], known: set[str]) -> list[str] | None:
    if len(slots) == 1 and known <= {NUMBER, "player"}:
        return ["score"]
    wanted = [name for name in ("bid", "tricks") if name not in known]
    counts = [i for i, slot in enumerate(slots) if _are_counts(slot, cards)][: len(wanted)]
    fit = [_adding_up(slots[i], cards) for i in counts]
    if len(counts) == 2:
        if max(fit) < 0.7:
            return None
        # Where both add up, bids are written before tricks.
        wanted = wanted[::-1] if fit[0] > fit[1] else wanted
    elif len(counts) == 1 and len(wanted) == 2:
        wanted = ["tricks" if fit[0] == 1 and cards and "made" not in known else "bid"]
    fields = dict(zip(counts, wanted, strict=False))
    match [i for i in range(len(slots)) if i not in counts]:
        case []:
            pass
        case [only] if not {"points", "total"} <= known:
            fields[only] = (
                "total" if "points" in known else "points" if "total" in known else "score"
            )
        case [first, second] if _runs(slots[first], slots[second]):
            fields |= {first: "points", second: "total"}
        case [first, second] if _runs(slots[second], slots[first]):
            fields |= {first: "total", second: "points"}
        case _:
            return None
    return [fields[i] for i in range(len(slots))]
