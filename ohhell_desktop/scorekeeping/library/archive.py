"""The library as a front end sees it: past games, their players, and saved rules."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date, time, timedelta
from pathlib import Path

from msgspec.structs import replace

from ohhell_desktop import clock
from ohhell_desktop.engine.moves import entries
from ohhell_desktop.engine.moves.dealing import final_scores_game
from ohhell_desktop.engine.names import clean_text, name_key
from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.record import GameRecord, in_night, night_of
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.events import Event
from ohhell_desktop.jobs import Job, run_job
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.library.people import People, known_names
from ohhell_desktop.storage.library.rule_sets import delete_rule_set, save_rule_set, saved_rule_sets
from ohhell_desktop.storage.library.summaries import GameList, GameSummary, summarise
from ohhell_desktop.storage.library.undo import Timeline, new_id


class Archive:
    """Reads and changes the library's games, people and rule sets for a front end."""

    def __init__(self, open_game: OpenGame) -> None:
        self.open_game, self.library = open_game, open_game.library
        self.list_games, self.records = self.library.list_games, self.library.records
        # Games other than the open one, or who is who, have changed.
        self.changed = Event()

    @property
    def folder(self) -> Path:
        return self.library.path.parent

    @property
    def open_id(self) -> str | None:
        return record.id if (record := self.open_game.record) else None

    def with_totals(self, game: GameSummary) -> GameSummary:
        """A summary with its totals, which version 1 did not store, if the game can be read."""
        return next(map(summarise, self.records([game.id], [])), game) if not game.totals else game

    def played_games(self, *, deleted: bool = False) -> Job[GameList]:
        """The games that History lists, which are those with an entry."""
        games = yield from self.list_games(deleted=deleted)
        unknown = [g.id for g in games.summaries if g.begun is None and not g.scored_hands]
        empty = {record.id for record in self.records(unknown, []) if not record.game.started_hands}
        played = [g for g in games.summaries if g.begun is not False and g.id not in empty]
        return games._replace(summaries=played)

    def count(self) -> int:
        return len(self.library.ids())

    def latest(self) -> str | None:
        """The id of the game that was last added, opened or changed."""
        return self.library.latest()

    def find(self, game_id: str) -> Timeline | None:
        """The newest state of a game, wherever it is."""
        if (current := self.open_game.timeline) and current.record.id == game_id:
            return current
        return self.open_game.autosave.waiting.get(game_id) or self.library.load(game_id)

    def get(self, game_id: str) -> Timeline:
        return self.find(game_id) or self.library.get(game_id)

    def open(self, game_id: str) -> None:
        self.open_game.open(self.get(game_id), earlier=True)

    def resume(self) -> None:
        """Open the game that was open last, if there is one."""
        game_id = self.library.last_open()
        timeline = self.library.load(game_id) if game_id else None
        self.open_game.open(
            timeline, save=False, earlier=bool(timeline and self._is_earlier(timeline))
        )

    def _is_earlier(self, timeline: Timeline) -> bool:
        """Whether it cannot be the game just played, which a restart leaves open to undo."""
        old = clock.now() - timeline.record.started > timedelta(days=1)
        return old or self.library.newest() != timeline.record.id

    def set_deleted(self, ids: list[str], deleted: bool) -> None:
        """Delete games, or bring them back. The open game closes, or opens again."""
        self.library.set_deleted(ids, deleted)
        record = self.open_game.record
        if deleted and record and record.id in ids:
            self.open_game.open(None)
        elif record is None and (last := self.library.last_open()) and last in ids:
            self.open(last)
        self.changed.emit()

    def set_title(self, game_id: str, title: str) -> None:
        timeline = self.get(game_id)
        if (game := entries.set_title(timeline.game, title)) != timeline.game:
            timeline.push(game)
            self._store(timeline)

    def set_date(self, game_id: str, night: date, at: time | None = None) -> None:
        """Say on which night a game was played and, if it is known, at what time."""
        timeline, started = self.get(game_id), in_night(night, at)
        timeline.record = replace(timeline.record, started=started, dated=True, date_set=True)
        self._store(timeline)

    def _store(self, timeline: Timeline) -> None:
        """Save a game that was changed here, and show it anew if it is the open one."""
        if timeline is self.open_game.timeline:
            self.open_game.refresh()
        else:
            run_job(self.library.add([timeline]))
        self.changed.emit()

    def set_open_date(self, night: date, at: time | None = None) -> None:
        if record := self.open_game.record:
            self.set_date(record.id, night, at)

    def add_past_game(
        self, night: date, at: time | None, scores: Sequence[tuple[str, int]], lowest: bool
    ) -> str:
        """Add a game from its final scores, and return its id."""
        if at is None and night == night_of(clock.now()):
            # It then takes its place after the games that were played earlier tonight.
            at = clock.now().time()
        game = final_scores_game(scores, lowest_wins=lowest)
        record = GameRecord(new_id(), in_night(night, at), game, date_set=True)
        self._store(Timeline(record))
        return record.id

    def known_names(self) -> Job[list[str]]:
        return known_names(self.library)

    def people(self) -> People:
        return People(self.library)

    def rename_person(self, person: str, name: str) -> int:
        """Correct a person's name in every game, and return in how many games that was."""
        self.open_game.flush()
        run_job(self.people().rename(person, name, run_job(self.list_games()).summaries))
        self.changed.emit()
        played = run_job(self.played_games()).summaries
        return sum(clean_text(name) in game.players for game in played)

    def merge_people(self, person: str, name: str) -> None:
        """Count the games of `person` as those of `name`. The sheets stay as they were written."""
        self.people().merge(person, name, run_job(self.list_games()).summaries)
        self.changed.emit()

    def separate_person(self, person: str) -> None:
        self.people().separate(person)
        self.changed.emit()

    def rule_sets(self, damaged: list[str]) -> dict[str, Rules]:
        return {rules.name: rules for rules in saved_rule_sets(self.library, damaged)}

    def rule_set_named(self, name: str) -> Rules:
        """A saved or listed rule set. A table's own comes first, since it may be the older."""
        damaged: list[str] = []
        saved = {} if name.lower() == "standard" else self.rule_sets(damaged)
        own = {name_key(rules.name): rules for rules in saved.values()}
        if found := own.get(name_key(name)) or RULE_SETS.get(name.lower()):
            return found
        if name_key(name) in damaged:
            raise StorageError(StorageReason.DAMAGED_RULES, name=name)
        known = ", ".join([*RULE_SETS, *saved])
        raise StorageError(StorageReason.NO_SUCH_RULES, name=name[:40], known=known)

    def save_rule_set(self, rules: Rules, taken: Iterable[str], old_name: str | None) -> None:
        if name_key(rules.name) in map(name_key, taken):
            raise StorageError(StorageReason.RULES_NAME_TAKEN, name=rules.name)
        save_rule_set(self.library, rules, old_name)

    def delete_rule_set(self, name: str) -> None:
        delete_rule_set(self.library, name)


@contextmanager
def open_archive(folder: Path) -> Iterator[Archive]:
    """The library for a command that has no window, and so can wait for another program."""
    with closing(OpenGame(folder, lock_timeout=10)) as open_game:
        yield Archive(open_game)
