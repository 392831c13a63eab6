"""A program of its own, which writes a workbook's cells as JSON.

calamine fills the whole rectangle up to a sheet's last cell, and aborts where memory runs out. Here
that costs only this process. It is run by its path, so it imports nothing of the package.

It also gives a formula with an error, or with no stored value, as an empty cell. Those are looked
for here, in the file itself.
"""

import json
import re
import struct
import sys
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum

if sys.platform == "linux":
    import resource

_MAX_MEMORY = 700 * 2**20
_MAX_UNPACKED = 200_000_000
_MAX_CELLS = 3_000_000

_XLSX_CELL = re.compile(rb"<(?:\w+:)?c ([^<>]*)(?<!/)>((?:<(?!/(?:\w+:)?c>)[^<]*){0,6})")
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
    return value.isoformat()[:10] if isinstance(value, date) else str(value)


def _attribute(name: bytes, tag: bytes) -> bytes:
    found = re.search(rb"(?:^|[\s:])" + name + rb"=[\"']([^\"']*)", tag)
    return found[1] if found else b""


def _xlsx_formulas(sheet: bytes) -> Iterator[tuple[tuple[int, int], bytes | None]]:
    """Each formula's place and value. An error has none."""
    for cell in _XLSX_CELL.finditer(sheet) if re.search(rb'[<:]f[ >/]|t="e"', sheet) else ():
        tag, inside = cell.groups()
        if not (re.search(rb"[<:]f[ >/]", inside) or b't="e"' in tag):
            continue
        kind, value = _attribute(b"t", tag), re.search(rb"[<:]v(?: [^>]*)?>([^<]+)", inside)
        if place := re.fullmatch(rb"([A-Z]{1,3})(\d+)", _attribute(b"r", tag)):
            column = sum((letter - 64) * 26**at for at, letter in enumerate(place[1][::-1]))
            # A formula may well give an empty text.
            stored = value[1] if value else b"" if kind in (b"str", b"inlineStr") else None
            yield (int(place[2]), column - 1), None if kind == b"e" else stored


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
            sheets.append(list(_xlsx_formulas(packed.read(parts[f"xl/{target}"]))))
    # Some programs store 0 for every formula, and ask for all to be worked out on opening.
    idle = b"fullCalcOnLoad" in book and all(v in (b"0", None) for s in sheets for _, v in s)
    return [[place for place, value in sheet if idle or value is None] for sheet in sheets]


def _ods_valueless(content: bytes) -> list[Places]:
    sheets: list[Places] = []
    row = next_row = column = 0
    for part in _ODS_PART.finditer(content):
        kind, tag = part[1], part[2] or b""
        times = int(_attribute(rb"number-\w+-repeated", tag) or 1) if b"-repeated" in tag else 1
        if kind == b"table":
            sheets.append([])
            next_row = 1
        elif kind == b"table-row":
            row, next_row, column = next_row, next_row + times, 0
        else:
            if b'value-type="error"' in tag or (b":formula=" in tag and _is_bare(content, part)):
                sheets[-1].append((row, column))
            column += times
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
    with ZipFile(path) as packed:
        if path.suffix == ".ods":
            return _ods_valueless(packed.read("content.xml"))
        return _xlsx_valueless(packed) if path.suffix == ".xlsx" else []


def _sheets(path: Path) -> list[tuple[str, list[tuple[int, list[str]]], Places]]:
    if is_zipfile(path):
        with ZipFile(path) as packed:
            if sum(each.file_size for each in packed.infolist()) > _MAX_UNPACKED:
                raise MemoryError
    book = CalamineWorkbook.from_path(path)
    uncomputed = iter(_valueless(path))
    sheets, count = [], 0
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        rows: list[tuple[int, list[str]]] = []
        every = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
        for row, column in (lacking := next(uncomputed, [])):
            if row <= len(every) and column < len(every[row - 1]) and every[row - 1][column] == 0:
                every[row - 1][column] = ""
        for number, values in enumerate(every, 1):
            if values.count("") < len(values):
                while values[-1] == "":
                    values.pop()
                rows.append((number, [*map(_text, values)]))
                if (count := count + len(values)) > _MAX_CELLS:
                    raise MemoryError
        sheets.append((about.name, rows, lacking))
    return sheets


def main(source: str, target: str) -> int:
    if sys.platform == "linux":
        for kind, most in (resource.RLIMIT_AS, _MAX_MEMORY), (resource.RLIMIT_CORE, 0):
            now, hard = resource.getrlimit(kind)
            resource.setrlimit(kind, (most if now < 0 else min(most, now), hard))
    answer: object
    try:
        answer = _sheets(Path(source))
    except PasswordError:
        answer = "locked"
    except (CalamineError, BadZipFile) as error:
        answer = "huge" if "limit exceeded" in str(error) else "bad"
    except MemoryError:
        answer = "huge"
    Path(target).write_text(json.dumps(answer), "ascii")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
