"""The `simple` and `results` layouts leave details out, so they must not replace their games."""

import pytest

# Mira begins with 20, which `simple` can only show as part of her first hand.
HEAD_START = """Hand,Cards,Player,Bid,Tricks,Points,Total
1,3,Mira,1,1,11,31
1,3,Otto,1,2,2,2
2,2,Mira,0,0,10,41
2,2,Otto,1,2,2,4
3,1,Mira,1,0,0,41
3,1,Otto,1,1,11,15
"""
layouts = pytest.mark.parametrize("layout", ["simple", "results"])


@layouts
def test_an_imported_game_is_known_again_and_stays_whole(home, layout):
    home.take_in(HEAD_START)
    before = home.games()
    assert home.take_in(home.export(layout=layout)) == ["KNOWN"]
    assert home.games() == before


@layouts
def test_a_game_that_was_played_here_is_known_again(home, layout):
    home.begin(("Mira", "Otto", "Pia"))
    home.type("111110000100")
    before = home.games()
    assert home.take_in(home.export(layout=layout)) == ["KNOWN"]
    assert home.games() == before


def test_edited_results_never_take_a_game_s_hands_away(home):
    home.take_in(HEAD_START)
    assert home.take_in(home.export(layout="results").replace(",41,", ",44,")) == ["OUTDATED"]
    assert [len(record.game.hands) for record in home.games()] == [3]


def test_an_edited_simple_sheet_is_asked_about(home):
    home.take_in(HEAD_START)
    (match,) = home.read(home.export(layout="simple").replace(",15", ",16"))
    assert match.verdict.name == "SIMILAR"
