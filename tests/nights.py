"""Nights at several tables for tests, at any stage."""

from ohhell_desktop.jobs import run_job
from tests.games import play_at_random

PEOPLE = (
    *("Alice", "Ben", "Carla", "Dev", "Ed", "Fiona", "Gus", "Hana", "Ivan", "Jo", "Ken", "Lena"),
    *("Max", "Nora", "Grandma Josephine", "Otto", "Pia", "Quentin", "Rosa", "Sam", "Tom & Ann"),
    *("Uma", "Vic", "Wolfgang", "Xan", "Yasmin", "Zed", "<b>Al", "Bartholomew", "Bartholomea"),
    *("Cy", "Dolores", "Émile", "Flo", "Giovanni", "Hal", "Ida", "Jürgen", "Kim", "Lou"),
)


def play_tables(room, random, hands=None):
    """Play each table to its end, or for `hands` of its number."""
    for table in room.tables:
        count = hands and hands(table.number)
        room.keeper_at(table.number).change(lambda game, n=count: play_at_random(game, random, n))


def stages(room, random):
    """Play a night to its end, and stop with a name at each stage that looks different."""
    yield "seating"
    play_tables(room, random)
    yield "standings"
    run_job(room.next_round(1))
    play_tables(room, random, lambda number: None if number == 2 else number % 3 + 1)
    yield "playing"
    while room.has_next_round:
        play_tables(room, random)
        run_job(room.next_round(room.round))
    play_tables(room, random, lambda _: 1)
    yield "final"
    play_tables(room, random)
    yield "podium"
