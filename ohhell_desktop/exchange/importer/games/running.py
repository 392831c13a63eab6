"""Telling a hand's points from running totals, since sheets call both "Score" or "Total"."""

from itertools import pairwise

from ohhell_desktop.exchange.importer.cells.words import field_of
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind

from .hands import GameRows, HandRows, Played
from .systems import Result, best_fit
from .totals import renumber

# Each player's lines, with the cards of their hands.
Columns = dict[str, list[tuple[Played, int]]]
# Scores that `range_to_step_ratio` so far are running totals. Up to `_STAYS`, they may well be
# points.
RUNS, _STAYS = 1.7, 1.3


def range_to_step_ratio(hands: list[HandRows]) -> float:
    """How much further the scores go than any one hand takes them, as running totals do."""
    reached, steps, last = [0], [0], dict[str, int]()
    for hand in hands:
        for key, played in hand.played.items():
            if (score := played.points if played.total is None else played.total) is not None:
                reached.append(score)
                steps.append(score - last.get(key, 0))
                last[key] = score
    return (max(reached) - min(reached)) / max(1, max(steps) - min(steps))


def put_oldest_first(rows: GameRows, hands: dict[int, HandRows]) -> list[SheetWarning]:
    """Turn round the running totals that grow from the bottom up."""
    layout, order = rows.layout, list(hands.values())[::-1]
    if any(hand.numbered for hand in order) or (
        layout.overrides and not layout.has("total", "score")
    ):
        return []
    if range_to_step_ratio(order) <= _STAYS or range_to_step_ratio(order[::-1]) > 1:
        return []
    rounds = any(field_of(layout.labels[i]) == "hand" for i in layout.places("cards"))
    if rounds and all(hand.cards == number for number, hand in enumerate(order, 1)):
        # They were taken for cards because they count down.
        for hand in order:
            hand.cards = 0
    renumber(hands, order)
    return [SheetWarning(WarningKind.NEWEST_FIRST)]


def settle_points(rows: GameRows, hands: dict[int, HandRows], warnings: list[SheetWarning]) -> None:
    """Leave each hand's own points in `points`, and the sheet's last word in `rows.totals`."""
    if rows.layout.is_own_export and all(
        p.total is None for h in hands.values() for p in h.played.values()
    ):
        return
    columns: Columns = {}
    for hand in hands.values():
        for key, played in hand.played.items():
            columns.setdefault(key, []).append((played, hand.cards))
    lines = [played for own in columns.values() for played, _ in own]
    # Formulas that were saved without their values read as zeros.
    has_points, has_totals = any(p.points for p in lines), any(p.total for p in lines)
    if has_points and has_totals:
        _hold_together(rows, columns)
        return
    if not has_points and not has_totals and not rows.layout.is_own_export and len(hands) > 1:
        for played in lines:
            played.points = played.total = None
        return
    if has_totals:
        for played in lines:
            played.points = played.total
    labelled = None if rows.layout.has("score") else has_totals
    if len(hands) == 1 or not (has_points or has_totals):
        return
    certain = rows.layout.overrides and labelled is not None
    running = labelled if certain else _are_running(rows, hands, columns, labelled)
    if running is None:
        raise SheetError(ImportReason.UNSURE_POINTS, row=rows.row)
    if running:
        for own in columns.values():
            for (played, _), gain in zip(own, _gains(own), strict=True):
                played.points = gain
    if running != bool(labelled):
        warnings.append(
            SheetWarning(WarningKind.RUNNING_TOTALS if running else WarningKind.POINTS_OF_HANDS)
        )


def _hold_together(rows: GameRows, columns: Columns) -> None:
    """Both are written. A total gives the points that are blank, or that leave out a bonus."""
    for key, own in columns.items():
        before = 0
        for played, _ in own:
            if played.total is not None:
                gain = played.total - before
                if played.points is None or gain == played.points + played.bonus:
                    played.points = gain
            before = before + (played.points or 0) if played.total is None else played.total
        if (last := own[-1][0].total) is not None:
            rows.totals.setdefault(key, last)


def _gains(own: list[tuple[Played, int]]) -> list[int]:
    """A running total that is left blank has not changed."""
    totals = [0]
    for played, _ in own:
        totals.append(totals[-1] if played.points is None else played.points)
    return [after - before for before, after in pairwise(totals)]


def _are_running(
    rows: GameRows, hands: dict[int, HandRows], columns: Columns, labelled: bool | None
) -> bool | None:
    written = {key: [played.points or 0 for played, _ in own] for key, own in columns.items()}
    gains = {key: _gains(own) for key, own in columns.items()}
    if stated := {key: total for key, total in rows.totals.items() if key in columns}:
        as_points, as_totals = (
            sum(sum(way[key]) == total for key, total in stated.items()) for way in (written, gains)
        )
        if abs(as_points - as_totals) * 2 > len(stated):
            return as_totals > as_points
    as_is, gained = _explained(columns, written), _explained(columns, gains)
    if as_is != gained and max(as_is, gained) >= 0.9:
        return gained > as_is
    spread = range_to_step_ratio(list(hands.values()))
    if spread >= (1 if labelled else RUNS):
        return True
    if labelled:
        # Against the heading it takes more: totals that keep falling, yet never below zero.
        never_negative = all(score >= 0 for own in written.values() for score in own)
        return False if spread <= 0.75 and never_negative else None
    return False if spread <= (1 if labelled is None else _STAYS) else None


def _explained(columns: Columns, points: dict[str, list[int]]) -> float:
    results = [
        Result(p.bid, p.tricks, p.made, cards, each - p.adjustment, p.bonus, p.wager)
        for key, own in columns.items()
        for (p, cards), each in zip(own, points[key], strict=True)
        if p.bid is not None
    ]
    return best_fit(results)[1] if results else 0
