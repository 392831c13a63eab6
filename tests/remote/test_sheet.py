"""The phone's sheet shows what the window's does."""

from ohhell_desktop.engine.moves import entries, seating
from tests.games import play_hand, table


def test_it_has_the_hooks_mark_lost_tricks_and_a_late_arrivals_start(shared):
    game = play_hand(table(2, "2, 2, 1", lost_tricks=1), (1, 1), (2, 0), insist=True)
    game = entries.lose_tricks(play_hand(game, (0, 0), (1, 0)), 1)
    _, wire = shared(seating.join(game, "Cara", 2, start=17))
    line = wire.send("/events", "")
    with line.socket:
        line.showing()
        view = line.views[-1]
    text = view if isinstance(view, str) else view.decode()
    rows = text[text.index('"tbody"') : text.index('"tfoot"')]
    assert [mark for mark in ("! hook", "1 lost", '"17"') if mark not in rows] == []
