"""The top of a page: the hand, how the bids stand, and what is wanted now."""

from ohhell_desktop.engine.game import Hand
from ohhell_desktop.text import play
from ohhell_desktop.text.formats import format_list
from ohhell_desktop.text.i18n import tr, trn
from ohhell_desktop.text.labels import kinds_of, trump_sentence
from ohhell_desktop.text.prompt import prompt, short_prompt
from ohhell_desktop.text.rules import goal
from ohhell_desktop.ui.drawing.faces import line_colour
from ohhell_desktop.ui.drawing.scene import Align, Box, Scene, Shape, Text, width_of, wrap
from ohhell_desktop.ui.drawing.suits import trump_sign
from ohhell_desktop.ui.drawing.theme import BOLD, REGULAR, SEMIBOLD

from .content import LINE, TvContent, tv_text

HEIGHT = 104
_GAP, _MOST_NAMED = 32, 5


def _two_lines(content: TvContent, box: Box, lines: tuple[str, str], right: bool = False) -> Scene:
    theme = content.theme
    boxes = box.inset(0, (box.h - 84) / 2).cut_top(42)
    align: Align = "right" if right else "left"
    ink, weight = (theme.ink, SEMIBOLD) if right else (theme.soft, REGULAR)
    return [
        tv_text(boxes[0], lines[0], 34, ink, weight, align),
        tv_text(boxes[1], lines[1], 34, theme.soft, REGULAR, align),
    ]


def _pill(box: Box, words: str, fill: str, ink: str, outline: str | None = None) -> Scene:
    """Draw words on a rounded ground: one large line where that fits, else two smaller ones."""
    inside = box.inset(24, 8)
    scene: Scene = [Shape(box, fill, 20, outline, 4)]
    if width_of(words, 40, BOLD) <= inside.w:
        return [*scene, tv_text(inside, words, 60, ink, BOLD, min_size=40, role="prompt")]
    lines = wrap(words, 34, BOLD, inside.w, 2)
    height = inside.h / len(lines)
    for line in lines:
        place, inside = inside.cut_top(height)
        scene.append(tv_text(place, line, 34, ink, BOLD, role="prompt"))
    return scene


def alert(content: TvContent, box: Box) -> Scene:
    """Draw a refusal, or that the tricks do not add up."""
    theme = content.theme
    words = prompt(content.question).alert
    if content.question.correcting:
        words = f"{_wanted(content)}. {words}"
    return _pill(box, words, theme.wrong, theme.red, theme.red)


def not_saved(content: TvContent, box: Box, size: float, align: Align) -> Text:
    """Draw the warning that the game is not being saved."""
    return tv_text(box, tr("Not saved!"), size, content.theme.red, BOLD, align)


def _count(hand: Hand, lost_tricks: int) -> tuple[str, str]:
    """The two lines that say how the bids, or the tricks, stand against the cards."""
    cards, tricks = hand.cards, hand.tricks
    if hand.counting:
        counted = trn("{tricks} of {n} trick", "{tricks} of {n} tricks", cards, tricks=tricks)
        return counted, tr("counted so far")
    if not hand.takes_bids:
        return tr("Nobody bids"), tr("Only the tricks count")
    if not hand.all_bid:
        so_far = play.sum_of_bids(hand)
        bids = trn("{bids} of {n} trick bid", "{bids} of {n} tricks bid", cards, bids=so_far)
        return bids, tr("so far")
    bids = trn("{bids} bid for {n} trick", "{bids} bid for {n} tricks", cards, bids=hand.bids)
    if hand.overbid > 0:
        return bids, tr("Someone will fall short")
    if 0 < -hand.overbid <= lost_tricks:
        return bids, trn("{n} trick is spare", "{n} tricks are spare", -hand.overbid)
    return bids, tr("Someone will take too many") if hand.overbid else tr("Everyone can make it")


def _wanted(content: TvContent) -> str:
    return short_prompt(content.question, content.short_name)


def _news(content: TvContent) -> str:
    """The sentence that takes the place of whose turn it is, if there is one."""
    question, words = content.question, prompt(content.question)
    if question.typing or (question.place is None and not question.picked):
        stop = "" if question.place is None else "."
        return f"{words.heading}{stop} {words.detail}"
    if (change := question.last_change) and not change.since and question.just_scored is None:
        return words.news if change.how == "corrected" else f"{words.news} {_wanted(content)}."
    if not question.picked and (tie := play.tie(content.sheet)):
        return f"{_wanted(content)}. {tie}"
    return "" if content.just_scored is None else _who_made_it(content, content.just_scored)


def _who_made_it(content: TvContent, index: int) -> str:
    game, hand = content.sheet.game, index + 1
    if not game.hands[index].takes_bids:
        return tr("Hand {hand} is scored", hand=hand)
    scores = content.sheet.rows[index].scores
    made = [content.short_name(p.id) for p in game.players if p.id in scores and scores[p.id].made]
    if not (count := len(made)):
        return tr("Hand {hand}: nobody made it", hand=hand)
    if count > _MOST_NAMED:
        return trn(
            "Hand {hand}: {n} player made it", "Hand {hand}: {n} players made it", count, hand=hand
        )
    facts = {"hand": hand, "names": format_list(made)}
    return trn("Hand {hand}: {names} made it", "Hand {hand}: {names} made it", count, **facts)


