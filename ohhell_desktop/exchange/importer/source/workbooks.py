"""Reading .xlsx, .xls and .ods in a child process, which may fail without harm to ours."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

import msgspec

from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.jobs import Job

# A bundle has no Python to call, so its launcher takes this flag.
READER_FLAG = "--read-workbook"
_SECONDS = 30
_FLAWS = {
    "locked": ImportReason.LOCKED_WORKBOOK,
    "bad": ImportReason.BAD_WORKBOOK,
    "huge": ImportReason.HUGE_WORKBOOK,
}

Sheets = list[tuple[str, list[tuple[int, list[str]]], bool]]


def is_workbook(data: bytes) -> bool:
    """Whether a file begins as a workbook does."""
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def _suffix(data: bytes) -> str:
    """Only where the reader is told the format does it tell a password from damage."""
    if data.startswith(b"PK"):
        if b"META-INF/manifest.xml" in data:
            return ".ods"
        return ".xlsb" if b"xl/workbook.bin" in data else ".xlsx"
    # With a password, an .xlsx is wrapped in the container of an .xls.
    return ".xlsx" if "EncryptedPackage".encode("utf-16-le") in data else ".xls"


def read_workbook(data: bytes) -> Job[Sheets]:
    """Each sheet's name, its rows that are not empty, and whether it is hidden."""
    script = Path(__file__).with_name("workbook_reader.py")
    reader = [READER_FLAG] if getattr(sys, "frozen", False) else ["-P", str(script)]
    try:
        with TemporaryDirectory() as folder:
            source, target = Path(folder, "workbook" + _suffix(data)), Path(folder, "cells")
            source.write_bytes(data)
            yield from _run([sys.executable, *reader, str(source), str(target)])
            answer: Sheets | str = msgspec.json.decode(target.read_bytes(), type=Sheets | str)
    except OSError as error:
        raise SheetError(ImportReason.WORKBOOK_NOT_OPENED, cause=error.strerror or error) from error
    if isinstance(answer, str):
        raise SheetError(_FLAWS[answer])
    return answer


def _run(command: list[str]) -> Job[None]:
    quiet, deadline = subprocess.DEVNULL, monotonic() + _SECONDS
    with subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet) as child:
        try:
            while child.poll() is None and monotonic() < deadline:
                sleep(0.004)
                yield 0
        finally:
            child.kill()
    if child.returncode:
        # 1 is an error that Python could report; anything else is the end of memory or time.
        raise SheetError(
            ImportReason.BAD_WORKBOOK if child.returncode == 1 else ImportReason.HUGE_WORKBOOK
        )
