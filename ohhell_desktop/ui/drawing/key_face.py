"""How a button for a number or a suit looks, in the panel and on the TV."""

from typing import Literal

from ohhell_desktop.engine.trump import ALL_TRUMPS
from ohhell_desktop.text.i18n import tr_as

from .scene import Box, Scene, Shape, Suit, stroke, text
from .suits import trump_sign
from .theme import SEMIBOLD, Theme

KeyState = Literal["plain", "hover", "chosen", "struck", "off"]


def key_face(
    box: Box,
    face: int | str,
    state: KeyState,
    size: float,
    theme: Theme,
    min_size: float = 10,
    *,
    rounded: bool = False,
) -> Scene:
    """Draw a button with a number, a suit or a word on it."""
    fill, outline, thickness = {
        "plain": (theme.paper, theme.edge, 1),
        "hover": (theme.made, theme.edge, 1),
        "chosen": (theme.made, theme.green, 3),
        "struck": (theme.wrong, theme.rule, 1),
        "off": (theme.paper, theme.rule, 1),
    }[state]
    scene: Scene = [Shape(box, fill, box.h / (2 if rounded else 6), outline, thickness)]
    ink = theme.disabled if state == "off" else theme.red if state == "struck" else theme.ink
    inside = box.inset(4)
    if face == "none":
        # Translators: a small key for a hand with no trump.
        none, smaller = tr_as("trump", "None"), max(min_size, size * 0.7)
        scene.append(text(inside, none, smaller, ink, SEMIBOLD, min_size=min_size))
    elif face in ALL_TRUMPS:
        sign = trump_sign(box, face, size * 1.1, theme)
        scene.append(Suit(sign.box, face, ink) if state == "off" else sign)
    else:
        scene.append(text(inside, str(face), size, ink, SEMIBOLD, min_size=min_size))
    if state == "struck":
        x, y, w, h = box.square(min(box.w, box.h) * 0.62)
        scene.append(stroke([(x, y + h), (x + w, y)], theme.red, size / 9))
    return scene
