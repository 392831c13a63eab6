"""The keeper's page: the hand's players above, and every answer under one thumb."""

from ohhell_desktop.engine.game import Cell
from ohhell_desktop.remote.access import Access, SeatRequest
from ohhell_desktop.remote.taps import Tap
from ohhell_desktop.scorekeeping.question import DECISIONS, Offer, PresetPoints, Question
from ohhell_desktop.scorekeeping.selection import can_pick
from ohhell_desktop.text import phones, play
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.labels import trump_name
from ohhell_desktop.text.prompt import bonus_caption, offer_name, prompt, trump_prompt

from . import parts
from .tree import Child, Graphics, Node, button, classes, div, element, span, toggle_button

_FIRST = Offer.MADE, Offer.TAKE_TYPED, Offer.NOBODY_WON
_RESULTS = Offer.MADE, Offer.MISSED


def _tap_name(answer: Offer | PresetPoints) -> str:
    return answer.name if isinstance(answer, Offer) else " ".join(map(str, answer))


def answers_on_offer(question: Question) -> dict[str, Offer | PresetPoints]:
    """The answers that the page has buttons for, by the name that a tap gives each."""
    answers: list[Offer | PresetPoints] = [*question.presets, *question.offers]
    # A tap on the next name does what passing does.
    return {_tap_name(each): each for each in answers if each is not Offer.PASS}


def view(question: Question, graphics: Graphics, access: Access, *, alone: bool) -> list[Child]:
    """Build the keeper's page. Only a table that plays `alone` starts games and turns the TV.

    Entries are made at its foot. What settles a hand or leaves the game is at its head, where a
    tap too many cannot reach it.
    """
    over = question.hand is None
    seats = parts.standings(question.sheet, graphics) if over else _seats(question, graphics)
    leave = button("small first", Tap("again"), tr("Play again")) if over and alone else None
    decisions = {each: _answer(question, each) for each in _decisions(question)}
    bonuses = _bonuses(question, graphics)
    # After the last hand a bonus can make or break a tie, and its buttons must not move with that.
    above, below = (bonuses, None) if over or question.sheet.tied else (None, bonuses)
    if above:
        # Under the bonuses, it would stand where they stood while the tricks were counted.
        leave = decisions.pop(Offer.SHARE_THE_WIN, leave)
    # Translators: a button that turns the TV to its next page, such as the chart.
    page = button("", Tap("page"), tr("Next TV page")) if alone else None
    tools = button("", Tap("redo"), tr("Redo")), page
    hint = element("p", "", tr("Tap a number to correct it."))
    return [
        parts.header(question, _title(question, graphics), leave, parts.sheet_toggle()),
        div(
            "",
            _request(question, access),
            _suits(question, graphics),
            div("head unless-sheet", above, div("answers snug", *decisions.values())),
        ),
        parts.middle("unless-sheet", seats),
        div(
            classes("pad unless-sheet", crowded=bonuses),
            div("unless-repairs", below),
            *_asked(question),
        ),
        _thumb(question),
        parts.middle("if-sheet", parts.whole_sheet(question.sheet, graphics, picks=True)),
        div("pad if-sheet", hint, div("answers", *tools)),
    ]


def _decisions(question: Question) -> list[Offer]:
    """The answers for the head of the page. With no numbers below, the rest slide to their room."""
    drastic = DECISIONS if question.numbers else (*DECISIONS, Offer.RETYPE)
    return [each for each in question.offers if each in drastic]


def _answer(question: Question, answer: Offer | PresetPoints) -> Node:
    style, tap = "first" if answer in _FIRST else "", Tap("answer", name=_tap_name(answer))
    return button(style, tap, offer_name(question, answer))


def _title(question: Question, graphics: Graphics) -> Node:
    """The title, in which the trump is a button if the keeper may choose it."""
    if question.hand is None or not question.trumps:
        return parts.title(question, graphics)
    suit = question.sheet.game.hands[question.hand].trump
    face, named = (graphics.suit(suit), trump_name(suit)) if suit else (tr("Trump"), "")
    trump = toggle_button("small", "suits", face, aria_label=tr("Trump"), title=named)
    return div("title", parts.title(question, graphics, with_trump=False), trump)


def _suits(question: Question, graphics: Graphics) -> Node | None:
    if question.hand is None or not question.trumps:
        return None
    hand = question.sheet.game.hands[question.hand]
    # A second tap takes back a suit that was entered by mistake.
    keys = (
        button(
            "chosen" if suit == hand.trump else "",
            Tap("trump", trump=None if suit == hand.trump else suit),
            graphics.suit(suit),
            aria_pressed=str(suit == hand.trump).lower(),
            data_open="suits",
        )
        for suit in question.trumps
    )
    about = element("p", "", trump_prompt(question.sheet.game, hand))
    return div("suits if-suits", about, div("answers", *keys))


