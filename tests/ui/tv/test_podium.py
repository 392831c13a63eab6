import pytest

from ohhell_desktop.engine import Scoresheet
from ohhell_desktop.engine.moves.dealing import final_scores_game
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.ui.drawing.podium import podium
from ohhell_desktop.ui.drawing.scene import Box
from ohhell_desktop.ui.drawing.theme import DARK
from tests.ui.measuring import outside, overlaps, texts

NAMES = "Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus"


@pytest.mark.parametrize(
    ("totals", "standing"),
    [
        ((9, 8), 2),
        ((9, 8, 7, 6), 3),
        ((9, 8, 7, 7, 6), 4),
        ((9, 9, 7, 7, 7, 6), 5),
        ((9, 8, 7, 7, 7, 7), 2),
        ((9, 8, 8, 8, 8, 8), 1),
        ((9, 9, 9, 9, 9, 9, 9), 5),
    ],
)
def test_those_who_share_a_lower_place_stand_on_it_together_or_not_at_all(qapp, totals, standing):
    game, box = final_scores_game(list(zip(NAMES, totals, strict=False))), Box(0, 0, 990, 700)
    scene = podium(Scoresheet(game), Avatars().of_game(game), box, DARK, 34)
    assert {each.text for each in texts(scene)} & set(NAMES) == set(NAMES[:standing])
    assert (outside(scene, box), overlaps(scene)) == ([], [])
