"""What the library keeps for tables always equals a fresh count of its games."""

import csv
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from ohhell_desktop.engine import Cell, enter
from ohhell_desktop.engine.moves.seating import rename
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.statistics import (
    all_time_table,
    season_table,
    seasons,
    store_season,
)
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.stats.league import build_league
from ohhell_desktop.stats.outcome import outcome_of
from ohhell_desktop.storage.backup.create import back_up
from ohhell_desktop.storage.backup.restore import restore
from ohhell_desktop.storage.library import outcomes as kept
from ohhell_desktop.storage.library.outcomes import load_outcomes
from ohhell_desktop.storage.library.undo import Timeline
from tests.games import DATA, play_hand, record_of, table
from tests.stats.test_season import CLUB, NIGHTS
from tests.storage.support import sql

SHORT = play_hand(play_hand(table(3, "2,1"), [1, 0, 0], [1, 1, 0]), [1, 1, 0], [1, 0, 0])


@pytest.fixture
def open_game(tmp_path):
    with closing((open_game := OpenGame(tmp_path)).library):
        yield open_game


@pytest.fixture(params=[None, "format-1/finished", "format-2/library", "format-3/library"])
def archive(request, open_game):
    if request.param:
        shutil.copyfile(DATA / f"{request.param}.sqlite3", open_game.library.path)
    run_job(open_game.library.add([Timeline(each) for each in (*NIGHTS, record_of(SHORT, 9))]))
    return Archive(open_game)


def checked(archive):
    """The table, which a second reading gives without counting any game."""
    records = sorted(archive.records(archive.library.ids(), []), key=lambda each: each.started)
    fresh = [*filter(None, map(outcome_of, records))]
    rows = run_job(all_time_table(archive, [])).table()
    assert rows == run_job(build_league(fresh, archive.people().person)).table()
    with patch.object(kept, "outcome_of", pytest.fail):
        assert run_job(load_outcomes(archive.library, [])) == fresh
    return rows


def test_every_change_is_counted(archive, open_game):
    archive.open(record_of(SHORT, 9).id)
    open_game.unlock()
    changes = (
        lambda: open_game.apply(lambda game: enter(game, 2, Cell(0, 1, "bid"))),
        lambda: open_game.apply(lambda g: replace(g, rules=replace(g.rules, stake=5))),
        lambda: open_game.apply(lambda game: rename(game, ["Ann", "Bob", "Carla"])),
        lambda: archive.merge_people("Carla", "Cara"),
        lambda: archive.rename_person("Dave", "David"),
        lambda: archive.set_deleted([NIGHTS[1].id], True),
        lambda: archive.set_date(NIGHTS[0].id, date(2024, 3, 1)),
        lambda: archive.set_deleted([NIGHTS[1].id], False),
        lambda: archive.separate_person("Cara"),
        lambda: open_game.apply(lambda game: game.with_hand(1, table(3, "2,1").hands[1])),
        open_game.undo,
    )
    before = checked(archive)
    for change in changes:
        change()
        assert before != (before := checked(archive))


@pytest.mark.parametrize(
    "loss",
    [
        "DELETE FROM outcomes",
        "UPDATE outcomes SET outcome = x'9503'",
        "UPDATE outcomes SET counting = 0, outcome = x'c0'",
    ],
)
def test_what_is_lost_or_outdated_is_counted_again(open_game, loss):
    run_job(open_game.library.add([Timeline(each) for each in NIGHTS]))
    before = checked(archive := Archive(open_game))
    sql(archive.library.path, loss)
    assert checked(archive) == before


def test_a_library_of_version_1_gives_the_table_that_it_did(open_game):
    shutil.copyfile(DATA / "format-1" / "finished.sqlite3", open_game.library.path)
    _, *old = csv.reader((DATA / "format-1" / "table.csv").read_text("utf-8").splitlines())
    assert [list(map(str, row[:16])) for row in checked(Archive(open_game))] == old


def test_version_1_listed_no_totals_so_they_come_from_the_game(open_game):
    shutil.copyfile(DATA / "format-1" / "rescored.sqlite3", open_game.library.path)
    (game,) = run_job(open_game.library.list_games()).summaries
    assert Archive(open_game).with_totals(game).totals == (54, -1)


def test_the_season_in_the_sample_of_format_3(open_game):
    shutil.copyfile(DATA / "format-3" / "library.sqlite3", open_game.library.path)
    (season,) = seasons(Archive(open_game), [])
    assert (season.name, season.group, season.points) == ("Winter", ("ann", "bob"), (3, 1))


def test_a_game_changed_while_it_is_counted_keeps_no_stale_outcome(open_game):
    library = open_game.library
    run_job(library.add([timeline := Timeline(NIGHTS[0])]))
    sql(library.path, "DELETE FROM outcomes")

    def count_and_meddle(record):
        timeline.push(NIGHTS[1].game)
        library.save(timeline)
        return outcome_of(record)

    with patch.object(kept, "outcome_of", count_and_meddle):
        run_job(load_outcomes(library, []))
    assert len(checked(Archive(open_game))) == 4


def test_a_library_that_cannot_be_written_still_gives_its_table(open_game):
    run_job(open_game.library.add([Timeline(NIGHTS[0])]))
    sql(open_game.library.path, "DELETE FROM outcomes")
    with closing(sqlite3.connect(open_game.library.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert run_job(all_time_table(Archive(open_game), [])).games == 1


def test_a_season_survives_renaming_merging_and_restoring(open_game, tmp_path):
    def points(archive):
        (season,) = seasons(archive, [])
        careers = run_job(season_table(archive, season, [])).league.careers.values()
        return season.name, {career.name: career.league_points for career in careers}

    run_job(open_game.library.add([Timeline(each) for each in NIGHTS]))
    archive = Archive(open_game)
    archive.rename_person("Ann", "Annie")
    store_season(archive, replace(CLUB, group=("Annie", "Bob", "Cara", "Dave")))
    archive.rename_person("Annie", "Ann")
    archive.rename_person("Bob", "Rob")
    assert points(archive) == ("Club", {"Rob": 4.5, "Cara": 4.5, "Ann": 4, "Dave": 0})
    archive.merge_people("Dave", "Eve")
    merged = {"Rob": 5.5, "Cara": 4.5, "Ann": 4, "Eve": 2}
    assert points(archive) == ("Club", merged)
    backup = run_job(back_up(archive.library))
    with closing((new := OpenGame(tmp_path / "new")).library):
        run_job(restore(new.library, backup))
        assert points(Archive(new)) == ("Club", merged)
    store_season(archive, replace(seasons(archive, [])[0], name="Winter"))
    run_job(restore(archive.library, backup))
    assert points(archive) == ("Winter", merged)
