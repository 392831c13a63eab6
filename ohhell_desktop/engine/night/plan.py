"""What the organiser of a night decides, and the tables and games that follow from it."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import accumulate
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ohhell_desktop.engine import limits
from ohhell_desktop.engine.game import Game
from ohhell_desktop.engine.ladder import format_ladder
from ohhell_desktop.engine.moves.dealing import new_game
from ohhell_desktop.engine.names import name_key, validate_names
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.jobs import Job

from .draw import Seating, draw_rounds, share_first_deal


class NightPlan(Struct, frozen=True, omit_defaults=True):
    """Who is at a night of several tables, and how they play.

    With an `entry` in cents, everybody pays into a pot, which the places share in the parts that
    `prizes` lists.
    """

    people: Annotated[tuple[str, ...], Meta(max_length=limits.MAX_AT_NIGHT)]
    rules: Rules = Rules()
    table_size: Annotated[int, Meta(ge=limits.MIN_AT_TABLE, le=limits.MAX_PLAYERS)] = 5
    rounds: Annotated[int, Meta(ge=1, le=limits.MAX_ROUNDS)] = 3
    seating: Literal["mixed", "standings"] = "mixed"
    final: bool = False
    entry: Annotated[int, Meta(ge=0, le=limits.MAX_STAKE)] = 0
    prizes: tuple[Annotated[int, Meta(ge=1)], ...] = ()

    @property
    def sizes(self) -> list[int]:
        """How many sit at each table, the larger tables first."""
        people = len(self.people)
        # The nearest whole number, with a half going down.
        nearest = (2 * people + self.table_size - 1) // (2 * self.table_size)
        fewest = max(2, -(-people // self.rules.max_players))
        tables = max(1, min(max(fewest, nearest), people // limits.MIN_AT_TABLE))
        size, larger = divmod(people, tables)
        return [size + 1] * larger + [size] * (tables - larger)

    def checked(self, *, begun: bool = False) -> "NightPlan":
        """Return the plan with its names cleaned, or refuse one that cannot be played.

        Once a night has `begun`, it goes on at one table, or with smaller hands, if it must.
        """
        people, least = len(self.people), limits.MIN_AT_TABLE if begun else limits.MIN_AT_NIGHT
        if not least <= people <= limits.MAX_AT_NIGHT:
            raise Refusal(Why.NIGHT_SIZE, people=people, least=least)
        plan = replace(self, people=validate_names(self.people))
        if not begun:
            plan.rules.sizes(plan.sizes[0])
        plan.games(plan.in_order(plan.people))
        return plan

    def in_order(self, ranked: Sequence[str]) -> Seating:
        """Seat the first of these people at table 1, the next at table 2, and so on."""
        ends = zip(accumulate(self.sizes), self.sizes, strict=True)
        return tuple(tuple(ranked[end - size : end]) for end, size in ends)

    def by_standings(self, ranks: Mapping[str, int], played: Sequence[Seating]) -> Seating:
        """Seat the round after those `played` by people's ranks. Those who have none come last.

        The final is for the best table-full, and for any who share a place with the last of them.
        """
        rank_of = {name_key(name): rank for name, rank in ranks.items()}
        rank = {
            name: rank_of.get(name_key(name), len(ranks) + 1 + at)
            for at, name in enumerate(self.people)
        }
        here = sorted(rank, key=rank.__getitem__)
        seating = self.in_order(here)
        if len(played) >= self.rounds:
            last = rank[here[min(self.table_size, self.sizes[0]) - 1]]
            seating = (tuple(n for n in here if rank[n] <= last)[: self.rules.max_players],)
        return share_first_deal([seating], played, Random(0))[0]

    def draw(self, day: date, played: Sequence[Seating] = ()) -> Job[tuple[Seating, ...]]:
        """Draw the rounds to come, as far as they do not depend on the standings.

        The same people get the same draw all day, so one that was printed beforehand holds.
        """
        drawn = self.rounds if self.seating == "mixed" else 1
        random = Random(f"{day} {self.people}")
        return draw_rounds(self.people, self.sizes, max(0, drawn - len(played)), played, random)

    def rules_for(self, largest: int) -> Rules:
        """The rules, with any hand cut down that a table of this size could not deal."""
        cut = replace(self.rules, ladder=replace(self.rules.ladder, cut=True))
        return self.rules if cut.rungs(largest) == self.rules.rungs(largest) else cut

    def games(self, seating: Seating) -> list[Game]:
        """A new game for each table. All get the hands that the largest table can deal."""
        rules, largest = self.rules, max(map(len, seating))
        rungs = self.rules_for(largest).rungs(largest)
        spelt_out = replace(rules, ladder=replace(rules.ladder, typed=format_ladder(rungs)))
        return [
            new_game(table, rules if rules.rungs(len(table)) == rungs else spelt_out)
            for table in seating
        ]
