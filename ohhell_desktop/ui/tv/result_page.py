"""The result page: the winner on the podium, and a highlight for every player."""

from ...engine.scoresheet import Scoresheet, Standing
from ...scorekeeping.looks import Face
from ...stats.highlights import highlights
from ...stats.payments import game_payments
from ...stats.records import Broken
from ...text import night
from ...text.translate import cached_words, minus, ordinal
from ..drawing.faces import portrait
from ..drawing.podium import confetti, podium
from ..drawing.scene import Box, Scene, Shape, short_names, width_of, wrap
from ..drawing.theme import BOLD, REGULAR, SEMIBOLD, Theme
from . import header
from .content import LINE, SMALLEST, Content, legible
from .settling import settling

_LIST, _GAP, _RECORD, _TITLE = 740, 40, 48, 140
_TALLEST, _LOWEST_PODIUM = 200, 425


def result_page(content: Content, box: Box) -> Scene:
    sheet, theme, faces = content.sheet, content.theme, content.faces
    left, right = box.cut_left(box.w - _LIST - _GAP)
    top, stage = left.cut_top(_TITLE)
    if content.asked.alert:
        scene = header.alert(content, top.cut_top(header.HEIGHT)[0])
    else:
        scene = _title(night.victory(sheet), top, theme)
    if content.unsaved:
        stage, warning = stage.cut_top(stage.h - _RECORD)
        scene.append(header.not_saved(content, warning, 44, "centre"))
    stage, foot = stage.cut_top(stage.h - (_RECORD + 8) * len(content.records))
    stage, cards = _settling(sheet, stage, theme)
    scene += cards + _records(content.records, foot, theme)
    # Many payments and records can crowd it out. The list has all that it says.
    if stage.h >= _LOWEST_PODIUM:
        scene += podium(sheet, faces, stage, theme, SMALLEST)
    scene += _players(sheet, tuple(faces.items()), right.cut_left(_GAP)[1], theme)
    return confetti(left, scene, faces, theme, content.motion) + scene


def _title(words: str, box: Box, theme: Theme) -> Scene:
    if width_of(words, 64, BOLD) <= box.w:
        return [legible(box, words, 128, theme.ink, BOLD, least=64, role="title")]
    lines = zip(box.cut_top(box.h / 2), wrap(words, 54, BOLD, box.w, 2), strict=False)
    return [legible(place, line, 54, theme.ink, BOLD, role="title") for place, line in lines]


@cached_words(2)
def _settling(sheet: Scoresheet, box: Box, theme: Theme) -> tuple[Box, Scene]:
    payments = game_payments(sheet)
    return settling(payments, box, 1 if len(payments) < 3 else 2, theme)


def _records(records: tuple[Broken, ...], box: Box, theme: Theme) -> Scene:
    scene: Scene = []
    for broken in records:
        line, box = box.cut_top(8)[1].cut_top(_RECORD)
        scene.append(Shape(line, theme.now, 14))
        scene.append(legible(line.inset(16), night.record(broken), 32, theme.amber, SEMIBOLD))
    return scene


@cached_words(2)
def _players(
    sheet: Scoresheet, faces: tuple[tuple[int, Face], ...], box: Box, theme: Theme
) -> Scene:
    """Kept, because the confetti has the page laid out thirty times a second."""
    count, scene = len(sheet.standings), Scene()
    height = min(_TALLEST, box.h / count)
    gap = max(2, min(12, height - 2 * LINE - 4))
    box = box.inset(0, (box.h - height * count) / 2)
    # One width for every card, so that a name is cut once, and no shorter than it must be.
    side, size, small = _sizes(height - gap)
    ranks = min(110, max(width_of(ordinal(s.rank), small, SEMIBOLD) for s in sheet.standings)) + 14
    totals = min(200, max(width_of(minus(s.total), size, BOLD) for s in sheet.standings) + 2)
    room = box.w - 32 - side - 16 - ranks - totals - 12
    names = short_names([each.player.name for each in sheet.standings], SMALLEST, BOLD, room - 1)
    for standing, name in zip(sheet.standings, names, strict=True):
        card, box = box.cut_top(height)
        face = dict(faces)[standing.player.id]
        words = night.highlight(highlights(sheet)[standing.player.id])
        scene += _player(
            standing, name, face, words, card.inset(0, gap / 2), (ranks, totals), theme
        )
    return scene


def _sizes(height: float) -> tuple[float, float, float]:
    """Of a card's face, its first line and its second."""
    size = max(SMALLEST + 2, min(54, height * 0.36))
    return min(88, height - 12), size, max(SMALLEST, size * 0.64)


def _player(
    standing: Standing,
    name: str,
    face: Face,
    words: str,
    box: Box,
    widths: tuple[float, float],
    theme: Theme,
) -> Scene:
    side, size, small = _sizes(box.h)
    disc, rest = box.inset(16).cut_left(side + 16)
    rest = rest.inset(0, max(0, rest.h - (size + small) * 1.25) / 2)
    first, second = rest.cut_top(rest.h * size / (size + small))
    figure, place = minus(standing.total), ordinal(standing.rank)
    who, total = first.cut_left(first.w - widths[1])
    rank, who = who.cut_left(widths[0])
    first_place = standing.rank == 1
    return [
        Shape(box, theme.now if first_place else theme.paper, 16),
        *portrait(disc.cut_left(side)[0].square(side), face, theme, SMALLEST),
        legible(rank, place, small, theme.amber if first_place else theme.soft, SEMIBOLD, "left"),
        legible(who.cut_left(who.w - 12)[0], name, size, theme.ink, BOLD, "left", role="name"),
        legible(total, figure, size, theme.ink, BOLD, "right", role="total"),
        legible(second, words, small, theme.soft, REGULAR, "left", role="highlight"),
    ]
