"""A whole page for the TV, inside its margins."""

from ohhell_desktop.engine.scoresheet import Standing
from ohhell_desktop.stats.outcome import player_results
from ohhell_desktop.text import play
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.league import LeagueTable
from ohhell_desktop.ui.drawing.chart import race_chart
from ohhell_desktop.ui.drawing.ranking import game_rows, ranking
from ohhell_desktop.ui.drawing.room import room_page
from ohhell_desktop.ui.drawing.scene import Box, ClickTarget, Scene

from . import controls, header
from .content import END_MARGIN, SIDE_MARGIN, SMALLEST, TvContent, TvPage, tv_text
from .league import league_page, people_page
from .result import result_page
from .sheet import sheet_page
from .table import table_page


def lay_out(page: TvPage, content: TvContent, screen: Box, with_controls: bool = False) -> Scene:
    """Lay out any of the TV's pages. `with_controls` adds the buttons for the mouse."""
    box, scene = screen.inset(SIDE_MARGIN, END_MARGIN), Scene()
    if with_controls:
        box, foot = box.cut_top(box.h - controls.HEIGHT - 10)
        scene += controls.controls(content, foot.cut_top(10)[1])
    if page == "room" and content.room:
        alarm = tr("Not saved!") if content.unsaved else ""
        return scene + room_page(content.room, content.question.avatars, box, content.theme, alarm)
    if page == "room" or (page == "tonight" and content.night is None):
        # Another night's game has just been opened.
        page = "table"
    if page == "table" and content.question.hand is None:
        return scene + result_page(content, box)
    top, box = box.cut_top(header.HEIGHT)
    box = box.cut_top(14)[1]
    if page == "tonight" and content.night:
        return scene + people_page(content, LeagueTable.of_night(content.night), top, box)
    if page == "all-time":
        return scene + league_page(content, top, box)
    scene += header.header(content, top)
    if page == "sheet":
        return scene + sheet_page(content, box)
    if page == "chart":
        return scene + _chart(content, box)
    return scene + (_standings if page == "standings" else table_page)(content, box)


def _standings(content: TvContent, box: Box) -> Scene:
    sheet = content.sheet
    results = player_results(sheet)

    def figures(standing: Standing) -> tuple[str, str]:
        own = results[standing.player.id]
        made = tr("{made} of {bids}", made=len(own.made_on), bids=len(own.bid_on))
        gap = play.lives(sheet, standing.player.id) or str(standing.behind or "–")
        return made if own.bid_on else "–", gap

    gaps = tr("Lives") if sheet.game.rules.end == "lives" else tr("Behind")
    rows = game_rows(sheet, content.faces, figures)
    return ranking(box, rows, content.ranking_style, (tr("Bids made"), gaps, tr("Total")))


def _chart(content: TvContent, box: Box) -> Scene:
    above, box = box.cut_top(48)
    words = tr("Points behind the leader") if content.gaps else tr("Totals")
    return [
        tv_text(above, words, 34, content.theme.soft, align="left"),
        ClickTarget(above, "gaps"),
        *race_chart(content.sheet, content.faces, box, SMALLEST + 2, content.theme, content.gaps),
    ]
