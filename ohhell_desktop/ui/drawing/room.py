"""A night at several tables as one page, for the TV and the window: seats, play and standings.

Lengths are in the pixels of a 1920×1080 screen.
"""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QMouseEvent

from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.avatars import Avatars, Face
from ohhell_desktop.scorekeeping.night.games import NightGames, Table
from ohhell_desktop.stats.tonight import NightStandings
from ohhell_desktop.text import room as words
from ohhell_desktop.text.formats import format_number
from ohhell_desktop.text.i18n import cache_per_language, tr, trn
from ohhell_desktop.text.money import format_balance

from .canvas import Canvas
from .podium import confetti, ranked_podium
from .ranking import RankedRow, RankingStyle, game_rows, ranking
from .scene import Box, ClickTarget, Scene, Shape, text, width_of
from .theme import BOLD, REGULAR, SEMIBOLD, Theme, current_theme

_SMALLEST = 30
_HEADER, _FOOT, _GAP = 96, 52, 20
# A row needs this width for each pixel of its height, and this much more for a rank.
_ROW_SHAPE, _FOR_RANKS = 6.5, 600
_TALLEST_ROW, _MOST_IN_ONE_COLUMN = 104, 16
# The least room that the page is laid out for.
_WIDTH, _HEIGHT = 1728, 972
_CLOCK_MS = 30_000


class RoomCanvas(Canvas):
    """The room's page in a window, at whatever size fits."""

    table_clicked = Signal(object)

    def __init__(self, avatars: Avatars) -> None:
        super().__init__(self._page)
        self._avatars = avatars
        self._night: NightGames | None = None
        self._marked: Table | None = None
        self.setAccessibleName(tr("All tables"))
        clock = QTimer(self, interval=_CLOCK_MS)
        clock.timeout.connect(self.refresh)
        clock.start()

    def show_night(self, night: NightGames | None, marked: Table | None = None) -> None:
        self._night, self._marked = night, marked
        self.refresh()

    def zoom(self) -> float:
        return max(0.1, min(self.width() / _WIDTH, self.height() / _HEIGHT))

    def ground(self) -> str:
        return current_theme().desk

    def _page(self, box: Box) -> Scene:
        if self._night is None:
            return []
        theme = current_theme()
        scene = room_page(self._night, self._avatars, box.inset(4, 4), theme)
        self.setAccessibleDescription(words.spoken(self._night))
        marked = (i.box for i in scene if isinstance(i, ClickTarget) and i.action is self._marked)
        return [*scene, *(Shape(card, None, 20, theme.green, 4) for card in marked)]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if table := self.action_at(event.position()):
            self.table_clicked.emit(table)


def room_page(
    night: NightGames, avatars: Avatars, box: Box, theme: Theme, alarm: str = ""
) -> Scene:
    """Lay out what the room needs to see just now. An `alarm` takes the clock's place."""
    top, box = box.cut_top(_HEADER)
    box = box.cut_top(_GAP)[1]
    scene = _header(night, top, theme, alarm)
    if night.stage == "over":
        return scene + _result(night.standings, avatars, box, theme)
    if night.stage == "between rounds":
        box, foot = box.cut_top(box.h - _FOOT)
        scene.append(text(foot, words.how_places_go(), _SMALLEST, theme.soft))
        return scene + _standings(_rows(night.standings, avatars), box, theme)
    if (so_far := night.standings_after(night.round - 1)).people:
        box, foot = box.cut_top(box.h - _FOOT - _GAP / 2)
        scene += _leaders(so_far, night.round - 1, foot.cut_top(_GAP / 2)[1], theme)
    most = max(len(table.names) for table in night.tables)
    for table, place in zip(night.tables, _grid(len(night.tables), most, box), strict=False):
        faces = tuple(avatars.of_past_game(table.sheet.game).items())
        scene += _card(table.sheet, table.number, faces, most, place, theme)
        scene.append(ClickTarget(place, table))
    return scene


def _header(night: NightGames, box: Box, theme: Theme, alarm: str) -> Scene:
    scene: Scene = []
    if now := alarm or words.what_now(night):
        box, pill = box.cut_left(box.w - min(box.w * 0.45, width_of(now, 52, BOLD) + 68))
        fill, ink = (theme.wrong, theme.red) if alarm else (theme.pill, theme.on_pill)
        said = text(pill.inset(32), now, 52, ink, BOLD, min_size=_SMALLEST, role="prompt")
        scene += [Shape(pill, fill, 20), said]
    heading = words.heading(night)
    title, rest = box.cut_left(min(box.w - _GAP, width_of(heading, 88, BOLD) + 2))
    scene.append(text(title, heading, 88, theme.ink, BOLD, "left", min_size=40, role="title"))
    aside = trn("{n} player", "{n} players", len(night.night.plan.people))
    # The standings also list those who have gone home, so no count stands above them.
    if night.stage in ("between rounds", "over") or night.is_final(night.round):
        aside = ""
    elif night.night.plan.final:
        aside = tr("{players}, then a final", players=aside)
    rest = rest.inset(36).cut_top(26)[1]
    if aside and width_of(aside, _SMALLEST) < rest.w:
        scene.append(text(rest, aside, 40, theme.soft, align="left", min_size=_SMALLEST))
    return scene


def _top_height(card: Box) -> float:
    return min(150, max(84, card.h * 0.22))


