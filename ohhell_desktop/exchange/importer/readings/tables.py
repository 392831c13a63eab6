"""Going down a page: finding its tables, and telling their rows of scores from all the rest."""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from ohhell_desktop.engine.limits import MAX_HANDS, MAX_PLAYERS
from ohhell_desktop.exchange.importer.cells.dates import date_in
from ohhell_desktop.exchange.importer.cells.values import Line, has_number
from ohhell_desktop.exchange.importer.cells.words import field_of, is_subtotal, numbered
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.report import ROWS_SHOWN, PageReport, TableReport
from ohhell_desktop.exchange.importer.source.pages import SourceRow

from . import guessing
from .column_map import ColumnMap, Overrides, Reader
from .guessing import is_words

# Cells in rows that have no score, each of which may begin a table.
MAX_OTHER_CELLS = 1_000_000
_ROWS_SEEN = 5 * MAX_HANDS + 10
_CELLS_SEEN = 50_000


class Scores(NamedTuple):
    """Lines of one hand. A `gap` is an empty row above; they are `fresh` under any words."""

    table: TableReport
    lines: list[Line]
    gap: bool
    fresh: bool
    # The date in the title above it.
    dated: tuple[int, str] | None


class Totals(NamedTuple):
    """A row of totals."""

    row: int
    by_name: dict[str, str]


