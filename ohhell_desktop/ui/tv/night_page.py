"""The night's standings, and who pays whom for all of it."""

from ...stats.tonight import Night
from ...text import night as words
from ...text.league import league_points
from ...text.money import balance
from ...text.translate import minus, tr, trn
from ..drawing.scene import Box, Scene
from . import header
from .content import LINE, Content
from .ranking import Ranked, ranking
from .settling import settling

# A face needs a line this high. The window lists any payments beyond the most.
_FOR_A_FACE, _MOST_PAYMENTS = 46, 20


def night_page(content: Content, night: Night, top: Box, box: Box) -> Scene:
    games = trn("{n} finished game", "{n} finished games", night.games)
    scene = header.title(content, top, words.title(night), games)
    if len(payments := night.payments) <= _MOST_PAYMENTS:
        box, cards = settling(payments, box, 3 if len(payments) < 7 else 4, content.theme)
        scene += cards
    room = box.h - LINE - 8
    shown = night.people[: int(room // LINE)]
    faces = content.asked.looks.in_table(each.name for each in night.people)
    people = [
        Ranked(
            each.rank,
            each.name,
            (
                *map(minus, (each.games, each.wins, each.points)),
                *([balance(each.money)] if night.staked else []),
                league_points(each.league_points),
            ),
            faces[each.name] if room / len(shown) >= _FOR_A_FACE else None,
        )
        for each in shown
    ]
    money = [tr("Money")] if night.staked else []
    headings = tr("Games"), tr("Wins"), tr("Points"), *money, tr("League points")
    return scene + ranking(box, headings, people, content.theme)
