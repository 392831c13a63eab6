"""A league of three games, worked out on paper. Cells are bid/took; * marks the hooked dealer.

Game 1    Ann     Bob     Cara
2 cards   1/1*    0/1     0/0
1 card    1/1     1/0*    0/0
total     22      1       20        places 1, 3, 2

Game 2    Bob     ANN               squares, no hook, ties shared
2 cards   1/1     1/1
total     11      11                places 1, 1

Game 3    Cara    Ann     Bob     Dave
2 cards   2/2*    1/0     0/0     1/0
total     12      0       10      0   places 1, 3, 2, 3

A fourth game is unfinished, and does not count.
"""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell_desktop.engine import SCORINGS, new_game
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.moves.schedule import end_now
from ohhell_desktop.engine.moves.seating import join
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.jobs import run_job
from ohhell_desktop.stats.careers import HeadToHead, Ratio
from ohhell_desktop.stats.league import LEAGUE_COLUMNS, build_league
from ohhell_desktop.stats.outcome import outcome_of
from tests import strategies
from tests.games import play_hand, record_of, table

ONE_HAND = Ladder(typed="2")
FRIENDLY = Rules(ladder=ONE_HAND, scoring=SCORINGS["squares"], hook=False, ties="shared")
GAMES = [
    play_hand(play_hand(table(3, "2,1"), [1, 0, 0], [1, 1, 0]), [1, 1, 0], [1, 0, 0]),
    play_hand(new_game(["Bob", "ANN"], FRIENDLY), [1, 1], [1, 1]),
    play_hand(
        new_game(["Cara", "Ann", "Bob", "Dave"], Rules(ladder=ONE_HAND)), [2, 1, 0, 1], [2, 0, 0, 0]
    ),
    play_hand(table(5, "1,1"), [0, 0, 0, 0, 0], [1, 0, 0, 0, 0]),
]


def league_of(games, **merged):
    counted = (outcome_of(record_of(game, day)) for day, game in enumerate(games))
    return run_job(build_league([*filter(None, counted)], lambda name: merged.get(name, name)))


def test_the_all_time_table():
    found = league_of(GAMES)
    assert found.games == 3
    assert {row[1]: row[3:16] for row in found.table()} == {
        # games, wins, place, table; bids, zero bids and hooked bids, each with those made;
        # overbids, underbids, streak. Ann's place is (1 + 1 + 3) / 3, her table (3 + 2 + 4) / 3.
        "Ann": (3, 2, 1.67, 3, 4, 3, 0, 0, 1, 1, 1, 0, 2),
        "Bob": (3, 1, 2, 3, 4, 2, 2, 1, 1, 0, 1, 1, 1),
        "Cara": (2, 1, 1.5, 3.5, 3, 3, 2, 2, 1, 1, 0, 0, 2),
        "Dave": (1, 0, 3, 4, 1, 0, 0, 0, 0, 0, 1, 0, 0),
    }
    assert {len(row) for row in found.table()} == {len(LEAGUE_COLUMNS)}


def test_the_table_is_in_order_of_rating():
    rows = league_of(GAMES).table()
    assert [row[0] for row in rows] == [1, 2, 3, 4]
    assert [row[2] for row in rows] == sorted((row[2] for row in rows), reverse=True)
    # Cara has finished ahead of five rivals in six, and Dave ahead of none.
    assert (rows[0][1], rows[-1][1]) == ("Cara", "Dave")


def test_equal_ratings_share_a_rank():
    assert [row[0] for row in league_of(GAMES[1:2]).table()] == [1, 1]


def test_bids_made_by_hand_size():
    ann = league_of(GAMES).careers["ann"]
    assert ann.by_size == {1: Ratio(1, 1), 2: Ratio(2, 3)}
    assert (ann.made.percent, ann.zero_bids.percent) == (75, None)


def test_head_to_head():
    assert league_of(GAMES).careers["ann"].against == {
        "bob": HeadToHead(ahead=1, level=1, behind=1),
        "cara": HeadToHead(ahead=1, behind=1),
        "dave": HeadToHead(level=1),
    }


def test_a_rating_is_kept_for_each_game_played():
    cara = league_of(GAMES).careers["cara"]
    assert ([game.started.day for game in cara.played], len(cara.ratings)) == ([5, 7], 2)


def test_merged_spellings_are_one_person():
    games = [GAMES[0], play_hand(new_game(["Robert", "Ann"], FRIENDLY), [1, 1], [1, 1])]
    careers = league_of(games, Bob="Robert").careers
    assert {key: each.games for key, each in careers.items()} == {"ann": 2, "robert": 2, "cara": 1}


@pytest.mark.parametrize("merged", [{"Ann": "Bob"}, {"Ann": "Bo", "Bob": "Bo"}])
def test_two_players_at_one_table_stay_two_people(merged):
    assert [each.games for each in league_of(GAMES[:1], **merged).careers.values()] == [1, 1, 1]


def test_whoever_played_no_hand_takes_no_place_from_the_others():
    game = play_hand(table(2, "1,1"), [1, 1], [1, 0])
    careers = league_of([end_now(join(game, "Cara", 2, start=6))]).careers
    assert {key: each.average_place for key, each in careers.items()} == {"ann": 1, "bob": 2}


def test_no_games_make_an_empty_table():
    assert league_of([])[:2] == (0, {})


@settings(max_examples=25)
@given(st.lists(strategies.games(finished=True, max_players=5), min_size=1, max_size=3))
def test_any_league_accounts_for_every_bid_and_meeting(games):
    careers = league_of(games).careers
    entries = [
        e for game in games for hand in game.hands for e in hand.entries if e.bid is not None
    ]
    assert sum(career.made.of for career in careers.values()) == len(entries)
    bids = sum(not entry.missed for entry in entries)
    assert sum(c.made.count + c.overbids + c.underbids for c in careers.values()) == bids
    assert sum(career.wins for career in careers.values()) >= len(games)
    for key, career in careers.items():
        assert 1 <= career.average_place <= career.average_table
        for rival, met in career.against.items():
            assert careers[rival].against[key] == HeadToHead(met.behind, met.level, met.ahead)
