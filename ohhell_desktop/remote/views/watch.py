"""The watch page on a phone: the standings and the whole sheet, and the way to a seat."""

from ohhell_desktop.remote.access import ClientRole
from ohhell_desktop.remote.taps import Tap
from ohhell_desktop.scorekeeping.question import Question
from ohhell_desktop.text import phones
from ohhell_desktop.text.i18n import PRODUCT, tr

from . import parts
from .tree import Child, Graphics, Node, button, div, element, span, toggle_button


def no_game() -> Node:
    """Build the page that every phone shows while no game is open."""
    return div("notice", element("h1", "", PRODUCT), tr("No game is open"))


def view(question: Question, graphics: Graphics, role: ClientRole) -> list[Child]:
    """Build the page for a phone that only watches."""
    sheet = question.sheet
    heading, detail = phones.table_prompt(question)
    return [
        parts.header(question, parts.title(question, graphics)),
        parts.middle("both", parts.standings(sheet, graphics), parts.whole_sheet(sheet, graphics)),
        div(
            "pad unless-leave",
            div("unless-names", parts.turn(heading, element("p", "", detail))),
            *(_joining(question, graphics) if role.kind == "watcher" else _waiting(role)),
        ),
        parts.leaving(role.name) if role.kind != "watcher" else None,
    ]


def _joining(question: Question, graphics: Graphics) -> list[Child]:
    game = question.sheet.game
    short = graphics.names(game, 15, 112)
    names = [
        button(
            "",
            Tap("join", name=each.name),
            graphics.face(game, each),
            span("name", short[each.id]),
            data_open="names",
        )
        for each in game.present
    ]
    # Translators: a button. To bid is to say how many tricks you will take.
    join = span("closed", tr("Bid from this phone"))
    return [
        div("if-names", element("h2", "", tr("Who are you?")), div("names", *names)),
        div("answers", toggle_button("", "names", join, span("opened", phones.back()))),
    ]


def _waiting(role: ClientRole) -> list[Child]:
    said = phones.waiting(role.name) if role.kind == "asking" else phones.not_playing(role.name)
    return [element("p", "", said, role="status"), parts.leave_button()]