def title(content: TvContent, box: Box, words: str, aside: str) -> Scene:
    """Draw the top of a page that is about no one hand."""
    theme = content.theme
    left, right = box.cut_left(box.w * 0.6)
    scene: Scene = [tv_text(left, words, 80, theme.ink, BOLD, "left", min_size=44, role="title")]
    right = right.cut_left(_GAP)[1]
    if content.question.alert:
        return scene + alert(content, right)
    if content.unsaved:
        return [*scene, not_saved(content, right, 44, "right")]
    return [*scene, tv_text(right, aside, 36, theme.soft, REGULAR, "right")]


def _headline(content: TvContent, hand: Hand) -> tuple[str, int] | None:
    """What takes the place of the number of cards for a moment, and its size."""
    left, before, leaders = hand.cards - hand.tricks, content.before, content.sheet.leaders
    # After a miss with no count, nobody knows how many are left.
    known = left >= 0 and not any(entry.missed for entry in hand.entries)
    if content.question.alert or content.unsaved:
        return None
    if content.phase == "counting" and known and not _news(content):
        return trn("{n} trick left", "{n} tricks left", left), 120
    if before and len(leaders) == 1 and before.leaders != leaders:
        # Translators: is now ahead on points.
        return tr("{name} takes the lead", name=content.short_name(leaders[0].id)), 96
    return None


def _about(content: TvContent, index: int, box: Box, cards: bool) -> tuple[Scene, Box]:
    """Draw the hand's cards, trump, number and kind, and return the room that is left."""
    game, theme, scene = content.sheet.game, content.theme, Scene()
    hand = game.hands[index]
    if cards and hand.cards:
        words = play.cards(hand.cards)
        place, box = box.cut_left(min(380, width_of(words, 84, BOLD) + 2))
        scene.append(tv_text(place, words, 84, theme.ink, BOLD, "left", min_size=LINE))
    if hand.trump:
        sign, box = box.cut_left(18)[1].cut_left(84)
        scene.append(trump_sign(sign, hand.trump, 70 if hand.trump == "none" else 84, theme))
    target = goal(game.rules) if game.rules.end == "target" else ""
    number = " · ".join(filter(None, (play.hand_number(game, index), target)))
    about_it = trump_sentence(hand.trump) if hand.trump else play.deals(game, hand)
    lines = content.at_table(number), kinds_of(hand) or about_it
    widest = max(width_of(line, 34, SEMIBOLD) for line in lines)
    about, box = box.cut_left(_GAP)[1].cut_left(min(370, max(180, widest + 2)))
    first, second = _two_lines(content, about, lines)
    if content.unsaved:
        second = not_saved(content, second.box, 34, "left")
    elif kinds_of(hand):
        second = tv_text(second.box, kinds_of(hand), 38, theme.amber, BOLD, "left")
    return [*scene, first, second], box


def _turn(content: TvContent, hand: Hand) -> tuple[str, int | None]:
    """Whose turn it is, or who leads while the cards are played; and that player."""
    leader, cell = content.sheet.game.leader(hand), content.question.cell
    playing = content.phase in ("dealing", "playing") and hand.all_bid
    if playing and leader and not content.question.tens:
        return tr("{name} leads", name=content.short_name(leader.id)), leader.id
    return _wanted(content), cell.player if cell else None


def header(content: TvContent, box: Box) -> Scene:
    """Draw the top of a page about the hand in play."""
    sheet, theme, index = content.sheet, content.theme, content.question.hand
    if index is None:
        return title(
            content, box, prompt(content.question).heading, content.at_table(tr("Game over"))
        )
    hand, scene = sheet.game.hands[index], Scene()
    if headline := _headline(content, hand):
        words, size = headline
        place, box = box.cut_left(min(box.w * 0.48, width_of(words, size, BOLD) + 2))
        scene.append(tv_text(place, words, size, theme.ink, BOLD, "left", role="headline"))
    if not headline or content.phase == "counting":
        shown = content.just_scored if content.phase == "scored" else None
        about, box = _about(content, index if shown is None else shown, box, cards=not headline)
        scene += about
    box = box.cut_left(_GAP)[1]
    if content.question.alert:
        return scene + alert(content, box)
    if news := _news(content):
        return scene + _pill(box, news, theme.pill, theme.on_pill)
    wanted, who = _turn(content, hand)
    width = min(box.w - (0 if headline else 380), max(380, width_of(wanted, 60, BOLD) + 64))
    count, place = box.cut_left(box.w - width)
    if not headline and hand.cards:
        lines = _count(hand, sheet.game.rules.lost_tricks)
        scene += _two_lines(content, count._replace(w=count.w - 24), lines, right=True)
    if who is None:
        return scene + _pill(place, wanted, theme.pill, theme.on_pill)
    face, cell = content.faces[who], content.question.cell
    if cell and cell.part == "tricks" and wanted == _wanted(content):
        # Hollow for tricks and filled for a bid, so that the two differ from across the room.
        return scene + _pill(place, wanted, theme.desk, theme.ink, line_colour(face, theme))
    return scene + _pill(place, wanted, face.colour, face.ink, line_colour(face, theme))