def requests(question: Question | None, access: Access) -> list[SeatRequest]:
    """The requests for a seat at this keeper's table."""
    names = [player.name for player in question.sheet.game.present] if question else []
    return [each for each in access.asking if each.name in names]


def _request(question: Question, access: Access) -> Node | None:
    if not (asking := next(iter(requests(question, access)), None)):
        return None
    taken = asking.name in access.pairing.seats
    return div(
        classes("request", taken=taken),
        element("p", "", phones.asks(asking.name, asking.address, taken=taken)),
        button("small" if taken else "small first", Tap("allow", name=asking.id), phones.allow()),
        button("small", Tap("refuse", name=asking.id), phones.refuse()),
    )


def _seats(question: Question, graphics: Graphics) -> Node:
    sheet, cells = question.sheet, question.players
    # The buttons for listed bonuses take the room of two rows.
    two_columns = len(cells) > (2 if sheet.game.rules.scoring.bonuses else 4)
    names = graphics.names(sheet.game, *((15, 88) if two_columns else (17, 210)))

    def seat(cell: Cell) -> Node:
        player = sheet.game.player(cell.player)
        entry = sheet.game.hands[cell.hand].entry(cell.player)
        assert entry is not None
        wanted, counting = cell == question.cell, cell.part == "tricks"
        bid = play.bid_of(entry)
        figure = ("✓ " if entry.made else "") + play.result_of(entry) if counting else bid
        about = [phones.bid_of(bid) if counting and bid else "", *play.extras(entry)]
        if not (two_columns and any(about)):
            about.insert(0, phones.points(sheet.totals[player.id]))
        below = span("soft", " · ".join(filter(None, about)))
        return button(
            classes("seat", wanted=wanted, made=counting and entry.made),
            Tap("pick", cell=cell),
            graphics.face(sheet.game, player),
            div("who", span("name", names[player.id]), below),
            span("figure", figure or ("?" if wanted else "")),
            aria_current="true" if wanted else "",
            data_reveal=" ".join(map(str, cell)) if wanted else "",
        )

    return div(classes("seats", some=two_columns), *map(seat, cells))


def _other_number(question: Question) -> Node | None:
    """The button that goes from a player's tricks to their bid, or back."""
    cell = question.cell
    if cell is None or question.typing or not question.picked:
        return None
    other = cell._replace(part="bid" if cell.part == "tricks" else "tricks")
    # Translators: a button, to correct a player's bid and not their tricks.
    bid = tr("The bid instead")
    # Translators: a button, to correct a player's tricks and not their bid.
    name = bid if other.part == "bid" else tr("The tricks instead")
    return button("", Tap("pick", cell=other), name) if can_pick(question.sheet, other) else None


def _bonuses(question: Question, graphics: Graphics) -> Node | None:
    """The bonuses, in a box of their own, since they are not for the player who is asked."""
    game, cell = question.sheet.game, question.bonus_cell
    # While the tricks do not add up, the names need the room.
    checking = question.sheet.miscounted and not question.picked
    if not cell or checking or not (caption := bonus_caption(question)):
        return None
    whose = element("p", "", graphics.face(game, game.player(cell.player)), caption, role="status")
    buttons = (_answer(question, each) for each in question.points_answers("bonus"))
    return div("bonuses", whose, div("listed", *buttons))


def _asked(question: Question) -> list[Child]:
    """What is asked, and the answers that have no place of their own."""
    said = prompt(question, touch=True)
    placed = *_RESULTS, *_decisions(question), *question.points_answers("bonus"), *question.repairs
    rest = [_answer(question, a) for a in answers_on_offer(question).values() if a not in placed]
    repairs = [_answer(question, each) for each in question.repairs]
    more = toggle_button("", "repairs", tr("Other ways to mend it")) if repairs else None
    back = toggle_button("", "repairs", phones.back())
    detail = element("p", classes(typed=question.typing), said.detail)
    return [
        parts.turn(said.heading, detail, element("p", "news", said.news)),
        element("p", "alarm", said.alert, role="alert"),
        div("unless-repairs", div("answers snug", _other_number(question), *rest, more)),
        div("if-repairs", div("answers", *repairs, back)) if repairs else None,
    ]


def _thumb(question: Question) -> Node:
    """The numbers, the results and Undo, which keep their places for the whole game."""
    game = question.sheet.game
    chosen = game.number(question.cell) if question.cell and not question.typing else None
    most = max(hand.cards or 9 for hand in game.hands)
    keys = parts.number_buttons(question, chosen, most) if question.numbers else None
    results = (
        _answer(question, each) if each in question.offers else div("idle")
        for each in question.results
        if each in _RESULTS
    )
    undo = button("undo", Tap("undo"), tr("Undo"))
    return div("thumb unless-sheet", keys, div("results", *results, undo))
