"""The keeper's page: the hand's players above, and every answer under one thumb."""

from ohhell_desktop.engine.game import Cell
from ohhell_desktop.remote.access import SeatRequest
from ohhell_desktop.remote.taps import Tap
from ohhell_desktop.scorekeeping.question import Offer, PresetPoints, Question
from ohhell_desktop.scorekeeping.selection import can_pick
from ohhell_desktop.text import phones, play
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.names import trump_name
from ohhell_desktop.text.prompt import offer_name, prompt, trump_prompt

from . import parts
from .tree import Child, Graphics, Node, button, classes, div, element, span, toggle_button

_FIRST = Offer.MADE, Offer.TAKE_TYPED, Offer.NOBODY_WON


def answers_on_offer(question: Question) -> dict[str, Offer | PresetPoints]:
    """The answers that the page has buttons for, by the name that a tap gives each."""
    # A tap on the next name does what passing does.
    offers = (each for each in question.offers if each is not Offer.PASS)
    named: dict[str, Offer | PresetPoints] = {each.name: each for each in offers}
    return named | {" ".join(map(str, each)): each for each in question.presets}


def view(question: Question, graphics: Graphics, asking: list[SeatRequest]) -> list[Child]:
    """Build the keeper's page."""
    over = question.hand is None
    seats = parts.standings(question.sheet, graphics) if over else _seats(question, graphics)
    # Translators: a button that turns the TV to its next page, such as the chart.
    page = button("", Tap("page"), tr("Next TV page"))
    tools = button("", Tap("redo"), tr("Redo")), page
    hint = element("p", "", tr("Tap a number to correct it."))
    return [
        parts.header(question, _title(question, graphics), parts.sheet_toggle()),
        div("", *map(_request, asking[:1]), _suits(question, graphics)),
        parts.middle("unless-sheet", seats),
        _pad(question),
        parts.middle("if-sheet", parts.whole_sheet(question.sheet, graphics, picks=True)),
        div("pad if-sheet", hint, div("answers", *tools)),
    ]


def _title(question: Question, graphics: Graphics) -> Node:
    title = parts.hand_title(question, graphics)
    if question.hand is None or not question.trumps:
        return element("h1", "", *title)
    suit = question.sheet.game.hands[question.hand].trump
    face, named = (title.pop(), trump_name(suit)) if suit else (tr("Trump"), "")
    trump = toggle_button("small", "suits", face, aria_label=tr("Trump"), title=named)
    return div("title", element("h1", "", *title), trump)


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


def _request(asking: SeatRequest) -> Node:
    return div(
        "request",
        element("p", "", phones.asks(asking.name, asking.address)),
        button("small first", Tap("allow", name=asking.id), phones.allow()),
        button("small", Tap("refuse", name=asking.id), phones.refuse()),
    )


def _seats(question: Question, graphics: Graphics) -> Node:
    sheet, cells = question.sheet, question.players

    def seat(cell: Cell) -> Node:
        player, entry = (
            sheet.game.player(cell.player),
            sheet.rows[cell.hand].hand.entry(cell.player),
        )
        assert entry is not None
        wanted, counting = cell == question.cell, cell.part == "tricks"
        bid = play.bid_of(entry)
        figure = ("✓ " if entry.made else "") + play.result_of(entry) if counting else bid
        about = [phones.points(sheet.totals[player.id]), *play.extras(entry)]
        if counting and bid:
            about.append(phones.bid_of(bid))
        return button(
            classes("seat", wanted=wanted, made=counting and entry.made),
            Tap("pick", cell=cell),
            graphics.face(sheet.game, player),
            div("who", span("name", player.name), span("soft", " · ".join(about))),
            span("figure", figure or ("?" if wanted else "")),
            aria_current="true" if wanted else "",
        )

    return div(classes("seats", some=len(cells) > 5, many=len(cells) > 7), *map(seat, cells))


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


def _pad(question: Question) -> Node:
    said, game = prompt(question, touch=True), question.sheet.game
    answers: list[Child] = [
        button(
            "first" if each in _FIRST else "", Tap("answer", name=name), offer_name(question, each)
        )
        for name, each in answers_on_offer(question).items()
    ]
    answers.append(_other_number(question))
    if question.hand is None:
        answers.append(button("first", Tap("again"), tr("Play again")))
    chosen = game.number(question.cell) if question.cell and not question.typing else None
    # The numbers come last, so that nothing that comes and goes can move them.
    return div(
        "pad unless-sheet",
        parts.turn(said.heading, element("p", "", said.detail), element("p", "news", said.news)),
        element("p", "alarm", said.alert, role="alert"),
        div("answers", *answers),
        parts.number_buttons(question, chosen, button("key undo", Tap("undo"), tr("Undo"))),
    )
