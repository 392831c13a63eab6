"""The winners on their podium, for the TV and the picture."""

from collections.abc import Sequence
from random import Random

from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.avatars import Face, Faces
from ohhell_desktop.text.formats import format_ordinal

from .faces import colour_patch, line_colour, portrait
from .ranking import RankedRow, game_rows
from .scene import Box, Scene, short_names, stroke, text
from .theme import BOLD, SEMIBOLD, Theme

_STEPS = {1: 0.42, 2: 0.33, 3: 0.26}
_MOST, _PIECES = 5, 130
_CROWN = (0.12, 1), (0, 0.2), (0.29, 0.58), (0.5, 0), (0.71, 0.58), (1, 0.2), (0.88, 1), (0.12, 1)
# A scene has no filled outline, so the pen goes on over the inside.
_INSIDE = (0.14, 0.55), (0.22, 0.79), (0.78, 0.79), (0.86, 0.55), (0.6, 0.7), (0.5, 0.25)
_MIDDLE = (0.4, 0.7), (0.5, 0.55)


def crown(box: Box, theme: Theme) -> Scene:
    """Draw the leader's crown."""
    pen = box.w * 0.15
    x, y, w, h = box.inset(pen / 2, pen / 2)
    points = [(x + w * across, y + h * down) for across, down in (*_CROWN, *_INSIDE, *_MIDDLE)]
    return [stroke(points, theme.gold, pen)]


def podium(sheet: Scoresheet, faces: Faces, box: Box, theme: Theme, min_size: int) -> Scene:
    """Draw the podium of one game."""
    return ranked_podium(game_rows(sheet, faces), box, theme, min_size)


def ranked_podium(rows: Sequence[RankedRow], box: Box, theme: Theme, min_size: int) -> Scene:
    """Draw the best players on their steps, in type no smaller than `min_size`.

    Those who share a place stand there together or not at all, unless it is the first.
    """
    ranks = [row.rank or 1 for row in rows]
    beyond = min(max(_STEPS) + 1, ranks[_MOST] if len(rows) > _MOST else len(rows) + 1)
    placed = [(row, n) for row, n in zip(rows[:_MOST], ranks, strict=False) if n < max(2, beyond)]
    if len(placed) > 2 and ranks.count(1) == 1:
        placed[:2] = placed[1::-1]
    slots = box.centred(len(placed) * box.h * 0.5).columns(len(placed), box.w / 70)
    unit, scene = box.h / 100, Scene()
    names = short_names([row.name for row, _ in placed], min_size * 1.2, BOLD, slots[0].w - 1)
    for (row, place), name, slot in zip(placed, names, slots, strict=True):
        face, won = row.face or Face(0, ""), place == 1
        above, step = slot.cut_top(slot.h * (1 - _STEPS[place]))
        above, label = above.cut_top(above.h - unit * 12)
        side = min(slot.w * 0.8, unit * (31 if won else 21))
        disc = above.cut_top(above.h - side)[1].square(side)
        rank, rest = step.inset(step.w * 0.09, unit * 1.5).cut_top(unit * 7.5)
        total = rest.cut_top(unit * (22 if won else 15))[0]
        scene += [
            colour_patch(step, face, theme, unit * 2.5),
            text(rank, format_ordinal(place), max(min_size, unit * 5.5), face.ink, SEMIBOLD),
            text(total, row.figures[-1], total.h * 0.9, face.ink, BOLD, min_size=min_size),
            text(label, name, unit * (9 if won else 7), theme.ink, BOLD, min_size=min_size * 1.2),
            *portrait(disc, face, theme, min_size),
        ]
        if won:
            top = Box(disc.x + side * 0.22, disc.y - side * 0.43, side * 0.56, side * 0.39)
            scene += crown(top, theme)
    return scene


def confetti(box: Box, around: Scene, faces: Faces, theme: Theme, fallen: float = 1) -> Scene:
    """Draw confetti. It comes to rest, when `fallen` is 1, clear of everything in `around`."""
    random, scene, size = Random(7), Scene(), box.w / 130
    colours = [theme.gold, *(line_colour(face, theme) for face in faces.values())]
    taken = [item.box.inset(-size * 2, -size * 2) for item in around]
    for piece in range(_PIECES):
        x, y = box.x + box.w * random.random(), box.y + box.h * random.random() ** 1.5
        turn, delay = random.uniform(0, 4), random.uniform(0, 0.4)
        if fallen > delay and not any(place.holds(x, y) for place in taken):
            to_go = ((1 - fallen) / (1 - delay)) ** 2
            middle = complex(x + (box.x + box.w / 2 - x) * to_go * 0.6, y - (y + size) * to_go)
            half = size * 0.8 * 1j ** (turn + to_go * 14)
            ends = [(end.real, end.imag) for end in (middle - half, middle + half)]
            scene.append(stroke(ends, colours[piece % len(colours)], size * 1.2))
    return scene
