from msgspec.structs import replace

from ohhell_desktop.engine import SCORINGS
from ohhell_desktop.engine.scoring.systems import Scoring
from ohhell_desktop.jobs import run_job
from ohhell_desktop.stats.outcome import outcome_of
from ohhell_desktop.stats.records import RecordKind, broken_records
from tests.games import play_hand, record_of, table


def game_of(*hands, ladder="3x2", system="tricks-plus-ten"):
    """Ann's bid and tricks in each hand. Bob takes the rest, and misses by at least two."""
    game = table(2, ladder, hook=False, ties="shared", scoring=SCORINGS[system])
    for bid, tricks in hands:
        game = play_hand(game, [bid, 3 if tricks > 1 else 0], [tricks, 3 - tricks])
    return game


def broken(tonight, *earlier):
    counted = (outcome_of(record_of(game, day)) for day, game in enumerate(earlier))
    return run_job(broken_records(outcome_of(record_of(tonight)), filter(None, counted)))


MODEST = game_of((1, 1), (0, 1))  # 11 + 1, a streak of one, a bid of 1 made
GOOD = game_of((2, 2), (2, 2))  # 12 + 12, a streak of two, a bid of 2 made


def test_a_better_night_breaks_every_record():
    assert broken(GOOD, MODEST) == [
        (RecordKind.BEST_TOTAL, ("Ann",), 24, 12),
        (RecordKind.LONGEST_STREAK, ("Ann",), 2, 1),
        (RecordKind.HIGHEST_BID_MADE, ("Ann",), 2, 1),
    ]


def test_the_first_game_has_nothing_to_beat():
    assert broken(GOOD) == []


def test_equalling_the_best_earlier_game_breaks_nothing():
    assert broken(GOOD, MODEST, GOOD, MODEST) == []


def test_an_unfinished_game_holds_no_record():
    assert len(broken(GOOD, MODEST, game_of((3, 3)))) == 3


def test_totals_compare_only_under_the_same_scoring_and_length():
    for earlier in (game_of((1, 1), (0, 1), system="squares"), game_of((1, 1), ladder="3")):
        feats = [record.kind for record in broken(GOOD, earlier)]
        assert feats == [RecordKind.LONGEST_STREAK, RecordKind.HIGHEST_BID_MADE]


def test_where_the_lowest_wins_a_lower_total_is_the_record():
    one, two = (game_of((bid, 1), (0, 1), system="rising-penalty") for bid in (1, 0))
    assert broken(one, two)[0] == (RecordKind.BEST_TOTAL, ("Ann",), 1, 2)
    assert broken(two, one) == []


def test_a_formula_is_the_same_scoring_however_it_is_spaced():
    def kind(formula):
        rules = replace(GOOD.rules, scoring=Scoring(formula))
        return outcome_of(record_of(replace(GOOD, rules=rules))).category

    assert kind("made: 7 + bid; 0") == kind("made:7+bid\n0") != kind("made: 8 + bid; 0")
