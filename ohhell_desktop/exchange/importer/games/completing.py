"""Filling in what follows from the rest of a sheet, and refusing what cannot be read."""

from ohhell_desktop.engine.limits import MAX_CARDS, MAX_HANDS, MAX_POINTS
from ohhell_desktop.exchange.importer.cells.values import NO_VALUE
from ohhell_desktop.exchange.importer.drafts import Draft, DraftHand, Played
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind


def check_cells(draft: Draft, *, rescored: bool = False) -> None:
    """Refuse a cell that the game needs and that cannot be read. `rescored` spares the points."""
    for hand in draft.hands:
        _check_range(hand.row, "hand", hand.number, 0, MAX_HANDS)
        _check_range(hand.row, "cards", hand.cards, 0, MAX_CARDS)
        for played in hand.played.values():
            _check_range(played.row, "bid", played.bid, 0, MAX_CARDS)
            _check_range(played.row, "tricks", played.tricks, 0, MAX_CARDS)
            if played.bonus or played.wager:
                _check_range(played.row, "bonus", played.bonus, -MAX_POINTS, MAX_POINTS)
                _check_range(played.row, "wager", played.wager, -MAX_POINTS, MAX_POINTS)
            if played.unread:
                _check_unread(played, *played.unread, rescored=rescored)


def _check_range(row: int, column: str, number: int | None, least: int, most: int) -> None:
    if number is not None and not least <= number <= most:
        raise SheetError(
            ImportReason.OUT_OF_RANGE, row=row, column=column, number=number, least=least, most=most
        )


def _check_unread(played: Played, field: str, text: str, *, rescored: bool) -> None:
    needed = field in ("bid", "tricks", "made", "points") or played.points is None
    worked_out = rescored and played.has_result and field in ("points", "total")
    if field in ("seat", "place", "wager") or worked_out or not needed:
        return
    if text == NO_VALUE:
        raise SheetError(ImportReason.NO_VALUE, row=played.row)
    why = ImportReason.UNSURE_MARK if field == "made" else ImportReason.NOT_A_NUMBER
    raise SheetError(why, row=played.row, column=field, text=text[:20])


def complete(draft: Draft) -> None:
    """Tell blanks that are zeros from those that are not, and leave out hands with no result."""
    if not any(played.points for played in draft.lines()) and not draft.finals:
        # Formulas that were saved without their values read as zeros.
        for played in draft.lines():
            played.points = None if played.has_play else played.points
    if any(played.has_play for played in draft.lines()):
        _settle_blank_play(draft)
        _read_crosses(draft)
        _drop_unfinished(draft)
        for hand in draft.hands:
            _fill_counts(draft, hand)
    else:
        _settle_blank_points(draft)
    draft.hands = [hand for hand in draft.hands if hand.played]
    numbers = [hand.number for hand in draft.hands if hand.number]
    draft.warnings[:0] = [
        SheetWarning(WarningKind.HANDS_MISSING, number)
        for before, number in zip([0, *numbers], numbers, strict=False)
        if number > before + 1 and not draft.finals
    ]


def _settle_blank_points(draft: Draft) -> None:
    """On a sheet that never writes a zero, a blank is one. Elsewhere the player sat out."""
    for hand in draft.hands:
        hand.played = {key: each for key, each in hand.played.items() if each.points is not None}
    never_zero = all(played.points for played in draft.lines())
    playing = [key for key in draft.names if key in draft.totals()]
    for hand in () if draft.finals else draft.hands:
        if hand.played and (never_zero or len(hand.played) < 2) and "player" not in draft.fields:
            hand.played = {
                key: hand.played.get(key) or Played(hand.row, points=0) for key in playing
            }


def _settle_blank_play(draft: Draft) -> None:
    """Somebody with no bid and no tricks sat the hand out, unless no zero is ever written."""
    playing = {key for hand in draft.hands for key, each in hand.played.items() if each.has_play}
    never_zero = not any(0 in (played.bid, played.tricks) for played in draft.lines())
    for hand in draft.hands:
        if (
            never_zero
            and "tricks" in draft.fields
            and any(p.has_result for p in hand.played.values())
        ):
            for key in (key for key in draft.names if key in playing):
                played = hand.played.setdefault(key, Played(hand.row))
                played.tricks = played.tricks if played.has_play else 0
        # Formulas give points even to a column in which nobody played.
        hand.played = {
            key: each
            for key, each in hand.played.items()
            if each.has_play or ((each.points or each.start) and (key in playing or never_zero))
        }


def _read_crosses(draft: Draft) -> None:
    """An x, or a blank, is the opposite of the one kind of mark that the sheet has besides."""
    kinds = {played.made for played in draft.lines()} - {None}
    crosses = any(played.crossed for played in draft.lines())
    for hand in draft.hands if "made" in draft.fields else ():
        begun = hand is not draft.hands[-1] or any(p.has_result for p in hand.played.values())
        for played in hand.played.values():
            unmarked = begun and played.bid is not None and not played.has_result and not crosses
            if len(kinds) == 1 and (played.crossed or unmarked):
                played.made = True not in kinds
            elif played.crossed and played.points is None:
                raise SheetError(ImportReason.UNSURE_MARK, row=played.row, text="x")


def _drop_unfinished(draft: Draft) -> None:
    """Leave out hands with bids and no result. In the last, any points are idle formulas."""
    counted = any(played.has_result for played in draft.lines())
    for index, hand in reversed(list(enumerate(draft.hands))):
        lines, last = hand.played.values(), index == len(draft.hands) - 1
        only_bid = any(p.has_play for p in lines) and not any(p.has_result for p in lines)
        if only_bid and ((last and counted) or all(p.points is None for p in lines)):
            draft.warnings.insert(
                0, SheetWarning(WarningKind.HAND_UNFINISHED, hand.number or index + 1)
            )
            del draft.hands[index]
            if last:
                draft.unplayed.insert(0, hand.cards)
                draft.finished, draft.stated = False, {}


def _fill_counts(draft: Draft, hand: DraftHand) -> None:
    lines = hand.played.values()
    counted = any(played.tricks is not None for played in lines)
    taken = sum(played.tricks or 0 for played in lines)
    bidding = "bid" in draft.fields and any(played.has_play for played in lines)
    never_zero = bidding and not counted and any(played.bid is None for played in lines)
    for played in lines:
        if bidding and played.bid is None and (played.has_result or never_zero):
            played.bid = 0
        if played.made and played.tricks is None:
            played.tricks = played.bid
        if played.has_result or not played.has_play:
            continue
        if counted and hand.cards in (0, taken):
            played.tricks = 0
        elif played.points is None and (counted or all(p.points is None for p in lines)):
            column = "tricks" if "tricks" in draft.fields else "made"
            raise SheetError(ImportReason.MISSING_VALUE, row=played.row, column=column)
    if not hand.cards and counted and taken <= MAX_CARDS:
        hand.cards = taken
