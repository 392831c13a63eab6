"""Reading our own exports, in which nothing has to be guessed."""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile

from ohhell_desktop.engine.limits import MAX_HANDS
from ohhell_desktop.exchange.export import PLAYER_COLUMNS, RARE_PLAYER_COLUMNS

from .cells.values import whole_number
from .cells.words import field_of
from .column_map import ColumnMap, Meaning
from .drafts import Draft, DraftHand, Played, key_of, leaders
from .errors import ImportReason, SheetError
from .readings.blocks import is_text, shapes
from .readings.layouts import note_of
from .readings.lines import read_played
from .report import PageReport, TableReport
from .source.pages import SourceRow

_SIGNATURES = {"scoring", "rules", "finished"}, {"player", "place", "won", "bids_made", "game"}
_SIMPLE = re.compile("Hand Cards (Trump )?Dealer (bid tricks total ){2,}")
_TITLE = re.compile(r"(?:(\d{4}-\d\d-\d\d) ?(\d\d:[:\d]+)? ?)?(.*)")
_OF_A_PLAYER = *PLAYER_COLUMNS, *RARE_PLAYER_COLUMNS, "seat", "place"
_OF_A_HAND = "hand", "cards", "dealer", "trump", "marks", "kind"
_OF_A_GAME = "game", "date", "time", "scoring", "rules", "finished", "title"


def _is_heading(cells: list[str]) -> bool:
    """Whether a row is the heading of `rows`, `sheet` or `results`, in any version."""
    names = {cell.lower() for cell in cells}
    return any(signature <= names for signature in _SIGNATURES)


def _is_simple_heading(cells: list[str]) -> bool:
    words = "".join(f"{cell.rpartition(' ')[2]} " for cell in cells[:50] if cell)
    return _SIMPLE.fullmatch(words) is not None


def is_own_export(rows: list[SourceRow]) -> bool:
    """Whether a page that begins with these rows is one that we wrote.

    People write sheets much like `simple`, so all its first game must be as we would have it.
    """
    if any(_is_heading(cells) for _, cells in rows[:20]):
        return True
    top = next((at for at, (_, cells) in enumerate(rows[:2]) if _is_simple_heading(cells)), None)
    below = [] if top is None else [cells[0] for _, cells in rows[top + 1 : top + MAX_HANDS + 3]]
    return [*dropwhile(str.isdigit, below)][:2] == ["Total", "Place"]


def _meaning(heading: str) -> Meaning:
    name, _, word = heading.rpartition(" ")
    known = _OF_A_PLAYER if name else ("player", *_OF_A_PLAYER, *_OF_A_HAND, *_OF_A_GAME)
    return Meaning(word.lower(), name) if word.lower() in known else Meaning()


class _Columns:
    """Where an export has each field, by its heading."""

    def __init__(self, heading: list[str], row: int) -> None:
        self.row = row
        self.map = ColumnMap(tuple(map(_meaning, heading)), tuple(heading))
        self.names = {key_of(name): name for _, name in self.map.meanings if name}
        self.shared: dict[str, int] = {}
        self.left: dict[str, int] = {}
        self.own: dict[str, list[tuple[str, int]]] = {}
        for at, (field, player) in enumerate(self.map.meanings):
            # The running totals follow from the points.
            if field == "left":
                self.left[player] = at
            elif field in _OF_A_PLAYER and not (field == "total" and self.map.has("points")):
                self.own.setdefault(player, []).append((field, at))
            elif field:
                self.shared[field] = at

    def about(self, cells: list[str], fields: Iterable[str]) -> dict[str, str]:
        places = ((field, self.shared[field]) for field in fields if field in self.shared)
        return {field: cells[at] for field, at in places if cells[at]}

    def cell(self, cells: list[str], field: str) -> str:
        return cells[self.shared[field]] if field in self.shared else ""


def _number(row: int, column: str, text: str) -> int | None:
    number = whole_number(text) if text else None
    if text and (number is None or not 0 <= number <= MAX_HANDS):
        raise SheetError(ImportReason.NOT_A_NUMBER, row=row, column=column, text=text[:20])
    return number


