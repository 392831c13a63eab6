"""A sheet's own points are the truth: a scoring is found for them, or they stay as written."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from ohhell_desktop.engine import Game, Scoresheet
from ohhell_desktop.engine.game import Entry, Hand
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.engine.scoring.hand_points import entry_needing_count, hand_points
from ohhell_desktop.engine.scoring.systems import Scoring
from ohhell_desktop.exchange.importer.drafts import Draft, Played
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.systems import (
    CANDIDATES,
    ENOUGH,
    Result,
    best_fit,
    fitting_counts,
    points_for,
    possible_counts,
)
from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind


def _result(played: Played, cards: int) -> Result:
    points = (played.points or 0) - played.adjustment
    return Result(
        played.bid or 0, played.tricks, played.made, cards, points, played.bonus, played.wager
    )


def _bids(draft: Draft) -> Iterator[tuple[Played, Result]]:
    for hand in draft.hands:
        for played in hand.played.values():
            if played.bid is not None:
                yield played, _result(played, hand.cards)


def shown_scoring(draft: Draft) -> tuple[Scoring | None, float]:
    """The scoring that gives enough of the written points, if any, and the share that it gives."""
    results = [result for played, result in _bids(draft) if played.points is not None]
    found, share = best_fit(results) if results else (None, 0)
    return found if share >= ENOUGH else None, share


def find_scoring(draft: Draft, given: Scoring | None) -> Scoring | None:
    """The `given` one, or the one that the points show. None where nothing explains them."""
    _fill_blank_points(draft)
    if not given and all(played.points is None for played in draft.lines()):
        given = _giving_totals(draft)
    found, _ = shown_scoring(draft)
    # Whether a bid was made is for the sheet's own scoring to say, whatever is chosen now.
    if own := found or given:
        _find_made(draft, own)
    if scoring := given or found:
        _add_bonuses(draft, scoring, found or scoring)
    return scoring


def _giving_totals(draft: Draft) -> Scoring:
    """For a sheet with no points: the scoring that gives the totals below its bids and tricks."""
    for scoring in CANDIDATES if draft.stated else ():
        totals = Counter(draft.totals())
        for hand in draft.hands:
            for key, played in hand.played.items():
                counts = possible_counts(result := _result(played, hand.cards)) or [0]
                totals[key] += points_for(scoring, result, counts[0]) + played.adjustment
        if dict(totals) == draft.stated:
            return scoring
    raise SheetError(ImportReason.SCORING_UNKNOWN)


def _fill_blank_points(draft: Draft) -> None:
    """Among points that are written, a blank is nothing won, unless the bid was made."""
    # A column that was never filled in says nothing.
    kept = {k for hand in draft.hands for k, p in hand.played.items() if p.points is not None}
    for hand in draft.hands:
        if any(played.points is not None for played in hand.played.values()):
            for key, played in hand.played.items():
                made = played.bid is not None and played.bid == played.tricks
                if played.points is None and not made and (key in kept or played.tricks is None):
                    played.points = played.adjustment


def _find_made(draft: Draft, scoring: Scoring) -> None:
    for played, result in _bids(draft):
        if played.tricks is None and played.points is not None:
            outcomes = {count == played.bid for count in fitting_counts(scoring, result)}
            if len(outcomes) == 1:
                played.made = outcomes.pop()
                played.tricks = played.bid if played.made else None


def _add_bonuses(draft: Draft, scoring: Scoring, own: Scoring) -> None:
    """A bonus that the formula does not know is the keeper's, unless it is a made bid's."""
    for played, result in () if scoring.mentions("bonus") else _bids(draft):
        if played.bonus:
            if played.points is None or not fitting_counts(own, result._replace(bonus=0)):
                played.adjustment += played.bonus
            played.bonus = 0


def _written(hand: Hand, points: list[int]) -> Hand:
    entries = zip(hand.entries, points, strict=True)
    return replace(hand, entries=tuple(replace(e, points=p - e.adjustment) for e, p in entries))


def _scorable(game: Game, index: int) -> bool:
    hand = game.hands[index]
    if not (hand.cards and hand.all_counted) or hand.dealer is None:
        return False
    return True not in [entry.missed for entry in hand.entries] or not entry_needing_count(
        game, index
    )


def _entered(hand: Hand, entry: Entry, points: int) -> Result:
    return Result(
        entry.bid or 0, entry.tricks, entry.made, hand.cards, points, entry.bonus, entry.wager
    )


def _by_formula(game: Game, index: int, entry: Entry) -> int:
    """For a hand that the engine cannot score, since it lacks the cards or somebody's count."""
    hand, scoring = game.hands[index], game.rules.scoring
    result = _entered(hand, entry, 0)
    points = {points_for(scoring, result, count) for count in possible_counts(result)}
    if len(points) != 1 or entry.bid is None or (not hand.cards and scoring.mentions("cards")):
        raise Refusal(Why.NEEDS_COUNT, name=game.player(entry.player).name, hand=index + 1)
    return points.pop() + entry.adjustment


def _fits(game: Game, hand: Hand, stated: list[int | None]) -> bool:
    """Whether some count of tricks gives each bid the points that are written for it."""
    return all(
        fitting_counts(game.rules.scoring, _entered(hand, entry, points - entry.adjustment))
        for entry, points in zip(hand.entries, stated, strict=True)
        if points is not None and entry.bid is not None
    )


def with_points(
    game: Game, points: list[list[int | None]], numbers: list[int], *, explained: bool, chosen: bool
) -> tuple[Game, list[SheetWarning]]:
    """Give a game the sheet's `points` for each entry. `numbers` are the hands' in the file.

    A hand keeps them as written where the scoring gives others, unless that was `chosen`.
    """
    warnings = []
    for index, hand in enumerate(game.hands):
        if explained and _scorable(game, index):
            continue
        whole = [
            _by_formula(game, index, entry) if each is None and explained else each or 0
            for entry, each in zip(hand.entries, points[index], strict=True)
        ]
        game = game.with_hand(index, _written(hand, whole))
        overruled = chosen and hand.started and None not in points[index]
        if overruled or (explained and not _fits(game, hand, points[index])):
            warnings.append(SheetWarning(WarningKind.POINTS_KEPT, numbers[index]))
    # Only streaks need the whole game worked out, which takes twice as long.
    sheet = Scoresheet(game) if game.rules.scoring.streaks.counted else None
    for index, hand in enumerate(game.hands):
        if sheet:
            computed = [sheet.rows[index].scores[entry.player].points for entry in hand.entries]
        else:
            plain = zip(hand.entries, hand_points(game.rules, hand, index), strict=True)
            computed = [each + entry.adjustment for entry, each in plain]
        if computed == points[index]:
            continue
        theirs = [
            own if each is None else each for own, each in zip(computed, points[index], strict=True)
        ]
        if theirs != computed:
            warnings.append(
                SheetWarning(
                    WarningKind.POINTS_DIFFER if chosen else WarningKind.POINTS_KEPT, numbers[index]
                )
            )
            if not chosen:
                game = game.with_hand(index, _written(hand, theirs))
                # Streaks pass over a written hand, so the later ones may change.
                sheet = sheet and Scoresheet(game, sheet)
    if not explained and any(e.bid is not None for hand in game.hands for e in hand.entries):
        warnings.append(SheetWarning(WarningKind.NO_SCORING_FITS))
    return game, warnings
