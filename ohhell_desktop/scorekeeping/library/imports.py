"""Score sheets on their way into the library: files, folders of them, and pasted cells."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from pathlib import Path

from msgspec.structs import replace

from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.reader import (
    ImportedGame,
    ImportOptions,
    mark_known,
    read_games,
)
from ohhell_desktop.exchange.importer.readings.column_map import Meaning, Overrides
from ohhell_desktop.exchange.importer.report import ImportReport
from ohhell_desktop.exchange.importer.similar_names import mark_similar_names
from ohhell_desktop.jobs import Job, subjob
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.files import read_file, reporting_os_errors
from ohhell_desktop.storage.preferences import PreferenceFile

from .archive import Archive

# A file, or the text of pasted cells.
SheetSource = Path | str
_LAYOUTS_KEPT = 100


@dataclass(eq=False)
class SheetImport:
    """What came of reading one file or pasted text: its games, or its `refusal`."""

    source: SheetSource
    report: ImportReport = field(default_factory=list)
    found: list[ImportedGame] = field(default_factory=list)
    refusal: AppError | None = None


def sheets_in(path: Path) -> list[Path]:
    """The score sheets at a path: the file itself, or all in a folder but hidden and lock files."""
    with reporting_os_errors(path):
        if not path.is_dir():
            return [path]
        found = [
            each
            for each in sorted(path.rglob("*"))
            if gamefile.is_score_sheet(each) and each.is_file()
            if not any(name.startswith((".", "~$")) for name in each.relative_to(path).parts)
        ]
    if not found:
        raise SheetError(ImportReason.NO_FILES)
    return found


def read_sheet(source: SheetSource, choices: ImportOptions) -> Job[SheetImport]:
    """Read one source. An error is not raised, but kept in the result."""
    reading = SheetImport(source)
    try:
        if isinstance(source, str):
            data, name = source.encode(errors="replace"), ""
            choices = choices._replace(encoding="utf_8")
        elif source.suffix.lower() == gamefile.SUFFIX:
            raise SheetError(ImportReason.SAVED_GAME)
        else:
            data, name = read_file(source), source.stem
        reading.found = yield from read_games(data, choices, date.today(), name, reading.report)
    except AppError as refusal:
        reading.refusal = refusal
    return reading


def read_sheets(
    archive: Archive, sources: Sequence[SheetSource], choices: ImportOptions
) -> Job[list[SheetImport]]:
    """Read score sheets, and mark the games and the names that the library may have already."""
    readings, share = [], 0.9 / len(sources)
    for done, source in enumerate(sources):
        job = subjob(read_sheet(source, choices), done * share, (done + 1) * share)
        readings.append((yield from job))
    if found := games_of(readings):
        found = yield from subjob(mark_known(found, archive.look_up), 0.9, 0.94)
        names = yield from subjob(archive.known_names(), 0.94, 0.98)
        found = yield from subjob(
            mark_similar_names(found, names, archive.people().person), 0.98, 1
        )
    marked = iter(found)
    for reading in readings:
        reading.found = [next(marked) for _ in reading.found]
    return readings


def add_games(archive: Archive, found: Iterable[ImportedGame]) -> Job[int]:
    """Add the games that were read, all or none, and return how many were new."""
    return archive.add_imported([(each.record, each.known) for each in found])


def games_of(readings: Iterable[SheetImport]) -> list[ImportedGame]:
    """The games of all these sources, in order."""
    return [found for reading in readings for found in reading.found]


def on_day(found: list[ImportedGame], day: date) -> list[ImportedGame]:
    """Give this date to the games that have none.

    Today's date was only offered, and does not count.
    """
    given = {"started": datetime.combine(day, time()), "dated": day != date.today()}
    return [
        each if each.record.dated else each._replace(record=replace(each.record, **given))
        for each in found
    ]


def saved_overrides(preferences: PreferenceFile) -> dict[str, Overrides]:
    """What the user has said about columns, by the shape of the table."""
    return {
        shape: Overrides(transposed, {place: Meaning(*each) for place, each in meanings.items()})
        for shape, (transposed, meanings) in preferences.values.layouts.items()
    }


def save_overrides(preferences: PreferenceFile, overrides: Mapping[str, Overrides]) -> None:
    """Remember what the user has said about columns, for the latest shapes."""
    preferences.remember(layouts=dict(list(overrides.items())[-_LAYOUTS_KEPT:]))
