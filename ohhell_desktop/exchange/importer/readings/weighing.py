"""The one place where the evidence against a reading is weighed.

A reading gives every number of a table a role, and each number costs the bits by which it
surprises in that role. A total that is the sum of the points costs nothing, and one that is not
costs much. So the reading that explains most of the sheet's own arithmetic weighs least.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from math import log2

from ohhell_desktop.engine.limits import MAX_CARDS, MAX_HANDS, MAX_PLAYERS, MIN_PLAYERS
from ohhell_desktop.exchange.importer.cells.dates import date_in, time_in
from ohhell_desktop.exchange.importer.cells.values import NO_VALUE, has_number, parts, whole_number
from ohhell_desktop.exchange.importer.cells.words import RESULTS, SCORES, field_of, meaning_of
from ohhell_desktop.exchange.importer.column_map import ColumnMap
from ohhell_desktop.exchange.importer.drafts import Draft, DraftHand, Played, ranks
from ohhell_desktop.exchange.importer.systems import Result, explained

from . import surprise
from .columns import Columns
from .lines import Lines
from .tally import Tally
from .topics import POSSIBLE, UNLIKELY, UNUSUAL

# A reading is clear if every rival with another outcome weighs this much more: 64 to 1.
MARGIN = 6
# A figure that is not what the others make it.
_SLIP = 6
# Something that no game can have, such as a player twice in one hand.
_FAULT = 20
_USUAL_CARDS = 13


def weigh_table(columns: Columns, chosen: ColumnMap, lines: Lines) -> float:
    """The evidence in the columns that no game uses, and in how the rows fall into lines."""
    bits = _FAULT * len(lines.faults) + 1.5 * lines.moved
    bits += sum(UNUSUAL * sum(map(has_number, row.cells)) for row in lines.strays)
    bits += 0 if chosen.has(*SCORES) else UNUSUAL
    for at, (field, _) in enumerate(chosen.meanings):
        heading = columns.layout.headings[at]
        if field in ("seat", "place", "table", "game") or (not field and at in columns.derived):
            bits += 0.3 * len(columns.cells[at])
        elif field in ("", "wager", "start", "title") or _is_repeat(chosen, at):
            bits += _unused_column(columns, at)
        elif field == "hand" and field_of(heading.word or heading.owner) == field:
            bits += UNLIKELY if chosen.has("final") else 0
    return bits


def _is_repeat(chosen: ColumnMap, place: int) -> bool:
    """Whether an earlier column has the same figure of the same player, so that one is lost."""
    meaning = chosen.meanings[place]
    return meaning.field.split("/")[0] in RESULTS and chosen.meanings.index(meaning) < place


@lru_cache(256)
def _unused_column(columns: Columns, place: int) -> float:
    cells = [row.cells[place] for row in columns.layout.sample if row.cells[place]]
    pieces = (piece for cell in cells for piece in parts(cell) or [cell])
    numbers = [number for piece in pieces if (number := whole_number(piece)) is not None]
    expected = meaning_of(columns.layout.headings[place].word) not in ("", "player", *RESULTS)
    # Rows with different dates are seldom one game.
    days = UNUSUAL * max(0, len(set(filter(None, map(date_in, cells)))) - 1)
    return (
        days + surprise.any_column(numbers) + (0 if expected else max(0, len(cells) - len(numbers)))
    )


def weigh_game(tally: Tally) -> float:
    """The evidence in one game's figures, or in a list of final scores."""
    draft = tally.draft
    bits = sum(map(surprise.any_number, tally.loose)) + UNLIKELY * tally.late
    for written, due in tally.checks:
        if written != due:
            bits += POSSIBLE if written is None else _SLIP + surprise.any_number(written - due)
    for hand in draft.hands:
        bits += 0 if MIN_PLAYERS <= len(hand.played) <= MAX_PLAYERS else UNUSUAL
    unread = [played.unread[1] for played in draft.lines() if played.unread]
    bits += sum(UNLIKELY for text in unread if text != NO_VALUE or draft.finals)
    bits += sum(map(_places, draft.hands)) if "place" in draft.fields else 0
    if draft.finals:
        return bits + _final_scores(draft)
    if len(draft.hands) > MAX_HANDS:
        bits += _FAULT * (len(draft.hands) - MAX_HANDS)
    # Few games are over after a hand or two.
    bits += {0: _FAULT, 1: UNLIKELY, 2: UNUSUAL}.get(len(draft.hands), 0)
    bits += _sequence(draft.hands) + _pauses(draft.hands)
    return bits + _counts(draft.hands) + _points(draft)


def _pauses(hands: list[DraftHand]) -> float:
    """The hands of one game seldom begin an hour apart."""
    times = (time_in(hand.about.get("time") or hand.about.get("date", "")) for hand in hands)
    minutes = [60 * each.hour + each.minute for each in times if each]
    return sum(UNUSUAL for a, b in pairwise(minutes) if 60 <= abs(b - a) <= 23 * 60)


