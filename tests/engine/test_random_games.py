from hypothesis import assume, given

from ohhell_desktop.engine import Scoresheet
from ohhell_desktop.engine.validation import check_game
from tests.engine.checks import assert_adds_up
from tests.strategies import games


@given(games())
def test_any_game_scores_as_on_paper(game):
    check_game(game)
    assert_adds_up(Scoresheet(game))


@given(games(finished=True, eventful=False))
def test_a_plain_game_follows_its_rules_to_the_end(game):
    sheet, rules, players = Scoresheet(game), game.rules, len(game.players)
    assume(rules.end == "ladder" and rules.ties != "most-made")
    ladder = rules.sizes(players)
    extra = len(game.hands) - len(ladder)
    assert [hand.cards for hand in game.hands] == [
        *ladder,
        *[1 if rules.ties == "one-card" else max(ladder)] * extra,
    ]

    for index, hand in enumerate(game.hands):
        assert hand.dealer == (game.hands[0].dealer + index) % players
        first = hand.dealer if rules.bidding == "dealer-first" else hand.dealer + 1
        assert [e.player for e in hand.entries] == [(first + i) % players for i in range(players)]
        if (
            hand.takes_bids
            and rules.hook
            and hand.cards >= rules.hook_from
            and rules.bidding != "together"
            and not rules.hidden_bids
        ):
            assert sum(entry.bid for entry in hand.entries) != hand.cards

    order = sorted(sheet.totals.values(), reverse=not rules.scoring.lowest_wins)
    for standing in sheet.standings:
        assert standing.rank == order.index(standing.total) + 1
        assert standing.behind == abs(standing.total - order[0])

    best = min if rules.scoring.lowest_wins else max
    after = [list(row.totals.values()) for row in sheet.rows[len(ladder) - 1 :]]
    *earlier, last = [totals.count(best(totals)) > 1 for totals in after]
    assert all(earlier)
    assert not extra if rules.ties == "shared" else not last or len(game.hands) == 200
