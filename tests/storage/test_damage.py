from contextlib import closing
from random import Random

import pytest

from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.people import People
from ohhell_desktop.storage.library.rule_sets import save_rule_set, saved_rule_sets
from ohhell_desktop.text.errors import error_message
from tests.storage.support import go_on, played, refused, sql

JUNK = [b"", b"{", b"\xff\xfe", b"[]", "text", 7, pytest.param(b"[" * 100_000, id="nested")]
FIRST, SECOND, THIRD = IDS = [played((), number).record.id for number in range(3)]


@pytest.fixture(autouse=True)
def three_games(library):
    run_job(library.add([played(number=number) for number in range(3)]))


def listed(library):
    summaries, damaged = run_job(library.list_games())
    return [summary.id for summary in summaries], damaged


@pytest.mark.parametrize("junk", JUNK)
def test_one_damaged_game_hides_no_other(library, junk):
    sql(library.path, "UPDATE games SET record = ?, summary = ? WHERE id = ?", junk, junk, SECOND)
    assert listed(library) == ([FIRST, THIRD], [SECOND])
    damaged = []
    assert [record.id for record in library.records(IDS, damaged)] == [FIRST, THIRD]
    assert damaged == [SECOND]
    assert library.load_if_sound(SECOND) is None


def test_a_game_whose_summary_is_damaged_is_still_listed(library):
    whole = run_job(library.list_games())
    sql(library.path, "UPDATE games SET summary = '?' WHERE id = ?", SECOND)
    assert run_job(library.list_games()) == whole


def test_a_garbled_id_hides_no_other_game(library):
    sql(library.path, "UPDATE games SET id = CAST(x'67ff' AS TEXT) WHERE id = ?", SECOND)
    assert listed(library) == ([FIRST, THIRD], ["g\ufffd"])


@pytest.mark.parametrize(
    "junk",
    [
        *JUNK[:3],
        b'[[["hands",9,"cards"],1,2]]',
        b'[[["players"],[],[]]]',
        b"[[[],1,2]]",
        pytest.param(b'[[["title"],' + b"[" * 100_000, id="nested"),
    ],
)
def test_a_damaged_step_leaves_the_scores(library, junk):
    sql(library.path, "UPDATE steps SET changes = ?", junk)
    timeline = library.get(FIRST)
    with refused(StorageReason.DAMAGED_UNDO):
        timeline.undo()
    assert timeline.record == played().record


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM steps WHERE number = 2",
        "UPDATE games SET cursor = -4",
        "UPDATE steps SET number = 'x' WHERE number = 5",
    ],
)
def test_play_goes_on_with_damaged_undo(library, damage):
    sql(library.path, damage)
    library.save(go_on(library.get(FIRST), 1))
    timeline = library.get(FIRST)
    timeline.undo()
    assert timeline.record == played().record


def test_one_damaged_rule_set_hides_no_other(library):
    for name in ("Friday", "Sunday"):
        save_rule_set(library, Rules(name))
    sql(library.path, "UPDATE rule_sets SET rules = '{' WHERE key = 'friday'")
    damaged = []
    assert (saved_rule_sets(library, damaged), damaged) == ([Rules("Sunday")], ["friday"])


@pytest.mark.parametrize("keep", [50, 4096, 5000])
def test_a_library_that_was_cut_off_is_damaged_and_never_overwritten(library, keep):
    library.close()
    library.path.write_bytes(stump := library.path.read_bytes()[:keep])
    with refused(StorageReason.LIBRARY_DAMAGED):
        library.save(played())
    assert library.path.read_bytes() == stump


def use_everything(library):
    People(library).spellings("Annie")
    saved_rule_sets(library, [])
    run_job(library.list_games())
    for game_id in library.ids():
        timeline = library.get(game_id)
        library.save(timeline)
        timeline.undo()


def test_only_refusals_come_of_random_damage(library, tmp_path):
    save_rule_set(library, Rules("Friday"))
    People(library).rename("Ann", "Annie", [])
    whole, random, refusals = library.path.read_bytes(), Random(1), []
    used = [place for place, byte in enumerate(whole) if byte]
    for attempt in range(150):
        data = bytearray(whole)
        for place in random.sample(used, 3):
            data[place] = random.randrange(256)
        (path := tmp_path / f"{attempt}.sqlite3").write_bytes(data)
        with closing(Library(path)) as damaged:
            try:
                use_everything(damaged)
            except AppError as refusal:
                refusals.append(error_message(refusal))
    assert len(refusals) > 50
