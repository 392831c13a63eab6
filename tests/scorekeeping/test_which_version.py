"""Backups and sheets that hold another version of a game than the library does."""

import shutil

import pytest

from ohhell_desktop.engine import Cell, enter
from ohhell_desktop.engine.moves import seating
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage.backup.restore import RestoreResult
from ohhell_desktop.text.imports import verdict_sentence
from tests.games import DATA
from tests.scorekeeping.home import totals

TABLE = "Mira", "Otto", "Pia"
# Mira deals. All bid 1, and Otto and Pia take a trick each. Then nobody bids, and Pia takes one.
FIRST_HAND, LAST_HAND = "111110", "000100"
FINISHED = {"Mira": 10, "Otto": 21, "Pia": 12}


def sheet(name):
    return (DATA / "corrected" / f"{name}.csv").read_text("utf-8-sig")


def offered(home):
    return run_job(home.recovery.find_missing_games())


def restore(home, source):
    return run_job(home.recovery.restore(source))


@pytest.fixture
def put_back(home):
    """A game is finished and backed up, and then a copy from after its first hand is put back."""
    home.begin(TABLE)
    home.type(FIRST_HAND)
    older = home.copy_library()
    home.type(LAST_HAND)
    backup = run_job(home.recovery.back_up())
    home.restart(older)
    return backup


def test_a_backups_further_version_is_offered_and_restored(home, put_back):
    assert offered(home) == (put_back, 0, 1)
    assert restore(home, put_back) == RestoreResult(1, 0, 0)
    assert home.scores() == [FINISHED] == [totals(home.open_game.record.game)]
    assert offered(home) is None


def test_the_only_copy_of_a_version_outlasts_any_number_of_backups(home, put_back):
    for _ in range(7):
        run_job(home.recovery.back_up())
    assert offered(home).source == put_back
    restore(home, put_back)
    run_job(home.recovery.back_up())
    assert not put_back.exists()


def test_a_game_that_went_two_ways_keeps_both(home, put_back):
    home.type("000010")
    assert restore(home, put_back) == RestoreResult(1, 0, 1)
    shown = home.scores()
    home.keeper.undo()
    other = {"Mira": 1, "Otto": 21, "Pia": 21}
    assert shown + home.scores() in ([FINISHED, other], [other, FINISHED])
    assert offered(home) is None


def test_what_was_undone_on_purpose_is_not_offered(home):
    home.begin(TABLE)
    home.type(FIRST_HAND + LAST_HAND)
    backup = run_job(home.recovery.back_up())
    home.keeper.undo()
    assert (offered(home), restore(home, backup).games) == (None, 0)


def test_what_a_killed_backup_left_is_cleared_away(home):
    home.begin(TABLE)
    backup = run_job(home.recovery.back_up())
    for name in ".ohhell-1a2b3c4d.part", ".ohhell-1a2b3c4d.part-journal":
        backup.with_name(name).write_bytes(b"half")
    offered(home)
    assert list(backup.parent.iterdir()) == [backup]


@pytest.mark.parametrize(
    ("pair", "before", "after", "hand"),
    [
        ("fix-points", {"Mira": 34, "Otto": 136}, {"Mira": 34, "Otto": 27}, 5),
        ("fix-score", {"Mira": 35, "Otto": 14, "Pia": 21}, {"Mira": 35, "Otto": 24, "Pia": 21}, 4),
        ("bonus", {"Mira": 60, "Otto": 40}, {"Mira": 30, "Otto": 70}, 2),
    ],
)
def test_a_corrected_sheet_updates_its_game_as_one_step_of_undo(home, pair, before, after, hand):
    home.take_in(sheet(f"{pair}-1"))
    (match,) = home.read(sheet(f"{pair}-2"))
    assert verdict_sentence(match).startswith(f"Hand {hand} is corrected.")
    assert home.take_in(sheet(f"{pair}-2")) == ["CORRECTED"]
    assert home.scores() == [after]
    assert home.take_in(sheet(f"{pair}-1")) == ["OUTDATED"]
    timeline = home.archive.get(match.held.id)
    timeline.undo()
    assert totals(timeline.game) == before