class Scan:
    """Goes down a page, and yields its rows of scores and of totals."""

    def __init__(
        self,
        rows: Iterator[SourceRow],
        page: PageReport,
        overrides: Mapping[str, Overrides],
        shift: int = 0,
    ) -> None:
        self._source, self._page, self._told, self._shift = rows, page, overrides, shift
        self._ahead: deque[SourceRow] = deque()
        self._beside: list[SourceRow] = []
        self._words_above = self._edge = self._ragged = self._taken_until = 0
        self._table: TableReport | None = None
        self._reader: Reader | None = None
        self._dated: tuple[int, str] | None = None
        self._gap = self._fresh = self._summed = self._after_title = False
        # The width of a heading that is no game's. Its table lasts while the rows fit under it.
        self._other_width = self._other_cells = self._tried_until = 0

    def _next(self) -> SourceRow | None:
        for row in self._source:
            if "".join(row[1]).strip():
                if not self._shift and len(self._page.rows) < ROWS_SHOWN:
                    self._page.rows.append(row)
                return row
        return None

    def _following(self) -> Iterator[SourceRow]:
        yield from self._ahead
        while row := self._next():
            self._ahead.append(row)
            yield row

    def events(self) -> Iterator[Scores | Totals | None]:
        """None is for a row that gave nothing, so that a long stretch of those can be stopped."""
        last = 0
        while row := self._ahead.popleft() if self._ahead else self._next():
            number, cells = row
            after_gap, last = number > last + 1, number
            self._gap |= after_gap
            after_gap, self._after_title = after_gap or self._after_title, False
            reader = self._reader
            if not (reader and reader.begins_hand(cells)) and self._begin(row, after_gap=after_gap):
                yield from self._whole_table()
                last = self._taken_until
                continue
            if reader and (edge := reader.layout.edge):
                self._beside.append((number, cells[edge:]))
                cells = cells[:edge]
            event = self._read(number, cells)
            if reader and not reader.wide and isinstance(event, Scores):
                last = self._rest_of_hand(reader, event, row)
            yield event
        if self._beside:
            shift = self._shift + self._edge
            yield from Scan(iter(self._beside), self._page, self._told, shift).events()

    def _rest_of_hand(self, reader: Reader, scores: Scores, row: SourceRow) -> int:
        """Add the other players' rows, so that a hand is placed once. Gives the last row taken."""
        (last, cells), lines = row, scores.lines
        if reader.layout.edge or not reader.begins_hand(cells):
            return last
        while below := self._ahead.popleft() if self._ahead else self._next():
            near = below[0] == last + 1 and len(lines) < MAX_PLAYERS
            if not (near and reader.same_hand(cells, below[1])):
                self._ahead.appendleft(below)
                break
            lines.append(reader.line_like(lines[0], *below))
            last += 1
        scores.table.last = last
        return last

    def _block(self, row: SourceRow) -> list[SourceRow]:
        """A row, and those below it as far as the next heading."""
        rows, cells, begun = [row], 0, not is_words(row[1])
        for each in islice(self._following(), _ROWS_SEEN):
            words = is_words(each[1])
            second = len(rows) == 1 and each[0] == row[0] + 1
            if (words and not second and (begun or len(rows) > 2)) or cells > _CELLS_SEEN:
                break
            if begun and each[0] > rows[-1][0] + 1 and _may_begin(each[1]):
                break
            rows.append(each)
            cells, begun = cells + len(each[1]), begun or not words
        return rows

    def _side_block(self, row: SourceRow) -> list[SourceRow]:
        """The same for a table with names down the side, which ends where the names do."""
        rows, seen = [row], set[str]()
        for each in islice(self._following(), 70):
            label = next(cell.strip() for cell in each[1] if cell.strip())
            numbers = not is_words(each[1]) and sum(bool(c.strip()) for c in each[1]) > 1
            named = not (has_number(label) or field_of(label) or numbered(label)[0])
            gap = each[0] > rows[-1][0] + 1
            again = each[1][:3] == row[1][:3] or (named and label in seen and gap)
            if seen and (
                again or (gap and not named) or (not numbers and (gap or len(each[1]) < 2))
            ):
                break
            if seen and not numbers and sum(bool(cell.strip()) for cell in each[1]) < 2:
                break
            seen |= {label} if named and numbers else set()
            rows.append(each)
        return rows

    def _begin(self, row: SourceRow, *, after_gap: bool) -> bool:
        """Take up the table that begins at this row, if one does."""
        number, cells = row
        words, reader = is_words(cells), self._reader
        # Numbers under headings that make no game, such as a season's, are not bare points.
        under_words = self._words_above > 2
        self._words_above = (
            _width(cells) if words else (self._words_above if _width(cells) > 1 else 0)
        )
        if sum(bool(cell.strip()) for cell in cells) < 2:
            return False
        if not words and not after_gap and (reader or number <= self._tried_until):
            return False
        rows = self._block(row) if words else [row]
        layout = guessing.detect_by_rows(rows)
        overrides = guessing.told_of(rows, self._told)
        if (overrides.transposed if overrides else layout is None) and not (
            reader and not after_gap and not words
        ):
            side = self._side_block(row)
            layout = guessing.across(side, headed=reader is not None or under_words)
            rows = side if layout or overrides else rows
        if overrides and (rows := rows if words or overrides.transposed else self._block(row)):
            layout = guessing.as_told(rows, layout, overrides)
        if layout is None:
            self._note_unread(row, words=words)
            if words and self._gap:
                self._other_width = _width(cells)
            return False
        self._refresh(layout, rows)
        return True

    def _note_unread(self, row: SourceRow, *, words: bool) -> None:
        if self._reader or self._shift:
            return
        rows = self._block(row)
        numbers = sum(not is_words(cells) for _, cells in rows)
        if not words or (len(rows) > 1 and not is_words(rows[1][1])):
            self._tried_until = rows[-1][0]
        unread = self._page.unread
        if numbers > 1 and (unread is None or len(rows) > len(unread.numbers) + 1):
            layout = guessing.blank(rows, transposed=False)
            numbered_rows = [number for number, _ in rows]
            self._page.unread = TableReport(
                layout, guessing.shapes(rows), numbered_rows, 0, rows[-1][0]
            )

    def _refresh(self, layout: ColumnMap, rows: list[SourceRow]) -> None:
        taken = len(rows) if layout.rows is not None else max(1, layout.headings)
        numbers = [number for number, _ in rows]
        table = TableReport(layout, guessing.shapes(rows), numbers, self._shift, numbers[taken - 1])
        self._page.tables.append(table)
        cut_short = len(rows) > _ROWS_SEEN or sum(len(c) for _, c in rows[1:]) > _CELLS_SEEN
        if layout.rows is not None and cut_short:
            raise SheetError(ImportReason.TOO_MANY_ROWS, limit=len(rows) - 1)
        if layout.doubt:
            table.last = numbers[-1]
            raise SheetError(layout.doubt.why, row=numbers[0], column=layout.doubt.column)
        self._taken_until = numbers[taken - 1]
        for _ in range(taken - 1):
            self._ahead.popleft()
        if layout.edge:
            self._edge = layout.edge
            self._beside += [(number, cells[layout.edge :]) for number, cells in rows[:taken]]
        if not layout.headings and layout.rows is None:
            layout.rows = rows[:1]
        body = layout.rows or rows[layout.headings :]
        table.unused = layout.misfits + [
            label
            for index, label in enumerate(layout.labels)
            if label and not layout.is_own_export and not layout.meanings[index].field
            if any(index < len(cells) and has_number(cells[index].strip()) for _, cells in body)
        ]
        same = self._table and self._table.layout.labels == layout.labels
        self._fresh |= self._gap or not same or layout.transposed
        if not layout.has("date") and (found := date_in(layout.labels[0])):
            self._dated = numbers[0], found
        self._table, self._reader = table, Reader(layout)
        self._other_width, self._summed = 0, False
        even = layout.headings == 1 and not self._reader.wide and not self._page.name
        self._ragged = len(rows[0][1]) if even or layout.is_own_export else 0

    def _whole_table(self) -> Iterator[Scores | Totals | None]:
        table = self._table
        if table is None or table.layout.rows is None:
            yield None
            return
        layout = table.layout
        for number, cells in layout.rows or ():
            event = self._read(table.numbers[0] if layout.transposed else number, cells)
            if layout.transposed and isinstance(event, Scores):
                # A refusal names the row that the player has in the file.
                event.lines[:] = [
                    (table.numbers[int(line.get("column", 0)) % layout.width], line)
                    for _, line in event.lines
                ]
            yield event
        if layout.headings or layout.transposed:
            self._reader = None

    def _read(self, number: int, cells: list[str]) -> Scores | Totals | None:
        table, reader = self._table, self._reader
        if table and reader and not reader.layout.transposed:
            table.last = max(table.last, number)
        if not table or not reader or not reader.has_scores(cells):
            if not (reader and reader.begins_hand(cells)):
                self._pass_over(number, cells)
            return None
        layout = reader.layout
        if self._other_width and _width(cells) <= self._other_width:
            self._pass_over(number, cells)
            return None
        footer = reader.footer(cells)
        if footer or (self._summed and layout.has("hand") and not _numbers_hand(reader, cells)):
            fresh = self._fresh
            self._pass_over(number, cells)
            if any(map(is_subtotal, cells)):
                # The game goes on, unless its cards begin again.
                self._fresh, self._gap = fresh, layout.has("cards")
            else:
                # Where each player has a row, it may be only one hand that is summed.
                self._summed, self._fresh = True, self._fresh or reader.wide
            return Totals(number, reader.totals(cells)) if footer == "total" else None
        # Past the header's end, unlike under an empty heading, a cell has been pushed along.
        if layout.rows is None and self._ragged and "".join(cells[self._ragged :]).strip():
            raise SheetError(ImportReason.LONG_ROW, row=number)
        scores = Scores(table, reader.lines(number, cells), self._gap, self._fresh, self._dated)
        self._gap = self._fresh = self._summed = False
        self._dated, self._other_width = None, 0
        return scores

    def _pass_over(self, number: int, cells: list[str]) -> None:
        self._other_cells += len(cells)
        if self._other_cells > MAX_OTHER_CELLS:
            raise SheetError(ImportReason.TOO_MUCH_ELSE, row=number, limit=MAX_OTHER_CELLS)
        if not (text := " ".join(" ".join(cells).split())):
            return
        if not (self._reader and self._reader.layout.transposed):
            self._page.passed.append((number, text if len(text) <= 30 else f"{text[:29]}…"))
        self._after_title = not any(has_number(cell.strip()) for cell in cells)
        if found := date_in(text):
            self._dated = number, found
        if (counts := numbered(text)[0]) not in ("hand", "cards"):
            self._fresh |= self._gap or bool(found or counts)


def _may_begin(cells: list[str]) -> bool:
    """Whether a row is a title, or numbers the hands of a table that runs across."""
    first, *rest = [text for cell in cells if (text := cell.strip())]
    if rest:
        return field_of(first) in ("hand", "cards", "player", "date", "game")
    return not has_number(first) and numbered(first)[0] not in ("hand", "cards")


def _numbers_hand(reader: Reader, cells: list[str]) -> bool:
    hand = "".join(cells[i] for i in reader.layout.places("hand") if i < len(cells)).strip()
    return has_number(hand) or bool(numbered(hand)[0])


def _width(cells: list[str]) -> int:
    return next((i for i in range(len(cells), 0, -1) if cells[i - 1].strip()), 0)
