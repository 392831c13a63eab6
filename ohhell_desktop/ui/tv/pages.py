"""A whole page for the TV, inside its margins."""

from ...stats.highlights import bidding
from ...text import play
from ...text.translate import minus, tr
from ..drawing.chart import race_chart
from ..drawing.scene import Box, Scene, Target
from . import controls, header
from .content import END_MARGIN, SIDE_MARGIN, SMALLEST, Content, Page, legible
from .league_page import league_page
from .night_page import night_page
from .ranking import Ranked, ranking
from .result_page import result_page
from .sheet_page import sheet_page
from .table_page import table_page


def lay_out(page: Page, content: Content, screen: Box, with_controls: bool = False) -> Scene:
    box, scene = screen.inset(SIDE_MARGIN, END_MARGIN), Scene()
    if with_controls:
        box, foot = box.cut_top(box.h - controls.HEIGHT - 10)
        scene += controls.controls(content, foot.cut_top(10)[1])
    if page == "tonight" and content.night is None:
        # Another night's game has just been opened.
        page = "table"
    if page == "table" and content.asked.hand is None:
        return scene + result_page(content, box)
    top, box = box.cut_top(header.HEIGHT)
    box = box.cut_top(14)[1]
    if page == "tonight" and content.night:
        return scene + night_page(content, content.night, top, box)
    if page == "all-time":
        return scene + league_page(content, top, box)
    scene += header.header(content, top)
    if page == "sheet":
        return scene + sheet_page(content, box)
    if page == "chart":
        return scene + _chart(content, box)
    return scene + (_standings if page == "standings" else table_page)(content, box)


def _standings(content: Content, box: Box) -> Scene:
    sheet, people = content.sheet, []
    bids = bidding(sheet)
    for player, total, rank, behind in sheet.standings:
        own = bids[player.id]
        made = tr("{made} of {bids}", made=own.made, bids=own.hands) if own.hands else "–"
        gap = play.lives(sheet, player.id) or str(behind or "–")
        people.append(
            Ranked(rank, player.name, (made, gap, minus(total)), content.faces[player.id])
        )
    gaps = tr("Lives") if sheet.game.rules.end == "lives" else tr("Behind")
    return ranking(box, (tr("Bids made"), gaps, tr("Total")), people, content.theme)


def _chart(content: Content, box: Box) -> Scene:
    above, box = box.cut_top(48)
    words = tr("Points behind the leader") if content.gaps else tr("Totals")
    return [
        legible(above, words, 34, content.theme.soft, align="left"),
        Target(above, "gaps"),
        *race_chart(content.sheet, content.faces, box, SMALLEST + 2, content.theme, content.gaps),
    ]
