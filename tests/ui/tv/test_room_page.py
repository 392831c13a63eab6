"""The room's page at every stage of a night, measured in the pixels of a 1080p screen."""

from random import Random

import pytest

from ohhell_desktop.engine.night.plan import NightPlan
from ohhell_desktop.jobs import run_job
from ohhell_desktop.ui.drawing.room import room_page
from ohhell_desktop.ui.drawing.scene import Box
from ohhell_desktop.ui.drawing.theme import DARK, LIGHT
from tests.games import table
from tests.nights import PEOPLE, stages
from tests.scorekeeping.test_room import computer, quick_draw  # noqa: F401
from tests.ui.measuring import faint, outside, overlaps, texts

INSIDE_THE_MARGINS = Box(96, 54, 1728, 972)


@pytest.mark.parametrize(
    ("people", "size", "theme"),
    [(6, 5, LIGHT), (14, 5, DARK), (24, 12, DARK), (40, 5, LIGHT), (40, 3, DARK), (40, 7, DARK)],
)
def test_everybody_can_be_read_from_the_sofa(qapp, computer, people, size, theme):  # noqa: F811
    plan = NightPlan(PEOPLE[:people], table(3, "1,2,1,2").rules, size, 2, final=True, entry=250)
    run_job(computer.tonight.begin(plan))
    room = computer.tonight.room
    for stage in stages(room, Random(people)):
        scene = room_page(room, computer.keeper.avatars, INSIDE_THE_MARGINS, theme)
        names = {each.text for each in texts(scene) if each.role == "name"}
        assert len(names) == (len(room.tables[0].names) if stage == "final" else people), stage
        assert min(each.size for each in texts(scene)) >= 30, stage
        wrong = outside(scene, INSIDE_THE_MARGINS), overlaps(scene), faint(scene, theme.desk)
        assert wrong == ([], [], []), stage