def _places(hand: DraftHand) -> float:
    places = {key: each.place for key, each in hand.played.items() if each.place is not None}
    scores = {key: each.total or each.points or 0 for key, each in hand.played.items()}
    if places in (ranks(scores), ranks(scores, lowest_wins=True)):
        return 0
    return sum(map(surprise.any_number, places.values()))


def _final_scores(draft: Draft) -> float:
    by_player = defaultdict(list)
    for hand in draft.hands:
        for key, played in hand.played.items():
            if played.points is not None:
                by_player[key].append(played.points)
    bits = surprise.final_scores(list(by_player.values()))
    # A night has a few games, but a game has one row.
    for above, below in pairwise(draft.hands):
        if all(below.about.get(n) in (None, above.about.get(n)) for n in ("date", "game", "title")):
            bits += POSSIBLE if "game" in draft.fields else 1.5
    bits += sum(UNUSUAL for hand in draft.hands if hand.cards)
    return bits + 0.3 * sum(hand.number is not None for hand in draft.hands)


def _sequence(hands: list[DraftHand]) -> float:
    """Hands are numbered one by one, and their cards go up and down a ladder."""
    numbered = [(at, hand.number) for at, hand in enumerate(hands, 1) if hand.number is not None]
    sizes = [hand.cards for hand in hands if hand.cards]
    bits = 0.0
    for (above, before), (at, number) in pairwise([(0, 0), *numbered]):
        # A hand with a name in place of its number may be counted or not.
        bits += 0.3 if number - before in (1, at - above) else UNUSUAL
    steps = [b - a for a, b in pairwise(sizes)]
    usual = 2 if sum(abs(step) == 2 for step in steps) > len(steps) / 2 else 1
    for last, step in zip([None, *steps], steps, strict=False):
        bits += 0.4 if step == last else 2 if abs(step) in (0, usual) else UNUSUAL
    return bits + (POSSIBLE if sizes else 0) + UNLIKELY * sum(size > MAX_CARDS for size in sizes)


def _count(count: int, cards: int) -> float:
    if 0 <= count <= (cards or _USUAL_CARDS):
        return min(1.3 + 0.6 * count, 0.5 + log2(cards + 1) if cards else UNLIKELY)
    return UNUSUAL + surprise.any_number(count)


def _counts(hands: list[DraftHand]) -> float:
    """Bids are small and near the tricks, which add up to the cards or to some ladder."""
    bits, before = 0.0, None
    for hand in hands:
        taken = None
        for played in hand.played.values():
            bid, tricks = played.bid, played.tricks
            if tricks is not None:
                taken = (taken or 0) + tricks
                bits += _count(tricks, hand.cards)
            elif played.has_result:
                bits += 1
            if bid is not None and tricks is not None and 0 <= bid <= (hand.cards or _USUAL_CARDS):
                bits += 1 if bid == tricks else 1.2 + abs(bid - tricks)
            elif bid is not None:
                bits += _count(bid, hand.cards)
        if taken is not None and hand.cards:
            bits += -2 if taken == hand.cards else _SLIP - 2
        elif taken is not None and before is not None:
            bits += -1 if abs(taken - before) <= 1 else POSSIBLE
        before = taken
    return bits


def _own_points(played: Played) -> int:
    return (played.points or 0) - played.adjustment - played.bonus


def _points(draft: Draft) -> float:
    """Points follow from the bids by a listed scoring, or by some rule, or are like others."""
    scored = [
        (hand.cards, played)
        for hand in draft.hands
        for played in hand.played.values()
        if played.points is not None
    ]
    extras = [n for p in draft.lines() for n in (p.adjustment, p.bonus) if n and not p.note]
    bits = sum(map(surprise.any_number, extras))
    numbers = [_own_points(played) for _, played in scored]
    alone = surprise.hand_points(numbers)
    if not any(played.has_play for _, played in scored):
        return bits + alone
    alike = defaultdict(list)
    for _, played in scored:
        alike[played.bid, played.tricks, played.made].append(_own_points(played))
    first_time = surprise.house_points(numbers)
    by_rule = sum(
        first_time(own[0]) if len(set(own)) == 1 else surprise.recurring(own, first_time)
        for own in alike.values()
    )
    return bits + min(alone, _SLIP + by_rule + 0.2 * len(numbers), _by_a_scoring(scored))


def _by_a_scoring(scored: list[tuple[int, Played]]) -> float:
    results = [
        Result(played.bid or 0, played.tricks, played.made, cards, _own_points(played))
        for cards, played in scored
        if max(abs(played.bid or 0), abs(played.tricks or 0), cards) <= MAX_CARDS
    ]
    fitting = max(explained(results), default=0)
    # Without the tricks, it is still news whether the bid was made and by how much it was missed.
    unknown = sum(
        1 if r.made is not None else 1.8 for r in results if r.tricks is None and not r.made
    )
    return POSSIBLE + unknown + (len(scored) - fitting) * 2 * _SLIP
