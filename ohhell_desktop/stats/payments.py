"""Who pays whom, in whole cents."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from ..engine.money import winnings
from ..engine.scoresheet import Scoresheet

Who = TypeVar("Who")


class Payment(NamedTuple, Generic[Who]):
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
    """By the names on the sheet."""
    return payments({sheet.game.player(who).name: cents for who, cents in winnings(sheet).items()})
