"""A family's games, week after week."""

from datetime import datetime, timedelta
from random import Random

from ohhell_desktop.engine import RULE_SETS, new_game
from ohhell_desktop.engine.record import GameRecord
from tests.games import play_at_random

FAMILY = ("Ann", "Bob", "Cara", "Dave", "Grandma", "Finn", "Hélène", "Søren")
_DIFFERENT = 200


def years_of_games(count, last=datetime(2025, 12, 19, 20), rules=RULE_SETS["standard"]):
    """Whole games of four to six players, oldest first. After 200, the games come round again."""
    random = Random(1)
    tables = (random.sample(FAMILY, random.randint(4, 6)) for _ in range(min(count, _DIFFERENT)))
    games = [play_at_random(new_game(names, rules), random) for names in tables]
    apart = timedelta(weeks=1) / max(1, count // 1000)
    return [
        GameRecord(
            f"g{number + 1:012x}", last - apart * (count - 1 - number), games[number % len(games)]
        )
        for number in range(count)
    ]
