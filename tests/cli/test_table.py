import csv
import io

import pytest

from ohhell_desktop.cli.arguments import parse
from ohhell_desktop.cli.window import rules_from
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage.library.seasons import save_season
from ohhell_desktop.storage.library.undo import Timeline
from tests.stats.test_season import CLUB, NIGHTS
from tests.storage.support import sql

HEADER = (
    "rank,player,rating,games,wins,average_place,average_table_size,bids,bids_made,zero_bids,"
    "zero_bids_made,hooked_bids,hooked_bids_made,overbids,underbids,best_streak,"
    "points,league_points,money\r\n"
)


@pytest.fixture
def club(library):
    run_job(library.add([Timeline(record) for record in NIGHTS]))
    save_season(library, CLUB)
    return library


def figures(text):
    rows = csv.DictReader(io.StringIO(text))
    return {r["player"]: [r[c] for c in ("rank", "points", "league_points", "money")] for r in rows}


def test_a_season(ohhell, club):
    run = ohhell("table", "--season", "club")
    assert (run.status, run.out[: len(HEADER)]) == (0, HEADER)
    assert figures(run.out) == {
        "Bob": ["1", "49", "4.5", "3.50"],
        "Cara": ["1", "51", "4.5", "0.50"],
        "Ann": ["3", "53", "4", "0.50"],
        "Dave": ["4", "5", "0", "-4.50"],
    }


def test_dates_and_a_file(ohhell, club, tmp_path):
    assert ohhell("table", "--from", "2024-02-01", "--to", "2024-02-01", "-o", "t.csv")[:2] == (
        0,
        "",
    )
    data = (tmp_path / "t.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf" + HEADER.encode())
    assert figures(data.decode("utf-8-sig")) == {
        "Ann": ["1", "50", "1", "5.00"],
        "Bob": ["2", "0", "0", "-5.00"],
    }
    assert figures(ohhell("table").out)["Ann"][1] == "104"


def test_no_games_give_the_headings(ohhell):
    assert ohhell("table") == (0, HEADER, "")


def test_a_damaged_game_is_left_out_and_reported(ohhell, club):
    sql(club.path, "UPDATE games SET record = '' WHERE id = ?", NIGHTS[4].id)
    run = ohhell("table")
    assert (run.status, "Eve" in run.out, "1 game is damaged" in run.err) == (1, False, True)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("table --season Summer", "no season “Summer”"),
        ("table --season Club --to 2024-01-01", "not both"),
        ("table --from 2024-02-01 --to 2024-01-01", "before"),
        ("table --from soon", "not a date"),
        ("new Ann Bob --stake 0.005", "A stake is an amount"),
    ],
)
def test_refusals(ohhell, club, words, said):
    ohhell(*words.split()).check_refused(said)


def test_a_new_game_for_a_stake():
    assert rules_from(parse(["new", "Ann", "Bob", "--stake", "0.05"])).stake == 5
