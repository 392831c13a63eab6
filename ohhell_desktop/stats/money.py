"""What a game for money comes to for each player, and who pays whom, in whole cents."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import lcm
from typing import Generic, NamedTuple, TypeVar

from ohhell_desktop.engine.scoresheet import Scoresheet, Standing


def took_part(sheet: Scoresheet) -> list[Standing]:
    """The standings of those who have played a hand."""
    return [s for s in sheet.standings if any(s.player.id in row.scores for row in sheet.rows)]


def winnings(sheet: Scoresheet) -> dict[int, int]:
    """What each player wins or loses, by player id. The amounts add up to zero.

    All are 0 without a stake, and until the game is over.
    """
    cents = {standing.player.id: 0 for standing in sheet.standings}
    if sheet.game.rules.stake and sheet.finished:
        table = took_part(sheet)
        ids = (standing.player.id for standing in table)
        cents.update(zip(ids, _whole(*_exact(sheet, table)), strict=True))
    return cents


def _exact(sheet: Scoresheet, table: list[Standing]) -> tuple[list[int], int]:
    """Each player's cents as a fraction: the numerators, and the divisor of them all."""
    rules = sheet.game.rules
    # Whoever left early, or was out, can have a better total than a player who ranks above them.
    points = [*accumulate((rules.scoring.direction * each.total for each in table), min)]
    if rules.settling in ("pairs", "average"):
        divisor = len(table) if rules.settling == "average" else 1
        return [rules.stake * (len(table) * own - sum(points)) for own in points], divisor
    paid = [rules.stake * (1 if rules.settling == "pool" else points[0] - own) for own in points]
    won = [standing.rank == 1 for standing in table]
    pairs = zip(won, paid, strict=True)
    return [(sum(paid) if wins else 0) - cents * sum(won) for wins, cents in pairs], sum(won)


def _whole(numerators: list[int], divisor: int) -> list[int]:
    """Round fractions to cents.

    Odd cents go to whoever lost most by rounding, then to the earlier.
    """
    cents = [each // divisor for each in numerators]
    shorted = sorted(range(len(cents)), key=lambda n: -(numerators[n] % divisor))
    for n in shorted[: -sum(cents)]:
        cents[n] += 1
    return cents


def pot_winnings(ranks: Sequence[int], entry: int, prizes: Sequence[int]) -> list[int]:
    """What each of these ranks, given best first, wins from a pot less its entry.

    The places share the pot in the parts that `prizes` lists, and tied players share their parts.
    """
    parts = prizes[: len(ranks)] or [1]
    ties = lcm(*map(ranks.count, ranks))
    shares = [
        sum(parts[ranks.index(r) :][: ranks.count(r)]) * ties // ranks.count(r) for r in ranks
    ]
    whole = sum(parts) * ties
    return _whole([entry * (len(ranks) * share - whole) for share in shares], whole)


Who = TypeVar("Who")


class Payment(NamedTuple, Generic[Who]):
    """An amount that one person pays another."""

    payer: Who
    payee: Who
    cents: int


def payments(balances: Mapping[Who, int]) -> list[Payment[Who]]:
    """What settles balances that add up to zero. Nobody both pays and is paid.

    Each payment clears somebody and the last clears two, so there are fewer than there are people.
    """
    owing = {who: -cents for who, cents in balances.items() if cents < 0}
    owed = {who: cents for who, cents in balances.items() if cents > 0}
    found = []
    while owing:
        matches = ((a, b) for a in owing for b in owed if owing[a] == owed[b])
        biggest = max(owing, key=owing.__getitem__), max(owed, key=owed.__getitem__)
        payer, payee = next(matches, biggest)
        cents = min(owing[payer], owed[payee])
        found.append(Payment(payer, payee, cents))
        for side, who in (owing, payer), (owed, payee):
            side[who] -= cents
            if not side[who]:
                del side[who]
    # Somebody who pays twice finds both in one place.
    payers = [payment.payer for payment in found]
    return sorted(found, key=lambda payment: payers.index(payment.payer))


def game_payments(sheet: Scoresheet) -> list[Payment[str]]:
    """The payments that settle one game, by the names on its sheet."""
    return payments({sheet.game.player(who).name: cents for who, cents in winnings(sheet).items()})
