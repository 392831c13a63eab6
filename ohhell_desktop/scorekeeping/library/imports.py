"""Score sheets on their way into the library: files, folders of them, and pasted cells."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import at_time
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.column_map import Meaning, Overrides
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.questions import Answers, Question
from ohhell_desktop.exchange.importer.reader import (
    ImportedGame,
    ImportOptions,
    read_games,
)
from ohhell_desktop.exchange.importer.report import ImportReport
from ohhell_desktop.exchange.importer.similar_names import mark_similar_names
from ohhell_desktop.jobs import Job, subjob
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.files import read_file, reporting_os_errors
from ohhell_desktop.storage.library.undo import Timeline, new_id
from ohhell_desktop.storage.preferences import PreferenceFile

from .archive import Archive
from .matching import Match, Matcher, SimilarAnswer, Verdict, corrected

# A file, or the text of pasted cells.
SheetSource = Path | str
_LAYOUTS_KEPT, _ANSWERS_KEPT = 100, 500


@dataclass(eq=False)
class SheetImport:
    """What came of reading one file or pasted text: its games, or its `refusal`."""

    source: SheetSource
    report: ImportReport = field(default_factory=list)
    found: list[ImportedGame] = field(default_factory=list)
    matches: list[Match] = field(default_factory=list)
    # Those in its games who have no game in the library yet.
    new_players: list[str] = field(default_factory=list)
    refusal: AppError | None = None

    @property
    def question(self) -> Question | None:
        """What must be answered before it can be read, if that is why it was refused."""
        asked = self.refusal.facts.get("question") if self.refusal else None
        return asked if isinstance(asked, Question) else None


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
    readings, share = [], 0.8 / len(sources)
    for done, source in enumerate(sources):
        job = subjob(read_sheet(source, choices), done * share, (done + 1) * share)
        readings.append((yield from job))
    if found := [each for reading in readings for each in reading.found]:
        names = yield from subjob(archive.known_names(), 0.8, 0.82)
        person, known = archive.people().person, set(map(name_key, names))
        marking = mark_similar_names(found, names, person)
        marked, matcher = iter((yield from subjob(marking, 0.82, 0.84))), Matcher(archive)
        yield from subjob(matcher.read_library(), 0.84, 0.88)
        for reading in readings:
            reading.found = [next(marked) for _ in reading.found]
            reading.matches = yield from subjob(matcher.match(reading.found), 0.88, 1)
            playing = (each.name for game in reading.found for each in game.record.game.players)
            for name in dict.fromkeys(playing):
                if (key := name_key(person(name))) not in known:
                    known.add(key)
                    reading.new_players.append(name)
    return readings


def answered(matches: Iterable[Match], answer: SimilarAnswer | None) -> list[Match]:
    """The matches with the user's answer for every game that is only like one in the library."""
    verdicts = {"update": Verdict.CORRECTED, "add": Verdict.NEW, "skip": Verdict.OUTDATED}
    return [
        match._replace(verdict=verdicts[answer])
        if answer and match.verdict is Verdict.SIMILAR
        else match
        for match in matches
    ]


def add_games(archive: Archive, matches: Sequence[Match]) -> Job[list[str]]:
    """Carry out an import, all or nothing, and return the id that each game has in the library."""
    people, ids = archive.people(), []
    timelines: dict[str, Timeline] = {}
    for done, (found, verdict, held) in enumerate(matches):
        record = found.record
        if verdict is Verdict.NEW or held is None:
            game_id = new_id() if held and held.id == record.id else record.id
            record = replace(record, id=game_id)
            timelines[game_id] = Timeline(record)
        elif verdict in (Verdict.CORRECTED, Verdict.DELETED):
            timeline = timelines[held.id] = timelines.get(held.id) or archive.library.get(held.id)
            if verdict is Verdict.CORRECTED:
                update = corrected(timeline.record, record, people)
                if update.game != timeline.game:
                    timeline.push(update.game)
                timeline.record = update
        ids.append(held.id if held and verdict is not Verdict.NEW else record.id)
        yield done / len(matches) / 4
    yield from subjob(archive.library.add(list(timelines.values())), 0.25, 1)
    archive.changed.emit()
    return ids


def matches_of(readings: Iterable[SheetImport]) -> list[Match]:
    """The games of all these sources in order, each with what importing it will do."""
    return [match for reading in readings for match in reading.matches]


def on_day(matches: Iterable[Match], day: date) -> list[Match]:
    """Give this date to the new games that have none."""

    def dated(found: ImportedGame) -> ImportedGame:
        return found._replace(record=replace(found.record, started=at_time(day, None), dated=True))

    return [
        match._replace(found=dated(match.found)) if match.lacks_date else match for match in matches
    ]


def saved_overrides(preferences: PreferenceFile) -> dict[str, Overrides]:
    """What the user has said about columns, by the shape of the table."""
    return {
        shape: Overrides(transposed, {place: Meaning(*each) for place, each in meanings.items()})
        for shape, (transposed, meanings) in preferences.values.layouts.items()
    }


def remember_readings(
    preferences: PreferenceFile, overrides: Mapping[str, Overrides], answers: Answers
) -> None:
    """Remember the latest of what the user has said about columns, and answered."""
    preferences.remember(
        layouts=dict(list(overrides.items())[-_LAYOUTS_KEPT:]),
        import_answers=dict(list(answers.items())[-_ANSWERS_KEPT:]),
    )
