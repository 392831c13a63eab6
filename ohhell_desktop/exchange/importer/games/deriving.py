"""Filling in what follows from the rest of a sheet: blank zeros, marks, cards and points."""

from collections.abc import Iterator

from ohhell_desktop.engine.ladder import check_hand_count
from ohhell_desktop.engine.limits import MAX_CARDS
from ohhell_desktop.exchange.importer.cells.values import IN_PORTUGUESE, is_portuguese
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind

from .grouped_by_date import check_are_hands
from .hands import GameRows, HandRows, Played
from .running import put_oldest_first, settle_points
from .totals import take_off_totals


def lines_of(hands: dict[int, HandRows]) -> Iterator[Played]:
    return (played for hand in hands.values() for played in hand.played.values())


def _has_points(played: Played) -> bool:
    return played.points is not None or played.total is not None or played.blank


def complete_hands(rows: GameRows, warnings: list[SheetWarning]) -> dict[int, HandRows]:
    """The hands that were played to their end. None are left of a sheet that was never used."""
    hands = dict(sorted(rows.hands.items()))
    if not rows.layout.is_own_export:
        _drop_spoilt(rows, hands)
        _read_suits(rows, hands)
        warnings += take_off_totals(rows, hands)
        warnings += put_oldest_first(rows, hands)
        warnings += check_are_hands(rows, list(hands.values()))
        _drop_empty_seats(rows, hands)
        _fill_blank_players(rows, hands)
    for hand in hands.values():
        # Somebody who sat the hand out, or a hand that was never dealt.
        hand.played = {k: p for k, p in hand.played.items() if p.has_play or _has_points(p)}
    hands = {number: hand for number, hand in hands.items() if hand.played}
    if not rows.layout.is_own_export:
        _drop_unplayed(rows, hands)
        _read_marks(rows, hands)
    for number, hand in list(hands.items()):
        if not any(p.has_result or _has_points(p) for p in hand.played.values()) or (
            "tricks" in rows.fields[next(iter(hand.played))] and _only_bid(hand, hands, rows)
        ):
            warnings.append(SheetWarning(WarningKind.HAND_UNFINISHED, number))
            del hands[number]
        elif len(hand.played) < 2:
            raise SheetError(ImportReason.LONE_PLAYER, row=hand.row, hand=number)
        else:
            if number > 1 and number - 1 not in rows.hands:
                warnings.insert(0, SheetWarning(WarningKind.HANDS_MISSING, number))
            _fill_counts(rows, hand)
    if hands:
        check_hand_count(len(hands))
        settle_points(rows, hands, warnings)
    if (
        len(hands) > 1
        and not rows.layout.is_own_export
        and not any(p.has_play for p in lines_of(hands))
    ):
        # Running totals that only stand still have become zeros by now.
        _drop_unplayed(rows, hands)
    return hands


def _drop_spoilt(rows: GameRows, hands: dict[int, HandRows]) -> None:
    layout = rows.layout
    for name in sorted(rows.spoilt):
        rows.table.unused += [layout.labels[i % layout.width] for i in layout.places(name)]
        for played in lines_of(hands):
            setattr(played, name, None if name == "total" else 0)


def _read_suits(rows: GameRows, hands: dict[int, HandRows]) -> None:
    if rows.portuguese or any(is_portuguese(label) for label in rows.layout.labels):
        for hand in hands.values():
            hand.trump = IN_PORTUGUESE.get(hand.trump, hand.trump)


def _only_bid(hand: HandRows, hands: dict[int, HandRows], rows: GameRows) -> bool:
    """The last hand, with bids and no tricks: its points are a spreadsheet's idle formulas."""
    lines = hand.played.values()
    if (
        rows.layout.is_own_export
        or any(p.has_result for p in lines)
        or hand is not hands[max(hands)]
    ):
        return False
    return any(p.bid is not None for p in lines) and any(p.has_result for p in lines_of(hands))