def _grid(tables: int, most: int, box: Box) -> list[Box]:
    """The places of the tables' cards, in as many columns as makes their rows largest."""

    def cards(across: int) -> list[Box]:
        down = -(-tables // across)
        height = (box.h - _GAP * (down - 1)) / down
        room = box.inset(max(0, box.w - 1100 * across) / 2)
        return [
            column._replace(y=box.y + line * (height + _GAP), h=height)
            for line in range(down)
            for column in room.columns(across, _GAP)
        ]

    def row_height(grid: list[Box]) -> float:
        return min((grid[0].h - _top_height(grid[0])) / most, grid[0].w / _ROW_SHAPE)

    return max(map(cards, range(1, tables + 1)), key=row_height)


@cache_per_language(32)
def _card(
    sheet: Scoresheet,
    number: int,
    faces: tuple[tuple[int, Face], ...],
    most: int,
    box: Box,
    theme: Theme,
) -> Scene:
    """One table. It is cached, since a tap at one table changes no other."""
    game, unit = sheet.game, _top_height(box) / 150
    top, body = box.inset(12 * unit, 12 * unit).cut_top(_top_height(box) - 6 * unit)
    lines, bar = top.inset(14).cut_top(top.h - 24 * unit)
    name, status = lines.cut_top(max(lines.h / 2, min(lines.h * 0.62, lines.h - 38)))
    bar = bar.inset(0, 6 * unit)
    ink, weight = (theme.amber, SEMIBOLD) if sheet.finished else (theme.soft, REGULAR)
    scene: Scene = [
        Shape(box, theme.paper, 24 * unit),
        text(name, words.table_name(number), max(32, 58 * unit), theme.ink, BOLD, "left"),
        text(status, words.how_far(sheet), max(_SMALLEST, 36 * unit), ink, weight, "left"),
        Shape(bar, theme.rule, bar.h / 2),
    ]
    if played := sheet.scored_hands / len(game.hands):
        scene.append(Shape(bar._replace(w=bar.w * played), theme.green, bar.h / 2))
    rows = game_rows(sheet, dict(faces))
    if not game.started_hands:
        rows = [RankedRow(None, p.name, dict(faces)[p.id], ("",)) for p in game.players]
    elif box.w < _FOR_RANKS:
        rows = [row._replace(rank=None) for row in rows]
    style = RankingStyle(theme, min(76, box.w / 10.5), _SMALLEST, _SMALLEST)
    return scene + ranking(body.cut_top(body.h * len(rows) / most)[0], rows, style)


def _leaders(night: NightStandings, after: int, box: Box, theme: Theme) -> Scene:
    """The first of the standings, for as long as the line has room."""
    parts = [[(words.after_round(after), theme.soft, REGULAR)]]
    for names, points in words.leaders(night):
        ink = theme.amber if len(parts) == 1 else theme.ink
        parts.append([(names, ink, BOLD), (points, theme.ink, REGULAR)])
    scene: Scene = []
    for at, part in enumerate(parts):
        widths = [width_of(said, 40, weight) + 14 for said, _, weight in part]
        if at > 1 and sum(widths) > box.w:
            break
        for (said, ink, weight), width in zip(part, widths, strict=True):
            place, box = box.cut_left(min(width, box.w * 0.88) if at == 1 else width)
            scene.append(
                text(
                    place.cut_left(place.w - 12)[0],
                    said,
                    40,
                    ink,
                    weight,
                    "left",
                    min_size=_SMALLEST,
                )
            )
        box = box.cut_left(32)[1]
    return scene


def _rows(night: NightStandings, avatars: Avatars) -> list[RankedRow]:
    # Each keeps their own colour, since there may be more people than colours anyway.
    return [
        RankedRow(c.rank, c.name, avatars.at_table([c.name])[0], (words.decided_by(night, c),))
        for c in night.people
    ]


def _standings(rows: list[RankedRow], box: Box, theme: Theme) -> Scene:
    """Everybody on one page, in as many columns as makes their rows largest."""

    def row_height(across: int) -> float:
        return min(box.h / -(-len(rows) // across), box.w / across / 10, _TALLEST_ROW)

    across = max(range(1, 4), key=row_height) if rows else 1
    box = box.inset(max(0, box.w - 1100 * across) / 2)
    style = RankingStyle(theme, min(64, box.w / across / 15), _SMALLEST, _SMALLEST, cards=True)
    return ranking(box, rows, style, across=across)


def _result(night: NightStandings, avatars: Avatars, box: Box, theme: Theme) -> Scene:
    """The podium, beside everybody's place. A finalist has the final's total, and no points."""
    if not (rows := _rows(night, avatars)):
        return []
    on_steps, few = list(rows), len(rows) <= _MOST_IN_ONE_COLUMN
    for at, person in enumerate(night.people):
        if person.played[-1] is night.final:
            on_steps[at] = rows[at]._replace(figures=(format_number(person.seats[-1].total),))
        if night.staked and few:
            rows[at] = rows[at]._replace(figures=(format_balance(person.money), *rows[at].figures))
    stage, side = box.cut_left(box.w * (0.48 if few else 0.34))
    caption, side = side.cut_left(2 * _GAP)[1].cut_top(40)
    scene = ranked_podium(on_steps, stage.inset(0, stage.h * 0.04), theme, _SMALLEST)
    scene += _standings(rows, side, theme)
    scene.append(text(caption, tr("League points"), _SMALLEST, theme.soft, align="right"))
    faces = {at: row.face for at, row in enumerate(rows) if row.face}
    return confetti(stage, scene, faces, theme) + scene
