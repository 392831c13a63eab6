"""Score sheets on their way into the library: files, folders of them, and pasted cells."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from pathlib import Path

from msgspec.structs import replace

from ..engine.game import Game
from ..exchange.flaws import Flaw, SheetError
from ..exchange.importing import Choices, Found, mark_known, read_games
from ..exchange.layout import Meaning, Told
from ..exchange.survey import Survey
from ..jobs import Job, part
from ..problems import Problem
from ..storage import gamefile
from ..storage.files import read_file, refusing
from ..storage.preferences import PreferenceFile

# A file, or the text of pasted cells.
Source = Path | str
_LAYOUTS_KEPT = 100


@dataclass(eq=False)
class Reading:
    """One source's games, or its `refusal`."""

    source: Source
    survey: Survey = field(default_factory=list)
    found: list[Found] = field(default_factory=list)
    refusal: Problem | None = None


def sheets_in(path: Path) -> list[Path]:
    """A file itself, or those in a folder and below it, but for hidden ones and lock files."""
    with refusing(path):
        if not path.is_dir():
            return [path]
        found = [
            each
            for each in sorted(path.rglob("*"))
            if gamefile.is_table(each) and each.is_file()
            if not any(name.startswith((".", "~$")) for name in each.relative_to(path).parts)
        ]
    if not found:
        raise SheetError(Flaw.NO_FILES)
    return found


def read_sheet(source: Source, choices: Choices) -> Job[Reading]:
    reading = Reading(source)
    try:
        if isinstance(source, str):
            data, name = source.encode(errors="replace"), ""
            choices = choices._replace(encoding="utf_8")
        elif source.suffix.lower() == gamefile.SUFFIX:
            raise SheetError(Flaw.SAVED_GAME)
        else:
            data, name = read_file(source), source.stem
        reading.found = yield from read_games(data, choices, date.today(), name, reading.survey)
    except Problem as refusal:
        reading.refusal = refusal
    return reading


def read_sheets(
    sources: Sequence[Source], choices: Choices, look_up: Callable[[str], Game | None]
) -> Job[list[Reading]]:
    readings, share = [], 0.9 / len(sources)
    for done, source in enumerate(sources):
        job = part(read_sheet(source, choices), done * share, (done + 1) * share)
        readings.append((yield from job))
    marked = iter((yield from part(mark_known(games_of(readings), look_up), 0.9, 1)))
    for reading in readings:
        reading.found = [next(marked) for _ in reading.found]
    return readings


def games_of(readings: Iterable[Reading]) -> list[Found]:
    return [found for reading in readings for found in reading.found]


def on_day(found: list[Found], day: date) -> list[Found]:
    """With this date for the games that have none. Today's is only what was offered."""
    given = {"started": datetime.combine(day, time()), "dated": day != date.today()}
    return [
        each if each.record.dated else each._replace(record=replace(each.record, **given))
        for each in found
    ]


def remembered(preferences: PreferenceFile) -> dict[str, Told]:
    return {
        shape: Told(turned, {place: Meaning(*each) for place, each in meanings.items()})
        for shape, (turned, meanings) in preferences.values.layouts.items()
    }


def remember(preferences: PreferenceFile, told: Mapping[str, Told]) -> None:
    preferences.remember(layouts=dict(list(told.items())[-_LAYOUTS_KEPT:]))
