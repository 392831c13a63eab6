from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ohhell_desktop.engine import RULE_SETS, SCORINGS, Scoresheet, new_game
from ohhell_desktop.engine.moves.seating import join, leave, sit_out
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.exchange.importer.warnings import WarningKind
from tests.exchange.support import LAYOUTS, read, read_game, written
from tests.games import NAMES, play_at_random, play_hand, record_of, table
from tests.strategies import games

layouts = pytest.mark.parametrize("layout", LAYOUTS)
separators = st.sampled_from(",;\t|: ._=\\")
played_games = games().filter(lambda game: game.hands[0].scored)


def scores(game):
    """What the sheet shows for each scored hand, by name."""
    names = {player.id: name_key(player.name) for player in game.players}
    return [
        (
            (hand.cards, hand.trump, names[hand.dealer], hand.extra, hand.kinds),
            {
                names[e.player]: (
                    e.bid,
                    e.tricks,
                    e.missed,
                    e.bonus,
                    e.wager,
                    e.note,
                    row.scores[e.player],
                )
                for e in hand.entries
            },
        )
        for row in Scoresheet(game).rows
        if (hand := row.hand).scored
    ]


def winners(game):
    return {player.name for player in Scoresheet(game).winners}


@layouts
@settings(max_examples=80)
@given(played_games, separators)
def test_any_game_comes_back_with_the_same_scores(layout, game, separator):
    record = record_of(game)
    (found,) = read(written(record, layout=layout, separator=separator).encode("utf-8-sig"))
    back = found.record.game
    assert (found.record.id, found.record.started.date()) == (record.id, record.started.date())
    assert (scores(back), back.rules) == (scores(game), game.rules)
    assert WarningKind.POINTS_DIFFER not in [remark.kind for remark in found.warnings]
    # Somebody who played no scored hand has no row.
    if len(back.players) == len(game.players):
        assert winners(back) == winners(game)


@layouts
@settings(max_examples=15, phases=[Phase.generate])  # Shrinking several games takes minutes.
@given(st.lists(played_games, min_size=2, max_size=3), separators)
def test_several_games_come_back_from_one_file(layout, several, separator):
    records = [record_of(game, number) for number, game in enumerate(several)]
    found = read(written(*records, layout=layout, separator=separator))
    assert [scores(each.record.game) for each in found] == list(map(scores, several))


@layouts
@pytest.mark.parametrize("name", RULE_SETS)
def test_every_rule_set_comes_back(layout, name):
    game = play_at_random(new_game(NAMES[:4], RULE_SETS[name]), Random(1))
    (found,) = read(written(record_of(game), layout=layout))
    back = found.record.game
    assert (scores(back), winners(back), found.warnings) == (scores(game), winners(game), [])
    assert (back.rules, back.players) == (game.rules, game.players)


@layouts
def test_sitting_out_the_last_hand_is_not_leaving(layout):
    # The lowest total wins, and only Ann has made her bid.
    game = play_hand(table(3, "2,1", scoring=SCORINGS["rising-penalty"]), (0, 1, 2), (0, 2, 0))
    for move, winner in ((sit_out(game, 1, 0), "Ann"), (leave(game, 0), "Bob")):
        ended = play_hand(move, (0, 0), (0, 1))
        assert winners(read_game(written(record_of(ended), layout=layout))) == {winner}


@layouts
def test_an_unfinished_game_goes_on_down_its_own_ladder(layout):
    game = play_at_random(table(7), Random(1), 1)
    game = play_at_random(leave(game, 6), Random(1), 1)
    back = read_game(written(record_of(game), layout=layout))
    assert [hand.cards for hand in back.hands] == [7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7]
    assert Scoresheet(back).turn == Scoresheet(game).turn


@layouts
def test_a_late_arrival_keeps_seat_and_starting_score(layout):
    game = play_hand(table(2, "1,1"), (0, 0), (0, 1))
    game = play_hand(join(game, "Cara", 1, -4), (0, 0, 0), (0, 0, 1))
    back = read_game(written(record_of(game), layout=layout))
    assert [(p.name, p.start) for p in back.players] == [("Ann", 0), ("Cara", -4), ("Bob", 0)]


@layouts
@pytest.mark.parametrize(
    "names",
    [
        ("Hand", "Tricks", "Bid"),
        ("Total", "Nan", "-"),
        ("yes", "no", "1"),
        ("🂡", "Game", "Ann bid"),
    ],
    ids=range(4),
)
def test_players_may_be_called_like_columns_and_values(layout, names):
    game = new_game(names, replace(RULE_SETS["standard"], name="50% off, =ours"))
    game = play_at_random(game, Random(1), 3)
    back = read_game(written(record_of(game), layout=layout))
    assert (scores(back), back.players, back.rules) == (scores(game), game.players, game.rules)
