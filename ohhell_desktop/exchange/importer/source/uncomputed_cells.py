"""A formula with no value reads as a blank, and a blank may be taken for a zero."""

from collections.abc import Iterator, Sequence

from ohhell_desktop.exchange.importer.cells.dates import date_in
from ohhell_desktop.exchange.importer.cells.words import SCORES, field_of, numbered
from ohhell_desktop.exchange.importer.report import PageReport, TableReport

# These follow from the rest.
_DERIVED = "", "hand", "cards", "dealer", "trump", "seat"


def rows_lacking(
    page: PageReport, uncomputed: Sequence[tuple[int, int]], *, scoring_chosen: bool
) -> Iterator[int]:
    """For each of these cells, its row if a game needs it and else 0."""
    # A row that has lost all its scores is passed over too.
    passed = {number for number, text in page.passed if not (numbered(text)[0] or date_in(text))}
    rows = dict(page.rows)
    for row, column in uncomputed:
        table, place = page.place(row, column)
        if table is None or table is page.unread or row in passed:
            yield 0
            continue
        layout, name = table.layout, table.layout.meanings[place].field
        rescored = scoring_chosen and layout.has("bid") and layout.has("tricks")
        spare = (name == "total" and layout.has("points")) or (name in SCORES and rescored)
        spare |= name in SCORES and _is_no_hand(table, rows, row, column)
        yield 0 if spare or name in _DERIVED else row


def _is_no_hand(table: TableReport, rows: dict[int, list[str]], row: int, column: int) -> bool:
    """Whether a score is in a column of totals, or in a hand that nobody has bid in yet."""
    layout = table.layout
    if layout.transposed:
        heads = (cell for n in table.numbers[:2] for cell in rows.get(n, [])[column : column + 1])
        return "total" in map(field_of, heads)
    places = [index + table.shift for name in ("bid", "tricks") for index in layout.places(name)]
    if not places or layout.depths or row not in rows:
        return False
    return not any(rows[row][index] for index in places if index < len(rows[row]))
