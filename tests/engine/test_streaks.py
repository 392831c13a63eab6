from msgspec.structs import replace

from ohhell_desktop.engine import SCORINGS, Scoresheet
from ohhell_desktop.engine.moves.entries import adjust
from ohhell_desktop.engine.moves.seating import sit_out
from ohhell_desktop.engine.scoring.systems import Streaks
from tests.games import play_hand, table


def night(results, streaks, ladder="2x9", system="exact-only"):
    """Ann takes no tricks. At "+" she bids 0, at "-" she bids 1, and at "." she sits out."""
    game = table(3, ladder, hook=False, scoring=replace(SCORINGS[system], streaks=streaks))
    for index, result in enumerate(results):
        others = [game.hands[index].cards, 0]
        if result == ".":
            game = play_hand(sit_out(game, index, 0), others, others)
        else:
            game = play_hand(game, [int(result == "-"), *others], [0, *others])
    return game


def anns_points(game):
    return [row.scores[0].points for row in Scoresheet(game).rows if 0 in row.scores]


def test_every_third_made_bid_earns_the_bonus():
    assert anns_points(night("+++++++", Streaks(3, 5))) == [10, 10, 15, 10, 10, 15, 10]


def test_a_miss_starts_the_count_again():
    assert anns_points(night("++-+++", Streaks(3, 5))) == [10, 10, 0, 10, 10, 15]


def test_every_second_miss_costs_the_penalty():
    streaks = Streaks(missed_every=2, penalty=4)
    assert anns_points(night("-+-----", streaks)) == [0, 10, 0, -4, 0, -4, 0]


def test_a_one_card_hand_resets_the_count_only_if_agreed():
    resets = Streaks(2, 5, one_card_resets=True)
    assert anns_points(night("++++", resets, "2,1,2,2")) == [10, 10, 10, 15]
    assert anns_points(night("+++", Streaks(2, 5), "2,1,2,2")) == [10, 15, 10]


def test_a_hand_sat_out_leaves_the_count_alone():
    assert anns_points(night("+.+", Streaks(2, 5))) == [10, 15]


def test_where_the_lowest_wins_a_bonus_takes_points_off():
    game = night("++--", Streaks(2, 5, 2, 3), system="rising-penalty")
    assert anns_points(game) == [0, -5, 1, 1 + 3]


def test_the_total_at_stake_counts_streak_and_adjustment():
    game = adjust(night("+", Streaks(2, 5)), 1, 0, -2)
    assert Scoresheet(game).total_if_made(1, 0) is None
    assert Scoresheet(play_hand(game, [1, 0, 0])).total_if_made(1, 0) == 10 + 11 + 5 - 2
