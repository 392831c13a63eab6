"""Renaming and merging people, in every game and in the money."""

import pytest

from ohhell_desktop.engine.moves import seating
from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import run_job
from ohhell_desktop.text.errors import error_message

# One hand of one card, which the first player deals and wins 10–1.
DEALER_WINS = "0010"


def play(home, *names):
    home.begin(names, "1", stake=10)
    home.type(DEALER_WINS)


def test_a_rename_corrects_every_game_and_renaming_back_undoes_it(home):
    play(home, "Jonh", "Mira")
    play(home, "Otto", "jonh")
    play(home, "Otto", "Mira")
    assert home.archive.rename_person("Jonh", "John") == 2
    assert "jonh" not in home.export().lower()
    assert [*map(list, home.scores())] == [["John", "Mira"], ["Otto", "John"], ["Otto", "Mira"]]
    assert home.archive.rename_person("John", "Jonh") == 2
    assert home.careers().keys() == {"Jonh", "Mira", "Otto"}


def test_the_open_game_follows_and_no_undo_brings_the_old_name_back(home):
    home.begin(["Ann", "Mira"])
    home.open_game.apply(lambda game: seating.rename(game, ["Jonh", "Mira"]))
    home.type("0")
    home.archive.rename_person("Jonh", "John")
    home.type("0")
    seen = []
    while home.keeper.can_undo:
        seen.append(home.open_game.sheet.game.players[0].name)
        home.keeper.undo()
    assert (seen, home.archive.count()) == (["John"] * 3, 1)


def test_a_deleted_game_is_corrected_too_and_stays_deleted(home):
    play(home, "Jonh", "Mira")
    play(home, "Jonh", "Otto")
    home.archive.set_deleted(deleted := [home.games()[0].id], True)
    assert home.archive.rename_person("Jonh", "John") == 1
    home.archive.set_deleted(deleted, False)
    assert home.careers()["John"].games == 2


def test_an_older_backup_does_not_bring_the_old_name_back(home):
    play(home, "Jonh", "Mira")
    backup = run_job(home.recovery.back_up())
    home.archive.rename_person("Jonh", "John")
    assert run_job(home.recovery.find_missing_games()) is None
    run_job(home.recovery.restore(backup))
    assert home.scores() == [{"John": 10, "Mira": 1}]


def test_names_that_were_merged_and_renamed_are_paid_as_they_sat(home):
    play(home, "Sam", "Mira")
    play(home, "Sammy", "Mira")
    home.archive.merge_people("Sammy", "Sam")
    home.archive.rename_person("Sam", "Samuel")
    home.now = home.now.replace(day=8)
    play(home, "Sam", "Sammy")
    play(home, "Sam", "Sammy")
    night = home.tonight()
    assert [person.name for person in night.people] == ["Sam", "Sammy"]
    assert night.payments == [("Sammy", "Sam", 180)]


def test_a_restore_brings_a_later_merge_and_takes_none_back(home):
    for name in "Bob", "Bobby", "Robert":
        play(home, name, "Mira")
    home.archive.merge_people("Bobby", "Bob")
    older, first = home.copy_library(), run_job(home.recovery.back_up())
    home.archive.merge_people("Bob", "Robert")
    second = run_job(home.recovery.back_up())
    home.restart(older)
    for backup in second, first:
        run_job(home.recovery.restore(backup))
        assert home.careers().keys() == {"Robert", "Mira"}


def test_a_name_that_only_a_deleted_game_has_is_free(home):
    play(home, "John", "Mira")
    home.archive.set_deleted([home.archive.open_id], True)
    play(home, "Jonh", "Mira")
    assert home.archive.rename_person("Jonh", "John") == 1


def test_two_who_met_in_an_undated_game_are_told_so_without_a_date(home):
    home.take_in("Hand,Mira,Otto\n1,12,1\n2,0,11")
    with pytest.raises(AppError) as refusal:
        home.archive.rename_person("Mira", "Otto")
    said = "Mira and Otto played in the same game, so they are two people."
    assert error_message(refusal.value) == said
