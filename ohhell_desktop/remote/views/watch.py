"""The watch page on a phone: the standings and the whole sheet, and the way to a seat."""

from ...scorekeeping.question import Question
from ...text import phones
from ...text.translate import PRODUCT, tr
from ..taps import Tap
from ..visitors import Role
from . import parts
from .tree import Child, Look, Node, box, button, element, opener, words


def no_game() -> Node:
    return box("notice", element("h1", "", PRODUCT), tr("No game is open"))


def view(asked: Question, look: Look, role: Role) -> list[Child]:
    sheet = asked.sheet
    # Whatever the keeper is correcting, this page stays with the hand in play.
    now = Question(sheet, None)
    return [
        parts.header(now, element("h1", "", *parts.hand_title(now, look))),
        parts.middle("", parts.standings(sheet, look), parts.whole_sheet(sheet, look)),
        box(
            "pad",
            box("unless-names", parts.turn(phones.whose_turn(sheet))),
            *(_joining(asked) if role.kind == "watcher" else _waiting(role)),
        ),
    ]


def _joining(asked: Question) -> list[Child]:
    names = [
        button("", Tap("join", name=each.name), words("name", each.name), data_open="names")
        for each in asked.sheet.game.present
    ]
    # Translators: a button. To bid is to say how many tricks you will take.
    join = words("closed", tr("Bid from this phone"))
    return [
        box("if-names", element("h2", "", tr("Who are you?")), box("answers", *names)),
        box("answers", opener("", "names", join, words("opened", phones.back()))),
    ]


def _waiting(role: Role) -> list[Child]:
    said = phones.waiting(role.name) if role.kind == "asking" else phones.not_playing(role.name)
    leave = button("", Tap("leave"), phones.just_watch())
    return [element("p", "", said, role="status"), box("answers", leave)]
