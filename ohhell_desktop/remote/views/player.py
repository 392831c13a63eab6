"""A player's own page: how they stand, who has bid, and their bid."""

from ...engine.game import Entry
from ...scorekeeping.own_bid import OwnBid
from ...text import phones
from ..taps import Tap
from . import parts
from .tree import Child, Look, Node, box, button, element, words


def view(own: OwnBid, look: Look) -> list[Child]:
    asked, sheet, me = own.asked, own.asked.sheet, own.player
    entries = () if sheet.hand is None else sheet.game.hands[sheet.hand].entries

    def other(entry: Entry) -> Node:
        player = sheet.game.player(entry.player)
        return box(
            "other" + " thinking" * (entry.bid is None),
            look.face(sheet.game, player),
            words("name", player.name),
            words("soft", phones.how_far(entry, sheet)),
        )

    mine = box(
        "me",
        look.face(sheet.game, me),
        words("name", me.name),
        words("total", phones.points(sheet.totals[me.id])),
        words("soft", phones.standing(sheet, me.id)),
    )
    others = box("others", *(other(entry) for entry in entries if entry.player != me.id))
    final = parts.standings(sheet, look) if sheet.hand is None else None
    heading, detail = phones.own_prompt(own)
    keys = parts.number_buttons(asked, own.bid) if asked.cell else None
    leave = box("answers", button("", Tap("leave"), phones.just_watch(), data_open="sheet"))
    return [
        parts.header(
            asked, element("h1", "", *parts.hand_title(asked, look)), parts.sheet_opener()
        ),
        parts.middle("unless-sheet", mine, final or others),
        box("pad unless-sheet", parts.turn(heading, element("p", "", detail)), keys),
        parts.middle("if-sheet", parts.whole_sheet(sheet, look)),
        box("pad if-sheet", leave),
    ]
