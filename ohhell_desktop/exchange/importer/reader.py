"""Reading the games in a score sheet: the one way into the importer."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date, time
from itertools import chain, groupby, islice
from typing import NamedTuple, NoReturn

from ohhell_desktop.engine.game import Entry, Game
from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.record import GameRecord, at_time
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoring.systems import Scoring
from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job, subjob

from .cells.dates import DateOrder, date_in, is_date, read_dates, time_in
from .cells.values import NO_VALUE
from .column_map import Overrides
from .drafts import Draft
from .errors import ImportReason, SheetError, in_row
from .games.building import build_game
from .games.completing import check_cells, complete
from .games.joining import Found, whole_games
from .games.outcome import keep_stated_totals, settle_direction, settle_ending
from .own_exports import OwnExport, is_own_export
from .questions import Asker
from .readings.blocks import find_blocks
from .readings.layouts import fraction_in, note_of
from .readings.tables import BlockReader, Table
from .report import ROWS_SHOWN, ImportReport, PageReport
from .source.pages import MAX_ROWS, SourcePage, read_pages
from .warnings import SheetWarning

MAX_GAMES = 50_000
_OUR_ID = re.compile(r"g[0-9a-f]{12}")
_ROWS_A_STEP = 50


class ImportOptions(NamedTuple):
    """What the user has said about a file; None leaves it to the file.

    `day` is for games with no date in a column, and `overrides` are by a table's shape.
    `code_page` is what this user's spreadsheet saves text in, where that is not Unicode.
    """

    scoring: Scoring | None = None
    dates: DateOrder | None = None
    encoding: str | None = None
    rules: Rules | None = None
    day: date | None = None
    overrides: Mapping[str, Overrides] = {}
    answers: Mapping[str, str] = {}
    code_page: str = "cp1252"


class ImportedGame(NamedTuple):
    """A game that was read, with its warnings. Our `simple` and `results` are `abridged`."""

    record: GameRecord
    warnings: list[SheetWarning]
    abridged: bool = False


class _Built(NamedTuple):
    """A game that still lacks its id and date."""

    page: PageReport
    draft: Draft
    game: Game
    warnings: list[SheetWarning]


def read_games(
    data: bytes,
    choices: ImportOptions,
    today: date,
    name: str = "",
    report: ImportReport | None = None,
) -> Job[list[ImportedGame]]:
    """Every game in the file called `name`, or a refusal, which may be a question.

    `report` gets what was seen.
    """
    report = [] if report is None else report
    pages = yield from read_pages(data, choices.encoding, choices.code_page)
    report += [PageReport(page.name, hidden=page.hidden) for page in pages]
    tables: list[Table] = []
    for page, seen in zip(pages, report, strict=True):
        with _on_page(seen):
            for _ in _read_page(page, seen, choices, tables):
                yield page.share() * 0.7
    _check_size(tables)
    ours = [Found(table, draft) for table in tables if not table.scope for draft in table.drafts]
    asker = Asker(choices.answers, report[0].answered if report else set())
    others = whole_games([table for table in tables if table.scope], asker)
    others = yield from subjob(_finish(others, choices, asker), 0.7, 0.75)
    built = yield from subjob(_build([*ours, *others], choices), 0.75, 0.95)
    if not built:
        _refuse_for_no_game(report)
    return (yield from subjob(_records(built, choices, today, name), 0.95, 1))


@contextmanager
def _on_page(page: PageReport, row: int = 0) -> Iterator[None]:
    """Let a refusal say which sheet and row it is about."""
    try:
        yield
    except AppError as refusal:
        page.refused = True
        cause = in_row(row, refusal) if row else refusal
        if page.name and cause.why is not ImportReason.QUESTION:
            cause = SheetError(ImportReason.IN_SHEET, sheet=page.name, refusal=cause)
        raise cause from None


def _read_page(
    page: SourcePage, seen: PageReport, choices: ImportOptions, tables: list[Table]
) -> Iterator[object]:
    """Add the page's tables to `tables`. It yields wherever the work may be stopped."""
    seen.rows = list(islice(page.rows, ROWS_SHOWN))
    rows = chain(seen.rows, page.rows)
    if is_own_export(seen.rows):
        export = OwnExport(seen)
        yield from islice(export.read(rows), 0, None, _ROWS_A_STEP)
        tables += [Table(seen, first, "", list(export.drafts())) for first in seen.tables[:1]]
        return
    blocks = []
    for done, block in enumerate(find_blocks(rows)):
        blocks += [block] if block else []
        if done % _ROWS_A_STEP == 0:
            yield None
    asker = Asker(choices.answers, seen.answered)
    main = [block for block in blocks if not block.is_small_list]
    players = {
        cell for block in main for _, cells in [*block.head, *block.body[:30]] for cell in cells
    }
    players |= {
        name for table in tables for draft in table.drafts[:1] for name in draft.names.values()
    }
    for block in blocks:
        reader = BlockReader(block, seen, choices.overrides, asker)
        if block.is_small_list and players and players.isdisjoint(block.labels):
            reader.pass_over()
        elif table := (yield from reader.read()):
            tables.append(table)
    if not (seen.tables or seen.passed):
        seen.passed += map(note_of, seen.rows)


