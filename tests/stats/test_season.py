"""A season worked out on paper. The stake is 0.10 a point, settled in pairs.

          Ann  Bob  Cara  Dave   beaten and tied   10, 7, 5        money
5 Jan      30   20    10         2, 1, 0           10, 7, 5        +3, 0, −3
12 Jan     10   25    25     5   1, 2½, 2½, 0      5, 8½, 8½, 0    −2.50, +3.50, +3.50, −4.50
12 Jan      9         12         0, 1              7, 10           no stake
19 Jan      4    4     4         1, 1, 1           7⅓ each         the lowest wins; all level
26 Jan      1    2               with Eve 3, who is not in the club
1 Feb      50    0               after the season
"""

from datetime import date, datetime
from fractions import Fraction

import pytest
from msgspec.structs import replace

from ohhell_desktop.engine.moves.dealing import final_scores_game
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.library.archive import open_archive
from ohhell_desktop.scorekeeping.library.statistics import season_table
from ohhell_desktop.storage.library.seasons import Season
from ohhell_desktop.storage.library.undo import Timeline


def played(number, when, stake, lowest=False, **totals):
    game = final_scores_game(list(totals.items()), lowest_wins=lowest)
    game = replace(game, rules=replace(game.rules, stake=stake))
    return GameRecord(f"g5ea{number:09x}", datetime(2024, *when), game)


NIGHTS = [
    played(1, (1, 5, 0), 10, Ann=30, Bob=20, Cara=10),
    played(2, (1, 12, 19), 10, Ann=10, Bob=25, Cara=25, Dave=5),
    played(3, (1, 12, 21), 0, Ann=9, Cara=12),
    played(4, (1, 19, 20), 10, True, Ann=4, Bob=4, Cara=4),
    played(5, (1, 26, 23), 0, Ann=1, Bob=2, Eve=3),
    played(6, (2, 1, 0), 10, Ann=50, Bob=0),
]
CLUB = Season("s", "Club", date(2024, 1, 5), date(2024, 1, 26), ("ann", "bob", "cara", "dave"))


@pytest.fixture
def table(tmp_path):
    with open_archive(tmp_path) as archive:
        run_job(archive.library.add([Timeline(record) for record in NIGHTS]))
        yield lambda season, *until: run_job(season_table(archive, season, [], *until))


def figures(found, *names):
    return {c.name: tuple(getattr(c, n) for n in names) for c in found.league.careers.values()}


def test_the_whole_season(table):
    found = table(CLUB)
    assert figures(found, "rank", "games", "wins", "points", "league_points", "money") == {
        "Bob": (1, 3, 2, 49, 4.5, 350),
        "Cara": (1, 4, 3, 51, 4.5, 50),
        "Ann": (3, 4, 2, 53, 4, 50),
        "Dave": (4, 1, 0, 5, 0, -450),
    }
    assert (found.league.games, found.outside, found.league.staked) == (4, 1, True)


def test_a_list_of_points_by_place(table):
    assert figures(table(replace(CLUB, points=(10, 7, 5))), "rank", "league_points") == {
        "Cara": (1, Fraction(185, 6)),
        "Ann": (2, Fraction(88, 3)),
        "Bob": (3, Fraction(137, 6)),
        "Dave": (4, 0),
    }


def test_as_it_stood_with_who_moved(table):
    assert figures(table(CLUB, date(2024, 1, 18)), "rank", "league_points", "moved") == {
        "Bob": (1, 3.5, 1),
        "Cara": (1, 3.5, 2),
        "Ann": (3, 3, -2),
        "Dave": (4, 0, None),
    }
    assert table(CLUB, date(2024, 1, 4)).league.games == 0


def test_with_no_group_every_game_of_the_dates_counts(table):
    found = table(replace(CLUB, first=date(2024, 1, 26), group=()))
    assert figures(found, "league_points") == {"Eve": (2,), "Bob": (1,), "Ann": (0,)}
    assert not found.league.staked


def test_a_game_after_midnight_counts_with_its_night(tmp_path):
    late = played(7, (1, 27, 0, 20), 10, Ann=5, Bob=0)
    with open_archive(tmp_path) as archive:
        run_job(archive.library.add([Timeline(NIGHTS[4]), Timeline(late)]))
        found = run_job(season_table(archive, replace(CLUB, group=()), []))
    assert (found.league.games, found.days) == (2, [date(2024, 1, 26)])
