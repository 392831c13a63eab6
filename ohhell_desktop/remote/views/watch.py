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
    # Whatever the keeper is correcting, this page stays with the hand in play.
    now = Question(sheet, None)
    return [
        parts.header(now, element("h1", "", *parts.hand_title(now, graphics))),
        parts.middle("", parts.standings(sheet, graphics), parts.whole_sheet(sheet, graphics)),
        div(
            "pad",
            div("unless-names", parts.turn(phones.whose_turn(sheet))),
            *(_joining(question) if role.kind == "watcher" else _waiting(role)),
        ),
    ]


def _joining(question: Question) -> list[Child]:
    names = [
        button("", Tap("join", name=each.name), span("name", each.name), data_open="names")
        for each in question.sheet.game.present
    ]
    # Translators: a button. To bid is to say how many tricks you will take.
    join = span("closed", tr("Bid from this phone"))
    return [
        div("if-names", element("h2", "", tr("Who are you?")), div("answers", *names)),
        div("answers", toggle_button("", "names", join, span("opened", phones.back()))),
    ]


def _waiting(role: ClientRole) -> list[Child]:
    said = phones.waiting(role.name) if role.kind == "asking" else phones.not_playing(role.name)
    leave = button("", Tap("leave"), phones.just_watch())
    return [element("p", "", said, role="status"), div("answers", leave)]
