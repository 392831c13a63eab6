import pytest
from msgspec.structs import replace

from ohhell_desktop.engine.game import Cell
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.moves import entries, schedule
from ohhell_desktop.engine.moves.dealing import new_game
from ohhell_desktop.engine.moves.entries import enter, set_trump
from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.refusals import Why
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.scoring.systems import Scoring
from ohhell_desktop.engine.trump import TrumpRule
from tests.engine.checks import bidders, refused, sizes, totals, winners
from tests.games import NAMES, play_hand, table

FODINHA = replace(RULE_SETS["fodinha"], hook=False, lives=2, ladder=Ladder(typed="2, 3"))


def test_the_ladder_repeats_until_a_total_reaches_the_target():
    game = table(2, "1, 2, 3", end="target", target=44)
    for cards in 1, 2, 3:
        game = play_hand(game, (0, 0), (0, cards))
    assert (sizes(game), totals(game)) == ([1, 2, 3, 1, 2, 3], [30, 6])
    game = play_hand(play_hand(game, (0, 0), (0, 1)), (0, 0), (0, 2))
    assert (sizes(game), winners(game)) == ([1, 2, 3, 1, 2], ["Ann"])
    assert sizes(enter(game, 1, Cell(4, 0, "bid"))) == [1, 2, 3, 1, 2, 3]


def test_a_tie_at_the_target_gets_its_extra_hand():
    game = play_hand(table(2, "2, 1", end="target", target=11, hook=False), (1, 1), (1, 1))
    assert (sizes(game), Scoresheet(game).tied) == ([2, 2], True)
    assert winners(play_hand(game, (0, 0), (0, 2))) == ["Ann"]


def test_who_is_out_is_dealt_no_more_and_the_last_one_left_wins():
    game = play_hand(new_game(NAMES[:3], FODINHA), (2, 0, 1), (0, 0, 2))
    sheet = Scoresheet(game)
    assert ([sheet.lives_left(who) for who in range(3)], bidders(game, 1)) == ([0, 2, 1], "CB")
    assert bidders(enter(game, 1, Cell(0, 0, "bid")), 1) == "CAB"
    game = play_hand(game, (3, 3), (3, 0))
    assert [(each.player.name, each.total) for each in Scoresheet(game).standings] == [
        ("Bob", 0),
        ("Cara", 4),
        ("Ann", 2),
    ]
    assert winners(game) == ["Bob"]


def test_the_last_two_who_go_out_level_play_on_between_them():
    game = play_hand(new_game(NAMES[:3], FODINHA), (2, 0, 0), (0, 1, 1))
    game = play_hand(game, (0, 3), (1, 2))
    assert (winners(game), game.hands[2].extra, sorted(bidders(game, 2))) == ([], True, ["B", "C"])
    assert winners(play_hand(game, (0, 0), (0, 3))) == ["Bob"]


def test_a_tie_goes_to_a_one_card_hand_or_to_most_bids_made():
    def tied(ties):
        game = table(2, "2, 3", scoring=Scoring("made: bid; 0"), ties=ties, hook=False)
        return play_hand(play_hand(game, (0, 2), (0, 2)), (2, 0), (2, 1))

    assert sizes(tied("one-card")) == [2, 3, 1]
    assert (totals(tied("most-made")), winners(tied("most-made"))) == ([2, 2], ["Ann"])


def test_a_short_count_waits_and_is_no_mistake_up_to_the_number_allowed():
    start = table(2, "4, 1", lost_tricks=2)
    game = play_hand(start, (1, 1), (1, 1))
    assert (Scoresheet(game).scored_hands, game.marks(game.hands[0])) == (0, [])
    game = entries.lose_tricks(game, 0)
    assert (totals(game), game.marks(game.hands[0])) == ([11, 11], [])
    with refused(Why.TRICKS_DO_NOT_ADD_UP):
        entries.lose_tricks(play_hand(start, (1, 1), (1, 0)), 0)


def test_kinds_of_hand():
    scoring = Scoring("made: 10 + bid; -off")
    game = table(2, "2 no-trump double, 2 misere, 2 golden", scoring=scoring)
    game = play_hand(game, (2, 1), (2, 0))
    assert (game.hands[0].trump, totals(game)) == ("none", [24, -2])
    with refused(Why.NO_BIDS):
        enter(game, 1, Cell(1, 0, "bid"))
    game = play_hand(game, (), (0, 2))
    assert totals(game) == [34, -4]
    assert totals(play_hand(game, (), (2, 0))) == [46, 6]
    with refused(Why.KINDS_CLASH):
        table(2, "2 misere golden")


def test_a_trump_suit_multiplies_and_must_be_one_of_the_set():
    game = table(2, "2", trump=replace(TrumpRule().with_suits("spanish"), factors=(3, 2, 1, 1)))
    assert totals(set_trump(play_hand(game, (2, 1), (2, 0)), 0, "coins")) == [36, 0]
    with refused(Why.NO_SUCH_SUIT):
        set_trump(game, 0, "hearts")


@pytest.mark.parametrize("bidding", ["dealer-last", "dealer-first"])
@pytest.mark.parametrize(
    ("role", "name"), [("left", "Bob"), ("dealer", "Ann"), ("highest-bidder", "Cara")]
)
def test_who_leads_and_who_chooses_trump(bidding, role, name):
    game = table(4, "7", bidding=bidding, leads=role, trump=TrumpRule("chosen", chooser=role))
    game = play_hand(game, (0, 1, 2, 2))
    assert [each(game.hands[0]).name for each in (game.leader, game.trump_chooser)] == [name] * 2


@pytest.mark.parametrize(("barred", "bid"), [("zero", 0), ("all", 3)])
def test_a_barred_bid_is_refused_unless_it_is_let_stand(barred, bid):
    game = table(3, "3", barred=barred)
    with refused(Why.BARRED, bid=bid):
        enter(game, bid)
    assert enter(game, bid, insist=True).hands[0].bids == bid


@pytest.mark.parametrize("end", ["target", "lives"])
def test_a_shortened_game_stays_short_and_keeps_its_rules(end):
    game = schedule.shorten(table(2, "1x3", end=end, target=100), 1)
    game = play_hand(game, (0, 0), (0, 1))
    assert (Scoresheet(game).finished, game.rules.end) == (True, end)


def test_a_higher_target_reopens_a_game_that_a_tie_break_ended():
    game = play_hand(table(2, "2", end="target", target=11, hook=False), (1, 1), (1, 1))
    game = play_hand(game, (0, 0), (0, 2))
    assert winners(game) == ["Ann"]
    assert not Scoresheet(entries.change_rules(game, replace(game.rules, target=100))).finished


def test_a_suit_of_other_cards_is_no_argument_for_a_french_deck():
    with pytest.raises(ValueError, match="cups"):
        set_trump(table(2, "1"), 0, "cups")
