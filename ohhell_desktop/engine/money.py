"""What a game for money comes to for each player, in whole cents."""

from itertools import accumulate

from .scoresheet import Scoresheet, Standing


def took_part(sheet: Scoresheet) -> list[Standing]:
    """The standings of those who have played a hand."""
    return [s for s in sheet.standings if any(s.player.id in row.scores for row in sheet.rows)]


def winnings(sheet: Scoresheet) -> dict[int, int]:
    """By player id, adding up to zero. All are 0 without a stake, and until the game is over."""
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
    return [sum(paid) * wins - cents * sum(won) for wins, cents in pairs], sum(won)


def _whole(numerators: list[int], divisor: int) -> list[int]:
    """The odd cents go to those who lost most by rounding down; of equals, to the earlier."""
    cents = [each // divisor for each in numerators]
    shorted = sorted(range(len(cents)), key=lambda n: -(numerators[n] % divisor))
    for n in shorted[: -sum(cents)]:
        cents[n] += 1
    return cents
