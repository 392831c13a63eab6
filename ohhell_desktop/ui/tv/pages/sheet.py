"""The sheet page: every hand at once, in panels side by side where that helps."""

from typing import NamedTuple

from ohhell_desktop.text.formats import format_number
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.drawing.faces import colour_patch
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, short_names, width_of
from ohhell_desktop.ui.drawing.theme import BOLD, SEMIBOLD

from .content import LINE, SMALLEST, TvContent, tv_text
from .rows import RowStyle, draw_row, largest_type, needed_widths

_GUTTER, _GAP = 104, 36
_NAMES, _TOTALS = 50, 66
_LARGEST = 48
_WORTH_A_PANEL = 1.25


class _Panels(NamedTuple):
    """How the hands are spread: panels side by side, rows in each, type size, lines a row."""

    across: int
    rows: int
    size: float
    lines: int


def _fit(box: Box, players: int, hands: int, widths: tuple[float, float]) -> _Panels:
    """The panels that hold the game in the largest type, or else those that hold most of it."""
    height, hundreds = box.h - _NAMES - _TOTALS, width_of("100", SMALLEST, BOLD)
    best = _Panels(1, min(hands, int(height // (2 * LINE))), SMALLEST, 2)
    for count in range(1, 6):
        column = (box.columns(count, _GAP)[0].w - _GUTTER) / players
        size = largest_type(widths, column)
        # Judged with room for three digits, so that the page keeps its shape as the totals grow.
        lasting = min(largest_type((widths[0], max(widths[1], hundreds)), column), _LARGEST)
        whole = count > 1 and best.across * best.rows >= hands
        if not size or (whole and lasting < best.size * _WORTH_A_PANEL):
            break
        rows = min(-(-hands // count), int(height // LINE))
        # A little smaller than fits, so that a total stands apart from the neighbour's result.
        airy = max(SMALLEST, size * 0.9)
        best = _Panels(count, rows, min(airy, _LARGEST, height / rows / 1.2), 1)
    return best


def sheet_page(content: TvContent, box: Box) -> Scene:
    """Lay out the page with every hand."""
    sheet, theme, players = content.sheet, content.theme, content.sheet.game.players
    hands, widths = len(sheet.rows), needed_widths(sheet.rows)
    panels = _fit(box, len(players), hands, widths)
    # Most of the room goes to hands that have been played.
    room = panels.across * panels.rows
    focus = hands if content.question.hand is None else content.question.hand
    first = max(0, min(hands - room, focus + 1 + room // 6 - room))
    height = min((box.h - _NAMES - _TOTALS) / panels.rows, _LARGEST * 1.5 * panels.lines)

    scene, style = Scene(), RowStyle(theme, panels.size, widths)
    for number, panel in enumerate(box.columns(panels.across, _GAP)):
        slots = panel.cut_left(_GUTTER)[1].columns(len(players))
        names = short_names([p.name for p in players], SMALLEST, SEMIBOLD, slots[0].w - 13)
        caption = Box(panel.x, panel.y, _GUTTER - 4, _NAMES - 4)
        scene.append(tv_text(caption, tr("Cards"), SMALLEST, theme.soft, align="left"))
        for player, name, slot in zip(players, names, slots, strict=True):
            place, face = slot.cut_top(_NAMES - 4)[0], content.faces[player.id]
            scene += [
                Shape(Box(slot.x - 1, slot.y + _NAMES, 2, height * panels.rows), theme.rule),
                colour_patch(place.inset(2), face, theme, 10),
                tv_text(place.inset(6), name, 38, face.ink, SEMIBOLD, role="name"),
            ]
        if number:
            tall = _NAMES + height * panels.rows
            scene.append(Shape(Box(panel.x - _GAP / 2, panel.y, 4, tall), theme.edge))
        start = first + number * panels.rows
        for row, index in enumerate(range(start, min(hands, start + panels.rows))):
            gutter = Box(panel.x, panel.y + _NAMES + row * height, _GUTTER - 4, height)
            cards, columns = sheet.game.hands[index].cards, list(zip(players, slots, strict=True))
            scene += draw_row(content, index, cards, gutter, columns, style)
    foot = panel._replace(y=panel.y + _NAMES + height * panels.rows, h=_TOTALS)
    scene.append(Shape(foot.cut_top(3)[0], theme.edge))
    for player, slot in zip(players, slots, strict=True):
        place, leads = slot._replace(y=foot.y + 6, h=foot.h - 6), sheet.leads(player.id)
        if leads:
            scene.append(Shape(place.inset(3), theme.pill, 12))
        total, ink = format_number(sheet.totals[player.id]), theme.on_pill if leads else theme.ink
        scene.append(tv_text(place.inset(8), total, 56, ink, BOLD, role="total"))
    return scene
