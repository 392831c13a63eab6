"""How the scoresheet looks: a cell, a heading, a total. The window and paper place them."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell_desktop.engine.game import Player
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.sheet import CellDisplay, CellState, ColumnKind

from .grid_metrics import GridMetrics
from .scene import Align, Box, Scene, Shape, Text, line_under, short_names, text, width_of
from .suits import trump_sign
from .theme import BOLD, REGULAR, SEMIBOLD, Theme

_SMALL = 0.78


class SheetStyle(NamedTuple):
    """Draws the parts of a scoresheet. `mirrored` is for columns that run from right to left."""

    grid: GridMetrics
    theme: Theme
    mirrored: bool = False

    def ground(self, box: Box, state: CellState) -> Shape:
        theme = self.theme
        grounds = {"in play": theme.now, "leads": theme.now, "miscounted": theme.wrong}
        return Shape(box, theme.made if state == "made" else grounds.get(state, theme.paper))

    def cell(
        self, box: Box, holds: ColumnKind, shown: CellDisplay, under: CellDisplay | None = None
    ) -> Scene:
        """Draw a cell, with its ground first.

        `under` is the points or total that a stacked grid adds.
        """
        theme, em = self.theme, self.grid.em
        scene: Scene = [self.ground(box, shown.state), line_under(box, theme.rule)]
        if self._starts_a_part(holds):
            scene.append(self._divider(box))
        figure = self.slot(box, holds)
        if shown.dealer:
            badge = figure.square(em * 1.05)._replace(x=box.x + em * 0.2)
            scene.append(Shape(badge, None, em * 0.25, theme.soft))
            scene.append(self._text(badge, tr("D"), theme.soft, BOLD, 0.65))
        if holds == "tricks" and shown.state == "made":
            # A made bid is ringed, as on paper, so that colour is not the only sign.
            ring = figure.square(min(em * 1.4, figure.h - 3))
            scene.append(Shape(ring, None, ring.w / 2, theme.green, max(1, em / 13)))
            figure = ring.inset(em * 0.12)
        if shown.forgotten:
            scene.append(Shape(figure.square(em * 1.25), theme.paper, em * 0.3, theme.edge))
        if shown.trump:
            scene.append(trump_sign(figure, shown.trump, em * 0.9, theme))
        elif shown.text:
            scene.append(self._figure(figure, holds, shown))
        if under and under.text:
            below = Box(box.x, figure.y + figure.h / 2 + em * 0.7, box.w, em * 1.2).inset(em * 0.2)
            scene.append(self._figure(below, "points" if holds == "bid" else "total", under))
        return scene

    def _starts_a_part(self, holds: ColumnKind | None) -> bool:
        return holds == "points" if self.grid.points_only else holds in ("bid", "bids")

    def slot(self, box: Box, holds: ColumnKind) -> Box:
        """Where a cell's own figure stands. The dealer's mark has the room before a bid."""
        em = self.grid.em
        if self.grid.stacked and holds in ("bid", "tricks"):
            line = Box(box.x, box.y + box.h / 2 - em * 1.3, box.w, em * 1.5)
            bid, tricks = line.cut_left(line.w - em * 1.5)[1], line.cut_left(em * 2)[0]
            return bid if holds == "bid" else tricks
        if self.grid.points_only:
            return box.inset(max(em * 0.15, (box.w - em * 3) / 2))
        if holds == "bid":
            return box.cut_left(box.w * 0.48)[1]
        return box.cut_left(box.w - em * 0.35)[0] if holds in ("total", "cards") else box

    def cursor(self, box: Box, holds: ColumnKind) -> Shape:
        em, slot = self.grid.em, self.slot(box, holds)
        ring = slot.inset(0, max(0, slot.h - em * 2) / 2)
        return Shape(ring, None, em * 0.25, self.theme.green, max(2, em / 7))

    def _figure(self, box: Box, holds: ColumnKind, shown: CellDisplay) -> Text:
        theme, words = self.theme, shown.text
        align: Align = "right" if holds in ("cards", "points", "total") else "centre"
        if shown.warning:
            return self._text(box, words, theme.red, BOLD, _SMALL if holds == "bids" else 1)
        if holds == "points" and self.grid.points_only:
            room = box.cut_left(box.w - self.grid.em * 0.2)[0]
            return self._text(room, words, theme.ink, align=align)
        if holds == "kind":
            return self._text(box.inset(2), words, theme.amber, SEMIBOLD, _SMALL)
        if holds in ("points", "bids", "trump"):
            return self._text(box, words, theme.soft, REGULAR, _SMALL, align)
        if shown.aside or (shown.state == "scored" and holds != "total"):
            return self._text(box, words, theme.soft, align=align)
        if shown.state == "made" and holds != "total":
            return self._text(box, words, theme.green, SEMIBOLD)
        return self._text(box, words, theme.ink, BOLD, align=align)

    def _text(
        self,
        box: Box,
        words: str,
        ink: str,
        weight: int = REGULAR,
        size: float = 1,
        align: Align = "centre",
    ) -> Text:
        size *= self.grid.em
        return text(box, words, size, ink, weight, align, min_size=size * 0.6)

    def _divider(self, box: Box) -> Shape:
        left = box.right - 1 if self.mirrored else box.x
        return Shape(Box(left, box.y, 1, box.h), self.theme.edge)

    def hand_number(self, box: Box, words: str, state: CellState) -> Scene:
        number = self._text(box, words, self.theme.soft, size=0.9)
        return [self.ground(box, state), line_under(box, self.theme.rule), number]

    def caption(self, box: Box, words: str, holds: ColumnKind | None = None) -> Scene:
        """The small heading of a column; with no `holds`, of the hands' numbers."""
        em, theme = self.grid.em, self.theme
        slot = self.slot(box, holds) if holds else box
        slot = slot._replace(y=box.y + em * 1.75, h=em).inset(2 if holds == "trump" else 0, 0)
        align: Align = "right" if holds in ("points", "total") else "centre"
        size = max(0.62, min(_SMALL, 10 / em))
        caption = self._text(slot, words, theme.soft, size=size, align=align)
        divider = [self._divider(box)] if self._starts_a_part(holds) else []
        return [line_under(box, theme.edge), *divider, caption]

    def name(self, box: Box, player: Player, players: Sequence[Player]) -> Text:
        """Draw a player's name over all of their columns."""
        em = self.grid.em
        place = box.inset(em * 0.25, em * 0.15).cut_top(em * 1.6)[0]
        names = short_names([each.name for each in players], em * 0.9, BOLD, place.w - 1)
        name, ink = names[players.index(player)], self.theme.soft if player.left else self.theme.ink
        return text(place, name, em * 1.1, ink, BOLD, min_size=em * 0.9, role="name")

    def foot(self, box: Box, words: str = "", *, divided: bool = False) -> Scene:
        """A part of the totals' row that is no player's."""
        label = self._text(box.inset(2), words, self.theme.ink, SEMIBOLD, 0.9)
        divider = [self._divider(box)] if divided else []
        return [label, *divider, Shape(box.cut_top(2)[0], self.theme.ink)]

    def total(self, box: Box, rank: CellDisplay, total: CellDisplay) -> Scene:
        """Draw a player's rank and total under all of their columns."""
        theme, em = self.theme, self.grid.em
        place = box.inset(em * 0.25)
        if self.grid.stacked:
            figure, label = place.inset(0, em * 0.2).cut_top(em * 2)
        else:
            rank_width = width_of(rank.text, em, SEMIBOLD) + (em * 0.6 if rank.text else 0)
            both = place.centred(rank_width + width_of(total.text, em * 1.7, BOLD) + 2)
            label, figure = both.cut_left(rank_width)
        ink, weight = (theme.amber, SEMIBOLD) if rank.state == "leads" else (theme.soft, REGULAR)
        return [
            self.ground(box, rank.state),
            self._text(label, rank.text, ink, weight, 0.9),
            self._text(figure, total.text, theme.ink, BOLD, 1.7),
            *self.foot(box, divided=True),
        ]