def _check_size(tables: list[Table]) -> None:
    drafts = [draft for table in tables for draft in table.drafts]
    if len(drafts) > MAX_GAMES:
        raise SheetError(ImportReason.TOO_MANY_GAMES, limit=MAX_GAMES)
    if sum(len(hand.played) for draft in drafts for hand in draft.hands) > MAX_ROWS:
        raise SheetError(ImportReason.TOO_MANY_ROWS, limit=MAX_ROWS)


def _finish(games: list[Found], choices: ImportOptions, asker: Asker) -> Job[list[Found]]:
    """Complete the games of home-made tables, and settle how each came out."""
    rescored = bool(choices.scoring or choices.rules)
    for done, (table, draft) in enumerate(games):
        with _on_page(table.page):
            check_cells(draft, rescored=rescored)
            complete(draft)
            keep_stated_totals(draft, asker)
        yield done / len(games)
    # Somebody's score alone, in a list of final scores, is no game.
    kept = [each for each in games if len(each.draft.totals()) > (1 if each.draft.finals else 0)]
    for table, draft in games if len(kept) < len(games) else ():
        if draft.hands and len(draft.totals()) < 2 and draft.finals:
            table.page.passed.append((draft.row, ", ".join(map(str, draft.totals().values()))))
    for _, alike in groupby(kept, lambda each: each.table.report):
        tables, drafts = zip(*alike, strict=True)
        with _on_page(tables[0].page):
            if not rescored:
                settle_direction(list(drafts), asker, tables[0].scope)
            for draft in drafts:
                settle_ending(draft, asker)
        yield 1
    return kept


def _build(games: list[Found], choices: ImportOptions) -> Job[list[_Built]]:
    built = []
    for done, (table, draft) in enumerate(games):
        with _on_page(table.page, draft.row):
            if not table.scope:
                check_cells(draft)
            made = build_game(draft, table.report.layout.labels, choices.scoring, choices.rules)
        built.append(_Built(table.page, draft, *made))
        draft.hands.clear()
        yield done / len(games)
    return built


def _refuse_for_no_game(report: ImportReport) -> NoReturn:
    for page in report:
        with _on_page(page):
            for row in (number for number, cells in page.rows if NO_VALUE in cells):
                raise SheetError(ImportReason.NO_VALUE, row=row)
            if fraction := fraction_in(page.rows):
                raise SheetError(ImportReason.FRACTIONS, row=fraction[0], text=fraction[1][:20])
    tables = any(page.tables for page in report)
    raise SheetError(ImportReason.NO_ROWS if tables else ImportReason.NO_HEADER)


def _date_texts(
    built: list[_Built], choices: ImportOptions, name: str
) -> Iterator[tuple[int, str, time | None]]:
    """Each game's date and time: from a cell, a title, the sheet's name or the file's."""
    # A date that is left blank is the one above, unless nearly every game has its own.
    ditto = 4 * sum("date above" in each.draft.about for each in built) > len(built)
    titled: dict[PageReport, tuple[int, str]] = {}
    for page, draft, *_ in built:
        about = draft.about
        cell = about.get("date") or (about.get("date above", "") if ditto else "")
        notes = [note for note in draft.notes if date_in(note[1])]
        # A title's date holds for the games below it, until another comes.
        for note in [note for note in notes if note[0] <= draft.row][-1:] or notes[:1]:
            titled[page] = note
        at = time_in(about.get("time", "")) or time_in(about.get("date", ""))
        if cell or choices.day:
            yield draft.row, cell or str(choices.day), at
        elif "date above" in about or draft.ours:
            yield draft.row, "", None
        elif page in titled:
            row, title = titled[page]
            page.dating.add(row)
            yield row, date_in(title), at or time_in(title)
        else:
            yield draft.row, date_in(page.name) or date_in(name), at


def _records(
    built: list[_Built], choices: ImportOptions, today: date, name: str
) -> Job[list[ImportedGame]]:
    texts = list(_date_texts(built, choices, name))
    for each, (row, text, _) in zip(built, texts, strict=True):
        with _on_page(each.page):
            if text and not is_date(text):
                raise SheetError(ImportReason.NOT_A_DATE, row=row, text=text[:30])
    dates = read_dates([(row, text) for row, text, _ in texts if text], choices.dates)
    found, seen = [], Counter[str]()
    for (page, draft, game, warnings), (_, text, at) in zip(built, texts, strict=True):
        day, label = dates.get(text), draft.about.get("game", "").lower()
        game_id = label if _OUR_ID.fullmatch(label) else _id_from(game, label, day)
        seen[game_id] += 1
        if game.totals_only and seen[game_id] > 1 and game_id != label:
            game_id = _id_from(game, f"{label} {seen[game_id]}", day)
        started = at_time(day, at) if day else at_time(today, None)
        record = GameRecord(game_id, started, game, day is not None)
        found.append(ImportedGame(record, warnings, draft.ours and "rules" not in draft.fields))
        page.games += 1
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
