"""A file as pages of cells: the sheets of a workbook, or a text however it was saved."""

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from math import inf
from operator import truediv
from typing import NamedTuple

from ohhell_desktop.exchange.escaping import unescape_formula
from ohhell_desktop.exchange.importer.cells.values import has_number
from ohhell_desktop.exchange.importer.cells.words import field_of, owner_and_word
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.jobs import Job

from .workbooks import is_workbook, read_workbook

MAX_ROW = 100_000
# Above what a spreadsheet holds, and above what 100 MB of our own rows are.
MAX_ROWS = 2_000_000
_SEPARATORS = "\t;,|:"
_ROWS_TRIED = 100
# One character past the limit is enough to refuse a line.
_TEXT_LINE = re.compile(rf"(?!\Z)[^\r\n]{{0,{MAX_ROW + 1}}}(?:\r\n?|\n)?")
_THREE_ZEROS = re.compile(r"(?<=[0-9])[.,]000$")
_OTHER_FORMAT = re.compile(
    r'\s*(?:(?P<JSON>[\[{][\s\[{]*"[^"\n]*"\s*[:,])|(?P<HTML>(?i:<!doctype html|<html|<table))'
    r"|(?P<XML><\?xml)|(?P<RTF>\{\\rtf))"
)

# Numbered as a spreadsheet numbers it.
SourceRow = tuple[int, list[str]]


class SourcePage(NamedTuple):
    """One sheet of a workbook, or a text file, as rows of cells.

    `share` says how much of the file has been read. Empty rows are left out.
    """

    name: str
    rows: Iterator[SourceRow]
    share: Callable[[], float]
    hidden: bool = False


def read_pages(data: bytes, encoding: str | None, code_page: str) -> Job[list[SourcePage]]:
    """The pages of a file. A text that is not Unicode is in `code_page`, unless `encoding` says."""
    if is_workbook(data):
        sheets = yield from read_workbook(data)
        return [
            SourcePage(name, _tidied(iter(rows)), partial(truediv, done, len(sheets)), hidden)
            for done, (name, rows, hidden) in enumerate(sheets)
        ]
    decoded = _decode(data, [encoding] if encoding else ["utf_8", "utf_16", code_page])
    if other := _OTHER_FORMAT.match(decoded):
        raise SheetError(ImportReason.OTHER_FORMAT, format=other.lastgroup)
    text = _Text(decoded)
    return [SourcePage("", _tidied(text.rows()), text.share_read)]


def _tidied(rows: Iterator[SourceRow]) -> Iterator[SourceRow]:
    """The rows that hold something, without the spaces and apostrophes around their cells."""
    for number, written in rows:
        cells, text = [*map(str.strip, written)], "".join(written)
        if "'" in text:
            cells = [*map(unescape_formula, cells)]
        # 5.000 is five only where the row's other numbers have three decimals too.
        if text.count("000") > 1 and all(_THREE_ZEROS.search(c) for c in cells if has_number(c)):
            cells = [_THREE_ZEROS.sub("", cell) for cell in cells]
        if any(cells):
            yield number, cells


def _decode(data: bytes, choices: list[str]) -> str:
    from charset_normalizer import from_bytes

    if data.startswith(b"%PDF"):
        raise SheetError(ImportReason.OTHER_FORMAT, format="PDF")
    # Left to guess among all encodings, it garbles the names in short files.
    # With only one character to judge by looks, it takes valid UTF-8 however rare its names are.
    best = from_bytes(
        data, steps=1, chunk_size=1, threshold=inf, cp_isolation=choices, preemptive_behaviour=False
    ).best()
    if best is None:
        raise SheetError(ImportReason.NOT_TEXT)
    return str(best)


class _Text:
    """A CSV file, whose separator is the one that makes most sense of its first rows."""

    def __init__(self, text: str) -> None:
        self._text, self._position = text, 0
        if max(text.count("\n"), text.count("\r")) > MAX_ROWS:
            raise SheetError(ImportReason.TOO_MANY_ROWS, limit=MAX_ROWS)

    def share_read(self) -> float:
        return self._position / max(1, len(self._text))

    def rows(self) -> Iterator[SourceRow]:
        # Our own export takes any separator; it is whatever follows the first column's name.
        own = re.match(
            r'(?:game|Hand|date)([^\w"\r\n]|_)(?:date|Cards|time)\1(?:scoring|Trump|Dealer|title)',
            self._text,
        )
        return self._split(own[1] if own else max(_SEPARATORS, key=self._sense))

    def _sense(self, separator: str) -> int:
        """How many numbers and headings a separator makes of the first rows."""
        count = 0
        # It may only be the wrong separator. With the right one, the reading meets the fault again.
        with suppress(SheetError):
            for _, cells in islice(self._split(separator), _ROWS_TRIED):
                for cell in map(str.strip, cells[:100] if len(cells) > 1 else ()):
                    known = has_number(cell) or field_of(cell) or owner_and_word(cell)[0]
                    count += bool(known) and ";" not in cell
        return count

    def _split(self, separator: str) -> Iterator[SourceRow]:
        number = row_start = 0

        def text_lines() -> Iterator[str]:
            for match in _TEXT_LINE.finditer(self._text):
                self._position = match.end()
                if self._position - row_start > MAX_ROW:
                    raise SheetError(ImportReason.ROW_TOO_LONG, row=number + 1, limit=MAX_ROW)
                yield match[0]
            # The reader would make one cell of the rest of the file.
            if row_start < len(self._text):
                raise SheetError(ImportReason.OPEN_QUOTE, row=number + 1)

        reader = csv.reader(text_lines(), delimiter=separator, skipinitialspace=separator != " ")
        try:
            for number, cells in enumerate(reader, 1):
                row_start = self._position
                yield number, cells
        except csv.Error as error:
            raise SheetError(ImportReason.BAD_ROW, row=number + 1, cause=error) from error
