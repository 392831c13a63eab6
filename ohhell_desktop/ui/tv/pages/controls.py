"""Buttons along the foot of the view, for keeping a game in it by mouse."""

from typing import Literal

from ohhell_desktop.engine.trump import Trump
from ohhell_desktop.scorekeeping.question import Offer, PresetPoints
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.prompt import bonus_caption, offer_name
from ohhell_desktop.ui.drawing.key_face import KeyState, key_face
from ohhell_desktop.ui.drawing.scene import Box, ClickTarget, Scene, width_of
from ohhell_desktop.ui.drawing.theme import SEMIBOLD

from .content import SMALLEST, TvContent, tv_text

_LINE = 50
HEIGHT = 2 * _LINE + 6
_GAP, _WIDEST_KEY = 8, 84
_MOST_NUMBERS = 13

Command = Literal["ten", "undo", "redo", "page", "gaps", "leave"]
# What a button does: a digit, a trump, one of the question's offers, or a command.
ButtonAction = int | Trump | Offer | PresetPoints | Command


def _keys(content: TvContent) -> list[tuple[int | str, KeyState, ButtonAction]]:
    """The face, the state and the action of each button for a number or a suit."""
    question, keys = content.question, list[tuple[int | str, KeyState, ButtonAction]]()
    if question.hand is None:
        return []
    if question.cell:
        # Past a row's worth, the buttons work as the keys do: tens, then a digit.
        by_tens = question.numbers[-1] > _MOST_NUMBERS or question.tens
        for digit in range(10) if by_tens else question.numbers:
            number = question.tens + digit
            keys.append((number, "struck" if number in question.struck else "plain", digit))
        if by_tens:
            keys.append(("+10", "plain", "ten"))
    chosen = content.sheet.game.hands[question.hand].trump
    keys += [(each, "chosen" if each == chosen else "plain", each) for each in question.trumps]
    return keys


def _answers(content: TvContent, box: Box) -> Scene:
    question, scene = content.question, Scene()
    # These two keep their places while they are not on offer, so that a click too many is idle.
    first = [] if question.typing else [Offer.MADE, Offer.MISSED]
    bonuses = question.points_answers("bonus")
    on_offer: list[Offer | PresetPoints] = [*question.offers, *question.presets]
    rest = [each for each in on_offer if each not in (*first, *bonuses)]
    # None stands for the line that says whose the bonuses are.
    names = {
        answer: offer_name(question, answer) if answer else bonus_caption(question)
        for answer in (*first, *([None, *bonuses] if bonuses else []), *rest)
    }
    widths = [width_of(name, SMALLEST, SEMIBOLD) + 24 + _GAP for name in names.values()]
    share = min(1, box.w / max(1, sum(widths)))
    for (answer, name), width in zip(names.items(), widths, strict=True):
        place, box = box.cut_left(width * share)
        place = place.cut_left(place.w - _GAP)[0]
        if answer is None:
            scene.append(tv_text(place, name, SMALLEST, content.theme.ink, SEMIBOLD))
        elif answer in on_offer:
            scene += key_face(place, name, "plain", SMALLEST, content.theme, SMALLEST)
            scene.append(ClickTarget(place, answer))
    return scene


def controls(content: TvContent, box: Box) -> Scene:
    """Draw the buttons for numbers, suits, answers and commands."""
    box, below = box.cut_top(_LINE)
    commands: dict[Command, str] = {
        "undo": tr("Undo"),
        "redo": tr("Redo"),
        "page": tr("Page"),
        "leave": tr("Leave"),
    }
    scene = _answers(content, below.cut_top(below.h - _LINE)[1])
    for command, words in reversed(commands.items()):
        box, place = box.cut_left(box.w - width_of(words, SMALLEST, SEMIBOLD) - 24)
        box = box.cut_left(box.w - _GAP)[0]
        scene += key_face(place, words, "plain", SMALLEST, content.theme, SMALLEST)
        scene.append(ClickTarget(place, command))
    keys = _keys(content)
    # "None" takes the width of two keys.
    side = min(_WIDEST_KEY, (box.w - 2 * _GAP) / (len(keys) + 1))
    for face, state, press in keys:
        place, box = box.cut_left(side * (2 if face == "none" else 1))
        place = place.cut_left(place.w - _GAP / 2)[0]
        size = min(40, max(SMALLEST, place.w * 0.6))
        scene += key_face(place, face, state, size, content.theme, SMALLEST)
        scene.append(ClickTarget(place, press))
    return scene
