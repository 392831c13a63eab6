"""A player's own page: how they stand, who has bid, and their bid."""

from ohhell_desktop.engine.game import Entry
from ohhell_desktop.scorekeeping.own_bid import OwnBid
from ohhell_desktop.text import phones

from . import parts
from .tree import Child, Graphics, Node, classes, div, element, span


def view(own: OwnBid, graphics: Graphics) -> list[Child]:
    """Build a player's own page."""
    question, sheet, me = own.question, own.question.sheet, own.player
    entries = () if sheet.hand is None else sheet.game.hands[sheet.hand].entries
    names = graphics.names(sheet.game, 13, 76)

    def other(entry: Entry) -> Node:
        player = sheet.game.player(entry.player)
        return div(
            classes("other", thinking=not entry.has("bid")),
            graphics.face(sheet.game, player),
            span("name", names[player.id]),
            span("soft", phones.how_far(entry, sheet)),
        )

    mine = div(
        "me",
        graphics.face(sheet.game, me),
        span("name", me.name),
        span("total", phones.points(sheet.totals[me.id])),
        span("soft", phones.standing(sheet, me.id)),
    )
    others = div("others", *(other(entry) for entry in entries if entry.player != me.id))
    table = [parts.standings(sheet, graphics)] if sheet.hand is None else [mine, others]
    heading, detail = phones.own_prompt(own)
    asked = parts.turn(heading, element("p", "", detail))
    warning = element("p", "alarm", phones.withdrawn(own), role="alert")
    keys = parts.number_buttons(question, own.bid, len(question.numbers) - 1)
    return [
        parts.header(question, parts.title(question, graphics), parts.sheet_toggle()),
        parts.middle("unless-sheet", *table),
        div("pad unless-sheet unless-leave", asked, warning),
        div("thumb unless-sheet unless-leave", keys if question.cell else None),
        parts.middle("if-sheet", parts.whole_sheet(sheet, graphics)),
        div("pad if-sheet", parts.leave_button()),
        parts.leaving(me.name),
    ]
