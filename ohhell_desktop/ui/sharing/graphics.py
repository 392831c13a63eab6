"""What the pages take from the window's drawing code."""

from collections.abc import Callable

from ohhell_desktop.engine.game import Game, Player
from ohhell_desktop.engine.trump import Trump
from ohhell_desktop.remote.views.tree import Attributes, Graphics, Node
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.text.labels import trump_name
from ohhell_desktop.ui.drawing.faces import portrait
from ohhell_desktop.ui.drawing.scene import TIGHTEST, Box, Scene, Shape, short_names
from ohhell_desktop.ui.drawing.suits import trump_sign
from ohhell_desktop.ui.drawing.theme import DARK, SEMIBOLD

from .svg import svg

_SIGN = Box(0, 0, 100, 100)
# Phones are dark, which is kind to a dim room and to a battery.
COLOURS = {name: value for name, value in DARK._asdict().items() if isinstance(value, str)}


def _suit(suit: Trump) -> Node:
    named: Attributes = {"role": "img", "aria-label": trump_name(suit)}
    return svg([trump_sign(_SIGN, suit, 90, DARK)], _SIGN, "sign", named)


def _names(game: Game, size: int, width: int) -> dict[int, str]:
    # A page cannot narrow its type, as a scene can.
    cut = short_names([player.name for player in game.players], size, SEMIBOLD, width * TIGHTEST)
    return {player.id: name for player, name in zip(game.players, cut, strict=True)}


def page_graphics(tv_page: Callable[[], tuple[Scene, Box, str]], avatars: Avatars) -> Graphics:
    """The functions with which the pages draw the TV, suits, faces and names."""

    def tv() -> Node:
        scene, box, ground = tv_page()
        # The ground reaches past the page, for a screen of another shape.
        return svg([Shape(box.inset(-box.w, -box.w * 2), ground), *scene], box, "tv")

    def face(game: Game, player: Player) -> Node:
        scene = portrait(_SIGN, avatars.of_game(game)[player.id], DARK)
        # The name stands beside it.
        return svg(scene, _SIGN, "face", {"aria-hidden": "true"})

    return Graphics(tv, _suit, face, _names)
