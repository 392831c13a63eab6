"""A program of its own, which writes a workbook's cells as JSON.

calamine fills the whole rectangle up to a sheet's last cell, and aborts where memory runs out. Here
that costs only this process. It is run by its path, so it imports nothing of the package.

It also gives a formula with an error, or with no stored value, as an empty cell. Those are looked
for here, in the file itself.
"""

import json
import os
import re
import struct
import sys
from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path
from threading import Thread
from time import sleep
from typing import cast
from zipfile import ZipFile, is_zipfile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

if sys.platform == "win32":
    import ctypes
else:
    import resource

_MAX_MEMORY = 700 * 2**20
_MAX_UNPACKED = 200_000_000
_MAX_CELLS = 3_000_000
# calamine keeps 32 bytes for each cell up to the last, and Python 8 more.
_MAX_RECTANGLE = 12_000_000
_NO_VALUE = "#VALUE!"

_XLSX_CELL = re.compile(rb"<(?:\w+:)?c ([^<>]*)(?<!/)>((?:<(?!/(?:\w+:)?c>)[^<]*){0,6})")
_XLSX_PLACE = re.compile(rb"<(?:\w+:)?c (?:[^<>]* )?r=[\"']([A-Z]{1,3})(\d+)[^<>]*(?<!/)>(?!</)")
_ODS_PART = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)([ /][^<>]*)?>")
# The record that begins a worksheet, a formula's whose result is an error, and a bare error's.
_XLS_RECORD = re.compile(
    rb"\x09\x08[\x08\x10]\0\0[\x05\x06]\x10\0"
    rb"|\x06\0..(....)..\x02\0.\0\0\0\xff\xff|\x05\x02\x08\0(....)...\x01",
    re.S,
)

# A row from 1, and a column from 0.
Places = list[tuple[int, int]]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value.replace(microsecond=0))
    return str(value)


def _attribute(name: bytes, tag: bytes) -> bytes:
    found = re.search(rb"(?:^|[\s:])" + name + rb"=[\"']([^\"']*)", tag)
    return found[1] if found else b""


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**at for at, letter in enumerate(letters[::-1]))


def _check_extent(rows: int, columns: int) -> None:
    """Give up before calamine fills a huge rectangle, or aborts for want of room for it."""
    if rows * columns > _MAX_RECTANGLE:
        raise MemoryError


def _check_xlsx_extent(sheet: bytes) -> None:
    rows, letters = 0, {b"A"}
    for place in _XLSX_PLACE.finditer(sheet):
        rows = max(rows, int(place[2]))
        letters.add(place[1])
    _check_extent(rows, max(map(_column, letters)))


def _xlsx_formulas(sheet: bytes) -> Iterator[tuple[tuple[int, int], bytes | None]]:
    """Each formula's place and value. An error has none."""
    for cell in _XLSX_CELL.finditer(sheet) if re.search(rb'[<:]f[ >/]|t="e"', sheet) else ():
        tag, inside = cell.groups()
        if not (re.search(rb"[<:]f[ >/]", inside) or b't="e"' in tag):
            continue
        kind, value = _attribute(b"t", tag), re.search(rb"[<:]v(?: [^>]*)?>([^<]+)", inside)
        if place := re.fullmatch(rb"([A-Z]{1,3})(\d+)", _attribute(b"r", tag)):
            # A formula may well give an empty text.
            stored = value[1] if value else b"" if kind in (b"str", b"inlineStr") else None
            yield (int(place[2]), _column(place[1]) - 1), None if kind == b"e" else stored


def _xlsx_valueless(packed: ZipFile) -> list[Places]:
    book, links = packed.read("xl/workbook.xml"), packed.read("xl/_rels/workbook.xml.rels")
    targets = {
        _attribute(b"Id", tag): _attribute(b"Target", tag).decode()
        for tag in re.findall(rb"Relationship [^<>]*", links)
    }
    parts = {name.lower(): name for name in packed.namelist()}
    sheets = []
    for tag in re.findall(rb"[<:]sheet [^<>]*", book):
        target = targets[_attribute(b"id", tag)].lower().removeprefix("/").removeprefix("xl/")
        if target.startswith("worksheets/"):
            _check_xlsx_extent(sheet := packed.read(parts[f"xl/{target}"]))
            sheets.append(list(_xlsx_formulas(sheet)))
    # Some programs store 0 for every formula, and ask for all to be worked out on opening.
    idle = b"fullCalcOnLoad" in book and all(v in (b"0", None) for s in sheets for _, v in s)
    return [[place for place, value in sheet if idle or value is None] for sheet in sheets]


