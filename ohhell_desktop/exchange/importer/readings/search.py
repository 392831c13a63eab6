"""Finding the lightest reading, and asking where a rival weighs almost as little."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from ohhell_desktop.exchange.importer.drafts import Draft, leaders
from ohhell_desktop.exchange.importer.questions import Answer, Asker, Question
from ohhell_desktop.jobs import Job

from .tally import Tally
from .topics import UNLIKELY, UNUSED, Choices, Option, Topic
from .weighing import MARGIN

# Any number of columns may be these, but only one may be anything else.
_SHARED = UNUSED, "player", "adjustment", "penalty"
_FINAL = "final", "final/place"
_HOPELESS = 2
# The widest margin, which a hunch needs where no totals prove it.
_UNPROVED = 5 * MARGIN
# Once there is a question, readings this far beyond the margin are offered as answers too.
_WORTH_OFFERING = 2 * MARGIN


@dataclass(frozen=True, eq=False)
class Reading:
    """A choice for each topic, the games that they give, and the weight of evidence against it."""

    choices: Choices
    tallies: list[Tally]
    weight: float

    @cached_property
    def results(self) -> list[dict[str, int]]:
        """Each game's totals by name."""
        drafts = [each.draft for each in self.tallies if each.draft.hands]
        return [
            {draft.names[key]: total for key, total in totals.items()}
            for draft in drafts
            for totals in _totals(draft)
        ]

    def answer(self, choice: str) -> Answer:
        winners = [(leaders(totals), totals) for totals in self.results if totals]
        players = tuple(dict.fromkeys(name for totals in self.results for name in totals))
        return Answer(choice, [(tuple(best), totals[best[0]]) for best, totals in winners], players)


def _totals(draft: Draft) -> list[dict[str, int]]:
    """The totals of a game, or of each in a list. Bids with no points are given the usual ones."""
    if draft.finals:
        return [{key: p.points or 0 for key, p in hand.played.items()} for hand in draft.hands]
    totals = draft.totals()
    for hand in draft.hands:
        for key, played in hand.played.items():
            if played.points is None and played.has_play:
                made = played.made or (played.bid or 0) == played.tricks
                usual = 10 + (played.bid or 0) if made else played.tricks or 0
                totals[key] += usual + played.adjustment + played.bonus
    return [totals]


# Gives the games and the weight of their numbers, or None if the choices make no table.
Weigher = Callable[[Choices], tuple[list[Tally], float] | None]


def _is_column(topic: Topic) -> bool:
    return topic.kind in ("column", "player")


def _first_choices(topics: list[Topic], given: Choices) -> Choices:
    """For each topic that is not `given`, the first option that no likelier column has taken."""
    choices = dict(given)
    for topic in sorted(topics, key=lambda each: next(iter(each.options.values())).against):
        taken = {*_FINAL, *choices.values()}.difference(_SHARED) if _is_column(topic) else set()
        choices.setdefault(
            topic, next((each for each in topic.options if each not in taken), UNUSED)
        )
    return {topic: choices[topic] for topic in topics}


def _changed(choices: Choices, topic: Topic, choice: str) -> Iterator[Choices]:
    """The choices with one changed. A column that had that meaning takes another."""
    holders = [each for each, held in choices.items() if held == choice and _is_column(each)]
    if choice in _SHARED or not _is_column(topic) or not holders:
        yield choices | {topic: choice}
        return
    taken = {*_FINAL, *choices.values()}.difference(_SHARED, [choices[topic]])
    for other in holders[0].options:
        if other not in taken:
            yield choices | {topic: choice, holders[0]: other}


def _neighbours(choices: Choices, topic: Topic) -> Iterator[Choices]:
    # Final scores leave most other columns idle, so they have a search of their own.
    for choice in () if choices[topic] in _FINAL else topic.options:
        if choice not in (*_FINAL, choices[topic]):
            yield from _changed(choices, topic, choice)


def _starts(topics: list[Topic]) -> Iterator[Choices]:
    """The choices to set out from, since single changes may not lead from one to another."""
    first = _first_choices(topics, {})
    yield first
    # A game in three parts is no better for joining only two of them.
    breaks = [each for each in topics if "same" in each.options]
    yield first | {each: "same" for each in breaks if each.options["same"].against <= UNLIKELY}
    # Scores are mostly the last of a player's columns.
    scores = [topic for topic in topics if {"points", "total"} <= topic.options.keys()]
    for fields in ("points",), ("total",), ("points", "total"):
        if len(scores) >= len(fields):
            yield _first_choices(topics, dict(zip(scores[-len(fields) :], fields, strict=True)))
    for topic in topics:
        for choice in topic.options:
            if choice in _FINAL:
                idle = {each: UNUSED for each in scores if UNUSED in each.options}
                yield _first_choices(topics, idle | {topic: choice})
            elif "/" in choice:
                yield first | {topic: choice}


