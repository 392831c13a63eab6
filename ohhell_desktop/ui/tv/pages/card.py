"""One player's card on the table page."""

from functools import lru_cache
from typing import NamedTuple

from ohhell_desktop.engine.game import Cell, Entry, Player
from ohhell_desktop.engine.limits import MAX_PLAYERS
from ohhell_desktop.scorekeeping.avatars import Face
from ohhell_desktop.scorekeeping.colours import with_contrast
from ohhell_desktop.text import play
from ohhell_desktop.text.formats import format_number, format_ordinal, format_signed
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.ui.drawing.faces import colour_patch, portrait
from ohhell_desktop.ui.drawing.podium import crown
from ohhell_desktop.ui.drawing.scene import TIGHTEST, Box, ClickTarget, Scene, Shape, width_of
from ohhell_desktop.ui.drawing.theme import BOLD, REGULAR, SEMIBOLD, Theme

from .content import LINE, SMALLEST, TvContent, tv_text

PAD = 8
MOST_IN_A_BAND = 7
# How far a card's tabs stand above it.
ABOVE = 27
_RADIUS, _CORNER_FACE = 18, 46
# On a narrower card the face moves to the corner, and leaves the room to the name.
_ROOM_FOR_A_FACE = 250
_ROOM_FOR_WORDS = 280


class CardSizes(NamedTuple):
    """The type sizes of a player's card, and the `air` between its lines."""

    name: float
    total: float
    bid: float
    small: float
    air: float = 0

    @property
    def lines(self) -> tuple[float, ...]:
        """The heights of a card's name, total, rank, bid and prospect."""
        name, small = self.name * 1.25 + 14 + self.air / 2, self.small * 1.25 + self.air
        return name, self.total + self.air + 4, small, self.bid + self.air + 4, small

    @property
    def height(self) -> float:
        return sum(self.lines) + PAD


LARGEST = CardSizes(56, 112, 160, 36, 14)
_FLOOR = CardSizes(44, 96, 80, SMALLEST)
_CROWDED_FLOOR = CardSizes(32, 60, 62, SMALLEST)


def smallest_sizes(content: TvContent) -> CardSizes:
    """The smallest type that a card may have at this table."""
    return _FLOOR if len(content.sheet.totals) <= MOST_IN_A_BAND else _CROWDED_FLOOR


def _face_side(width: float, sizes: CardSizes) -> float:
    return max(_CORNER_FACE, sizes.name * 1.1) if width >= _ROOM_FOR_A_FACE else 0


def name_room(width: float, sizes: CardSizes) -> float:
    """The width that a card of this width has for the name."""
    return width - 2 * PAD - _face_side(width, sizes) * 1.2


def player_card(content: TvContent, player: Player, name: str, box: Box, sizes: CardSizes) -> Scene:
    """Lay out a player's card, except for the area that shows the bid."""
    theme, cell = content.theme, None if content.phase == "scored" else content.question.cell
    band, rest = box.cut_top(sizes.lines[0])
    total, rest = rest.inset(PAD).cut_top(sizes.lines[1])
    points = content.sheet.totals[player.id]
    if (index := content.just_scored) is not None:
        score = content.sheet.rows[index].scores.get(player.id)
        points -= round(score.points * (1 - content.motion) ** 2) if score else 0
    floor, figure = smallest_sizes(content), format_number(points)
    scene: Scene = [Shape(box, theme.paper, _RADIUS, theme.rule, 2)]
    scene += _band(name, content.faces[player.id], band, sizes, floor.name, theme)
    if cell and cell.player == player.id:
        scene.append(Shape(box.inset(-4, -4), None, _RADIUS + 4, theme.ink, 5))
    return [
        *scene,
        *_tabs(content, player, box, sizes),
        tv_text(total, figure, sizes.total, theme.ink, BOLD, min_size=floor.total, role="total"),
        *_rank(content, player, rest.cut_top(sizes.lines[2])[0], sizes.small),
    ]


