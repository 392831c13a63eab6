"""One player's card on the table page."""

from functools import lru_cache
from typing import NamedTuple

from ...engine.game import Cell, Entry, Player
from ...engine.limits import MAX_PLAYERS
from ...scorekeeping.colours import against
from ...scorekeeping.looks import Face
from ...text import play
from ...text.translate import minus, ordinal, signed, tr, trn
from ..drawing.faces import patch, portrait
from ..drawing.podium import crown
from ..drawing.scene import TIGHTEST, Box, Scene, Shape, Target, width_of
from ..drawing.theme import BOLD, REGULAR, SEMIBOLD, Theme
from .content import LINE, SMALLEST, Content, legible

PAD = 8
MOST_IN_A_BAND = 7
# How far a card's tabs stand above it.
ABOVE = 27
_RADIUS, _CORNER_FACE = 18, 46
# On a narrower card the face moves to the corner, and leaves the room to the name.
_ROOM_FOR_A_FACE = 250
_ROOM_FOR_WORDS = 280


class CardType(NamedTuple):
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


LARGEST = CardType(56, 112, 160, 36, 14)
_FLOOR = CardType(44, 96, 80, SMALLEST)
_CROWDED_FLOOR = CardType(32, 60, 62, SMALLEST)


def floor_for(content: Content) -> CardType:
    return _FLOOR if len(content.sheet.totals) <= MOST_IN_A_BAND else _CROWDED_FLOOR


def _face_side(width: float, sizes: CardType) -> float:
    return max(_CORNER_FACE, sizes.name * 1.1) if width >= _ROOM_FOR_A_FACE else 0


def name_room(width: float, sizes: CardType) -> float:
    return width - 2 * PAD - _face_side(width, sizes) * 1.2


def well(card: Box, sizes: CardType) -> Box:
    """The part of a card that is about the hand in play."""
    return card.cut_top(sum(sizes.lines[:3]))[1].cut_top(sum(sizes.lines[3:]))[0].inset(PAD)


def player_card(content: Content, player: Player, name: str, box: Box, sizes: CardType) -> Scene:
    """All but its well."""
    theme, cell = content.theme, None if content.moment == "scored" else content.asked.cell
    band, rest = box.cut_top(sizes.lines[0])
    total, rest = rest.inset(PAD).cut_top(sizes.lines[1])
    points = content.sheet.totals[player.id]
    if (index := content.just_scored) is not None:
        score = content.sheet.rows[index].scores.get(player.id)
        points -= round(score.points * (1 - content.motion) ** 2) if score else 0
    floor = floor_for(content)
    return [
        Shape(box, theme.paper, _RADIUS, theme.rule, 2),
        *_band(name, content.faces[player.id], band, sizes, floor.name, theme),
        *[Shape(box.inset(-4, -4), None, _RADIUS + 4, theme.ink, 5)]
        * (cell is not None and cell.player == player.id),
        *_tabs(content, player, box, sizes),
        legible(
            total, minus(points), sizes.total, theme.ink, BOLD, least=floor.total, role="total"
        ),
        *_rank(content, player, rest.cut_top(sizes.lines[2])[0], sizes.small),
    ]


@lru_cache(MAX_PLAYERS)
def _band(name: str, face: Face, box: Box, sizes: CardType, least: float, theme: Theme) -> Scene:
    scene: Scene = [patch(box, face, theme, _RADIUS)]
    line, room = box.cut_top(PAD)[1].inset(PAD), name_room(box.w, sizes)
    if side := _face_side(box.w, sizes):
        width = min(room, width_of(name, sizes.name, BOLD) + 2)
        disc, line = line.inset((line.w - width - side * 1.2) / 2).cut_left(side * 1.2)
        disc = disc.cut_left(side)[0].square(side)
        scene += portrait(disc, face, theme, SMALLEST, on_own_colour=True)
    return [*scene, legible(line, name, sizes.name, face.ink, BOLD, least=least, role="name")]


def _tabs(content: Content, player: Player, box: Box, sizes: CardType) -> Scene:
    theme, game, scene = content.theme, content.sheet.game, Scene()
    line = Box(box.x + PAD, box.y - ABOVE, box.w - 2 * PAD, LINE)
    if not _face_side(box.w, sizes):
        disc, line = line.cut_left(_CORNER_FACE + 4)
        disc = disc._replace(y=disc.y - 2).square(_CORNER_FACE)
        scene.append(Shape(disc.inset(-3, -3), theme.desk, _CORNER_FACE / 2 + 3))
        scene += portrait(disc, content.faces[player.id], theme, SMALLEST)
    hand = game.hands[content.asked.hand or 0]
    leads = hand.all_bid and game.leader(hand) == player
    if (leads or hand.dealer == player.id) and content.moment != "scored":
        # Translators: small tabs. Leads: plays the first card. Any gender.
        role = tr("leads") if leads else tr("dealer")
        tab = line.inset(max(0, line.w - width_of(role, SMALLEST, SEMIBOLD) - 32) / 2)
        scene.append(Shape(tab, theme.ink, LINE / 2, theme.desk, 2))
        scene.append(legible(tab.inset(8), role, SMALLEST, theme.desk, SEMIBOLD))
    return scene


