"""The keeper's page: the hand's players above, and every answer under one thumb."""

from ...engine.game import Cell
from ...scorekeeping.picking import can_pick
from ...scorekeeping.question import Offer, Question, Usual
from ...text import phones, play
from ...text.names import trump_name
from ...text.prompt import offer_name, trump_prompt
from ...text.translate import tr
from ..admission import Asking
from ..taps import Tap
from . import parts
from .tree import Child, Look, Node, box, button, element, opener, words

_FIRST = Offer.MADE, Offer.TAKE_TYPED, Offer.NOBODY_WON


def answers_on_offer(asked: Question) -> dict[str, Offer | Usual]:
    """By the name that a tap gives each."""
    # A tap on the next name does what passing does.
    offers = (each for each in asked.offers if each is not Offer.PASS)
    named: dict[str, Offer | Usual] = {each.name: each for each in offers}
    return named | {" ".join(map(str, each)): each for each in asked.usual}


def view(asked: Question, look: Look, asking: list[Asking]) -> list[Child]:
    over = asked.hand is None
    seats = parts.standings(asked.sheet, look) if over else _seats(asked, look)
    # Translators: a button that turns the TV to its next page, such as the chart.
    page = button("", Tap("page"), tr("Next TV page"))
    tools = button("", Tap("redo"), tr("Redo")), page
    hint = element("p", "", tr("Tap a number to correct it."))
    return [
        parts.header(asked, _title(asked, look), parts.sheet_opener()),
        box("", *map(_request, asking[:1]), _suits(asked, look)),
        parts.middle("unless-sheet", seats),
        _pad(asked),
        parts.middle("if-sheet", parts.whole_sheet(asked.sheet, look, picks=True)),
        box("pad if-sheet", hint, box("answers", *tools)),
    ]


def _title(asked: Question, look: Look) -> Node:
    title = parts.hand_title(asked, look)
    if asked.hand is None or not asked.trumps:
        return element("h1", "", *title)
    suit = asked.sheet.game.hands[asked.hand].trump
    face, named = (title.pop(), trump_name(suit)) if suit else (tr("Trump"), "")
    trump = opener("small", "suits", face, aria_label=tr("Trump"), title=named)
    return box("title", element("h1", "", *title), trump)


def _suits(asked: Question, look: Look) -> Node | None:
    if asked.hand is None or not asked.trumps:
        return None
    hand = asked.sheet.game.hands[asked.hand]
    # A second tap takes back a suit that was entered by mistake.
    keys = (
        button(
            "chosen" * (suit == hand.trump),
            Tap("trump", trump=None if suit == hand.trump else suit),
            look.suit(suit),
            aria_pressed=str(suit == hand.trump).lower(),
            data_open="suits",
        )
        for suit in asked.trumps
    )
    about = element("p", "", trump_prompt(asked.sheet.game, hand))
    return box("suits if-suits", about, box("answers", *keys))


def _request(asking: Asking) -> Node:
    return box(
        "request",
        element("p", "", phones.asks(asking.name, asking.address)),
        button("small first", Tap("allow", name=asking.id), phones.allow()),
        button("small", Tap("refuse", name=asking.id), phones.refuse()),
    )


def _seats(asked: Question, look: Look) -> Node:
    sheet, cells = asked.sheet, asked.players

    def seat(cell: Cell) -> Node:
        player, entry = (
            sheet.game.player(cell.player),
            sheet.rows[cell.hand].hand.entry(cell.player),
        )
        assert entry is not None
        wanted, counting = cell == asked.cell, cell.part == "tricks"
        bid = "" if entry.bid is None else str(entry.bid)
        figure = "✓ " * bool(entry.made) + play.result_of(entry) if counting else bid
        about = [phones.points(sheet.totals[player.id]), *play.extras(entry)]
        about += [phones.bid_of(bid)] * bool(counting and bid)
        return button(
            "seat" + " wanted" * wanted + " made" * bool(counting and entry.made),
            Tap("pick", cell=cell),
            look.face(sheet.game, player),
            box("who", words("name", player.name), words("soft", " · ".join(about))),
            words("figure", figure or "?" * wanted),
            aria_current="true" * wanted,
        )

    return box("seats" + " some" * (len(cells) > 5) + " many" * (len(cells) > 7), *map(seat, cells))


def _other_number(asked: Question) -> Node | None:
    """The way from a player's tricks to their bid, and back."""
    cell = asked.cell
    if cell is None or asked.typing or not asked.picked:
        return None
    other = cell._replace(part="bid" if cell.part == "tricks" else "tricks")
    # Translators: a button, to correct a player's bid and not their tricks.
    bid = tr("The bid instead")
    # Translators: a button, to correct a player's tricks and not their bid.
    name = bid if other.part == "bid" else tr("The tricks instead")
    return button("", Tap("pick", cell=other), name) if can_pick(asked.sheet, other) else None


def _pad(asked: Question) -> Node:
    said, game = phones.keepers_prompt(asked), asked.sheet.game
    answers: list[Child] = [
        button("first" * (each in _FIRST), Tap("answer", name=name), offer_name(asked, each))
        for name, each in answers_on_offer(asked).items()
    ]
    answers.append(_other_number(asked))
    if asked.hand is None:
        answers.append(button("first", Tap("again"), tr("Play again")))
    chosen = game.number(asked.cell) if asked.cell and not asked.typing else None
    # The numbers come last, so that nothing that comes and goes can move them.
    return box(
        "pad unless-sheet",
        parts.turn(said.heading, element("p", "", said.detail), element("p", "news", said.news)),
        element("p", "alarm", said.alert, role="alert"),
        box("answers", *answers),
        parts.number_buttons(asked, chosen, button("key undo", Tap("undo"), tr("Undo"))),
    )
