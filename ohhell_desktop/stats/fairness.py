"""What makes a table fair to look at: bids weighed by how hard they are, and absent people last."""

from collections.abc import Sequence
from datetime import date, timedelta

from .league import League
from .outcome import Outcome

# On fewer bids than this, the figure is about half noise.
LEAST_BIDS = 30
_A_YEAR = timedelta(days=365)


def weigh_bids(league: League, library: Sequence[Outcome]) -> None:
    """Set each person's `above_usual`, from how often each bid is made in the whole library."""
    seats = [seat for game in library for seat in game.seats]
    bids, made = b"".join([s.bids for s in seats]), b"".join([s.bids_made for s in seats])
    usual = {bid: made.count(bid) / bids.count(bid) for bid in set(bids)}
    for career in league.careers.values():
        own = b"".join([seat.bids for seat in career.seats])
        if len(own) >= LEAST_BIDS:
            expected = sum(share * own.count(bid) for bid, share in usual.items())
            career.above_usual = 100 * (career.made.count - expected) / len(own)


def with_absent_last(league: League, today: date) -> League:
    """Move those who have not played for a year below the others, and rank the table anew.

    If nobody has played for a year, the year is the one before the last game.
    """
    careers = league.careers
    # A game with no date was played no later than the day of its import.
    last = {key: max(game.started for game in c.played).date() for key, c in careers.items()}
    latest = max(last.values(), default=today)
    end = today if today - latest <= _A_YEAR else latest
    for key, career in careers.items():
        career.absent = end - last[key] > _A_YEAR
    order = dict(sorted(careers.items(), key=lambda each: each[1].absent))
    ranks: dict[tuple[bool, int], int] = {}
    for place, career in enumerate(order.values(), 1):
        career.rank = ranks.setdefault((career.absent, career.rating), place)
    return league._replace(careers=order)
