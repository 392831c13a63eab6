"""Reading the games in a score sheet, and telling which of them are new."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date, datetime, time
from typing import NamedTuple

from msgspec.structs import replace

from ohhell_desktop.engine.game import Entry, Game
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.scoring.systems import Scoring
from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job, subjob

from .cells.dates import DateOrder, date_in, read_dates
from .cells.values import is_empty
from .errors import ImportReason, SheetError, in_row
from .games.blocks import rejoin
from .games.building import build_game
from .games.gathering import Gathering
from .games.hands import GameRows
from .readings.column_map import Overrides
from .readings.tables import Scan
from .report import ImportReport, PageReport
from .source.pages import SourcePage, read_pages
from .source.uncomputed_cells import rows_lacking
from .warnings import SheetWarning, WarningKind

_OUR_ID = re.compile(r"g[0-9a-f]{12}")
_ROWS_A_STEP = 20


class ImportOptions(NamedTuple):
    """What the user has said about a file; None leaves it to the file.

    `day` is for games with no date in a column. `overrides` is by a table's shape.
    """

    scoring: Scoring | None = None
    dates: DateOrder | None = None
    encoding: str | None = None
    rules: Rules | None = None
    day: date | None = None
    overrides: Mapping[str, Overrides] = {}


class ImportedGame(NamedTuple):
    """A game that was read, with its warnings. `known` says that the library has it already."""

    record: GameRecord
    warnings: list[SheetWarning]
    known: bool = False


class _Built(NamedTuple):
    rows: GameRows
    game: Game
    warnings: list[SheetWarning]


def read_games(
    data: bytes,
    choices: ImportOptions,
    today: date,
    name: str = "",
    report: ImportReport | None = None,
) -> Job[list[ImportedGame]]:
    """Every game in the file called `name`, or a refusal. `report` gets what was seen."""
    report = [] if report is None else report
    pages = yield from read_pages(data, choices.encoding)
    report += [PageReport(page.name) for page in pages]
    try:
        return (yield from _read(pages, report, choices, today, name))
    except AppError as refusal:
        # Where nothing was found, the formulas are why.
        if refusal.why in (ImportReason.NO_ROWS, ImportReason.NO_HEADER):
            for page, seen in zip(pages, report, strict=True):
                for row, _ in page.uncomputed[:1]:
                    raise _on_page(seen, SheetError(ImportReason.NO_VALUE, row=row)) from None
        raise


def _check_values(page: SourcePage, seen: PageReport, choices: ImportOptions) -> Job[None]:
    chosen = bool(choices.scoring or choices.rules)
    for done, row in enumerate(rows_lacking(seen, page.uncomputed, scoring_chosen=chosen)):
        if row:
            raise _on_page(seen, SheetError(ImportReason.NO_VALUE, row=row))
        if done % _ROWS_A_STEP == 0:
            yield page.share() * 0.7


def _read(
    pages: list[SourcePage], report: ImportReport, choices: ImportOptions, today: date, name: str
) -> Job[list[ImportedGame]]:
    gathering = Gathering()
    for page, seen in zip(pages, report, strict=True):
        gathering.turn_to(seen)
        try:
            for done, event in enumerate(Scan(page.rows, seen, choices.overrides).events()):
                if done % _ROWS_A_STEP == 0 or event is None:
                    yield page.share() * 0.7
                if event:
                    gathering.take(event)
        except AppError as refusal:
            yield from _check_values(page, seen, choices)
            raise _on_page(seen, refusal) from None
        yield from _check_values(page, seen, choices)
    built = yield from subjob(_build(rejoin(gathering.games), choices), 0.7, 0.95)
    if not built:
        raise SheetError(
            ImportReason.NO_ROWS if any(page.tables for page in report) else ImportReason.NO_HEADER
        )
    return (yield from subjob(_records(_without_summaries(built), choices, today, name), 0.95, 1))


def _on_page(page: PageReport, refusal: AppError) -> AppError:
    page.refused = True
    return (
        SheetError(ImportReason.IN_SHEET, sheet=page.name, refusal=refusal)
        if page.name
        else refusal
    )


def _build(games: list[GameRows], choices: ImportOptions) -> Job[list[_Built]]:
    built = []
    for done, rows in enumerate(games):
        try:
            if made := build_game(rows, choices.scoring, choices.rules):
                built.append(_Built(rows, *made))
            else:
                rows.page.passed.append((rows.row, ", ".join(rows.names.values())[:30]))
        except AppError as refusal:
            whole = refusal.why is ImportReason.SCORING_UNKNOWN
            raise _on_page(rows.page, refusal if whole else in_row(rows.row, refusal)) from None
        rows.hands.clear()
        yield done / len(games)
    return built


def _standings(game: Game) -> frozenset[tuple[str, int]]:
    totals = Scoresheet(game).totals
    return frozenset((name_key(player.name), totals[player.id]) for player in game.players)


def _detail(each: _Built) -> tuple[bool, int]:
    return not each.game.totals_only, sum(e.counted for h in each.game.hands for e in h.entries)


def _without_summaries(built: list[_Built]) -> list[_Built]:
    """Without the tables that only say again how games ended, or add them up."""
    if (
        len(
            {tuple(each.rows.layout.labels) for each in built if not each.rows.layout.is_own_export}
        )
        < 2
    ):
        return built
    fullest: dict[object, _Built] = {}
    kept = set()
    with_hands = any(not each.game.totals_only for each in built)
    for each in sorted(built, key=_detail, reverse=True):
        rows, first = each.rows, fullest.setdefault(_standings(each.game), each)
        days = {rows.about.get("date"), first.rows.about.get("date")} - {None}
        again = first.rows.layout.labels != rows.layout.labels and len(days) < 2
        unnamed = rows.finals and not rows.layout.has("date", "game") and with_hands
        if rows.layout.is_own_export or not (again or unnamed):
            kept.add(id(each))
            continue
        rows.page.passed.append((rows.row, ", ".join(rows.names.values())[:30]))
        if again and days:
            first.rows.about.setdefault("date", days.pop() or "")
    return [each for each in built if id(each) in kept]


def _date_text(rows: GameRows, choices: ImportOptions, name: str) -> tuple[int, str]:
    """From a cell, a title, the sheet's name or the file's, in that order."""
    if not is_empty(cell := rows.about.get("date", "")):
        return rows.row, cell
    if choices.day:
        return rows.row, choices.day.isoformat()
    if rows.dated:
        rows.page.dating.add(rows.dated[0])
    return rows.dated or (rows.row, date_in(rows.page.name) or date_in(name))


def _records(
    built: list[_Built], choices: ImportOptions, today: date, name: str
) -> Job[list[ImportedGame]]:
    texts = [_date_text(each.rows, choices, name) for each in built]
    dates = read_dates([each for each in texts if each[1]], choices.dates)
    found, seen = [], Counter[str]()
    for (rows, game, warnings), (_, text) in zip(built, texts, strict=True):
        day, label = dates.get(text), rows.about.get("game", "").lower()
        game_id = label if _OUR_ID.fullmatch(label) else _id_from(game, label, day)
        seen[game_id] += 1
        if game.totals_only and seen[game_id] > 1 and game_id != label:
            game_id = _id_from(game, f"{label} {seen[game_id]}", day)
        record = GameRecord(game_id, datetime.combine(day or today, time()), game, day is not None)
        found.append(ImportedGame(record, warnings))
        rows.page.games += 1
        yield len(found) / len(built)
    return found


def _as_played(game: Game) -> list[object]:
    """What was bid, taken and adjusted in each scored hand, whatever the seats and ids."""
    keys = {player.id: name_key(player.name) for player in game.players}

    def line(e: Entry) -> tuple[object, ...]:
        written = [e.points] if (e.bid is None and e.points is not None) or not e.counted else []
        return keys[e.player], e.bid, e.tricks, e.adjustment, *written

    return [(hand.cards, sorted(map(line, hand.entries))) for hand in game.hands if hand.scored]


def _id_from(game: Game, label: str, day: date | None) -> str:
    """The same rows always get the same id, so that a file read twice adds nothing."""
    return "g" + hashlib.sha256(ascii((label, day, _as_played(game))).encode()).hexdigest()[:12]


def mark_known(
    found: list[ImportedGame], look_up: Callable[[str], Game | None]
) -> Job[list[ImportedGame]]:
    """Mark the games that the library has. One that differs comes in beside the library's own."""
    marked: list[ImportedGame] = []
    new: dict[str, Game] = {}
    for each in found:
        record, warnings = each.record, each.warnings
        held = new.get(record.id) or look_up(record.id)
        played = _as_played(record.game) if held else []
        if held and _as_played(held)[: len(played)] != played:
            record = replace(record, id=_id_from(record.game, record.id, None))
            warnings = [*warnings, SheetWarning(WarningKind.OTHER_VERSION_KEPT)]
            held = new.get(record.id) or look_up(record.id)
        if held is None:
            new[record.id] = record.game
        elif held.rules.scoring != record.game.rules.scoring:
            warnings = [*warnings, SheetWarning(WarningKind.OTHER_SCORING_STAYS)]
        marked.append(each._replace(record=record, warnings=warnings, known=held is not None))
        yield len(marked) / len(found)
    return marked
