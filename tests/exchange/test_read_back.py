"""The layouts for people, imported again."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from ohhell_desktop.engine import Scoresheet, new_game
from tests.exchange.support import read, totals, written
from tests.games import play_hand, record_of
from tests.strategies import games

layouts = pytest.mark.parametrize("layout", ["simple", "results"])
separators = st.sampled_from(",;\t")
played_games = games().filter(lambda game: game.hands[0].scored)


def result(game):
    """The totals of those who have played a hand, and the winners."""
    sheet = Scoresheet(game)
    played = {game.player(who).name for row in sheet.rows for who in row.scores}
    own = {name: total for name, total in totals(game).items() if name in played}
    return own, {player.name for player in sheet.winners}


def read_back(several, layout, separator=","):
    records = [record_of(game, number) for number, game in enumerate(several)]
    found = read(written(*records, layout=layout, separator=separator).encode("utf-8-sig"))
    return [each.record.game for each in found]


def assert_same(back, game):
    (own, winners), (own_back, winners_back) = result(game), result(back)
    assert own.items() <= own_back.items() <= totals(game).items()
    assert winners_back == winners


@layouts
@settings(max_examples=80)
@given(played_games, separators)
def test_any_game_comes_back_with_the_same_players_totals_and_winners(layout, game, separator):
    (back,) = read_back([game], layout, separator)
    assert_same(back, game)


@layouts
@settings(max_examples=15, phases=[Phase.generate])  # Shrinking several games takes minutes.
@given(st.lists(played_games, min_size=2, max_size=3), separators)
def test_several_games_come_back_from_one_file(layout, several, separator):
    for back, game in zip(read_back(several, layout, separator), several, strict=True):
        assert_same(back, game)


@layouts
def test_names_like_formulas_and_headings_come_back(layout):
    game = play_hand(new_game(["=Dave", "Total", "Place"]), (0, 0, 1), (9, 0, 1))
    (back,) = read_back([game], layout)
    assert totals(back) == {"=Dave": 9, "Total": 10, "Place": 11}
