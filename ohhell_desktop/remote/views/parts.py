"""What the phones' pages have in common."""

from collections.abc import Iterable

from ...engine.game import Cell, Hand, Player
from ...engine.limits import MAX_HANDS
from ...engine.scoresheet import Score, Scoresheet
from ...scorekeeping.question import Question
from ...stats.payments import Payment, game_payments
from ...text import phones, play
from ...text.money import amount, pays
from ...text.names import kinds_of
from ...text.translate import cached_words, minus, ordinal, tr
from ..taps import Tap
from .tree import Child, Look, Node, box, button, element, opener, words


def phone(parts: Iterable[Child], *, saved: bool) -> Node:
    warning = None if saved else box("alarm", phones.not_saved())
    return box("phone", element("div", "", warning, role="alert"), *parts)


def middle(style: str, *children: Child) -> Node:
    """The part that scrolls, which keys must be able to reach."""
    return element("main", style, *children, tabindex="0")


def turn(heading: str, *more: Child) -> Node:
    """A screen reader says it whenever it changes."""
    return element("div", "", element("h2", "", heading), *more, role="status")


def hand_title(asked: Question, look: Look) -> list[Child]:
    if asked.hand is None:
        return [tr("Game over")]
    hand = asked.sheet.game.hands[asked.hand]
    sign = hand.trump and look.suit(hand.trump)
    return [words("", play.cards(hand.cards) * bool(hand.cards)), sign]


def header(asked: Question, title: Node, *more: Child) -> Node:
    game, lines = asked.sheet.game, []
    if asked.hand is not None:
        hand = game.hands[asked.hand]
        role = play.leads(game, hand) if hand.all_bid else play.deals(game, hand)
        lines = [words("", play.hand_number(game, asked.hand)), words("", role)]
        lines.append(words("kind", kinds_of(hand)))
    return element("header", "", title, *more, box("about", *lines))


def sheet_opener() -> Node:
    # Translators: a small button on a phone, which opens the score sheet. One short word.
    sheet = tr("Sheet")
    return opener("small", "sheet", words("closed", sheet), words("opened", phones.back()))


def number_buttons(asked: Question, chosen: int | None, undo: Node | None = None) -> Node:
    """With `undo` there are always five columns, so that it never moves."""
    struck = asked.struck
    keys = [
        button(
            "key" + " struck" * (number in struck) + " chosen" * (number == chosen),
            Tap("number", number=number),
            str(number),
            title=tr("Forbidden by the rules") * (number in struck),
        )
        for number in asked.numbers
    ]
    columns = " five" if undo or len(keys) > 8 else " four" * (len(keys) > 6)
    return box("keys" + columns, *keys, undo)


def standings(sheet: Scoresheet, look: Look) -> Node:
    def line(player: Player, rank: int, total: int) -> Node:
        entry = None if sheet.hand is None else sheet.game.hands[sheet.hand].entry(player.id)
        return box(
            "seat" + " leads" * sheet.leads(player.id),
            element("span", "rank", ordinal(rank) * bool(sheet.scored_hands)),
            look.face(sheet.game, player),
            box("who", words("name", player.name), words("soft", play.lives(sheet, player.id))),
            words("soft", phones.bid_and_result(entry) if entry else ""),
            words("figure total", minus(total)),
        )

    lines = (line(each.player, each.rank, each.total) for each in sheet.standings)
    return box("seats", *lines, *map(_payment, game_payments(sheet)))


def _payment(payment: Payment[str]) -> Node:
    payer, payee, cents = payment
    return box("payment", words("", pays(payer, payee)), words("figure", amount(cents)))


# Few lines change with a key, and a long game has thousands of cells.
@cached_words(6 * MAX_HANDS)
def _line(
    index: int,
    hand: Hand,
    scores: tuple[tuple[Player, Score | None], ...],
    now: bool,
    picks: bool,
    look: Look,
) -> Node:
    def cell(player: Player, score: Score | None) -> Node:
        entry = hand.entry(player.id)
        figures, total = play.figures(entry) if entry else "–", minus(score.total) if score else ""
        shown: list[Child] = [words("soft", figures), words("sum", total)]
        if picks and entry and (now or hand.started):
            place = Cell(index, player.id, "tricks" if hand.all_bid or hand.as_written else "bid")
            # Translators: a screen reader's name for a cell of the sheet. {hand} is a number.
            name = tr("{name}, hand {hand}", name=player.name, hand=index + 1)
            about = {"aria_label": name, "title": ", ".join(filter(None, (figures, total)))}
            shown = [button("", Tap("pick", cell=place), *shown, data_open="sheet", **about)]
        return element("td", "made" * bool(score and score.made), *shown)

    cards = element("th", "", str(hand.cards or ""), hand.trump and look.suit(hand.trump))
    return element("tr", "now" * now, cards, *(cell(*each) for each in scores))


def whole_sheet(sheet: Scoresheet, look: Look, *, picks: bool = False) -> Node:
    """With `picks`, a tap on a number picks it for correction."""
    players = sheet.game.players

    def line(index: int) -> Node:
        row = sheet.rows[index]
        scores = tuple((player, row.scores.get(player.id)) for player in players)
        return _line(index, row.hand, scores, index == sheet.hand, picks, look)

    names = (element("th", "", words("name", player.name)) for player in players)
    totals = (element("td", "sum", minus(sheet.totals[player.id])) for player in players)
    table = element(
        "table",
        "",
        element("thead", "", element("tr", "", element("th", "", tr("Cards")), *names)),
        element("tbody", "", *map(line, range(len(sheet.rows)))),
        element("tfoot", "", element("tr", "", element("th", "", tr("Total")), *totals)),
    )
    return element("div", "sheet", table, tabindex="" if picks else "0")
