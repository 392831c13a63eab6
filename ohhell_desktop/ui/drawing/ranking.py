"""A ranked list of people, as the TV, the result panel, History, the picture and paper draw it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ohhell_desktop.engine.scoresheet import Scoresheet, Standing
from ohhell_desktop.scorekeeping.avatars import Face, Faces
from ohhell_desktop.stats.careers import Career
from ohhell_desktop.stats.league import League
from ohhell_desktop.stats.money import winnings
from ohhell_desktop.text.formats import format_number, format_ordinal
from ohhell_desktop.text.league import LeagueColumn, LeagueTable, league_columns, movement
from ohhell_desktop.text.money import format_balance

from .faces import portrait
from .scene import Box, Scene, Shape, line_under, short_names, text, width_of
from .theme import BOLD, REGULAR, SEMIBOLD, Theme

# The figure that ranks a row is this much larger than the name.
_TOTAL = 1.1


class RankedRow(NamedTuple):
    """One person in a ranked list. The last of the `figures` is the one that ranks them.

    `rank` is None for somebody who has no place. `note` is a second line, and `movement`
    says how many places they have gained or lost.
    """

    rank: int | None
    name: str
    face: Face | None
    figures: tuple[str, ...]
    note: str = ""
    movement: str = ""


class RankingStyle(NamedTuple):
    """How a ranked list looks. Its type grows with the height of a row, within these sizes.

    Names are at most `largest`, and lesser text is at least `small`. Text that is too wide shrinks
    as far as `min_size`. Rows stand on `cards`, or have lines between them.
    """

    theme: Theme
    largest: float
    small: float
    min_size: float
    cards: bool = False


def game_rows(
    sheet: Scoresheet,
    faces: Faces,
    figures: Callable[[Standing], Iterable[str]] = lambda standing: (),
    notes: Mapping[int, str] = {},
) -> list[RankedRow]:
    """A game's standings. `figures` stand before the total, and `notes` are by player id."""
    return [
        RankedRow(
            standing.rank if sheet.scored_hands else None,
            standing.player.name,
            faces[standing.player.id],
            (*figures(standing), format_number(standing.total)),
            notes.get(standing.player.id, ""),
        )
        for standing in sheet.standings
    ]


def money_figures(sheet: Scoresheet) -> Callable[[Standing], list[str]]:
    """The `figures` for `game_rows` that say what each player has won, if there was a stake."""
    cents, staked = winnings(sheet), sheet.finished and sheet.game.rules.stake
    return lambda standing: [format_balance(cents[standing.player.id])] if staked else []


def league_rows(
    careers: Iterable[Career],
    faces: Mapping[str, Face],
    columns: Sequence[LeagueColumn],
    movement_in: League | None = None,
) -> tuple[list[RankedRow], list[str]]:
    """The rows and headings of a table of people, with the column that ranks them last."""
    columns = [*columns[1:], columns[0]]
    rows = [
        RankedRow(
            None if career.absent else career.rank,
            career.name,
            faces.get(career.name),
            tuple(column.text(career) for column in columns),
            movement=movement(movement_in, career) if movement_in else "",
        )
        for career in careers
    ]
    return rows, [column.about or column.heading for column in columns]


def table_rows(
    table: LeagueTable, faces: Mapping[str, Face], *, brief: bool = False
) -> tuple[list[RankedRow], list[str]]:
    """The rows and headings of a whole table of people. `brief` leaves out the lesser columns."""
    league = table.league
    columns = league_columns(table.span, staked=league.staked, brief=brief)
    movement_in = league if table.span == "season" else None
    return league_rows(league.careers.values(), faces, columns, movement_in)


def _rank_text(row: RankedRow) -> str:
    return format_ordinal(row.rank) if row.rank else ""


def _widest(texts: Iterable[str], size: float, weight: int = REGULAR, after: float = 2) -> float:
    """The width of a column of these texts, which is nothing if all are empty."""
    return max((width_of(each, size, weight) + after for each in texts if each), default=0)


