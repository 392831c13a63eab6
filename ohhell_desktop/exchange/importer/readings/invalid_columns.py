"""Passing over a column that a game can do without, where its cells belie its heading."""

from collections import Counter

from ohhell_desktop.engine.limits import MAX_POINTS
from ohhell_desktop.exchange.importer.cells.dates import is_date
from ohhell_desktop.exchange.importer.cells.values import is_empty, trump, try_parse_int
from ohhell_desktop.exchange.importer.cells.words import is_loose
from ohhell_desktop.exchange.importer.errors import SheetError
from ohhell_desktop.exchange.importer.games.hands import amount_in

from .column_map import ColumnMap, Meaning, Reader


def drop_invalid_columns(layout: ColumnMap, sample: list[list[str]]) -> None:
    reader = Reader(layout)
    rows = [row for row in sample if reader.has_scores(row)]
    for name in ("total", "bonus", "wager", "date", "trump", "table", "game"):
        places = [i for i in layout.places(name) if layout.meanings[i].field == name]
        if not places or not layout.can_spare(name):
            continue
        # Under its plain name, a bad date or suit is a slip to be mended.
        if name in ("date", "trump", "game") and not is_loose(layout.labels[places[0]]):
            continue
        if name in ("table", "game"):
            fits = not _splits_a_game(layout, rows, places[0])
        else:
            cells = {row[i] for row in rows for i in places if not is_empty(row[i])}
            fits = all(_can_be(name, cell) for cell in cells)
        if not fits:
            for index in places:
                layout.meanings[index] = Meaning()
                layout.misfits.append(layout.labels[index % layout.width])


def _can_be(name: str, cell: str) -> bool:
    if name == "date":
        return is_date(cell)
    line = 0, {name: cell}
    try:
        if name == "trump":
            trump(line)
        elif name == "total":
            amount_in(line, name)
        else:
            amount_in(line, name, MAX_POINTS)
    except SheetError:
        return False
    return True


def _splits_a_game(layout: ColumnMap, rows: list[list[str]], column: int) -> bool:
    """Whether the hands are whole without this column, and so it tells no games apart."""
    if not layout.has("hand", "cards") or len({row[column] for row in rows} - {""}) < 2:
        return False
    marks = [i for name in ("game", "date", "hand", "cards") for i in layout.places(name)]
    marks = [index for index in marks if index != column]
    players, tricks, cards = (layout.places(name) for name in ("player", "tricks", "cards"))
    hands: dict[tuple[str, ...], list[list[str]]] = {}
    label = ("",) * len(marks)
    for row in rows:
        label = tuple(row[i] or old for i, old in zip(marks, label, strict=True))
        hands.setdefault(label, []).append(row)
    whole = 0
    for hand in hands.values():
        if len({tuple(row[i] for i in players) for row in hand}) < len(hand):
            return False
        taken = sum(try_parse_int(row[i]) or 0 for row in hand for i in tricks)
        tables = Counter(row[column] for row in hand)
        alone = bool(players) and "" not in tables and 1 in tables.values()
        whole += alone or any(try_parse_int(hand[0][i]) == taken for i in cards)
    return 2 * whole > len(hands)