def _rank(content: Content, player: Player, box: Box, size: float) -> Scene:
    sheet, theme = content.sheet, content.theme
    standing, moved = sheet.standing(player.id), content.places_gained(player.id)
    leads = sheet.leads(player.id)
    if lives := play.lives(sheet, player.id):
        words = lives
    elif not sheet.scored_hands:
        words = tr("points")
    elif moved:
        words = f"{'↑' if moved > 0 else '↓'} {ordinal(standing.rank)}"
    elif not leads and box.w >= _ROOM_FOR_WORDS:
        rank = ordinal(standing.rank)
        # Translators: a player's place and the points to the leader, in about 16 letters.
        words = trn("{rank} · {n} behind", "{rank} · {n} behind", standing.behind, rank=rank)
    elif not leads:
        words = f"{ordinal(standing.rank)} · {signed(standing.total - sheet.standings[0].total)}"
    elif len(sheet.leaders) > 1:
        # Translators: level on points. Any gender.
        words = tr("tied")
    else:
        words = tr("{points} ahead", points=sheet.standings[1].behind)
    ink = theme.amber if leads else theme.green if moved > 0 else theme.soft
    weight, scene = SEMIBOLD if leads or moved else REGULAR, Scene()
    if leads:
        both = min(box.w, size * 1.4 + width_of(words, size, weight) + 2)
        sign, box = box.inset((box.w - both) / 2).cut_left(size * 1.4)
        scene += crown(sign.cut_left(size * 1.1)[0].inset(0, (sign.h - size * 0.8) / 2), theme)
    return [*scene, legible(box, words, size, ink, weight, role="rank")]


def hand_well(content: Content, player: Player, box: Box, sizes: CardType) -> Scene:
    """The player's bid and how it went, or the points that it has just scored."""
    sheet, theme, index = content.sheet, content.theme, content.just_scored
    big, small = box.inset(4).cut_top(sizes.lines[3])
    small = small._replace(y=small.y - sizes.air / 2)
    if index is not None and (score := sheet.rows[index].scores.get(player.id)):
        fill, ink = (theme.green, theme.on_green) if score.made else (theme.desk, theme.soft)
        # Translators: the bid was exactly met, or was not. Short.
        verdict = "" if score.made is None else tr("✓ made it") if score.made else tr("missed")
        return [
            Shape(box, fill, 12),
            legible(big.inset(8), signed(score.points), sizes.bid * 0.8, ink, BOLD, role="points"),
            legible(small, verdict, sizes.small * 1.1, ink, SEMIBOLD),
        ]
    index = content.asked.hand or 0
    if entry := sheet.game.hands[index].entry(player.id):
        ground = Shape(box, theme.made if entry.made else theme.desk, 12)
        return [ground, *_bid(content, index, entry, big, small, sizes)]
    out = tr("is out") if player.id in sheet.out else tr("sits out")
    return [legible(box, tr("has left") if player.left else out, sizes.small, theme.soft)]


def _bid(
    content: Content, index: int, entry: Entry, big: Box, small: Box, sizes: CardType
) -> Scene:
    sheet, theme, hand = content.sheet, content.theme, content.sheet.game.hands[index]
    cell, tricks = Cell(index, entry.player, "bid"), Cell(index, entry.player, "tricks")
    # The whole of it counts a player's tricks, until they are in.
    counting = hand.all_bid and not entry.counted
    scene: Scene = [Target(big, tricks if counting or not hand.takes_bids else cell)]
    scene.append(Target(small, tricks if hand.all_bid else cell))
    # Translators: small captions for the bid, and the tricks taken.
    shown, caption = (cell, tr("bid")) if hand.takes_bids else (tricks, tr("took"))
    number, wanted = entry.number(shown.part), content.asked.place == shown
    if number is not None or wanted:
        figure = "?" if number is None else str(number)
        ink = against(content.faces[entry.player].colour, theme.made, 7)
        ink = theme.amber if wanted else against(ink, theme.desk, 7)
        # While the tricks are counted, the bids give way to what is left of them.
        size = min(sizes.bid, sizes.total) if hand.counting else sizes.bid
        width = min(big.w, width_of(figure, size, BOLD) + 2)
        label = min(width_of(caption, sizes.small) + 2, big.w - width - 10)
        if label >= width_of(caption, SMALLEST) * TIGHTEST + 1:
            place, big = big.inset((big.w - label - width - 10) / 2).cut_left(label + 10)
            place = place.cut_left(label)[0].cut_top((size - sizes.small) * 0.727)[1]
            scene.append(legible(place, caption, sizes.small, theme.soft))
        scene.append(
            legible(big, figure, size, ink, BOLD, least=floor_for(content).bid, role="bid")
        )
    if entry.counted and hand.takes_bids:
        words = tr("missed") if entry.missed else tr("took {tricks}", tricks=entry.tricks)
        words, ink = (f"✓ {words}", theme.green) if entry.made else (words, theme.ink)
        words += f" · {signed(entry.bonus)}" * bool(entry.bonus)
        return [*scene, legible(small, words, sizes.small, ink, SEMIBOLD)]
    if (total := sheet.total_if_made(index, entry.player)) is not None:
        words = tr("{total} if made", total=minus(total))
    else:
        forbidden = content.asked.forbidden
        words = tr("not {bid}", bid=forbidden) if wanted and forbidden is not None else ""
    return [*scene, legible(small, words, sizes.small, theme.soft)]