@lru_cache(MAX_PLAYERS)
def _band(name: str, face: Face, box: Box, sizes: CardSizes, least: float, theme: Theme) -> Scene:
    scene: Scene = [colour_patch(box, face, theme, _RADIUS)]
    line, room = box.cut_top(PAD)[1].inset(PAD), name_room(box.w, sizes)
    if side := _face_side(box.w, sizes):
        width = min(room, width_of(name, sizes.name, BOLD) + 2)
        disc, line = line.centred(width + side * 1.2).cut_left(side * 1.2)
        disc = disc.cut_left(side)[0].square(side)
        scene += portrait(disc, face, theme, SMALLEST, on_own_colour=True)
    return [*scene, tv_text(line, name, sizes.name, face.ink, BOLD, min_size=least, role="name")]


def _tabs(content: TvContent, player: Player, box: Box, sizes: CardSizes) -> Scene:
    theme, game, scene = content.theme, content.sheet.game, Scene()
    line = Box(box.x + PAD, box.y - ABOVE, box.w - 2 * PAD, LINE)
    if not _face_side(box.w, sizes):
        disc, line = line.cut_left(_CORNER_FACE + 4)
        disc = disc._replace(y=disc.y - 2).square(_CORNER_FACE)
        scene.append(Shape(disc.inset(-3, -3), theme.desk, _CORNER_FACE / 2 + 3))
        scene += portrait(disc, content.faces[player.id], theme, SMALLEST)
    hand = game.hands[content.question.hand or 0]
    leads = hand.all_bid and game.leader(hand) == player
    if (leads or hand.dealer == player.id) and content.phase != "scored":
        # Translators: small tabs. Leads: plays the first card. Any gender.
        role = tr("leads") if leads else tr("dealer")
        tab = line.centred(width_of(role, SMALLEST, SEMIBOLD) + 32)
        scene.append(Shape(tab, theme.ink, LINE / 2, theme.desk, 2))
        scene.append(tv_text(tab.inset(8), role, SMALLEST, theme.desk, SEMIBOLD))
    return scene


def _rank(content: TvContent, player: Player, box: Box, size: float) -> Scene:
    sheet, theme = content.sheet, content.theme
    standing, moved = sheet.standing(player.id), content.places_gained(player.id)
    leads = sheet.leads(player.id)
    if lives := play.lives(sheet, player.id):
        words = lives
    elif not sheet.scored_hands:
        words = tr("points")
    elif moved:
        words = f"{'↑' if moved > 0 else '↓'} {format_ordinal(standing.rank)}"
    elif not leads and box.w >= _ROOM_FOR_WORDS:
        rank = format_ordinal(standing.rank)
        # Translators: a player's place and the points to the leader, in about 16 letters.
        words = trn("{rank} · {n} behind", "{rank} · {n} behind", standing.behind, rank=rank)
    elif not leads:
        gap = format_signed(standing.total - sheet.standings[0].total)
        words = f"{format_ordinal(standing.rank)} · {gap}"
    elif len(sheet.leaders) > 1:
        # Translators: level on points. Any gender.
        words = tr("tied")
    else:
        words = tr("{points} ahead", points=sheet.standings[1].behind)
    ink = theme.amber if leads else theme.green if moved > 0 else theme.soft
    weight, scene = SEMIBOLD if leads or moved else REGULAR, Scene()
    if leads:
        sign, box = box.centred(size * 1.4 + width_of(words, size, weight) + 2).cut_left(size * 1.4)
        scene += crown(sign.cut_left(size * 1.1)[0].inset(0, (sign.h - size * 0.8) / 2), theme)
    return [*scene, tv_text(box, words, size, ink, weight, role="rank")]


