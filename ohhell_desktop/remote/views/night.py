"""A night at several tables on a phone: everybody's table and place, and a line for one's own."""

from ohhell_desktop.remote.access import ClientRole
from ohhell_desktop.remote.taps import Tap
from ohhell_desktop.scorekeeping.night.games import NightGames
from ohhell_desktop.text import room as words
from ohhell_desktop.text.formats import format_ordinal
from ohhell_desktop.text.i18n import tr

from . import parts
from .tree import Child, Node, button, classes, div, element, span


def view(night: NightGames, role: ClientRole) -> list[Child]:
    """Build the list of everybody. A watcher taps their own name in it."""
    standings = night.standings
    placed = {each.name: each for each in standings.people}
    waiting = sorted({*night.night.plan.people} - {*placed}, key=str.casefold)

    def line(name: str) -> Node:
        career, own = placed.get(name), name == role.name
        cells = (
            element("span", "rank", format_ordinal(career.rank) if career else ""),
            div("who", span("name", name), span("soft", words.table_of(night, name))),
            span("figure total", words.decided_by(standings, career) if career else ""),
        )
        style, reveal = classes("seat", wanted=own), "own" if own else ""
        if role.kind == "watcher":
            return button(style, Tap("follow", name=name), *cells, data_reveal=reveal)
        return element("div", style, *cells, data_reveal=reveal)

    if role.kind == "keeper":
        about = tr("This table has no game now.") if role.table else tr("Scan your table’s code.")
    else:
        about = (
            "" if role.name in (*placed, *waiting) else tr("Tap your name to follow your table.")
        )
    payments = map(parts.payment, standings.payments if night.stage == "over" else ())
    return [
        element("header", "", element("h1", "", words.heading(night)), div("about", about)),
        # A page is changed in place. Under a banner, the list must not stand where a table's
        # scores do, or they would stay scrolled as far as it was.
        div("") if role.name or role.table else None,
        parts.middle("", div("seats", *map(line, [*placed, *waiting]), *payments)),
    ]


def banner(night: NightGames, role: ClientRole) -> Node:
    """The line above a table's page, which says whose table it is and how they stand."""
    where = words.table_name(role.table) if role.table else words.table_of(night, role.name)
    now = words.round_name(night.night.plan, night.round)
    if role.table:
        return div("night", element("p", "", span("kind", where), f" · {now}", role="status"))
    own = span("kind", where), span("soft", words.place_of(night, role.name) or now)
    everybody = button("small", Tap("leave"), tr("Everybody")) if role.kind == "watcher" else None
    return div("night", element("p", "", span("name", role.name), *own), everybody)
