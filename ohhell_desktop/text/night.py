"""Words for the end of the night: the winner, the highlights, records and standings."""

from datetime import datetime

from ..engine.nights import night_of
from ..engine.scoresheet import Scoresheet
from ..stats.careers import Career
from ..stats.highlights import Deed, Highlight
from ..stats.records import Broken, Feat
from ..stats.tonight import Night
from . import play
from .translate import day, listed, minus, tr, trn


def victory(sheet: Scoresheet) -> str:
    """With the margin, where points decided it."""
    first, second = sheet.standings[:2]
    if second.rank == 1 or not second.behind or sheet.game.rules.end == "lives":
        return play.result(sheet)
    # Translators: {n} is the margin in points.
    return trn("{name} wins by {n}", "{name} wins by {n}", second.behind, name=first.player.name)


def highlight(feat: Highlight) -> str:
    n = feat.amount
    # What is said of the best at the table, and of anybody else.
    best, plain = {
        Deed.COMEBACK: (
            trn("Best comeback: won back {n} point", "Best comeback: won back {n} points", n),
            trn("Won back {n} point on the lead", "Won back {n} points on the lead", n),
        ),
        Deed.STREAK: (
            trn("Longest streak: {n} bid in a row", "Longest streak: {n} bids in a row", n),
            trn("Made {n} bid in a row", "Made {n} bids in a row", n),
        ),
        Deed.BOLD_BID: (
            trn("Boldest bid made: {n} trick", "Boldest bid made: {n} tricks", n),
            tr("Made a bid of {bid}", bid=n),
        ),
        Deed.BIDS_MADE: (
            tr("Most bids made: {count}", count=n),
            trn("Made {n} bid", "Made {n} bids", n),
        ),
        Deed.LED: (
            trn("Longest in the lead: {n} hand", "Longest in the lead: {n} hands", n),
            trn("In the lead for {n} hand", "In the lead for {n} hands", n),
        ),
        Deed.BIG_HAND: (
            trn("Biggest hand: {n} point", "Biggest hand: {n} points", n),
            trn("Scored {n} point in one hand", "Scored {n} points in one hand", n),
        ),
        Deed.ZEROS: (
            tr("Most zero bids made: {count}", count=n),
            trn("Made {n} bid of zero", "Made {n} bids of zero", n),
        ),
        Deed.TRICKS: (
            tr("Most tricks taken: {count}", count=n),
            trn("Took {n} trick", "Took {n} tricks", n),
        ),
        Deed.NEAR_MISSES: (trn("Just one off in {n} hand", "Just one off in {n} hands", n),) * 2,
        Deed.TOTAL: (trn("Finished with {n} point", "Finished with {n} points", n),) * 2,
    }[feat.deed]
    return best if feat.best else plain


def record(broken: Broken) -> str:
    facts = {
        "names": listed(broken.names),
        "amount": minus(broken.amount),
        "before": minus(broken.before),
    }
    return {
        Feat.BEST_TOTAL: tr("Record total: {amount} by {names}, beating {before}", **facts),
        Feat.LONGEST_STREAK: tr("Record streak: {amount} by {names}, beating {before}", **facts),
        Feat.HIGHEST_BID_MADE: tr("Record bid: {amount} by {names}, beating {before}", **facts),
    }[broken.feat]


def title(night: Night) -> str:
    return tr("Tonight") if night.day == night_of(datetime.now()) else day(night.day)


def in_brief(career: Career) -> str:
    games = trn("{n} game", "{n} games", career.games)
    wins = trn("{n} win", "{n} wins", career.wins)
    return " · ".join((games, wins, trn("{n} point", "{n} points", career.points)))
