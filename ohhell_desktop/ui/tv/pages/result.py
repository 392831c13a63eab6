"""The result page: the winner on the podium, and a highlight for every player."""

from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.avatars import Face
from ohhell_desktop.stats.money import game_payments
from ohhell_desktop.stats.records import BrokenRecord
from ohhell_desktop.text import results
from ohhell_desktop.text.i18n import cache_per_language
from ohhell_desktop.ui.drawing.podium import confetti, podium
from ohhell_desktop.ui.drawing.ranking import RankingStyle, game_rows, ranking
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, width_of, wrap
from ohhell_desktop.ui.drawing.theme import BOLD, SEMIBOLD, Theme

from . import header
from .content import SMALLEST, TvContent, tv_text
from .league import payments_at_foot

_LIST, _GAP, _RECORD, _TITLE = 740, 40, 48, 140
_TALLEST, _LOWEST_PODIUM = 200, 425


def result_page(content: TvContent, box: Box) -> Scene:
    """Lay out the page that ends a game."""
    sheet, theme, faces = content.sheet, content.theme, content.faces
    left, right = box.cut_left(box.w - _LIST - _GAP)
    top, stage = left.cut_top(_TITLE)
    if content.question.alert:
        scene = header.alert(content, top.cut_top(header.HEIGHT)[0])
    else:
        scene = _title(content.at_table(results.victory(sheet)), top, theme)
    if content.unsaved:
        stage, warning = stage.cut_top(stage.h - _RECORD)
        scene.append(header.not_saved(content, warning, 44, "centre"))
    stage, foot = stage.cut_top(stage.h - (_RECORD + 8) * len(content.records))
    stage, cards = _payments(sheet, stage, theme)
    scene += cards + _records(content.records, foot, theme)
    # Many payments and records can crowd the podium out. The list has all that it says.
    if stage.h >= _LOWEST_PODIUM:
        scene += podium(sheet, faces, stage, theme, SMALLEST)
    scene += _players(sheet, tuple(faces.items()), right.cut_left(_GAP)[1], theme)
    return confetti(left, scene, faces, theme, content.motion) + scene


def _title(words: str, box: Box, theme: Theme) -> Scene:
    if width_of(words, 64, BOLD) <= box.w:
        return [tv_text(box, words, 128, theme.ink, BOLD, min_size=64, role="title")]
    lines = zip(box.cut_top(box.h / 2), wrap(words, 54, BOLD, box.w, 2), strict=False)
    return [tv_text(place, line, 54, theme.ink, BOLD, role="title") for place, line in lines]


@cache_per_language(2)
def _payments(sheet: Scoresheet, box: Box, theme: Theme) -> tuple[Box, Scene]:
    payments = game_payments(sheet)
    return payments_at_foot(payments, box, 1 if len(payments) < 3 else 2, theme)


def _records(records: tuple[BrokenRecord, ...], box: Box, theme: Theme) -> Scene:
    scene: Scene = []
    for broken in records:
        line, box = box.cut_top(8)[1].cut_top(_RECORD)
        scene.append(Shape(line, theme.now, 14))
        scene.append(tv_text(line.inset(16), results.record(broken), 32, theme.amber, SEMIBOLD))
    return scene


@cache_per_language(2)
def _players(
    sheet: Scoresheet, faces: tuple[tuple[int, Face], ...], box: Box, theme: Theme
) -> Scene:
    """The list of players. It is cached, since confetti has the page laid out 30 times a second."""
    rows = game_rows(sheet, dict(faces), notes=results.highlight_lines(sheet))
    box = box.inset(0, max(0, box.h - _TALLEST * len(rows)) / 2)
    return ranking(box, rows, RankingStyle(theme, 54, SMALLEST, SMALLEST, cards=True))
