import pytest

from ohhell_desktop.engine import Why, new_game
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.library.people import People, known_names
from ohhell_desktop.storage.library.undo import Timeline
from tests.games import record_of
from tests.storage.support import refused

TABLES = [("Ann", "Bob"), ("Ann", "Bobby"), ("Annie", "Cara")]


@pytest.fixture
def merge(library):
    records = [record_of(new_game(names), number) for number, names in enumerate(TABLES)]
    run_job(library.add([Timeline(record) for record in records]))
    games = run_job(library.list_games()).summaries
    return lambda person, name: People(library).merge(person, name, games)


def known_as(library, *names):
    return [People(library).person(name) for name in names]


def test_merging_leaves_the_sheets_as_written(library, merge):
    merge("Bob", " Robert ")
    assert known_as(library, "Bob", "BOB", "robert", "Bobby") == [*["Robert"] * 3, "Bobby"]
    assert [summary.players for summary in run_job(library.list_games()).summaries] == TABLES


def test_a_name_can_change_only_its_capitals(library, merge):
    merge("Bob", "BOB")
    assert known_as(library, "Bob") == ["BOB"]


@pytest.mark.parametrize("person", ["Bob", "Bobby"])
def test_merged_spellings_follow_a_later_merge(library, merge, person):
    merge("Bobby", "Bob")
    merge(person, "Robert")
    assert known_as(library, "Bob", "Bobby") == ["Robert", "Robert"]
    assert sorted(People(library).spellings("Robert")) == ["bob", "bobby"]


def test_two_who_sat_at_one_table_cannot_be_merged(library, merge):
    merge("Annie", "Ann")
    with refused(StorageReason.SAME_TABLE, "Cara", "Ann", "7 Jan 2024"):
        merge("Cara", "Ann")
    assert known_as(library, "Cara") == ["Cara"]


def test_separating_takes_back_only_that_person(library, merge):
    merge("Bobby", "Bob")
    merge("Annie", "Ann")
    People(library).separate("Bob")
    assert known_as(library, "Bob", "Bobby", "Annie") == ["Bob", "Bobby", "Ann"]


@pytest.mark.parametrize(("name", "why"), [(" ", Why.EMPTY_NAME), ("x" * 41, Why.LONG_NAME)])
def test_a_new_name_must_be_a_name(merge, name, why):
    with refused(why):
        merge("Bob", name)


@pytest.mark.parametrize("name", ["bob", "Robert"])
def test_renaming_never_merges(library, merge, name):
    merge("Bob", "Robert")
    with refused(StorageReason.SOMEBODY_ELSE, name):
        run_job(People(library).rename("Cara", name, run_job(library.list_games()).summaries))
    assert known_as(library, "Bob", "Cara") == ["Robert", "Cara"]


def test_somebody_typed_in_small_letters_is_known_once_and_with_capitals(library):
    tables = ("ann", "Bob"), ("Ann", "bob")
    run_job(library.add([Timeline(record_of(new_game(t), n)) for n, t in enumerate(tables)]))
    assert run_job(known_names(library)) == ["Ann", "Bob"]