def draw_bid_area(content: TvContent, player: Player, card: Box, sizes: CardSizes) -> Scene:
    """Draw the player's bid and how it went, or the points that it has just scored."""
    sheet, theme, index = content.sheet, content.theme, content.just_scored
    box = card.cut_top(sum(sizes.lines[:3]))[1]._replace(h=sum(sizes.lines[3:])).inset(PAD)
    big, small = box.inset(4).cut_top(sizes.lines[3])
    small = small._replace(y=small.y - sizes.air / 2)
    if index is not None and (score := sheet.rows[index].scores.get(player.id)):
        fill, ink = (theme.green, theme.on_green) if score.made else (theme.desk, theme.soft)
        # Translators: the bid was exactly met, or was not. Short.
        verdict = "" if score.made is None else tr("✓ made it") if score.made else tr("missed")
        points = format_signed(score.points)
        return [
            Shape(box, fill, 12),
            tv_text(big.inset(8), points, sizes.bid * 0.8, ink, BOLD, role="points"),
            tv_text(small, verdict, sizes.small * 1.1, ink, SEMIBOLD),
        ]
    index = content.question.hand or 0
    if entry := sheet.game.hands[index].entry(player.id):
        ground = Shape(box, theme.made if entry.made else theme.desk, 12)
        return [ground, *_bid(content, index, entry, big, small, sizes)]
    out = tr("is out") if player.id in sheet.out else tr("sits out")
    return [tv_text(box, tr("has left") if player.left else out, sizes.small, theme.soft)]


def _bid(
    content: TvContent, index: int, entry: Entry, big: Box, small: Box, sizes: CardSizes
) -> Scene:
    sheet, theme, hand = content.sheet, content.theme, content.sheet.game.hands[index]
    cell, tricks = Cell(index, entry.player, "bid"), Cell(index, entry.player, "tricks")
    # Until a player's tricks are in, a click anywhere in the area picks them.
    counting = hand.all_bid and not entry.counted
    scene: Scene = [ClickTarget(big, tricks if counting or not hand.takes_bids else cell)]
    scene.append(ClickTarget(small, tricks if hand.all_bid else cell))
    # Translators: small captions for the bid, and the tricks taken.
    shown, caption = (cell, tr("bid")) if hand.takes_bids else (tricks, tr("took"))
    number, wanted = play.number_of(entry, shown.part), content.question.place == shown
    if number or wanted:
        figure = number or "?"
        ink = with_contrast(content.faces[entry.player].colour, theme.made, 7)
        ink = theme.amber if wanted else with_contrast(ink, theme.desk, 7)
        # While the tricks are counted, the bids give way to what is left of them.
        size = min(sizes.bid, sizes.total) if hand.counting else sizes.bid
        width = min(big.w, width_of(figure, size, BOLD) + 2)
        label = min(width_of(caption, sizes.small) + 2, big.w - width - 10)
        if label >= width_of(caption, SMALLEST) * TIGHTEST + 1:
            place, big = big.centred(label + width + 10).cut_left(label + 10)
            place = place.cut_left(label)[0].cut_top((size - sizes.small) * 0.727)[1]
            scene.append(tv_text(place, caption, sizes.small, theme.soft))
        least = smallest_sizes(content).bid
        scene.append(tv_text(big, figure, size, ink, BOLD, min_size=least, role="bid"))
    if entry.counted and hand.takes_bids:
        words = tr("missed") if entry.missed else tr("took {tricks}", tricks=entry.tricks)
        words, ink = (f"✓ {words}", theme.green) if entry.made else (words, theme.ink)
        if entry.bonus:
            words += f" · {format_signed(entry.bonus)}"
        return [*scene, tv_text(small, words, sizes.small, ink, SEMIBOLD)]
    if content.question.place == tricks and content.phase == "counting" and hand.takes_bids:
        asked = tr("took {tricks}", tricks="?")
        return [*scene, tv_text(small, asked, sizes.small, theme.amber, BOLD)]
    if (total := sheet.total_if_made(index, entry.player)) is not None:
        words = tr("{total} if made", total=format_number(total))
    else:
        forbidden = content.question.forbidden
        words = tr("not {bid}", bid=forbidden) if wanted and forbidden is not None else ""
    return [*scene, tv_text(small, words, sizes.small, theme.soft)]
