"""The table page: a card for each player, the latest hands beneath, and the ladder."""

from ohhell_desktop.engine.game import Player
from ohhell_desktop.text.formats import format_number
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.sheet import SheetColumn
from ohhell_desktop.ui.drawing.scene import TIGHTEST, Box, Scene, short_names, width_of
from ohhell_desktop.ui.drawing.theme import BOLD

from . import banners
from .card import (
    ABOVE,
    LARGEST,
    MOST_IN_A_BAND,
    PAD,
    CardSizes,
    draw_bid_area,
    name_room,
    player_card,
    smallest_sizes,
)
from .content import LINE, SMALLEST, TvContent, tv_text
from .rows import RowStyle, column_heading, draw_row, largest_type, needed_widths

_GUTTER, _GAP = 104, 12
_ROW = 48


def _widest_total(content: TvContent) -> float:
    # Room for three digits from the start, so that the type does not jump as totals grow.
    totals = 100, *content.sheet.totals.values()
    return max(width_of(format_number(total), 1, BOLD) for total in totals)


def _fit_type(content: TvContent, width: float, height: float) -> CardSizes:
    floor = smallest_sizes(content)
    share = max(0, min(1, (height - floor.height) / (LARGEST.height - floor.height)))
    spans = zip(floor, LARGEST, strict=True)
    sizes = CardSizes(*(low + (high - low) * share for low, high in spans))
    total = max(floor.total, min(sizes.total, (width - 2 * PAD - 8) / _widest_total(content)))
    return sizes._replace(name=max(floor.name, min(sizes.name, total * 0.5)), total=total)


def _across(content: TvContent, box: Box) -> int:
    """How many cards stand in a band.

    There are two bands where one would make the totals too small.
    """
    count = len(content.sheet.game.players)
    room = (box.w - _GUTTER + _GAP) / count - _GAP - 2 * PAD
    cramped = _widest_total(content) * smallest_sizes(content).total * TIGHTEST > room
    return -(-count // 2) if count > MOST_IN_A_BAND or cramped else count


def table_page(content: TvContent, box: Box) -> Scene:
    """Lay out the page that the TV shows during play."""
    players, across = content.sheet.game.players, _across(content, box)
    bands = [players[start : start + across] for start in range(0, len(players), across)]
    single, slots = len(bands) == 1, box.cut_left(_GUTTER)[1].columns(across, _GAP)
    height = (box.h - banners.STRIP) / len(bands) - ABOVE - _GAP
    sizes = _fit_type(content, slots[0].w, height - (LINE + 4 * _ROW if single else 2 * LINE + 8))
    room = name_room(slots[0].w, sizes) - 1
    names = short_names([p.name for p in players], smallest_sizes(content).name, BOLD, room)
    # What is left for the latest hands, once any word on who can still win has its place.
    spare, chances = height - sizes.height, banners.chances(content)
    foot = (88 if single else 52) - banners.STRIP
    if chances and spare * len(bands) >= foot:
        spare -= foot / len(bands)

    scene: Scene = []
    for band in bands:
        cards, box = box.cut_top(ABOVE)[1].cut_top(sizes.height)
        columns = [
            (player, slot._replace(y=cards.y, h=cards.h))
            for player, slot in zip(band, slots, strict=False)
        ]
        # There are no bids yet, so the dealer has their place.
        dealing, upper = content.phase == "dealing" and band is bands[0], sum(sizes.lines[:3])
        for player, place in columns:
            card = place.cut_top(upper + 2)[0] if dealing else place
            scene += player_card(content, player, names[players.index(player)], card, sizes)
            if not dealing:
                scene += draw_bid_area(content, player, place, sizes)
        if dealing:
            scene += banners.dealing(content, cards.cut_left(_GUTTER)[1].cut_top(upper + _GAP)[1])
        rows, used = _latest(content, columns, box.cut_top(6)[1]._replace(h=spare))
        scene, box = scene + rows, box.cut_top(used + _GAP)[1]
    if chances and box.h >= 48:
        return scene + banners.can_win(content, chances, box.cut_top(max(2, box.h - 120))[1])
    return scene + banners.ladder(content, box, _GUTTER)


def _latest(content: TvContent, columns: list[tuple[Player, Box]], box: Box) -> tuple[Scene, float]:
    """Draw the latest hands, newest first, and return the height that they take.

    While a number is picked or wrong, they begin with that hand.
    """
    sheet, index = content.sheet, content.question.hand or 0
    last = index if sheet.game.hands[index].all_counted else index - 1
    if content.motion < 1 and last == content.just_scored:
        # Its row would give away the totals that are still rolling up.
        last -= 1
    shown = range(last, max(-1, last - int(box.h // LINE)), -1)
    widths = needed_widths(sheet.rows[each] for each in shown)
    fitting = largest_type(widths, columns[0][1].w)
    least = LINE * (1 if fitting else 2)
    if not shown or box.h < least:
        return [], 0
    head, box = box.cut_top(LINE if box.h >= LINE + least else 0)
    count = max(1, int(box.h // max(least, _ROW)))
    height = min(box.h / count, max(least, _ROW + 12))
    size, scene = max(SMALLEST, min(38, fitting, height / 1.3)), Scene()
    style = RowStyle(content.theme, size, widths)
    caption = Box(box.x, box.y - LINE, _GUTTER - 8, LINE)
    scene.append(tv_text(caption, tr("Hand"), SMALLEST, content.theme.soft, align="left"))
    if head.h:
        result = SheetColumn("bid" if sheet.game.hands[last].takes_bids else "tricks").caption
        total = SheetColumn("total").caption
        for _, column in columns:
            scene += column_heading(Box(column.x, head.y, column.w, head.h), result, total, style)
    for place, each in enumerate(shown[:count]):
        gutter = Box(box.x, box.y + place * height, _GUTTER - 4, height)
        scene += draw_row(content, each, each + 1, gutter, columns, style)
    return scene, head.h + height * len(shown[:count])
