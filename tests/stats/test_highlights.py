from random import Random

import pytest

from ohhell_desktop.engine import SCORINGS, Scoresheet
from ohhell_desktop.engine.moves.seating import join, leave, sit_out
from ohhell_desktop.stats.highlights import HighlightKind, highlight_amounts, highlights
from ohhell_desktop.stats.outcome import player_results
from tests.games import play_at_random, play_hand, table

PENALTIES = SCORINGS["rising-penalty"]


def bidding(sheet):
    """By player: bids made, bids, longest streak, and highest bid made."""
    results = player_results(sheet).items()
    return {who: (len(r.made_on), len(r.bid_on), r.streak, r.highest_made) for who, r in results}


def night(**rules):
    """
    bid/took, total   Ann       Bob       Cara      penalties
    hand 1            3/3  13   1/0   0   0/0  10   0  1  0
    hand 2            0/0  23   2/1   1   2/2  22   0  2  0
    hand 3            1/0  23   3/3  14   0/0  32   1  2  0
    hand 4            0/1  24   2/2  26   0/0  42   2  2  0
    """
    game = play_hand(table(3, "3x4", **rules), [3, 1, 0], [3, 0, 0])
    game = play_hand(game, [0, 2, 2], [0, 1, 2])
    game = play_hand(game, [1, 3, 0], [0, 3, 0])
    return Scoresheet(play_hand(game, [0, 2, 0], [1, 2, 0]))


def test_bids_made_hands_streak_and_highest_bid_made():
    assert bidding(night()) == {0: (2, 4, 2, 3), 1: (2, 4, 2, 3), 2: (4, 4, 4, 2)}


def test_a_hand_sat_out_or_unfinished_neither_adds_to_a_streak_nor_ends_it():
    game = play_hand(table(3, "1x4"), [0, 0, 0], [0, 0, 1])
    game = play_hand(sit_out(game, 1, 0), [0, 0], [0, 1])
    game = play_hand(play_hand(game, [0, 0, 0], [0, 0, 1]), [1, 1, 1])
    assert bidding(Scoresheet(game))[0] == (2, 2, 2, 0)


def test_each_players_deeds():
    done = {
        deed: [amounts[who] for who in range(3)]
        for deed, amounts in highlight_amounts(night()).items()
    }
    assert done[HighlightKind.BIG_HAND] == [13, 13, 12]
    assert done[HighlightKind.LED] == [2, 0, 2]
    assert done[HighlightKind.ZEROS] == [1, 0, 3]
    assert done[HighlightKind.TRICKS] == [4, 6, 2]
    assert done[HighlightKind.NEAR_MISSES] == [2, 2, 0]
    # Bob is 22 behind after hand 2, and 16 at the end. Cara was 3 behind, and won.
    assert done[HighlightKind.COMEBACK] == [0, 6, 3]


def test_only_what_nobody_equalled_is_called_the_best():
    assert highlights(night()) == {
        0: (HighlightKind.BOLD_BID, 3, False),
        # Bob won back 6 points, which is less than one made bid brings.
        1: (HighlightKind.TRICKS, 6, True),
        2: (HighlightKind.STREAK, 4, True),
    }


def test_where_points_are_bad_no_hand_is_praised_for_its_points():
    assert not +highlight_amounts(night(scoring=PENALTIES))[HighlightKind.BIG_HAND]


@pytest.mark.parametrize("players", [2, 5])
def test_after_a_whole_game_everybody_has_a_highlight(players):
    found = highlights(Scoresheet(play_at_random(table(players), Random(players))))
    assert len(found) == players
    assert min(each.amount for each in found.values()) >= 3


@pytest.mark.parametrize("bids", [[0, 0, 0], [1, 0, 1]])
def test_one_bid_made_is_no_highlight(bids):
    assert highlights(Scoresheet(play_hand(table(3, "1"), bids, [0, 0, 1]))) == {}


def comebacks(game):
    return +highlight_amounts(Scoresheet(game))[HighlightKind.COMEBACK]


def test_a_late_arrivals_starting_score_is_no_lead_before_they_arrive():
    # Ann leads with 11, 22, 33 and 44 while Bob falls ever further back. Cara starts level.
    game = table(2, "1x4")
    for _ in range(3):
        game = play_hand(game, [1, 1], [1, 0])
    game = play_hand(join(game, "Cara", 2, start=33), [1, 1, 1], [1, 0, 0])
    assert comebacks(game) == {}


def test_going_home_while_the_others_collect_penalties_is_no_comeback():
    # Ann leaves on 6, when Bob has 0 and Cara 1. They end on 6 and 7.
    game = play_hand(table(3, "3x2", scoring=PENALTIES), [0, 0, 1], [3, 0, 0])
    game = play_hand(leave(game, 0), [0, 3], [3, 0], insist=True)
    assert comebacks(game) == {}


def test_a_leaver_holds_the_lead_until_leaving_where_the_lowest_wins():
    # Ann leads with 0 and leaves. Bob on 1 and Cara on 3 end on 2 and 3: she was 3 behind, then 1.
    game = play_hand(table(3, "3x2", scoring=PENALTIES), [3, 1, 2], [3, 0, 0])
    game = play_hand(leave(game, 0), [1, 1], [2, 1])
    assert comebacks(game) == {1: 1 - 0, 2: 3 - 1}


def test_a_leader_who_sits_out_goes_on_leading():
    game = sit_out(play_hand(table(3, "1x3"), [0, 0, 0], [0, 1, 0]), 1, 0)
    game = play_hand(game, [1, 1], [0, 1])
    # Ann and Cara have 10 after hand 1; then Cara has 21.
    assert highlight_amounts(Scoresheet(game))[HighlightKind.LED] == {0: 1, 1: 0, 2: 2}
    game = sit_out(game, 2, 2)
    assert highlight_amounts(Scoresheet(play_hand(game, [0, 0], [0, 1])))[HighlightKind.LED][2] == 3
