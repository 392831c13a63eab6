"""The library as a front end sees it: past games, their players, and saved rules."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time, timedelta
from pathlib import Path

from msgspec.structs import replace

from ..engine import moves
from ..engine.final_scores import final_scores_game
from ..engine.game import Game, Record
from ..engine.names import name_key
from ..engine.rules import Rules
from ..events import Event
from ..jobs import Job, finish
from ..storage.faults import Fault, StorageError
from ..storage.people import People, known_names
from ..storage.rule_sets import delete_rule_set, save_rule_set, saved_rule_sets
from ..storage.summaries import Summary, summarise
from ..storage.timeline import Timeline, new_id
from .open_game import OpenGame


class Archive:
    def __init__(self, open_game: OpenGame) -> None:
        self._open_game, self.library = open_game, open_game.library
        self.list_games, self.records = self.library.list_games, self.library.records
        # Games other than the open one, or who is who, have changed.
        self.changed = Event()

    @property
    def folder(self) -> Path:
        return self.library.path.parent

    @property
    def open_id(self) -> str | None:
        return record.id if (record := self._open_game.record) else None

    def with_totals(self, game: Summary) -> Summary:
        """Version 1 listed a game without them. One that can't be read stays without."""
        return next(map(summarise, self.records([game.id], [])), game) if not game.totals else game

    def count(self) -> int:
        return len(self.library.ids())

    def find(self, game_id: str) -> Timeline | None:
        """The newest state of a game, wherever it is."""
        if (current := self._open_game.timeline) and current.record.id == game_id:
            return current
        return self._open_game.autosave.waiting.get(game_id) or self.library.load(game_id)

    def get(self, game_id: str) -> Timeline:
        return self.find(game_id) or self.library.get(game_id)

    def open(self, game_id: str) -> None:
        self._open_game.open(self.get(game_id), earlier=True)

    def resume(self) -> None:
        """Open the game that was open last, if there is one."""
        game_id = self.library.last_open()
        timeline = self.library.load(game_id) if game_id else None
        self._open_game.open(
            timeline, save=False, earlier=bool(timeline and self._is_earlier(timeline))
        )

    def _is_earlier(self, timeline: Timeline) -> bool:
        """Whether it cannot be the game just played, which a restart leaves open to undo."""
        old = datetime.now() - timeline.record.started > timedelta(days=1)
        return old or self.library.newest() != timeline.record.id

    def set_deleted(self, ids: list[str], deleted: bool) -> None:
        """Deleting the open game closes it, and bringing it back opens it again."""
        self.library.set_deleted(ids, deleted)
        record = self._open_game.record
        if deleted and record and record.id in ids:
            self._open_game.open(None)
        elif record is None and (last := self.library.last_open()) and last in ids:
            self.open(last)
        self.changed.emit()

    def set_title(self, game_id: str, title: str) -> None:
        if (timeline := self.get(game_id)) is self._open_game.timeline:
            self._open_game.apply(lambda game: moves.set_title(game, title), even_if_locked=True)
        else:
            timeline.push(moves.set_title(timeline.game, title))
            finish(self.library.add([timeline]))
        self.changed.emit()

    def set_date(self, game_id: str, day: date) -> None:
        """The time of day stays, and with it the order of one evening's games."""
        timeline = self.get(game_id)
        started = datetime.combine(day, timeline.record.started.time())
        if timeline is self._open_game.timeline:
            self._open_game.set_started(started)
        else:
            timeline.record = replace(timeline.record, started=started, dated=True)
            finish(self.library.add([timeline]))
        self.changed.emit()

    def set_open_date(self, day: date) -> None:
        if record := self._open_game.record:
            self.set_date(record.id, day)

    def add_past_game(self, day: date, scores: Sequence[tuple[str, int]], lowest: bool) -> str:
        game = final_scores_game(scores, lowest_wins=lowest)
        record = Record(new_id(), datetime.combine(day, time()), game)
        finish(self.library.add([Timeline(record)]))
        self.changed.emit()
        return record.id

    def look_up(self, game_id: str) -> Game | None:
        return self.library.game(game_id)

    def take_in(self, found: Sequence[tuple[Record, bool]]) -> Job[int]:
        """Add imported games, each with whether it is known, and say how many were new."""
        count = yield from self.library.take_in(found)
        self.changed.emit()
        if self._open_game.sheet is None:
            self.open(found[-1][0].id)
        return count

    def known_names(self) -> Job[list[str]]:
        return known_names(self.library)

    def people(self) -> People:
        return People(self.library)

    def rename_person(self, person: str, name: str, *, merge: bool = False) -> None:
        rename = self.people().merge if merge else self.people().rename
        rename(person, name, finish(self.list_games()).summaries)
        self.changed.emit()

    def separate_person(self, person: str) -> None:
        self.people().separate(person)
        self.changed.emit()

    def rule_sets(self, damaged: list[str]) -> dict[str, Rules]:
        return {rules.name: rules for rules in saved_rule_sets(self.library, damaged)}

    def save_rule_set(self, rules: Rules, taken: Iterable[str], old_name: str | None) -> None:
        if name_key(rules.name) in map(name_key, taken):
            raise StorageError(Fault.RULES_NAME_TAKEN, name=rules.name)
        save_rule_set(self.library, rules, old_name)

    def delete_rule_set(self, name: str) -> None:
        delete_rule_set(self.library, name)
