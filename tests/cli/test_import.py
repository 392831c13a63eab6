from pathlib import Path

import pytest

from ohhell_desktop.storage import gamefile
from tests.exchange.support import PLAIN, TOTALS, cells, joined, totals, with_column
from tests.games import DATA
from tests.storage.support import played, sql


def file(text, name="scores.csv", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def test_several_files_come_in_once(ohhell, library):
    other = file(PLAIN.replace("Zoë", "Cara").replace("Bob", "Dan"), "other.csv")
    status, out, err = ohhell("import", other, file(PLAIN))
    assert (status, out.count("Imported: ")) == (0, 2)
    assert err.endswith("2 games have no date, so they are in no night or season. (--date)\n")
    assert "Ann, Bob, Zoë, 2 hands" in out
    assert totals(library.get(library.latest()).game) == TOTALS
    library.set_deleted([library.latest()], True)
    again = ohhell("import", other, "scores.csv").out.splitlines()
    assert [line.split(":")[0] for line in again] == ["Already in the library", "Brought back"]
    assert len(library.ids()) == 2


def test_one_bad_row_and_nothing_is_imported(ohhell, library):
    bad = file(PLAIN.replace("Zoë,1,1", "Zoë,1,one"), "bad.csv")
    ohhell("import", file(PLAIN), bad).check_refused("bad.csv", "Row 7", "tricks")
    assert library.ids() == []


def test_scoring_is_asked_for_where_there_are_no_points(ohhell, library):
    name = file(joined(row[:-1] for row in cells(PLAIN)))
    ohhell("import", name).check_refused("--scoring")
    assert ohhell("import", name, "--scoring", "five-plus-bid").status == 0
    assert totals(library.get(library.latest()).game) == {"Ann": 6, "Bob": 5, "Zoë": 11}


@pytest.mark.parametrize(("order", "day"), [("day-first", "02-01"), ("month-first", "01-02")])
def test_the_order_of_a_date_is_asked_for(ohhell, order, day):
    name = file(with_column(PLAIN, "date", "01/02/2024"))
    ohhell("import", name).check_refused("--dates")
    assert f"2024-{day}" in ohhell("import", name, "--dates", order).out


def test_a_doubt_is_refused_with_the_option_that_gives_each_reading(ohhell, library):
    name = str(DATA / "doubtful" / "finals-with-kitty.csv")
    status, out, err = ohhell("import", name)
    assert (status, out, library.ids()) == (1, "", [])
    assert "Is Kitty a player?" in err
    assert "--answer Kitty=unused: No. Mira, Otto, Pia and Rudi. Winners of 4 games" in err
    assert ohhell("import", name, "--answer", "Kitty=unused").out.count("Mira, Otto, Pia") == 4
    assert "Kitty" not in totals(library.get(library.latest()).game)


def test_an_encoding_can_be_named(ohhell):
    name = file(PLAIN.replace("Zoë", "Зоя"), encoding="cp1251")
    assert "Зоя" in ohhell("import", name, "--encoding", "Windows-1251").out


def test_a_broken_rule_is_a_warning_and_no_failure(ohhell):
    status, out, err = ohhell("import", file(PLAIN.replace("Zoë,1,1,11", "Zoë,0,1,1")))
    assert (status, out[:8]) == (0, "Imported")
    assert "warning" in err
    assert "hook in hand 2" in err


def test_a_good_copy_takes_the_place_of_a_damaged_game(ohhell, library):
    ohhell("import", file(PLAIN))
    sql(library.path, "UPDATE games SET record = '{'")
    assert ohhell("import", file(PLAIN)).status == 0
    assert [totals(library.get(game_id).game) for game_id in library.ids()] == [TOTALS]


def test_importing_again_with_another_scoring_is_one_step_of_undo(ohhell, library):
    ohhell("import", file(PLAIN))
    err = ohhell("import", file(PLAIN), "--scoring", "wizard").err
    assert "were Zoë 21, Ann 12, Bob 12, and are now Zoë 50, Ann 30, Bob 20" in err
    (timeline,) = map(library.get, library.ids())
    timeline.undo()
    assert totals(timeline.game) == TOTALS


def test_a_saved_game_is_for_opening(ohhell):
    gamefile.save(Path("saved.OHHELL"), played().record)
    ohhell("import", "saved.OHHELL").check_refused("Open it instead")


def test_rules_a_formula_and_a_date_can_be_given(ohhell, library):
    flags = "--rules", "wizard", "--formula", "made: 7; -1", "--date", "2020-02-29"
    status, out, err = ohhell("import", file(PLAIN), *flags)
    game = library.get(library.latest()).game
    assert (status, game.rules.name, totals(game)) == (0, "wizard", {"Ann": 6, "Bob": 6, "Zoë": 14})
    assert "2020-02-29" in out
    assert "points differ in hands 1, 2" in err


def test_a_name_like_one_in_the_library_is_remarked_on(ohhell):
    ohhell("import", file(PLAIN))
    assert "“Anne” and “Ann”" in ohhell("import", file(PLAIN.replace("Ann", "Anne"))).err
