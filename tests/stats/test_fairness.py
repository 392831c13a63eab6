from datetime import date, datetime

import pytest

from ohhell_desktop.jobs import run_job
from ohhell_desktop.stats.fairness import weigh_bids, with_absent_last
from ohhell_desktop.stats.league import build_league
from ohhell_desktop.stats.outcome import Outcome, PlayerResult


def bidder(name, *bids):
    """Each of the bids is a number, how often it was bid, and how often it was made."""
    own, made = (bytes(bid[0] for bid in bids for _ in range(bid[n])) for n in (1, 2))
    return PlayerResult(name, 1, 0, 0, bytes(len(own)), bytes(len(made)), own, made)


def game(year, *seats):
    seats = [PlayerResult(s, n, 0, 0) if isinstance(s, str) else s for n, s in enumerate(seats, 1)]
    return Outcome("", datetime(year, 6, 1), tuple(seats), None, False)


def test_bidding_nothing_is_not_rewarded():
    # Zeros are made 68 times in 80, and fours 42 times in 80.
    seats = bidder("Ann", (0, 40, 32)), bidder("Bob", (0, 40, 36)), bidder("Cara", (4, 30, 18))
    games = [
        game(2024, *seats),
        game(2024, bidder("Dave", (4, 29, 14)), bidder("Eve", (4, 21, 10))),
    ]
    league = run_job(build_league(games, str))
    weigh_bids(league, games)
    found = {career.name: career.above_usual for career in league.careers.values()}
    assert found == pytest.approx({"Ann": -5, "Bob": 5, "Cara": 7.5, "Dave": None, "Eve": None})


@pytest.mark.parametrize(
    ("today", "order"),
    [
        (date(2023, 5, 1), [(1, "Ann", False), (2, "Bob", False), (3, "Cara", False)]),
        (date(2024, 7, 1), [(1, "Bob", False), (2, "Cara", False), (3, "Ann", True)]),
        # Nobody has played for years, and the table stays as it was after the last game.
        (date(2030, 1, 1), [(1, "Bob", False), (2, "Cara", False), (3, "Ann", True)]),
    ],
)
def test_who_has_not_played_for_a_year_does_not_lead(today, order):
    games = [game(2022, "Ann", "Bob", "Cara")] * 9 + [game(2024, "Bob", "Cara")]
    league = with_absent_last(run_job(build_league(games, str)), today)
    assert [(each.rank, each.name, each.absent) for each in league.careers.values()] == order
