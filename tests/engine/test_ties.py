import pytest
from msgspec.structs import replace

from ohhell_desktop.engine import SCORINGS, Cell, Scoresheet, enter, set_trump
from ohhell_desktop.engine.moves.entries import adjust, change_rules
from ohhell_desktop.engine.moves.schedule import end_now, remove_hand, resize_hand, set_remaining
from ohhell_desktop.engine.moves.seating import join, leave, sit_out
from tests.engine.checks import bidders, dealers, rungs, sizes, totals, winners
from tests.games import play_hand, table

PENALTIES = SCORINGS["rising-penalty"]


def tied(**rules):
    """Ann and Bob make every bid and tie on 11 + 10; Cara misses both and has 1 + 1."""
    game = play_hand(table(3, "3,1", **rules), [1, 1, 0], [1, 1, 1])
    return play_hand(game, [0, 0, 0], [0, 0, 1])


def break_tie(game):
    return enter(game, 2, Cell(0, 1, "bid"))


def standings(game):
    return [(s.player.name, s.total, s.rank, s.behind) for s in Scoresheet(game).standings]


def test_equal_totals_share_a_rank():
    assert standings(tied()) == [("Ann", 21, 1, 0), ("Bob", 21, 1, 0), ("Cara", 2, 3, 19)]


def test_the_lowest_total_may_win():
    game = play_hand(table(3, "3", scoring=PENALTIES), [3, 0, 1], [1, 1, 1])
    assert standings(game) == [("Cara", 0, 1, 0), ("Bob", 1, 2, 1), ("Ann", 3, 3, 3)]
    assert winners(game) == ["Cara"]


def test_a_tie_for_first_adds_the_biggest_hand_for_everyone():
    game = tied()
    assert (sizes(game), dealers(game), bidders(game, 2)) == ([3, 1, 3], "ABC", "ABC")
    assert [hand.extra for hand in game.hands] == [False, False, True]
    assert winners(game) == []


def test_extra_hands_go_on_until_one_player_leads():
    game = play_hand(tied(), [1, 1, 0], [1, 1, 1])
    assert sizes(game) == [3, 1, 3, 3]
    assert winners(play_hand(game, [1, 0, 0], [1, 1, 1])) == ["Ann"]


def test_anyone_can_win_the_extra_hand():
    game = adjust(tied(), 0, 2, 10)
    assert winners(play_hand(game, [1, 1, 3], [0, 0, 3])) == ["Cara"]


def test_a_tie_for_second_adds_nothing():
    assert winners(play_hand(table(3, "3"), [1, 0, 0], [1, 1, 1])) == ["Ann"]


def test_the_win_may_be_shared():
    assert winners(tied(ties="shared")) == ["Ann", "Bob"]
    assert winners(change_rules(tied(), replace(tied().rules, ties="shared"))) == ["Ann", "Bob"]


def test_corrections_break_and_make_the_tie():
    game = break_tie(tied())
    assert (sizes(game), winners(game)) == ([3, 1], ["Ann"])
    assert enter(game, 1, Cell(0, 1, "bid")) == tied()


def test_an_adjustment_breaks_the_tie():
    assert winners(adjust(tied(), 1, 1, 1)) == ["Bob"]


@pytest.mark.parametrize(
    "entry",
    [
        lambda game: enter(game, 0),
        lambda game: set_trump(game, 2, "clubs"),
        lambda game: adjust(game, 2, 0, 5),
        lambda game: sit_out(game, 2, 2),
        lambda game: resize_hand(game, 2, 3),
    ],
)
def test_an_extra_hand_with_entries_never_vanishes(entry):
    assert sizes(break_tie(entry(tied()))) == [3, 1, 3]


def test_the_table_may_do_without_the_extra_hand():
    assert winners(remove_hand(tied(), 2)) == winners(end_now(tied())) == ["Ann", "Bob"]


def test_the_extra_hand_is_cut_to_what_the_deck_can_deal():
    game = play_hand(table(2, "26,1"), [13, 14], [13, 13])
    game = play_hand(join(game, "Cara", 2, start=23), [0, 0, 0], [0, 1, 0])
    assert (totals(game), sizes(game)) == ([33, 14, 33], [26, 1, 17])


def test_a_tie_between_leavers_is_shared():
    game = play_hand(table(4, "3,1"), [1, 1, 0, 2], [1, 1, 1, 0])
    assert winners(play_hand(leave(leave(game, 0), 1), [1, 0], [0, 1], insist=True)) == [
        "Ann",
        "Bob",
    ]


def test_a_late_arrival_does_not_win_a_tie_without_playing():
    game = join(tied(scoring=PENALTIES), "Dave", 3, start=-1)
    assert winners(game) == []
    assert bidders(game, 2) == "DABC"


def test_whoever_played_no_hand_ends_last():
    game = play_hand(table(3, "3,1", scoring=PENALTIES), [3, 0, 2], [1, 1, 1])
    game = end_now(join(game, "Dave", 0))
    assert winners(game) == ["Bob", "Cara"]
    assert Scoresheet(game).standing(3).rank == 4


def test_an_extra_hand_that_keeps_its_size_is_still_the_tie_s():
    assert sizes(break_tie(set_remaining(tied(), rungs(3)))) == sizes(break_tie(tied()))