def test_a_game_that_was_edited_since_its_import_stays(home):
    home.take_in(sheet("fix-points-1"))
    home.archive.open(home.games()[0].id)
    home.open_game.unlock()
    home.open_game.apply(lambda game: enter(game, 1, Cell(0, 0, "bid"), insist=True))
    edited = home.scores()
    assert "stays as it is" in verdict_sentence(*home.read(sheet("fix-points-2")))
    assert (home.take_in(sheet("fix-points-2")), home.scores()) == (["OUTDATED"], edited)


def evening(*hands):
    rows = [f"2025-03-01,{number},{points}" for number, points in enumerate(hands, 1)]
    return "\n".join(["Date,Hand,Mira,Otto,Pia", *rows])


def test_two_games_of_one_day_and_table_stay_two(home):
    home.take_in(sheet("fix-score-1"))
    assert home.take_in(evening("1,12,0", "10,11,2", "11,0,1", "2,10,11")) == ["NEW"]
    assert len(home.games()) == 2


@pytest.mark.parametrize(("answer", "mira"), [("update", [24]), ("add", [24, 35]), ("skip", [35])])
def test_a_game_that_is_half_the_same_is_asked_about(home, answer, mira):
    home.take_in(sheet("fix-score-1"))
    half = evening("12,1,10", "11,0,1", "1,0,10", "0,12,11")
    assert home.take_in(half, answer=answer) == ["SIMILAR"]
    assert sorted(scores["Mira"] for scores in home.scores()) == mira


@pytest.mark.parametrize("dated", [True, False])
def test_another_file_name_makes_no_second_game(home, dated):
    text = sheet("fix-score-1")
    if not dated:
        text = "\n".join(line.partition(",")[2] for line in text.splitlines())
    assert home.take_in(text, "easter.csv") + home.take_in(text, "copy.csv") == ["NEW", "KNOWN"]
    assert len(home.games()) == 1


def test_a_sheet_that_version_1_imported_is_known(home):
    home.restart(shutil.copy(DATA / "format-1" / "imported.sqlite3", home.folder.parent))
    assert home.take_in(sheet("fix-points-2")) == ["KNOWN"]
    assert len(home.games()) == 1


def test_a_deleted_game_says_that_it_comes_back(home):
    home.take_in(sheet("fix-score-1"))
    home.archive.set_deleted([home.games()[0].id], True)
    assert "was deleted" in verdict_sentence(*home.read(sheet("fix-score-1")))
    assert (home.take_in(sheet("fix-score-1")), len(home.games())) == (["DELETED"], 1)


def test_a_sheet_is_known_after_a_rename(home):
    home.take_in(sheet("fix-score-1"))
    home.archive.rename_person("Otto", "Otis")
    home.archive.rename_person("Pia", "Pippa")
    assert home.take_in(sheet("fix-score-2")) == ["CORRECTED"]
    assert home.scores() == [{"Mira": 35, "Otis": 24, "Pippa": 21}]


def test_a_game_that_the_backup_has_deleted_still_gets_its_later_entries(home):
    game_id = home.begin(TABLE)
    home.type(FIRST_HAND)
    older = home.copy_library()
    home.type(LAST_HAND)
    home.archive.set_deleted([game_id], True)
    backup = run_job(home.recovery.back_up())
    home.restart(older)
    restore(home, backup)
    assert home.scores() == [FINISHED]


def test_a_name_is_corrected_in_the_sheet_after_a_number(home):
    home.take_in(sheet("fix-score-1"))
    home.take_in(sheet("fix-score-2"))
    for name in "Otis", "Ottis":
        assert home.take_in(sheet("fix-score-2").replace("Otto", name)) == ["CORRECTED"]
    assert home.scores() == [{"Mira": 35, "Ottis": 24, "Pia": 21}]


def test_a_name_that_was_corrected_in_the_game_outlasts_its_old_sheet(home):
    home.take_in(sheet("fix-score-1"))
    home.archive.open(home.games()[0].id)
    home.open_game.unlock()
    home.open_game.apply(lambda game: seating.rename(game, ["Mira", "Otis", "Pia"]))
    assert home.take_in(sheet("fix-score-1")) == ["OUTDATED"]
    assert home.scores() == [{"Mira": 35, "Otis": 14, "Pia": 21}]