def _ods_valueless(content: bytes) -> list[Places]:
    sheets: list[Places] = []
    row = next_row = column = widest = 0
    for part in _ODS_PART.finditer(content):
        kind, tag = part[1], part[2] or b""
        times = int(_attribute(rb"number-\w+-repeated", tag) or 1) if b"-repeated" in tag else 1
        if kind == b"table":
            sheets.append([])
            next_row, widest = 1, 0
        elif kind == b"table-row":
            row, next_row, column = next_row, next_row + times, 0
        else:
            if b'value-type="error"' in tag or (b":formula=" in tag and _is_bare(content, part)):
                sheets[-1].append((row, column))
            column += times
            if b"value-type=" in tag:
                _check_extent(next_row, widest := max(widest, column))
    return sheets


def _is_bare(content: bytes, cell: re.Match[bytes]) -> bool:
    """A formula that gives an empty text has no type either, but it has a paragraph."""
    stored = re.search(rb'[:-]value="', cell[0])
    return not stored and not content[cell.end() : cell.end() + 200].lstrip().startswith(b"<text:p")


def _xls_valueless(data: bytes) -> list[Places]:
    sheets: list[Places] = []
    for record in _XLS_RECORD.finditer(data):
        if not (place := record[1] or record[2]):
            sheets.append([])
        elif sheets:
            row, column = struct.unpack("<HH", place)
            sheets[-1].append((row + 1, column))
    return sheets


def _valueless(path: Path) -> list[Places]:
    """For each worksheet."""
    if path.suffix == ".xls":
        return _xls_valueless(path.read_bytes())
    if not is_zipfile(path):
        return []  # It has a password or is damaged, and calamine will say which.
    with ZipFile(path) as packed:
        if path.suffix == ".ods":
            locked = b"encryption-data" in packed.read("META-INF/manifest.xml")
            return [] if locked else _ods_valueless(packed.read("content.xml"))
        return _xlsx_valueless(packed) if path.suffix == ".xlsx" else []


def _rows(sheet: CalamineSheet, lacking: Places) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, with a mark in each cell whose formula has no value."""
    _check_extent(*(sheet.end or (0, 0)))
    every = cast(list[list[object]], sheet.to_python(False))
    for row, column in lacking:
        _check_extent(row, column)
        every += [[] for _ in range(row - len(every))]
        every[row - 1] += [""] * (column + 1 - len(every[row - 1]))
        if every[row - 1][column] in (0, ""):
            every[row - 1][column] = _NO_VALUE
    for number, values in enumerate(every, 1):
        if values.count("") < len(values):
            while values[-1] == "":
                values.pop()
            yield number, [*map(_text, values)]


def _sheets(path: Path) -> list[tuple[str, list[tuple[int, list[str]]], bool]]:
    if is_zipfile(path):
        with ZipFile(path) as packed:
            if sum(each.file_size for each in packed.infolist()) > _MAX_UNPACKED:
                raise MemoryError
    uncomputed = iter(_valueless(path))
    book = CalamineWorkbook.from_path(path)
    sheets, count = [], 0
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        lacking, hidden = next(uncomputed, []), about.visible != SheetVisibleEnum.Visible
        rows = [] if hidden else list(_rows(book.get_sheet_by_name(about.name), lacking))
        if (count := count + sum(len(cells) for _, cells in rows)) > _MAX_CELLS:
            raise MemoryError
        sheets.append((about.name, rows, hidden))
    return sheets


def _peak_memory() -> int:
    """The most bytes that this process has held, on Windows or macOS."""
    if sys.platform == "win32":
        # This is PROCESS_MEMORY_COUNTERS, whose second word is PeakWorkingSetSize.
        counters, this_process = (ctypes.c_uint64 * 9)(), ctypes.c_void_p(-1)
        size = ctypes.sizeof(counters)
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(this_process, counters, size)
        peak: int = counters[1]
    else:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak


def _end_when_too_big() -> None:
    while _peak_memory() < _MAX_MEMORY:
        sleep(0.005)
    os._exit(2)


def _cap_memory() -> None:
    """Have this process end if it takes too much. Linux sees to that, and elsewhere a thread."""
    if sys.platform == "linux":
        for kind, most in (resource.RLIMIT_AS, _MAX_MEMORY), (resource.RLIMIT_CORE, 0):
            now, hard = resource.getrlimit(kind)
            resource.setrlimit(kind, (most if now < 0 else min(most, now), hard))
    else:
        Thread(target=_end_when_too_big, daemon=True).start()


def main(source: str, target: str) -> int:
    """Write the cells of the workbook `source` to `target`, or the word for why there are none."""
    # A windowed bundle shows any uncaught error in a dialog, and a panic in calamine is not even
    # an Exception. Whatever goes wrong here, the user is told that the workbook is damaged.
    try:
        _cap_memory()
        answer = json.dumps(_sheets(Path(source)))
    except PasswordError:
        answer = '"locked"'
    except BaseException as error:
        huge = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        answer = '"huge"' if huge else '"bad"'
    try:
        Path(target).write_text(answer, "ascii")
    except OSError:
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
