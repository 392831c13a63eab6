"""A random mix of all that a family does to its library, checked against a plain model of it."""

from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random

import pytest

from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.library.statistics import Period
from tests.scorekeeping.home import totals

CARDS, STAKE = (2, 1), 5
HOUR = timedelta(hours=1)
# Two moments in UTC at which clocks change, and how far ahead they are before and after.
CLOCK_CHANGES = (datetime(2025, 3, 30, 1), 1, 2), (datetime(2025, 10, 26, 1), 2, 1)


@dataclass
class Played:
    """A game as the model has it. Each hand is a bid and a count of tricks for every seat."""

    names: list
    hands: list = field(default_factory=list)
    started: datetime = None
    deleted: bool = False

    @property
    def night(self):
        return (self.started - 6 * HOUR).date()

    @property
    def totals(self):
        return [
            sum(took[seat] + (10 if bids[seat] == took[seat] else 0) for bids, took in self.hands)
            for seat in range(len(self.names))
        ]

    @property
    def money(self):
        """Everybody settles the difference with everybody else."""
        return [STAKE * sum(own - other for other in self.totals) for own in self.totals]


class Family:
    def __init__(self, home, seed):
        self.home, self.random = home, Random(seed)
        self.change = CLOCK_CHANGES[seed % 2]
        self.utc = self.change[0] - 9 * HOUR
        self.names, self.unused = ["Ann", "Bob", "Cara", "Dave", "Eve"], iter(range(999))
        self.games, self.merged, self.sheets, self.copies = {}, {}, [], []
        self.wait()

    def listed(self):
        return {key: game for key, game in self.games.items() if game.hands and not game.deleted}

    def finished(self):
        return [game for game in self.listed().values() if len(game.hands) == len(CARDS)]

    def person(self, name):
        return self.merged.get(name, name)

    def people(self):
        return sorted({self.person(name) for game in self.listed().values() for name in game.names})

    def wait(self):
        self.utc += timedelta(minutes=self.random.randrange(5, 70), seconds=7)
        moment, before, after = self.change
        self.home.now = self.utc + HOUR * (before if self.utc < moment else after)

    def begin(self):
        by_person = {self.person(name): name for name in self.random.sample(self.names, 4)}
        names = list(by_person.values())[: self.random.choice((2, 3))]
        if len(names) > 1:
            rules = {"stake": STAKE, "settling": "pairs", "hook": False, "ties": "shared"}
            self.games[self.home.begin(names, "2,1", **rules)] = Played(names)

    def play(self):
        game = self.games.get(self.home.archive.open_id)
        if game is None or len(game.hands) == len(CARDS):
            self.begin()
            return
        cards, seats = CARDS[len(game.hands)], range(len(game.names))
        won = Counter(self.random.choices(seats, k=cards))
        hand = [self.random.randint(0, cards) for _ in seats], [won[seat] for seat in seats]
        # The first seat deals first, and the dealer is asked last.
        order = [(len(game.hands) + 1 + seat) % len(seats) for seat in seats]
        self.home.type(numbers[seat] for numbers in hand for seat in order)
        game.hands.append(hand)
        game.started = game.started or self.home.now

    def rename(self):
        if people := self.people():
            old, new = self.random.choice(people), f"Name{next(self.unused)}"
            self.home.archive.rename_person(old, new)
            for names in [self.names, *(game.names for game in self.games.values())]:
                names[:] = [new if name == old else name for name in names]
            self.merged = {name: new if to == old else to for name, to in self.merged.items()}

    def merge(self):
        if len(people := self.people()) < 2:
            return
        pair = gone, kept = self.random.sample(people, 2)
        if not any({*pair} <= {*map(self.person, game.names)} for game in self.games.values()):
            self.home.archive.merge_people(gone, kept)
            self.merged = {name: kept if to == gone else to for name, to in self.merged.items()}
            self.merged[gone] = kept
            self.names.append(f"Name{next(self.unused)}")

    def delete_or_bring_back(self):
        if begun := [key for key, game in self.games.items() if game.hands]:
            game = self.games[key := self.random.choice(begun)]
            game.deleted = not game.deleted
            self.home.archive.set_deleted([key], game.deleted)

    def export(self):
        if ids := [key for key in self.listed() if self.random.random() < 0.5]:
            self.sheets.append((ids, self.home.export(ids, self.random.choice(["rows", "sheet"]))))

    def import_an_export(self):
        """However old it is, it only brings back what was deleted."""
        if self.sheets:
            ids, text = self.random.choice(self.sheets)
            verdicts = self.home.take_in(text, f"sheet{next(self.unused)}.csv")
            assert {*verdicts} <= {"KNOWN", "OUTDATED", "DELETED"}
            assert verdicts.count("DELETED") == sum(self.games[key].deleted for key in ids)
            for key in ids:
                self.games[key].deleted = False

    def back_up(self):
        if self.games:
            run_job(self.home.recovery.back_up())
            assert run_job(self.home.recovery.find_missing_games()) is None

    def restart(self):
        self.home.restart()

    def copy_library(self):
        if self.games:
            self.copies.append(
                (self.home.copy_library(str(next(self.unused))), deepcopy(self.games))
            )

    def put_an_older_library_back(self):
        if not self.copies:
            return
        backup = run_job(self.home.recovery.back_up())
        path, then = self.copies.pop(self.random.randrange(len(self.copies)))
        self.home.restart(path)
        if any(key not in then or then[key].hands != g.hands for key, g in self.listed().items()):
            assert run_job(self.home.recovery.find_missing_games()).source == backup
        run_job(self.home.recovery.restore(backup))
        # A restore deletes nothing.
        for key, game in then.items():
            self.games[key].deleted &= game.deleted

    def check(self):
        shown = {g.id: (totals(g.game), g.started, g.night) for g in self.home.games()}
        assert shown == {
            key: (dict(zip(game.names, game.totals, strict=True)), game.started, game.night)
            for key, game in self.listed().items()
        }
        self.check_table(self.home.careers(), self.finished())
        if game := self.listed().get(self.home.archive.open_id):
            games = [each for each in self.finished() if each.night == game.night]
            self.check_table(self.home.careers(Period(game.night, game.night)), games)
            games = self.linked(game, games)
            if any(each is not game for each in games):
                self.check_payments(games)

    def linked(self, game, games):
        """The games that share a player with this one, directly or through each other."""
        people = {*map(self.person, game.names)}
        for _ in games:
            found = [each for each in games if not people.isdisjoint(map(self.person, each.names))]
            people.update(self.person(name) for each in found for name in each.names)
        return found if games else []

    def check_table(self, careers, games):
        expected = defaultdict(Counter)
        for game in games:
            for name, total, money in zip(game.names, game.totals, game.money, strict=True):
                won = total == max(game.totals)
                expected[self.person(name)].update(games=1, wins=won, points=total, money=money)
        figures = "games", "wins", "points", "money"
        assert {name: [getattr(each, f) for f in figures] for name, each in careers.items()} == {
            name: [each[f] for f in figures] for name, each in expected.items()
        }

    def check_payments(self, games):
        due = Counter()
        for game in games:
            due.update(dict(zip(map(self.person, game.names), game.money, strict=True)))
        for payer, payee, cents in self.home.tonight().payments:
            due.update({self.person(payer): cents, self.person(payee): -cents})
        assert not any(due.values())


DOINGS = {
    Family.play: 14,
    Family.begin: 1,
    Family.rename: 2,
    Family.merge: 3,
    Family.delete_or_bring_back: 1,
    Family.export: 1,
    Family.import_an_export: 2,
    Family.back_up: 2,
    Family.restart: 1,
    Family.copy_library: 2,
    Family.put_an_older_library_back: 2,
}


@pytest.mark.parametrize("seed", range(8))
def test_no_game_is_lost_or_doubled_and_every_table_and_payment_is_right(home, seed):
    family = Family(home, seed)
    for doing in family.random.choices(list(DOINGS), list(DOINGS.values()), k=60):
        family.wait()
        doing(family)
        family.check()
    assert family.utc > family.change[0] + 6 * HOUR
    assert len(family.games) > 3
