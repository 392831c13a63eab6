"""How a game came out: its totals, whether the lowest wins, and whether it was finished."""

from collections.abc import Iterator

from ohhell_desktop.exchange.importer.cells.words import (
    hint_of,
    says_broken_off,
    says_lowest_wins,
)
from ohhell_desktop.exchange.importer.drafts import Draft, Played, key_of, leaders, ranks
from ohhell_desktop.exchange.importer.questions import Answer, Asker, Question
from ohhell_desktop.exchange.importer.readings.blocks import digest
from ohhell_desktop.exchange.importer.readings.surprise import (
    house_points,
    listed_points,
    recurring,
)
from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind

from .joining import answer
from .scoring import shown_scoring


def _own_scope(draft: Draft) -> str:
    """For a question whose answer holds for no other game."""
    return digest(sorted(draft.totals().items()))


def _drifts(own: list[Played]) -> Iterator[tuple[Played, int]]:
    """How far each of a player's running totals is from the sum of their points."""
    total = 0
    for played in own:
        total += (played.points or 0) + played.start
        if played.total is not None:
            yield played, played.total - total


def keep_stated_totals(draft: Draft, asker: Asker) -> None:
    """Make the totals those that the sheet states, by a start or an adjustment."""
    if any(played.points is None for played in draft.lines()):
        return
    gaps: dict[str, tuple[Played, int]] = {}
    sums = draft.totals()
    for key in sums:
        own = [hand.played[key] for hand in draft.hands if key in hand.played]
        first = [drift for _, drift in _drifts(own[:2])]
        if own[0].total is not None and len(set(first)) == 1:
            own[0].start += first[0]
            sums[key] += first[0]
        stated = draft.stated.get(key, own[-1].total)
        if stated is not None and (gap := stated - sums[key]):
            since = next((played for played, drift in _drifts(own) if drift == gap), own[-1])
            gaps[key] = since, gap
    stated_totals = sums | {key: sums[key] + gap for key, (_, gap) in gaps.items()}
    if 2 * len(gaps) > len(sums) or leaders(sums) != leaders(stated_totals):
        answers = [answer("stated", draft, stated_totals), answer("sums", draft, sums)]
        if asker.ask(Question("totals", "", "totals", _own_scope(draft), answers)) == "sums":
            return
    for played, gap in gaps.values():
        played.adjustment += gap
        played.points = (played.points or 0) + gap
    if gaps:
        names = tuple(draft.names[key] for key in gaps)
        draft.warnings.append(SheetWarning(WarningKind.TOTALS_DIFFER, names=names))


def _named_winners(draft: Draft) -> set[str]:
    """Those whom the sheet puts first, by their places or by name."""
    if (places := draft.places) and draft.places_named:
        return {key for key, place in places.items() if place == min(places.values())}
    texts = [draft.about.get("winner", ""), *(t for _, t in draft.notes if hint_of(t) == "winner")]
    words = {key_of(word.strip(":!.,")) for text in texts for word in (text, *text.split())}
    return words & draft.names.keys()


def _direction(draft: Draft) -> bool | None:
    """Whether the sheet's own winner or words show that the lowest wins, if they show either."""
    totals, named = draft.totals(), _named_winners(draft)
    low, high = (named <= set(leaders(totals, lowest_wins=way)) for way in (True, False))
    if named and low != high:
        return low
    return True if any(says_lowest_wins(text) for _, text in draft.notes) else None


def _looks_like_penalties(draft: Draft) -> bool:
    """Whether the numbers alone suggest that the lowest wins, as places or penalty points do."""
    totals = draft.totals()
    if draft.places and not draft.places_named:
        return draft.places != ranks(totals)
    if draft.finals:
        return totals == ranks(totals, lowest_wins=True) or max(totals.values()) <= len(
            totals
        ) <= sum(totals.values())
    points = [played.points for played in draft.lines() if played.points is not None]
    if any(played.has_result for played in draft.lines()) or not points:
        return False
    if any(played.has_play for played in draft.lines()):
        # With bids alone, a scoring may give most of the points by chance.
        shown, share = shown_scoring(draft)
        return shown is not None and shown.lowest_wins and share < 1
    bits, scoring = listed_points(points)
    return scoring.lowest_wins and bits < 12 + recurring(points, house_points(points))


def settle_direction(drafts: list[Draft], asker: Asker, scope: str) -> None:
    """Find whether the lowest total wins the games of one table."""
    for draft in drafts:
        last = draft.hands[-1].played
        draft.places = draft.places or {k: p.place for k, p in last.items() if p.place is not None}
        if all(played.points is not None for played in draft.lines()):
            draft.lowest_wins = _direction(draft)
    known = {draft.lowest_wins for draft in drafts} - {None}
    if not known and 2 * sum(map(_looks_like_penalties, drafts)) > len(drafts):
        answers = [
            Answer(way, [answer(way, d, d.totals(), lowest_wins=low).winners[0] for d in drafts])
            for way, low in (("highest", False), ("lowest", True))
        ]
        known = {asker.ask(Question("winner", "", "winner", scope, answers)) == "lowest"}
    if len(known) == 1:
        for draft in drafts:
            (draft.lowest_wins,) = known


def settle_ending(draft: Draft, asker: Asker) -> None:
    """A game whose planned hands were not all played was broken off. Spare rows are no plan."""
    if draft.finals or draft.places:
        return
    sizes = [hand.cards for hand in draft.hands]
    said = any(says_broken_off(text) for _, text in draft.notes)
    if said or any(draft.unplayed) or draft.about.get("finished", "").lower() in ("no", "false"):
        draft.finished = False
    whole_ladder = len(set(sizes)) > 2 and (sizes[-1] in (1, sizes[0]) or sizes == sorted(sizes))
    if draft.finished and draft.unplayed and not whole_ladder:
        won = answer("yes", draft, draft.totals(), lowest_wins=bool(draft.lowest_wins))
        question = Question("finished", "", "finished", _own_scope(draft), [won, Answer("no", [])])
        draft.finished = asker.ask(question) == "yes"
    if not draft.finished:
        draft.warnings.append(SheetWarning(WarningKind.BROKEN_OFF))