def explore(topics: list[Topic], weigh: Weigher, rival: float = inf) -> Job[list[Reading]]:
    """Change one choice at a time while that lightens the reading. Gives all tried, best first.

    It does not set out from a reading that is far heavier than another, or than a `rival`'s weight.
    With no rival it always sets out from the first choices, of which one alone may be far off.
    """
    tried: dict[tuple[str, ...], Reading] = {}

    def reading(choices: Choices) -> Reading:
        if (key := tuple(choices.values())) not in tried:
            tallies, weight = weigh(choices) or ([], inf)
            weight += sum(t.options.get(c, Option(0)).against for t, c in choices.items())
            tried[key] = Reading(choices, tallies, weight)
        return tried[key]

    starts = [*map(reading, _starts(topics))]
    for start in sorted(starts, key=lambda each: each.weight):
        best, before = start, None
        lightest = min(rival, *(each.weight for each in tried.values()))
        if start.weight > _HOPELESS * lightest + 30 and (start is not starts[0] or rival < inf):
            continue
        while best is not before:
            before = best
            for topic in topics:
                yield 0
                near = map(reading, _neighbours(best.choices, topic))
                best = min([best, *near], key=lambda each: each.weight)
    return sorted((each for each in tried.values() if each.weight < inf), key=lambda e: e.weight)


def _margin(topic: Topic, best: Reading) -> float:
    """By how much the best reading must beat those that choose otherwise for a topic."""
    choice = best.choices[topic]
    if not topic.options.get(choice, Option(0)).hunch:
        return MARGIN
    if choice == "other" and any(tally.ranked for tally in best.tallies):
        return MARGIN
    if all(tally.proved for tally in best.tallies):
        return 2 * MARGIN if topic.kind == "player" else MARGIN
    return _UNPROVED


def _doubt(readings: list[Reading]) -> tuple[Topic, list[Reading]] | None:
    """The topic to ask about, if there is one, with the readings that are worth offering."""
    best = readings[0]
    # Results take long to work out, and no reading beyond this could be offered.
    heaviest = best.weight + _UNPROVED + _WORTH_OFFERING
    near = (each for each in readings[1:] if each.weight < heaviest)
    rivals = [each for each in near if each.results != best.results and each.results]
    for rival in rivals:
        for topic, choice in best.choices.items():
            limit = best.weight + _margin(topic, best)
            if rival.choices[topic] != choice and rival.weight < limit:
                return topic, [best, *(e for e in rivals if e.weight < limit + _WORTH_OFFERING)]
    return None


def _question(topic: Topic, readings: list[Reading], scope: str) -> Question:
    offered: dict[str, Reading] = {}
    for each in readings:
        if all(each.results != other.results for other in offered.values()):
            offered.setdefault(each.choices[topic], each)
    # The name must be safe to type between quotation marks.
    kind, name = topic.kind, re.sub(r"[^\w ]+", "-", topic.name).strip("-") or topic.kind
    if kind == "column" and offered.keys() <= {"points", "total", "final"}:
        kind = name = "scores"
    elif kind == "player" and "player" not in offered:
        kind = "column"
    answers = [offered[choice].answer(choice) for choice in topic.options if choice in offered]
    return Question(kind, topic.subject, name, scope, answers)


def first_weight(topics: list[Topic], weigh: Weigher) -> float:
    """The weight of the numbers under the best of the choices that a search begins from."""
    return min((weigh(choices) or ([], inf))[1] for choices in _starts(topics))


def settle(topics: list[Topic], weigh: Weigher, asker: Asker, scope: str) -> Job[Reading | None]:
    """The one reading that is clear, or that the user's answers leave. None if there is none."""
    while readings := (yield from explore(topics, weigh)):
        if (doubt := _doubt(readings)) is None:
            return readings[0]
        topic, offered = doubt
        choice = asker.ask(_question(topic, offered, scope))
        settled = replace(topic, options={choice: Option(-MARGIN)})
        topics = [settled if each is topic else each for each in topics]
    return None
