from codecs import BOM_UTF8
from pathlib import Path

import pytest

from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.instance_lock import InstanceLock
from tests.exchange.support import cells
from tests.storage.support import played, sql

OLD, NEW = (played((), number).record.id for number in (1, 2))


@pytest.fixture(autouse=True)
def two_games(library):
    """The older game was changed last."""
    for number in (2, 1):
        library.save(played(number=number))


def games_in(run):
    return [row[0] for row in cells(run.out)[1::3]]


def test_by_default_the_latest_game_goes_to_standard_output_as_rows(ohhell):
    status, out, err = ohhell("export")
    assert (status, err, out[:18]) == (0, "", "game,date,scoring,")
    assert [(row[0], *row[8:11], row[13]) for row in cells(out)[1:]] == [
        (OLD, "Ann", "0", "1", "1"),
        (OLD, "Bob", "1", "1", "11"),
        (OLD, "Cara", "1", "1", "11"),
    ]


def test_a_game_by_id_a_file_or_all_of_them(ohhell):
    gamefile.save(Path("saved.ohhell"), played(number=3).record)
    assert games_in(ohhell("export", NEW)) == [NEW]
    assert games_in(ohhell("export", "saved.ohhell")) == ["g000000000003"]
    assert games_in(ohhell("export", "--all")) == [OLD, NEW]


@pytest.mark.parametrize(("given", "separator"), [(";", ";"), ("tab", "\t"), ("\t", "\t")])
def test_layout_and_separator(ohhell, given, separator):
    header, row = cells(ohhell("export", "--layout", "sheet", "--separator", given).out, separator)
    assert row[header.index("Bob total")] == "11"


def test_a_file_has_the_byte_order_mark(ohhell):
    assert ohhell("export", "-o", "out.csv") == (0, "", "")
    assert Path("out.csv").read_bytes() == BOM_UTF8 + ohhell("export", "-o", "-").out.encode()


def test_export_works_while_the_window_is_saving(ohhell, library, data_folder):
    lock = InstanceLock(data_folder)
    assert not lock.taken_by_another()
    with library.transaction() as db:
        db.execute("UPDATE games SET deleted = 1")
        run = ohhell("export")
    lock.release()
    assert games_in(run) == [OLD]


def test_a_damaged_game_is_left_out_and_told_of(ohhell, library):
    sql(library.path, "UPDATE games SET record = '', summary = '' WHERE id = ?", OLD)
    for run in (ohhell("export", "--all"), ohhell("list")):
        assert (run.status, NEW in run.out, OLD in run.out) == (1, True, False)
        assert "1 game is damaged" in run.err


def test_list_shows_each_game(ohhell):
    assert ohhell("list").out.splitlines() == [
        f"{OLD}\t2024-01-06 20:00\tAnn, Bob, Cara\tunfinished, 1 of 2 hands",
        f"{NEW}\t2024-01-07 20:00\tAnn, Bob, Cara\tunfinished, 1 of 2 hands",
    ]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["g404"], "g404"),
        ([""], "no game"),
        (["-o", "no/out.csv"], "out.csv"),
        (["-o", "."], "use"),
    ],
)
def test_what_cannot_be_exported(ohhell, words, cause):
    ohhell("export", *words).check_refused(cause)


@pytest.mark.parametrize("command", ["export", "list"])
def test_a_library_that_cannot_be_used_is_named(ohhell, library, command):
    library.close()
    sql(library.path, "PRAGMA user_version = 999")
    ohhell(command).check_refused("library.sqlite3", "newer version")
    library.path.write_bytes(b"damaged " * 100)
    ohhell(command).check_refused("library.sqlite3", "damaged")
