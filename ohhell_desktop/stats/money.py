"""Money, in whole cents: what a game comes to for each player, and who pays whom."""

from collections.abc import Mapping
from fractions import Fraction
from math import floor
from typing import Generic, NamedTuple, TypeVar

from ..engine.scoresheet import Scoresheet, Standing

Who = TypeVar("Who")


class Payment(NamedTuple, Generic[Who]):
    payer: Who
    payee: Who
    cents: int


def took_part(sheet: Scoresheet) -> list[Standing]:
    """The standings of those who have played a hand."""
    return [s for s in sheet.standings if any(s.player.id in row.scores for row in sheet.rows)]


def winnings(sheet: Scoresheet) -> dict[int, int]:
    """By player id, adding up to zero. All are 0 without a stake, and until the game is over."""
    cents = {standing.player.id: 0 for standing in sheet.standings}
    if sheet.game.rules.stake and sheet.finished:
        table = took_part(sheet)
        ids = (standing.player.id for standing in table)
        cents.update(zip(ids, _whole(_exact(sheet, table)), strict=True))
    return cents


def _exact(sheet: Scoresheet, table: list[Standing]) -> list[Fraction]:
    rules = sheet.game.rules
    if rules.settling in ("pairs", "average"):
        points = [rules.scoring.direction * standing.total for standing in table]
        divisor = len(table) if rules.settling == "average" else 1
        return [Fraction(rules.stake * (len(table) * own - sum(points)), divisor) for own in points]
    paid = [rules.stake * (1 if rules.settling == "pool" else each.behind) for each in table]
    won = [standing.rank == 1 for standing in table]
    share = Fraction(sum(paid), sum(won))
    return [share * wins - cents for wins, cents in zip(won, paid, strict=True)]


def _whole(amounts: list[Fraction]) -> list[int]:
    """The odd cents go to those who lost most by rounding down; of equals, to the earlier."""
    cents = [floor(amount) for amount in amounts]
    shorted = sorted(range(len(cents)), key=lambda n: cents[n] - amounts[n])
    for n in shorted[: -sum(cents)]:
        cents[n] += 1
    return cents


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
