"""What the user says of a table, kept by its shape."""

from collections.abc import Mapping

from .cells.words import OF_A_PLAYER
from .column_map import ColumnMap, Meaning, Overrides
from .report import TableReport

OverridesByShape = Mapping[str, Overrides]


def without_overrides(known: OverridesByShape, table: TableReport) -> dict[str, Overrides]:
    """The corrections without those for this table."""
    return {shape: overrides for shape, overrides in known.items() if shape not in table.shapes}


def with_transposition(known: OverridesByShape, table: TableReport) -> dict[str, Overrides]:
    """The corrections, with this table running the other way."""
    return without_overrides(known, table) | {
        table.shapes[0]: Overrides(not table.layout.transposed, {})
    }


def _alike(layout: ColumnMap, place: int) -> list[int]:
    """The same place in every player's columns."""
    owned: dict[str, list[int]] = {}
    for index, meaning in enumerate(layout.meanings):
        if meaning.player:
            owned.setdefault(meaning.player, []).append(index)
    own = owned[layout.meanings[place].player]
    return [places[own.index(place)] for places in owned.values() if len(places) == len(own)]


def with_meaning(
    known: OverridesByShape, table: TableReport, place: int, new: Meaning
) -> dict[str, Overrides]:
    """The corrections, with a new meaning for one place of a table.

    What is said of one player's column holds for the others', and unless it names somebody, for
    the same sheet with other players.
    """
    layout, old = table.layout, table.layout.meanings[place]
    before = next((known[shape].meanings for shape in table.shapes if shape in known), {})
    said = dict(before)
    if new.field and new.field not in OF_A_PLAYER:
        said[place] = Meaning(new.field)
    elif new.player != old.player:
        said[place] = new
    elif new.field and old.player:
        for index in _alike(layout, place):
            named = before.get(index, Meaning()).player
            # A column that the user has given to somebody has had its own answer.
            if index == place or not named:
                said[index] = Meaning(new.field, named)
    else:
        # Where no column has the players, a column's heading is its player.
        heading = "" if layout.has("player") else layout.labels[place % layout.width][:40]
        said[place] = Meaning(new.field, heading if new.field else "")
    general = all(meaning.field in OF_A_PLAYER and not meaning.player for meaning in said.values())
    return without_overrides(known, table) | {
        table.shapes[general]: Overrides(layout.transposed, said)
    }
