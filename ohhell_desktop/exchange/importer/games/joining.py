"""Putting together the tables that hold parts of one game, and leaving out those that repeat it."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from ohhell_desktop.exchange.importer.drafts import Draft, Scores, leaders
from ohhell_desktop.exchange.importer.questions import Answer, Asker, Question
from ohhell_desktop.exchange.importer.readings.tables import Table
from ohhell_desktop.exchange.importer.readings.tally import Tally
from ohhell_desktop.exchange.importer.readings.weighing import MARGIN, weigh_game

_PARTS = {"bid", "tricks", "made", "points", "total"}


class Found(NamedTuple):
    """A game's draft, and the table that it is from."""

    table: Table
    draft: Draft


def whole_games(tables: list[Table], asker: Asker) -> list[Found]:
    """Each game of a file once."""
    games: list[Found] = []
    for table in tables:
        for draft in table.drafts:
            # Within one table, it has been weighed already where the games begin.
            scope = table.scope if draft is table.drafts[0] else ""
            if games and _goes_on(games[-1].draft, draft, asker, scope):
                _append(games[-1].draft, draft)
                continue
            # The bids, the tricks and the points may each have a table.
            while games and (merged := _merged(games[-1].draft, draft)):
                draft = merged
                games.pop()
            games.append(Found(table, draft))
    return (
        list(_without_summaries(games))
        if len({each.draft.finals for each in games}) + len(tables) > 2
        else games
    )


def answer(choice: str, draft: Draft, totals: Scores, *, lowest_wins: bool = False) -> Answer:
    """An answer that gives one game these totals."""
    best = leaders(totals, lowest_wins=lowest_wins)
    return Answer(choice, [(tuple(draft.names[key] for key in best), totals[best[0]])])


def _goes_on(above: Draft, draft: Draft, asker: Asker, scope: str) -> bool:
    """Whether a table's hands follow those of the one above, by their numbers or their cards."""
    last, first = above.hands[-1], draft.hands[0]
    alike = above.about.get("game") == draft.about.get("game") and above.fields == draft.fields
    if draft.finals or not alike or len(last.played.keys() & first.played.keys()) < 2:
        return False
    if last.number is not None:
        return first.number == last.number + 1
    climbs = abs(first.cards - last.cards) <= 1 and first.cards != above.hands[0].cards
    if not (last.cards and climbs and scope) or above.about.get("date") != draft.about.get("date"):
        return False
    both = Counter(draft.totals())
    both.update({} if "total" in draft.fields else above.totals())
    if draft.stated == dict(both) and "total" not in draft.fields:
        return True
    apart = [answer("new", each, each.totals()).winners[0] for each in (above, draft)]
    answers = [
        Answer("new", apart),
        answer("same", draft, {key: both[key] for key in draft.totals()}),
    ]
    subject = f"{first.cards}: " + ", ".join(str(each.points) for each in first.played.values())
    return asker.ask(Question("break", subject, "new-game", scope, answers)) == "same"


def _append(above: Draft, draft: Draft) -> None:
    if "total" in draft.fields and "points" not in draft.fields:
        # Its first running totals were taken for the points of one hand.
        for key, total in above.totals().items():
            first = next((hand.played[key] for hand in draft.hands if key in hand.played), None)
            if first and first.points is not None:
                first.points -= total + first.start
                first.start = 0
    part = draft.stated == draft.totals()
    above.hands += draft.hands
    above.names, above.notes = above.names | draft.names, above.notes + draft.notes
    above.stated, above.places = {} if part else draft.stated, draft.places
    above.unplayed = draft.unplayed


def _merged(above: Draft, draft: Draft) -> Draft | None:
    """The one game that two tables make, if they give different figures for the same hands."""
    if above.finals or draft.finals or len(above.hands) != len(draft.hands):
        return None
    if above.totals().keys() != draft.totals().keys():
        return None
    ours, theirs = (each.fields & _PARTS for each in (above, draft))
    if not ours & theirs and not {"points", "total"} <= ours | theirs:
        return _with_figures(above, draft, {name: name for name in ours})
    # With no heading to say so, what passed for points above may be the bids or the tricks.
    if ours != {"points"} or not all(0 <= (each.points or 0) < 10 for each in above.lines()):
        return None
    ways = [
        _with_figures(above, draft, {"points": name}) for name in sorted({"bid", "tricks"} - theirs)
    ]
    weights = {each: weigh_game(Tally(each)) for each in ways}
    apart = weigh_game(Tally(above)) + weigh_game(Tally(draft))
    best = min(ways, key=weights.__getitem__, default=None)
    return best if best and weights[best] + 2 * MARGIN < apart else None


def _with_figures(above: Draft, draft: Draft, moved: dict[str, str]) -> Draft:
    """A copy of `draft` with figures from above, each `moved` from one field to another."""
    fields = draft.fields | {*moved.values()}
    moved = moved | {"points": "points"} if "total" in moved else moved
    hands = []
    for hand, below in zip(above.hands, draft.hands, strict=True):
        played = {key: copy(each) for key, each in below.played.items()}
        for key, (source, target) in product(hand.played.keys() & played.keys(), moved.items()):
            setattr(played[key], target, getattr(hand.played[key], source))
        cards, about = below.cards or hand.cards, hand.about | below.about
        hands.append(replace(below, cards=cards, about=about, played=played))
    stated = above.stated if "points" in moved.values() else draft.stated
    about, notes = above.about | draft.about, above.notes + draft.notes
    return replace(draft, hands=hands, fields=fields, stated=stated, about=about, notes=notes)


def _without_summaries(games: list[Found]) -> Iterator[Found]:
    """Leave out the tables that only say again how games ended, or add them up."""
    fullest: dict[object, Found] = {}
    with_hands, left_out = any(not each.draft.finals for each in games), set()
    for each in sorted(games, key=lambda e: (e.draft.finals, "bid" not in e.draft.fields)):
        draft = each.draft
        first = fullest.setdefault(frozenset(draft.totals().items()), each).draft
        days = {draft.about.get("date"), first.about.get("date")} - {None}
        again = first.fields != draft.fields and len(days) < 2 and any(draft.totals().values())
        unnamed = draft.fields.isdisjoint(("date", "game", "title")) and len(each.table.drafts) < 4
        if again or (draft.finals and with_hands and unnamed and "hand" not in draft.fields):
            left_out.add(draft)
            each.table.page.passed.append((draft.row, ", ".join(draft.names.values())))
            if again and "date" in draft.about:
                first.about.setdefault("date", draft.about["date"])
    return (each for each in games if each.draft not in left_out)
