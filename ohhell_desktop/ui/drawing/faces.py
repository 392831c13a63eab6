"""A player's colour and face, as items of a scene."""

from functools import lru_cache

from ohhell_desktop.engine.game import Player
from ohhell_desktop.scorekeeping.avatars import Face
from ohhell_desktop.scorekeeping.colours import with_contrast

from .scene import Box, Picture, Scene, Shape, text, width_of
from .sheet_style import SheetStyle
from .theme import BOLD, Theme


def line_colour(face: Face, theme: Theme) -> str:
    """A player's colour for lines and outlines, which must show on both the desk and the paper."""
    return with_contrast(with_contrast(face.colour, theme.paper, 3), theme.desk, 3)


def colour_patch(box: Box, face: Face, theme: Theme, radius: float, edge: float = 2) -> Shape:
    """A shape in a player's colour, outlined where the ground is too like it."""
    outline = line_colour(face, theme)
    return Shape(box, face.colour, radius, None if outline == face.colour else outline, edge)


def portrait(
    box: Box, face: Face, theme: Theme, min_size: float = 0, *, on_own_colour: bool = False
) -> Scene:
    """Draw a face as a disc that fills the square `box`. Its letters are at least `min_size`."""
    disc, ink = colour_patch(box, face, theme, box.w / 2, max(1, box.w / 40)), face.ink
    if on_own_colour:
        disc, ink = Shape(box, face.ink, box.w / 2), face.colour
    if face.photo:
        return [disc, Picture(box.square(box.w * 0.9), face.photo)]
    size = max(min_size, box.w * (0.48 if face.sign[1:].isalnum() else 0.58))
    sign = text(box, face.sign, size, ink, BOLD, role="face")._replace(text=face.sign)
    # Two letters are narrowed as far as it takes, since cutting them short would leave nothing.
    width = width_of(face.sign, sign.size, BOLD)
    return [disc, sign._replace(squeeze=min(1, box.w * 0.8 / max(1, width)))]


@lru_cache(32)
def sheet_name(
    style: SheetStyle, box: Box, player: Player, players: tuple[Player, ...], face: Face
) -> Scene:
    """A heading of the sheet: a strip of colour, and the face too where the names leave room."""
    em, theme = style.grid.em, style.theme
    name = style.name(box, player, players)
    strip = colour_patch(Box(box.x + 1, box.y, box.w - 1, max(4, em * 0.28)), face, theme, 0, 1)
    name = name._replace(box=name.box._replace(y=name.box.y + em * 0.12))
    side, gap = em * 1.3, em * 0.3
    if max(width_of(p.name, em * 1.1, BOLD) for p in players) + side + gap > name.box.w:
        return [strip, name]
    disc, rest = name.box.centred(width_of(name.text, name.size, BOLD) + side + gap).cut_left(side)
    name = name._replace(box=rest.cut_left(gap)[1])
    return [strip, *portrait(disc.square(side), face, theme), name]
