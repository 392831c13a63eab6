"""What the reader made of a file, for the preview and for saying what was passed over."""

from dataclasses import dataclass, field

from .column_map import ColumnMap
from .source.pages import SourceRow

ROWS_SHOWN = 2000


@dataclass(eq=False)
class TableReport:
    """How one table was read.

    `numbers` are the rows of its headings, or all if it is transposed. `shift` is how many
    columns are to its left, and `last` is its last row.
    """

    layout: ColumnMap
    shapes: tuple[str, str]
    numbers: list[int]
    shift: int = 0
    last: int = 0
    # Columns of numbers that no game took.
    unused: list[str] = field(default_factory=list)


@dataclass(eq=False)
class PageReport:
    """What was made of one page of a file."""

    name: str
    # The first ones only.
    rows: list[SourceRow] = field(default_factory=list)
    tables: list[TableReport] = field(default_factory=list)
    # The rows that no game took: each one's number and text.
    passed: list[tuple[int, str]] = field(default_factory=list)
    # The titles that gave a game its date.
    dating: set[int] = field(default_factory=set)
    # The table for the user to explain, where none was found.
    unread: TableReport | None = None
    games: int = 0
    refused: bool = False
    hidden: bool = False
    # The keys of the answers that were followed.
    answered: set[str] = field(default_factory=set)

    def place(self, row: int, column: int) -> tuple[TableReport | None, int]:
        """The table that a cell is in, and which of its meanings the cell has."""
        for table in [*reversed(self.tables), *filter(None, [self.unread])]:
            layout, across = table.layout, column - table.shift
            if layout.transposed and row in table.numbers and across >= 0:
                depth, index = layout.depths.get(across + 1, 0), table.numbers.index(row)
            elif not layout.transposed and table.numbers[0] <= row <= table.last:
                depth, index = layout.depths.get(row, 0), across
            else:
                continue
            if 0 <= index < layout.width:
                return table, index + (depth * layout.width if layout.meanings[index].player else 0)
        return None, 0


ImportReport = list[PageReport]
