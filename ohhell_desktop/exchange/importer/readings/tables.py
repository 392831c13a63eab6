"""Reading one block: its layout is settled first, then its columns, and then its rows."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from math import inf
from typing import NamedTuple

from ohhell_desktop.engine.limits import MAX_HANDS, MIN_PLAYERS
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.exchange.importer.cells.values import has_number
from ohhell_desktop.exchange.importer.cells.words import EXTRAS, RESULTS, SCORES, field_of, hint_of
from ohhell_desktop.exchange.importer.column_map import ColumnMap, Meaning, Overrides
from ohhell_desktop.exchange.importer.drafts import Draft
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError, in_row
from ohhell_desktop.exchange.importer.questions import Asker
from ohhell_desktop.exchange.importer.report import PageReport, TableReport
from ohhell_desktop.jobs import Job, run_job

from .blocks import Block, digest, filled, shapes
from .columns import Columns
from .layouts import Layout, blank_layout, layouts_of, note_of
from .lines import Line, LineReader, Lines
from .rows import break_topics, row_topics
from .search import Weigher, explore, first_weight, settle
from .tally import Style, Tally, tally
from .topics import LIKELY, POSSIBLE, UNLIKELY, UNUSUAL, Choices, Option, Topic, options
from .weighing import weigh_game, weigh_table

# Lines are weighed so many at a time, which keeps the time linear.
_WINDOW = MAX_HANDS + 40


class _Rows:
    """The topics about some lines of a table, and what each set of choices for them weighs."""

    def __init__(self, lines: list[Line], names: dict[str, str], fields: set[str]) -> None:
        self._lines, self._names, self._fields = lines, names, fields
        kept = [name for name in SCORES if name in fields]
        self._scores = "both" if len(kept) > 1 else kept[0] if kept else "points"
        # Most games are the same in many readings.
        self.tally, self._weight = cache(self._tally), cache(weigh_game)
        rows = list(row_topics(lines, self._scores))
        self.topics = [*rows, *self._style_topics()]
        if self._scores != "final":
            self.topics += break_topics(lines, rows, running=self._scores == "total")

    def _style_topics(self) -> Iterator[Topic]:
        lines, fields = self._lines, self._fields
        if self._scores == "total":
            if any(0 in line.scores.values() for line in lines[2:]):
                yield Topic("zeros", options(total=LIKELY, miss=UNUSUAL))
            if all(line.number is None for line in lines):
                yield Topic(
                    "order", {"oldest-first": Option(LIKELY), "newest-first": Option(UNUSUAL)}
                )
        if self._scores != "total" and fields & set(EXTRAS) and fields & set(SCORES):
            yield Topic("extras", options(included=LIKELY, added=LIKELY))
        # A later game under the same headings may have been kept the other way.
        if self._scores in ("points", "total") and lines[0].gap and "bid" not in fields:
            both = options(points=UNLIKELY, total=UNLIKELY)
            yield Topic(
                "scores",
                {self._scores: Option(LIKELY)}
                | {n: o for n, o in both.items() if n != self._scores},
            )

    def games(self, choices: Choices) -> Iterator[tuple[int, tuple[str, ...], Style]]:
        """Where each game begins, what each of its lines is, and how its scores are kept."""
        kinds, starts = ["hand"] * len(self._lines), [0]
        style = {"scores": self._scores}
        for topic, choice in choices.items():
            if topic.kind == "row":
                kinds[topic.places[0]] = choice
            elif topic.kind != "break":
                style[topic.kind] = choice
            elif choice == "new":
                starts.append(topic.places[0])
        for start, end in zip(starts, [*starts[1:], len(kinds)], strict=True):
            yield start, tuple(kinds[start:end]), Style(**style)

    def _tally(self, start: int, kinds: tuple[str, ...], style: Style) -> Tally:
        lines = list(zip(self._lines[start:], kinds, strict=False))
        return tally(lines, self._names, self._fields, style)

    def weigh(self, choices: Choices) -> tuple[list[Tally], float]:
        tallies = [self.tally(*game) for game in self.games(choices)]
        return tallies, sum(map(self._weight, tallies))


def _runs(lines: Lines, chosen: ColumnMap) -> list[list[Line]]:
    """Final scores are weighed together, since each is judged by the others."""
    if chosen.has("final"):
        return [sorted((line for run in lines.runs for line in run), key=lambda line: line.row)]
    return lines.runs


def _is_usable(chosen: ColumnMap) -> bool:
    players = {each.player for each in chosen.meanings if each.field and each.player}
    named = len(players) >= MIN_PLAYERS or (not players and chosen.has("player"))
    return (
        named
        and chosen.has(*SCORES, "bid", "tricks")
        and (chosen.has("bid") or not chosen.has("made"))
    )


def _reader(layout: Layout, chosen: ColumnMap, choices: Choices) -> LineReader:
    plus = any(topic.kind == "brackets" and choice == "plus" for topic, choice in choices.items())
    return LineReader(chosen, layout.numbers, brackets_negate=not plus)


def _column_weigher(columns: Columns) -> Weigher:
    """Weighs choices for the columns by the first rows, each read in the way that suits it best."""
    weighed: dict[object, tuple[list[Tally], float] | None] = {}

    def weigh_map(chosen: ColumnMap, choices: Choices) -> tuple[list[Tally], float] | None:
        *_, lines = _reader(columns.layout, chosen, choices).read(columns.layout.sample)
        if not lines or not any(lines.runs):
            return None
        tallies, weight = [], weigh_table(columns, chosen, lines)
        rival = min((each[1] for each in weighed.values() if each), default=inf)
        for run in _runs(lines, chosen):
            rows = _Rows(run, lines.names, chosen.fields)
            best = run_job(explore(rows.topics, rows.weigh, rival - weight))[0]
            tallies += best.tallies
            weight += best.weight
        return (tallies, weight) if any(each.draft.hands for each in tallies) else None

    def weigh(choices: Choices) -> tuple[list[Tally], float] | None:
        chosen = columns.column_map(choices)
        key = chosen.meanings, "plus" in choices.values()
        if key not in weighed:
            weighed[key] = weigh_map(chosen, choices) if _is_usable(chosen) else None
        return weighed[key]

    return weigh


def _against(layout: Layout, block: Block) -> float:
    """What speaks against a layout before its numbers are looked at."""
    corner = field_of(layout.labels[0])
    against = UNUSUAL if layout.depths and not layout.headings[-1].word else LIKELY
    if layout.transposed and not block.runs_across and corner != "player":
        return against + (UNLIKELY if corner else POSSIBLE)
    return against


def _check(chosen: ColumnMap, row: int) -> None:
    """Refuse a table in which a number could be taken for another, or passed over."""
    counts = Counter(each for each in chosen.meanings if each.field in RESULTS)
    for at, meaning in enumerate(chosen.meanings):
        if counts[meaning] > 1:
            column = chosen.labels[at % chosen.width] or meaning.field
            raise SheetError(ImportReason.TWO_COLUMNS, row=row, column=column[:40])
    players = {meaning.player for meaning in counts}
    for name in "bid", "tricks":
        lacking = sorted(player for player in players if Meaning(name, player) not in counts)
        if 0 < len(lacking) < len(players):
            column = f"{lacking[0][:40]} {name}"
            raise SheetError(ImportReason.COLUMN_LACKING, row=row, column=column)


class Table(NamedTuple):
    """The games of one table. `scope` is shared by the tables that are like it."""

    page: PageReport
    report: TableReport
    scope: str
    drafts: list[Draft]


class BlockReader:
    """Reads one block of a page, and notes in the page's report what it made of it."""

    def __init__(
        self, block: Block, page: PageReport, overrides: Mapping[str, Overrides], asker: Asker
    ) -> None:
        self._block, self._page, self._asker = block, page, asker
        firsts = [cells for _, cells in [*block.head[-4:], block.body[0]] if len(filled(cells)) > 1]
        known = [
            (s, overrides[each]) for s in map(shapes, firsts) for each in s if each in overrides
        ]
        self._shapes = known[-1][0] if known else None
        self._told = known[-1][1] if known else None
        # Sheets are alike if they have the same known headings, whoever plays.
        words = {field_of(cell) for _, cells in block.headings[-2:] for cell in cells}
        self._scope = digest(sorted(words))

    def read(self) -> Job[Table | None]:
        """The block's games, or None if it is no table of scores."""
        block, told = self._block, self._told
        layouts = list(layouts_of(block, transposed=told.transposed if told else None))
        if told and not layouts:
            layouts = [*filter(None, [blank_layout(block, transposed=told.transposed)])]
        subject = block.subject or (self._page.name if field_of(self._page.name) in RESULTS else "")
        candidates = [Columns(layout, subject, told) for layout in layouts]
        weighers = {columns: _column_weigher(columns) for columns in candidates}
        columns = yield from self._best_layout(weighers)
        if columns is None:
            self.pass_over()
            if told and candidates:
                raise SheetError(ImportReason.UNSURE_COLUMNS, row=layouts[0].numbers[0])
            return None
        reading = yield from settle(columns.topics, weighers[columns], self._asker, self._scope)
        if reading is None:
            raise SheetError(ImportReason.UNSURE_COLUMNS, row=columns.layout.numbers[0])
        chosen = columns.column_map(reading.choices)
        report = self._page.tables[-1] = self._report(columns.layout, chosen)
        report.unused = [
            label
            for at, label in enumerate(chosen.labels)
            if label and not any(each.field for each in chosen.meanings[at :: chosen.width])
            if any(map(has_number, columns.cells[at]))
        ]
        _check(chosen, columns.layout.numbers[0])
        drafts = yield from self._drafts(columns.layout, chosen, reading.choices)
        return Table(self._page, report, self._scope, drafts)

    def _best_layout(self, weighers: dict[Columns, Weigher]) -> Job[Columns | None]:
        best = {}
        rival = inf
        for columns in sorted(weighers, key=lambda each: first_weight(each.topics, weighers[each])):
            if readings := (yield from explore(columns.topics, weighers[columns], rival)):
                best[str(list(weighers).index(columns) + 1)] = columns, readings[0]
                rival = min(rival, readings[0].weight)
        if not best:
            return None
        against = {n: Option(_against(each.layout, self._block)) for n, (each, _) in best.items()}
        # The preview shows the likeliest reading while a question waits.
        columns, first = best[min(best, key=lambda n: best[n][1].weight + against[n].against)]
        self._page.tables.append(self._report(columns.layout, columns.column_map(first.choices)))

        def weigh_layout(choices: Choices) -> tuple[list[Tally], float]:
            (choice,) = choices.values()
            return best[choice][1].tallies, best[choice][1].weight

        topic = Topic("layout", against)
        reading = yield from settle([topic], weigh_layout, self._asker, self._scope)
        return best[next(iter(reading.choices.values()))][0] if reading else None

    def _report(self, layout: Layout, chosen: ColumnMap) -> TableReport:
        block = self._block
        first = next(cells for n, cells in [*block.head, *block.body] if n == layout.numbers[0])
        known = self._shapes or shapes(first)
        return TableReport(chosen, known, layout.numbers, block.shift, block.body[-1][0])

    def pass_over(self) -> None:
        """Note the block as no game, and as a table that the user may explain."""
        block, page = self._block, self._page
        page.passed += map(note_of, [*block.head, *block.body])
        layout = blank_layout(block, transposed=bool(self._told and self._told.transposed))
        if layout and len(layout.rows) > 1 and (page.unread is None or self._told):
            columns = Columns(layout, "", self._told)
            page.unread = self._report(layout, columns.column_map({}))

    def _drafts(self, layout: Layout, chosen: ColumnMap, choices: Choices) -> Job[list[Draft]]:
        """Read all the rows by the columns that were settled."""
        lines = Lines()
        for step in _reader(layout, chosen, choices).read(layout.rows):
            lines = step or lines
            yield 0
        if lines.faults:
            raise lines.faults[0]
        names = {key: lines.names[key] for key in _in_order(lines, chosen)}
        tallies: list[Tally] = []
        for run in _runs(lines, chosen):
            tallies += yield from self._settle_rows(run, names, chosen.fields)
        self._note_passed(layout, lines, tallies)
        drafts = [each.draft for each in tallies if each.draft.hands]
        overall = Counter[str]()
        for draft in drafts:
            overall.update(draft.totals())
        for draft in drafts[-1:]:
            draft.notes += layout.below
            # Totals under the last game may be those of all the games.
            draft.stated = {} if draft.stated == dict(overall) and drafts[1:] else draft.stated
        games = [game for draft in drafts for game in _one_by_one(draft)]
        labels = {*chosen.labels, *(line.label for run in lines.runs for line in run)}
        named = "place" in map(hint_of, labels)
        for game in games:
            game.places_named = named
        return games

    def _settle_rows(
        self, run: list[Line], names: dict[str, str], fields: set[str]
    ) -> Job[list[Tally]]:
        tallies, at = [], 0
        while at < len(run):
            window = run[at : at + _WINDOW]
            rows = _Rows(window, names, fields)
            reading = None
            if rows.topics:
                reading = yield from settle(rows.topics, rows.weigh, self._asker, self._scope)
            games = list(rows.games(reading.choices if reading else {}))
            # The window may have cut its last game short, so that is read again with the next.
            again = at + len(window) < len(run) and len(games) > 1
            if not again and at + len(window) < len(run) and "final" not in fields:
                raise in_row(window[0].row, Refusal(Why.HAND_COUNT, hands=len(run) - at))
            at += games.pop()[0] if again else len(window)
            tallies += [rows.tally(*game) for game in games]
            yield 0
        return tallies

    def _note_passed(self, layout: Layout, lines: Lines, tallies: list[Tally]) -> None:
        page, heading = self._page, {note_of(row)[1] for row in self._block.headings}
        remarks = [note for row in layout.rows for note in row.notes] + list(layout.below)
        page.passed += [
            (number, text)
            for number, text in remarks
            if number not in layout.numbers and (text not in heading or number < layout.numbers[0])
        ]
        page.passed += [note_of(row[:2]) for row in lines.strays]
        unproved = (each for each in tallies if not each.proved)
        for line in (e for each in unproved for e in each.passed if e.scores != each.draft.stated):
            text = " ".join([line.label, *map(str, line.scores.values())]).strip()
            if layout.transposed:
                page.tables[-1].unused.append(text)
            else:
                page.passed.append((line.row, text))


def _in_order(lines: Lines, chosen: ColumnMap) -> list[str]:
    """The players' keys, in the order of their columns or else of their first rows."""
    columns = [meaning.player for meaning in chosen.meanings]
    names = lines.names
    return sorted(names, key=lambda key: columns.index(names[key]) if names[key] in columns else 0)


def _one_by_one(draft: Draft) -> Iterator[Draft]:
    """The game itself, or each game of a list of final scores."""
    if not draft.finals:
        yield draft
        return
    alone = len(draft.hands) == 1
    for hand in draft.hands:
        notes = [note for note in draft.notes[:20] if note[0] < hand.row or alone]
        game = Draft(hand.row, draft.names, [hand], draft.fields, hand.about, True, notes=notes)
        game.places = draft.places if alone else {}
        yield game
