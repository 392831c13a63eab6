"""What stands across the whole table page: who deals, who can still win, and the ladder."""

from ohhell_desktop.engine.game import Game, Player
from ohhell_desktop.stats.chances import contenders
from ohhell_desktop.text.formats import format_list
from ohhell_desktop.text.i18n import cache_per_language, tr, trn
from ohhell_desktop.text.labels import kind_sentence, kinds_of
from ohhell_desktop.ui.drawing.faces import colour_patch, portrait
from ohhell_desktop.ui.drawing.scene import Box, Scene, Shape, width_of
from ohhell_desktop.ui.drawing.theme import BOLD, REGULAR, SEMIBOLD, Theme

from .content import LINE, SMALLEST, TvContent, tv_text

# The least height that the ladder takes. So low, a hand is only a dash.
STRIP = 16
_MOST_HANDS = 33
_WIDTH, _HEIGHT, _GAP = 56, 72, 6


def _deals(game: Game, index: int, name: str) -> str:
    hand = game.hands[index]
    n, facts = hand.cards, {"name": name, "kind": kinds_of(hand)}
    if game.rules.end == "ladder" and index + 1 == len(game.hands) and not hand.extra:
        return trn(
            "Last hand: {name} deals {n} card", "Last hand: {name} deals {n} cards", n, **facts
        )
    if facts["kind"]:
        return trn("{kind}: {name} deals {n} card", "{kind}: {name} deals {n} cards", n, **facts)
    return trn("{name} deals {n} card", "{name} deals {n} cards", n, **facts)


def dealing(content: TvContent, box: Box) -> Scene:
    """Draw the banner that says who deals, and how many cards."""
    game, index, theme = content.sheet.game, content.question.hand or 0, content.theme
    hand = game.hands[index]
    assert hand.dealer is not None
    face, name = content.faces[hand.dealer], content.short_name(hand.dealer)
    notes, words = [kind_sentence(kind) for kind in hand.kinds], _deals(game, index, name)
    if hand.extra:
        notes.insert(0, tr("An extra hand, to break the tie."))
    inside, small = box.inset(28, 6), max(SMALLEST, min(44, box.h * 0.2))
    line, under = inside.cut_top(inside.h - (small * 1.5 if notes else 0))
    size = min(136, line.h * 0.8)
    disc, line = line.centred(size * 1.3 + width_of(words, size, BOLD) + 2).cut_left(size * 1.3)
    return [
        colour_patch(box, face, theme, 18),
        *portrait(disc.cut_left(size)[0].square(size), face, theme, SMALLEST, on_own_colour=True),
        tv_text(line, words, size, face.ink, BOLD, role="dealing"),
        tv_text(under, " ".join(notes), small, face.ink, SEMIBOLD),
    ]


def chances(content: TvContent) -> tuple[Player, ...]:
    """The players who can still win, if there is reason to say so now."""
    return () if content.question.picked or content.question.alert else contenders(content.sheet)


def can_win(content: TvContent, able: tuple[Player, ...], box: Box) -> Scene:
    """Draw the banner that says who can still win."""
    theme, game = content.theme, content.sheet.game
    names, aside = [content.short_name(player.id) for player in able], ""
    if len(able) == len(game.players):
        words = tr("Everyone can still win")
    elif len(able) == 1:
        words = tr("Nobody can catch {name}", name=names[0])
    else:
        words = tr("{names} can still win", names=format_list(names))
        if len(able) > 4:
            words = trn("{n} player can still win", "{n} players can still win", len(able))
        # Everybody plays an extra hand, so after a tie anybody may win.
        if game.rules.ties in ("extra-hand", "one-card"):
            aside = tr("In a tie, all play on")
    side, line = min(box.h - 6, 68), box.inset(24)
    scene: Scene = [Shape(box, theme.now, 18)]
    for player in able:
        disc, line = line.cut_left(side + 6)
        scene += portrait(disc.square(side), content.faces[player.id], theme, SMALLEST)
    line, rest = line.cut_left(18)[1].cut_left(line.w - 42 - min(380, width_of(aside, SMALLEST)))
    return [
        *scene,
        tv_text(line, words, min(60, box.h * 0.7), theme.ink, BOLD, "left", role="chances"),
        tv_text(rest, aside, SMALLEST, theme.soft, align="right"),
    ]


def ladder(content: TvContent, box: Box, gutter: float) -> Scene:
    """Draw a small playing card for each hand along the bottom of a box, if that is high enough."""
    hands, now = content.sheet.game.hands, content.sheet.hand
    now = len(hands) if now is None else now
    first = max(0, min(now - _MOST_HANDS // 2, len(hands) - _MOST_HANDS))
    sizes = tuple(hand.cards for hand in hands[first : first + _MOST_HANDS])
    return _cards(sizes, now - first, box, gutter, content.theme) if box.h >= STRIP - 1 else []


@cache_per_language(4)
def _cards(sizes: tuple[int, ...], now: int, box: Box, gutter: float, theme: Theme) -> Scene:
    scene: Scene = []
    labelled = box.h >= LINE + STRIP
    box = box.cut_top(box.h - (min(box.h, _HEIGHT) if labelled else STRIP))[1]
    caption, box = box.cut_left(gutter)
    if labelled:
        scene.append(tv_text(caption, tr("Cards"), SMALLEST, theme.soft, align="left"))
    # Never as wide as a player's column, or it would be read as theirs.
    slots = box._replace(w=min(box.w, len(sizes) * (_WIDTH + _GAP))).columns(len(sizes), _GAP)
    for index, (cards, slot) in enumerate(zip(sizes, slots, strict=True)):
        if index > now:
            scene.append(Shape(slot, None, 8, theme.edge, 2))
        else:
            scene.append(Shape(slot, theme.pill if index == now else theme.made, 8))
        if labelled:
            ink, weight = (theme.on_pill, BOLD) if index == now else (theme.soft, REGULAR)
            scene.append(tv_text(slot, str(cards or ""), SMALLEST, ink, weight))
    return scene