def _drop_empty_seats(rows: GameRows, hands: dict[int, HandRows]) -> None:
    """Formulas give points to a column in which nobody played."""
    lines = [(key, played) for hand in hands.values() for key, played in hand.played.items()]
    if any(played.bid == 0 for _, played in lines):
        empty = rows.names.keys() - {key for key, played in lines if played.has_play}
        for key in [key for key in rows.names if key in empty and "bid" in rows.fields[key]]:
            rows.table.unused.append(rows.names[key])
            for hand in hands.values():
                hand.played.pop(key, None)


def _fill_blank_players(rows: GameRows, hands: dict[int, HandRows]) -> None:
    """On a sheet that never writes a zero, or has points alone, a blank is a zero."""
    lines = list(lines_of(hands))
    with_play = any(p.has_play for p in lines)
    if rows.finals or (with_play and any(0 in (p.bid, p.tricks) for p in lines)):
        return
    playing = {
        k for h in hands.values() for k, p in h.played.items() if p.has_play or _has_points(p)
    }
    if with_play and not all("tricks" in rows.fields[key] for key in playing):
        return
    for hand in hands.values():
        if any(p.has_result if with_play else _has_points(p) for p in hand.played.values()):
            for key in rows.names:
                if key in playing and (key in hand.played or rows.columns[key]):
                    played = hand.played.setdefault(key, Played(hand.row))
                    if with_play and not played.has_play:
                        played.bid = 0 if "bid" in rows.fields[key] else None
                        played.tricks = 0
                    elif not with_play and not _has_points(played):
                        played.blank = True


def _drop_unplayed(rows: GameRows, hands: dict[int, HandRows]) -> None:
    """A prepared sheet's formulas give everybody the same for a hand that was never dealt."""
    with_play = any(p.has_play for p in lines_of(hands))
    while hands:
        last, *before = [hands[number] for number in sorted(hands)[:-3:-1]]
        lines = last.played.items()
        if any(played.has_play for _, played in lines):
            return
        was = before[0].played if before else {}
        gains = {
            (p.points or p.total or 0) - (was[k].points or was[k].total or 0) if k in was else None
            for k, p in lines
        }
        points = {p.total if p.points is None else p.points for _, p in lines}
        if not (points <= {0, None} or (with_play and 1 in (len(points), len(gains)))):
            return
        hands.popitem()
        if not rows.layout.transposed:
            rows.page.passed.append((last.row, " ".join(str(each or 0) for each in points)))


def _read_marks(rows: GameRows, hands: dict[int, HandRows]) -> None:
    """An x, or a blank, is the opposite of the one kind of mark that the sheet has besides."""
    lines = list(lines_of(hands))
    kinds = {played.made for played in lines} - {None}
    crosses = any(played.crossed for played in lines)
    for hand in hands.values():
        marked = any(played.has_result for played in hand.played.values())
        begun = marked or hand is not hands[max(hands)]
        for key, played in hand.played.items():
            unmarked = "made" in rows.fields[key] and not played.has_result and begun
            if len(kinds) == 1 and (played.crossed or (unmarked and not crosses)):
                played.made = True not in kinds
            elif played.crossed and not _has_points(played):
                raise SheetError(ImportReason.UNSURE_MARK, row=played.row, text="x")


def _fill_counts(rows: GameRows, hand: HandRows) -> None:
    lines = hand.played.values()
    if hand.cards and all(p.bid is not None and p.tricks is not None for p in lines):
        return
    counted = any(played.tricks is not None for played in lines)
    taken = sum([played.tricks or 0 for played in lines])
    for key, played in hand.played.items():
        blank_bid = (
            played.bid is None and "bid" in rows.fields[key] and not rows.layout.is_own_export
        )
        if blank_bid and any(p.has_play for p in lines) and not hand.kinds:
            played.bid = 0
        if played.has_result or (rows.layout.is_own_export and _has_points(played)):
            continue
        if counted and hand.cards in (0, taken):
            played.tricks = 0
        elif counted or not any(map(_has_points, lines)):
            column = "tricks" if "tricks" in rows.fields[key] else "made"
            raise SheetError(ImportReason.MISSING_VALUE, row=played.row, column=column)
    for played in lines:
        if played.made and played.tricks is None:
            played.tricks = played.bid
    if not hand.cards and counted and not rows.layout.is_own_export and taken <= MAX_CARDS:
        hand.cards = taken