class OwnExport:
    """Reads a page that we wrote. Its rows may have been sorted, and other exports added below."""

    def __init__(self, page: PageReport) -> None:
        self._page = page
        self._games: dict[str, tuple[Draft, dict[str, DraftHand]]] = {}
        # The rows that hold no scores, by the number of the row below each.
        self._titles: dict[int, str] = {}

    def read(self, rows: Iterable[SourceRow]) -> Iterator[int]:
        """Take in the rows, and yield how many games there are after each."""
        columns, page = None, self._page
        for number, cells in rows:
            known = cells[0] in self._games or cells[0] == "Place"
            # A heading is not all text if a player's name is a number.
            if cells[0] in ("game", "Hand") or (not known and is_text(cells)):
                if _is_heading(cells) or _is_simple_heading(cells):
                    columns = _Columns(cells, number)
                    page.tables.append(TableReport(columns.map, shapes(cells), [number], 0, number))
                else:
                    self._titles[number + 1] = note_of((number, cells))[1]
                continue
            if columns is None or ("game" in columns.shared and field_of(cells[0]) == "total"):
                self._titles[number + 1] = note_of((number, cells))[1]
                continue
            if any(cells[columns.map.width :]):
                raise SheetError(ImportReason.LONG_ROW, row=number)
            page.tables[-1].last = number
            self._take(columns, number, cells + [""] * (columns.map.width - len(cells)))
            yield len(self._games)
        page.passed += [(below - 1, text) for below, text in self._titles.items()]

    def _take(self, columns: _Columns, row: int, cells: list[str]) -> None:
        game = columns.cell(cells, "game").lower() or str(columns.row)
        number = columns.cell(cells, "hand")
        if game not in self._games:
            about = columns.about(cells, _OF_A_GAME)
            if not columns.map.has("game") and (title := self._titles.pop(columns.row, "")):
                about = dict(zip(("date", "time", "title"), _TITLE.findall(title)[0], strict=True))
            names, fields = dict(columns.names), columns.map.fields
            draft = Draft(row, names, [], fields, about, finals=not number, ours=True)
            draft.finished = about.get("finished", "").lower() not in ("no", "false")
            self._games[game] = draft, {}
        draft, hands = self._games[game]
        if number in ("Total", "Place"):
            _add_footer(draft, columns, row, cells, places=number == "Place")
            return
        if number not in hands:
            cards = _number(row, "cards", columns.cell(cells, "cards")) or 0
            about = columns.about(cells, _OF_A_HAND[2:])
            hands[number] = DraftHand(row, _number(row, "hand", number), cards, about, {})
        for player, own in columns.own.items():
            if figures := [(field, cells[at]) for field, at in own if cells[at]]:
                name = player or columns.cell(cells, "player")
                _add(draft, hands[number], name, row, figures)
                if player in columns.left and cells[columns.left[player]] == "yes":
                    draft.left.add(key_of(name))

    def drafts(self) -> Iterator[Draft]:
        """The games that were read."""
        for draft, hands in self._games.values():
            played = (hand for hand in hands.values() if hand.played)
            draft.hands = sorted(played, key=lambda hand: hand.number or 0)
            if "points" not in draft.fields:
                _from_totals(draft)
            if draft.hands and "rules" not in draft.fields:
                _follow_places(draft)
            if draft.hands:
                yield draft


def _add(
    draft: Draft, hand: DraftHand, name: str, row: int, figures: list[tuple[str, str]]
) -> None:
    if not name:
        raise SheetError(ImportReason.MISSING_VALUE, row=row, column="player")
    draft.names.setdefault(key := key_of(name), name)
    if other := hand.played.get(key):
        raise SheetError(ImportReason.PLAYER_TWICE, row=row, other=other.row, name=name)
    played = read_played(row, figures)
    # A start is written as part of the first hand's adjustment and points.
    if played.start:
        played.adjustment -= played.start
        played.points = None if played.points is None else played.points - played.start
    played.made = played.made if played.tricks is None else None
    if played.points is None and played.total is None and not played.has_result:
        raise SheetError(ImportReason.MISSING_VALUE, row=row, column="points")
    hand.played[key] = played


def _add_footer(
    draft: Draft, columns: _Columns, row: int, cells: list[str], *, places: bool
) -> None:
    """Take in the Total or the Place row of `simple`."""
    for name, own in columns.own.items():
        if text := cells[own[-1][1]]:
            if (figure := whole_number(text)) is None:
                raise SheetError(ImportReason.NOT_A_NUMBER, row=row, column=name, text=text[:20])
            (draft.places if places else draft.stated)[key_of(name)] = figure


def _from_totals(draft: Draft) -> None:
    """Work out the points where only totals are written, which may be only the final ones."""
    if not draft.hands and draft.stated:
        final = {key: Played(draft.row, total=total) for key, total in draft.stated.items()}
        draft.hands, draft.finals = [DraftHand(draft.row, None, 0, {}, final)], True
    before: dict[str, int] = {}
    for hand in draft.hands:
        for key, played in hand.played.items():
            if played.total is not None:
                played.points, before[key] = played.total - before.get(key, 0), played.total
            if played.bid is not None and played.tricks is None:
                played.made = False


def _follow_places(draft: Draft) -> None:
    """Give a game the winners that its places show, where the file has no rules to say why."""
    last, totals = draft.hands[-1].played, draft.totals()
    draft.places |= {key: each.place for key, each in last.items() if each.place}
    draft.finished, draft.left = bool(draft.places), totals.keys() - last.keys()
    if not (winners := {key for key in totals if draft.places.get(key) == 1}):
        return
    best = max(totals[key] for key in winners)
    draft.lowest_wins = best < max(totals.values())
    # Where the lowest wins, those who went home early cannot.
    if draft.lowest_wins:
        draft.left = (draft.left | {key for key in totals if totals[key] < best}) - winners
    if draft.finals and winners < set(leaders(totals, lowest_wins=draft.lowest_wins)):
        # The tie went to whoever made the most bids, which one made bid stands for.
        for key in winners:
            last[key].bid = last[key].tricks = 0