class _RowLayout:
    """The type sizes and column widths that all rows of one list share."""

    def __init__(
        self, rows: Sequence[RankedRow], headings: Sequence[str], line: Box, style: RankingStyle
    ) -> None:
        self._style = style
        self._two_lines = any(row.note for row in rows)
        share = 0.42 if self._two_lines else 0.62
        self._size = size = max(style.small, min(style.largest, line.h * share))
        self._small = small = max(style.small, size * 0.66)
        self._side = min(line.h * (0.72 if self._two_lines else 0.86), size * 1.75)
        self._margin, after = small * 0.5, small * (0.5 if self._two_lines else 0.7)
        self._rank_width = _widest(map(_rank_text, rows), small, SEMIBOLD, after)
        self._movement_width = _widest((row.movement for row in rows), small, SEMIBOLD, after)
        *lesser, totals = zip(*(row.figures for row in rows), strict=True)
        widths = [*(_widest(each, small) for each in lesser), _widest(totals, size * _TOTAL, BOLD)]
        self._widths = [
            min(line.w / 4, max(width, _widest(headings[number : number + 1], style.small)))
            for number, width in enumerate(widths)
        ]
        # Names that are short leave their room to the gaps between the columns.
        self._gap = 0.0
        names = [row.name for row in rows]
        spare = self._split(line)[3].w - _widest(names, size, BOLD)
        # Small figures that stood closer would be read as one number.
        closest = small * (1 if len(lesser) > 1 else 0.5)
        self._gap = max(closest, min(spare / len(self._widths), size * 1.5))
        self._least_name = max(style.min_size, size * (0.55 if size > 2 * style.min_size else 0.85))
        self.names = short_names(names, self._least_name, BOLD, self._split(line)[3].w - 1)

    def _split(self, line: Box, noted: bool = True) -> tuple[Box, Box, Box, Box, list[Box], Box]:
        """The places of a row's face, rank, movement, name, figures and note."""
        rest = line.inset(self._margin)
        note = rest._replace(h=0)
        if self._two_lines:
            # The face comes first, so that the note has the rest of the width.
            disc, rest = rest.cut_left(self._side + self._margin)
        if self._two_lines and noted:
            both = self._size + self._small
            rest = rest.inset(0, max(rest.h * 0.1, rest.h - both * 1.25) / 2)
            rest, note = rest.cut_top(rest.h * self._size / both)
        rank, rest = rest.cut_left(self._rank_width)
        movement, rest = rest.cut_left(self._movement_width)
        if not self._two_lines:
            disc, rest = rest.cut_left(self._side + self._margin)
        name, rest = rest.cut_left(rest.w - sum(self._widths) - self._gap * len(self._widths))
        figures = []
        for width in self._widths:
            figure, rest = rest.cut_left(self._gap)[1].cut_left(width)
            figures.append(figure)
        return disc.cut_left(self._side)[0].square(self._side), rank, movement, name, figures, note

    def headings(self, line: Box, headings: Sequence[str]) -> Scene:
        theme, _, small, min_size, _ = self._style
        places = zip(self._split(line)[4], headings, strict=True)
        return [
            text(at, words, small, theme.soft, align="right", min_size=min_size)
            for at, words in places
        ]

    def _ground(self, line: Box, *, first: bool) -> Shape:
        theme, radius = self._style.theme, self._small * 0.45
        if self._style.cards:
            card = line.inset(0, max(1, line.h * 0.03))
            return Shape(card, theme.now if first else theme.paper, radius)
        thickness = max(1, round(self._style.small / 15))
        if first:
            return Shape(line.inset(0, thickness), theme.now, radius)
        return line_under(line, theme.rule, thickness)

    def row(self, line: Box, row: RankedRow, name: str) -> Scene:
        theme, small, first = self._style.theme, self._small, row.rank == 1
        fitted = partial(text, min_size=self._style.min_size)
        disc, rank, movement, who, figures, note = self._split(line, bool(row.note))
        rank_ink = theme.amber if first else theme.soft
        trend = theme.red if row.movement.startswith("↓") else theme.green
        *lesser, (last, total) = zip(figures, row.figures, strict=True)
        size, least = self._size, self._least_name
        texts = [
            fitted(rank, _rank_text(row), small, rank_ink, SEMIBOLD, "left"),
            fitted(movement, row.movement, small, trend, SEMIBOLD, "left"),
            text(who, name, size, theme.ink, BOLD, "left", min_size=least, role="name"),
            *(fitted(at, figure, small, theme.soft, REGULAR, "right") for at, figure in lesser),
            fitted(last, total, size * _TOTAL, theme.ink, BOLD, "right", role="total"),
            fitted(note, row.note, small, theme.soft, REGULAR, "left", role="highlight"),
        ]
        face = portrait(disc, row.face, theme, self._style.min_size) if row.face else []
        return [self._ground(line, first=first), *face, *(each for each in texts if each.text)]


def heading_height(style: RankingStyle) -> float:
    """The height of the line of headings above a ranked list."""
    return style.small * 1.45


def ranking(
    box: Box,
    rows: Sequence[RankedRow],
    style: RankingStyle,
    headings: Sequence[str] = (),
    across: int = 1,
) -> Scene:
    """Draw rows that share the box's height, in `across` columns, under any `headings`."""
    if not rows:
        return []
    top, box = box.cut_top(heading_height(style) if headings else 0)
    down = -(-len(rows) // across)
    height = min(box.h / down, style.largest * 4)
    lines = [
        column._replace(y=box.y + number * height, h=height)
        for column in box.columns(across, height * 0.15)
        for number in range(down)
    ]
    layout = _RowLayout(rows, headings, lines[0], style)
    scene = layout.headings(top, headings) if headings else []
    for line, row, name in zip(lines, rows, layout.names, strict=False):
        scene += layout.row(line, row, name)
    return scene
