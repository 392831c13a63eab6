"""Words for how a game or a night came out: the winner, highlights, records and standings."""

from ohhell_desktop import clock
from ohhell_desktop.engine.record import night_of
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.stats.careers import Career
from ohhell_desktop.stats.highlights import Highlight, HighlightKind, highlights
from ohhell_desktop.stats.records import BrokenRecord, RecordKind
from ohhell_desktop.stats.tonight import NightStandings

from . import play
from .formats import format_date, format_list, format_number
from .i18n import tr, trn


def victory(sheet: Scoresheet) -> str:
    """Who has won, with the margin where points decided it."""
    first, second = sheet.standings[:2]
    if second.rank == 1 or not second.behind or sheet.game.rules.end == "lives":
        return play.result(sheet)
    # Translators: {n} is the margin in points.
    return trn("{name} wins by {n}", "{name} wins by {n}", second.behind, name=first.player.name)


def highlight(found: Highlight) -> str:
    """A highlight in words."""
    n = found.amount
    # What is said of the best at the table and, where that differs, of anybody else.
    said = {
        HighlightKind.COMEBACK: (
            trn("Best comeback: won back {n} point", "Best comeback: won back {n} points", n),
            trn("Won back {n} point on the lead", "Won back {n} points on the lead", n),
        ),
        HighlightKind.STREAK: (
            trn("Longest streak: {n} bid in a row", "Longest streak: {n} bids in a row", n),
            trn("Made {n} bid in a row", "Made {n} bids in a row", n),
        ),
        HighlightKind.BOLD_BID: (
            trn("Boldest bid made: {n} trick", "Boldest bid made: {n} tricks", n),
            tr("Made a bid of {bid}", bid=n),
        ),
        HighlightKind.BIDS_MADE: (
            tr("Most bids made: {count}", count=n),
            trn("Made {n} bid", "Made {n} bids", n),
        ),
        HighlightKind.LED: (
            trn("Longest in the lead: {n} hand", "Longest in the lead: {n} hands", n),
            trn("In the lead for {n} hand", "In the lead for {n} hands", n),
        ),
        HighlightKind.BIG_HAND: (trn("Biggest hand: {n} point", "Biggest hand: {n} points", n),),
        HighlightKind.ZEROS: (
            tr("Most zero bids made: {count}", count=n),
            trn("Made {n} bid of zero", "Made {n} bids of zero", n),
        ),
        HighlightKind.TRICKS: (tr("Most tricks taken: {count}", count=n),),
        HighlightKind.NEAR_MISSES: (
            trn("Just one off in {n} hand", "Just one off in {n} hands", n),
        ),
    }[found.kind]
    return said[0 if found.best else -1]


def record(broken: BrokenRecord) -> str:
    """A broken record in words."""
    facts = {
        "names": format_list(broken.names),
        "amount": format_number(broken.amount),
        "before": format_number(broken.before),
    }
    return {
        RecordKind.BEST_TOTAL: tr("Record total: {amount} by {names}, beating {before}", **facts),
        RecordKind.LONGEST_STREAK: tr(
            "Record streak: {amount} by {names}, beating {before}", **facts
        ),
        RecordKind.HIGHEST_BID_MADE: tr(
            "Record bid: {amount} by {names}, beating {before}", **facts
        ),
    }[broken.kind]


def title(night: NightStandings) -> str:
    """The word Tonight, or the date of an earlier night."""
    return tr("Tonight") if night.day == night_of(clock.now()) else format_date(night.day)


def in_brief(career: Career) -> str:
    """A person's games, wins and points in one line."""
    games = trn("{n} game", "{n} games", career.games)
    wins = trn("{n} win", "{n} wins", career.wins)
    return " · ".join((games, wins, trn("{n} point", "{n} points", career.points)))


def highlight_lines(sheet: Scoresheet) -> dict[int, str]:
    """The highlights by player id, once the game is over."""
    found = highlights(sheet) if sheet.finished else {}
    return {player: highlight(each) for player, each in found.items()}
