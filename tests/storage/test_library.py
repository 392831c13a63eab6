import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from ohhell_desktop.engine.moves import entries, schedule, seating
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.undo import Timeline
from tests.games import benchmark_game, record_of, table
from tests.storage.support import HAND, go_on, played, python, refused, sql, state
from tests.strategies import games


def reopened(library):
    library.close()
    return library.get(library.last_open())


def test_a_new_library_is_empty(library):
    assert (library.ids(), library.latest(), library.last_open()) == ([], None, None)
    with refused(StorageReason.NO_SUCH_GAME, "g123"):
        library.get("g123")


def test_every_entry_is_there_after_a_reopen(library):
    timeline = played(())
    for number in HAND:
        library.save(go_on(timeline, number))
        assert state(reopened(library)) == state(timeline)


def test_every_kind_of_move_is_undone_and_redone_across_reopens(library):
    timeline = played()
    states = [timeline.game]
    for move in (
        lambda game: entries.set_trump(game, 1, "hearts"),
        lambda game: entries.adjust(game, 0, 1, -5, "revoked"),
        lambda game: seating.join(game, "Zoë", 1, 7),
        lambda game: seating.sit_out(game, 1, 0),
        lambda game: seating.change_seat(game, 2, 0),
        lambda game: seating.leave(game, 1),
        lambda game: schedule.insert_hand(game, 1, 5),
        lambda game: entries.change_rules(game, table(hook=False, ties="shared").rules),
        lambda game: entries.set_title(game, "Friday"),
        schedule.end_now,
    ):
        states.append(move(states[-1]))
        timeline.push(states[-1])
        library.save(timeline)
    for step, expected in ((Timeline.undo, states[-2::-1]), (Timeline.redo, states[1:])):
        for game in expected:
            timeline = reopened(library)
            step(timeline)
            assert timeline.game == game
            library.save(timeline)
    assert not reopened(library).can_redo


@settings(max_examples=25)
@given(games(max_players=5), games(max_players=5))
def test_a_step_leads_from_any_game_to_any_other_and_back(first, second):
    timeline = Timeline(record_of(first))
    timeline.push(second)
    timeline.undo()
    assert timeline.game == first
    timeline.redo()
    assert timeline.game == second


def test_an_entry_after_an_undo_drops_the_stored_redo(library):
    library.save(timeline := played((1, 1, 0)))
    timeline.undo()
    timeline.undo()
    library.save(go_on(timeline, 2))
    assert state(reopened(library)) == state(played((1, 2)))


def test_undo_and_redo_stop_at_the_ends():
    timeline = played((1,))
    timeline.redo()
    assert state(timeline) == state(played((1,)))
    timeline.undo()
    timeline.undo()
    assert (timeline.game, timeline.cursor) == (played(()).game, 0)


def test_an_older_copy_is_told_from_a_newer_or_corrected_one():
    timeline = played()
    before = timeline.game
    first_bid = entries.turn(played(()).game)
    timeline.push(entries.enter(before, 3, first_bid))
    assert timeline.is_past(played(HAND[:2]).game)
    assert timeline.is_past(before)
    assert not timeline.is_past(entries.enter(before, 0, first_bid))
    assert not timeline.is_past(played((*HAND, 1)).game)


def test_an_import_is_the_latest_game_but_not_the_open_one(library):
    first, second, imported = (played(number=n) for n in (1, 2, 0))
    library.save(first)
    library.save(second)
    run_job(library.add([imported]))
    assert library.latest() == imported.record.id
    assert library.last_open() == second.record.id
    assert state(library.get(first.record.id)) == state(first)


def test_a_deleted_game_is_only_hidden(library):
    library.save(timeline := played())
    ids = [timeline.record.id]
    library.set_deleted(ids, True)
    assert (library.ids(), library.latest(), library.last_open()) == ([], None, None)
    assert library.ids(deleted=True) == ids
    library.set_deleted(ids, False)
    assert state(reopened(library)) == state(timeline)


def test_the_shelf_lists_hundreds_of_games_by_date(library):
    run_job(library.add([played((), number) for number in range(450, 0, -1)]))
    summaries, damaged = run_job(library.list_games())
    assert (len(summaries), damaged) == (450, [])
    assert all(first.started < second.started for first, second in pairwise(summaries))


def test_a_summary_says_who_won(library):
    # Bob bids 1 and takes it, Ann bids 1 and does not.
    library.save(go_on(Timeline(record_of(table(2, "1"))), 1, 1, 1, 0))
    library.save(Timeline(record_of(benchmark_game(2), 1)))
    won, going = run_job(library.list_games()).summaries
    assert (won.players, won.winners) == (("Ann", "Bob"), ("Bob",))
    assert (going.winners, going.scored_hands, going.hands) == ((), 2, 19)


def test_a_cancelled_import_adds_nothing(library):
    job = library.add([played(number=1), played(number=2)])
    next(job)
    job.close()
    assert library.ids() == []


def test_a_library_that_another_program_holds_is_busy_and_not_damaged(library):
    library.save(timeline := played(()))
    with closing(sqlite3.connect(library.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with refused(StorageReason.LIBRARY_ERROR, "locked"):
            library.save(go_on(timeline, 1))
    library.save(timeline)
    assert state(reopened(library)) == state(timeline)


def test_a_mistake_of_the_program_is_not_called_damage(library):
    with refused(StorageReason.LIBRARY_ERROR), library.connected() as db:
        db.execute("SELECT ?")


def test_commits_reach_the_disk_through_a_rollback_journal(library):
    with library.connected() as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
    assert sql(library.path, "PRAGMA journal_mode") == [("delete",)]


_PLAYER = """
import sys
from pathlib import Path
from random import Random
from ohhell_desktop.engine import enter
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.undo import Timeline
from tests.games import random_number, table

library, random = Library(Path(sys.argv[1])), Random(1)
timeline = Timeline.begin(table(12, "4x200"))
while True:
    timeline.push(enter(timeline.game, random_number(timeline.game, random)))
    library.save(timeline)
    print(timeline.cursor, flush=True)
"""


@pytest.mark.parametrize("entries", [1, 7, 30])
def test_a_killed_program_has_lost_no_saved_entry(library, entries):
    with python(_PLAYER, library.path) as player:
        shown = [player.stdout.readline() for _ in range(entries)]
        player.kill()
        shown += player.stdout.read().split()
    with closing(Library(library.path)) as again:
        timeline = again.get(again.last_open())
    assert timeline.cursor >= int(shown[-1])
    while timeline.can_undo:
        timeline.undo()
    assert timeline.game == table(12, "4x200")


def test_games_of_one_moment_keep_their_order_when_one_is_opened(library):
    first = played(number=5)
    second = Timeline(replace(first.record, id="g000000000001"))
    for timeline in first, second, first:
        library.save(timeline)
    listed = [summary.id for summary in run_job(library.list_games()).summaries]
    assert listed == ["g000000000005", "g000000000001"]
