"""What the phones' pages have in common."""

from collections.abc import Iterable

from ohhell_desktop.engine.game import Cell, Part, Player
from ohhell_desktop.engine.limits import MAX_HANDS, MAX_PLAYERS
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.remote.taps import Tap
from ohhell_desktop.scorekeeping.question import Question
from ohhell_desktop.stats.money import Payment, game_payments
from ohhell_desktop.text import phones, play
from ohhell_desktop.text.formats import format_number, format_ordinal
from ohhell_desktop.text.i18n import cache_per_language, tr
from ohhell_desktop.text.labels import kinds_of
from ohhell_desktop.text.money import format_money, pays
from ohhell_desktop.text.sheet import PlayerCells, sheet_row

from .tree import Child, Graphics, Node, button, classes, div, element, span, toggle_button


def phone(parts: Iterable[Child], *, saved: bool) -> Node:
    """Wrap the parts of a page, under a warning if the game is not being saved."""
    warning = None if saved else div("alarm", phones.not_saved())
    return div("phone", element("div", "", warning, role="alert"), *parts)


def middle(style: str, *children: Child) -> Node:
    """The part that scrolls, which keys must be able to reach."""
    return element("main", style, *children, tabindex="0")


def turn(heading: str, *more: Child) -> Node:
    """The heading that says whose turn it is. A screen reader says it whenever it changes."""
    return element("div", "", element("h2", "", heading), *more, role="status")


def title(question: Question, graphics: Graphics, *, with_trump: bool = True) -> Node:
    """A page's title, which is the number of cards and the trump."""
    if question.hand is None:
        return element("h1", "", tr("Game over"))
    hand = question.sheet.game.hands[question.hand]
    sign = graphics.suit(hand.trump) if hand.trump and with_trump else None
    return element("h1", "", span("", play.cards(hand.cards) if hand.cards else ""), sign)


def header(question: Question, *first_line: Child) -> Node:
    """The top of a page: its title, any buttons, and a line about the hand."""
    game, lines = question.sheet.game, []
    if question.hand is not None:
        hand = game.hands[question.hand]
        role = play.leads(game, hand) if hand.all_bid else play.deals(game, hand)
        lines = [span("", play.hand_number(game, question.hand)), span("", role)]
        lines.append(span("kind", kinds_of(hand)))
    return element("header", "", *first_line, div("about", *lines))


def sheet_toggle() -> Node:
    """The button that opens and closes the whole sheet."""
    # Translators: a small button on a phone, which opens the score sheet. One short word.
    sheet = tr("Sheet")
    return toggle_button("small", "sheet", span("closed", sheet), span("opened", phones.back()))


def leave_button() -> Node:
    """The button that asks whether to give up a seat."""
    return div("answers unless-leave", toggle_button("", "leave", phones.just_watch()))


def leaving(name: str) -> Node:
    """The question before a seat is given up. Back is where the button that asked it was."""
    # Translators: the score keeper must let the phone in again afterwards.
    asked = element("h2", "", tr("Stop bidding as {name}?", name=name))
    leave = button("", Tap("leave"), phones.just_watch(), data_open="leave")
    back = toggle_button("first", "leave", phones.back())
    return div("pad if-leave", asked, div("answers", leave), div("answers", back))


def number_buttons(question: Question, chosen: int | None, most: int) -> Node:
    """A button for each number, and a gap for the rest up to `most`, so that none ever moves."""
    struck = question.struck
    keys = [
        button(
            classes("key", struck=number in struck, chosen=number == chosen),
            Tap("number", number=number),
            str(number),
            title=tr("Forbidden by the rules") if number in struck else "",
        )
        for number in question.numbers
    ]
    gaps = [div("")] * (most + 1 - len(keys))
    return div(classes("keys", six=10 <= most < 18, eight=most >= 18), *keys, *gaps)


def standings(sheet: Scoresheet, graphics: Graphics) -> Node:
    """The players best first, and then who pays whom."""
    names = graphics.names(sheet.game, 17, 160)

    def line(player: Player, rank: int, total: int) -> Node:
        about = play.lives(sheet, player.id), phones.part_in_hand(sheet, player)
        name, below = span("name", names[player.id]), span("soft", " · ".join(filter(None, about)))
        return element(
            "div",
            classes("seat", leads=sheet.leads(player.id)),
            element("span", "rank", format_ordinal(rank) if sheet.scored_hands else ""),
            graphics.face(sheet.game, player),
            div("who", name, below),
            span("figure total", format_number(total)),
            data_reveal="winner" if sheet.winners[:1] == (player,) else "",
        )

    lines = (line(each.player, each.rank, each.total) for each in sheet.standings)
    return div("seats", *lines, *map(payment, game_payments(sheet)))


def payment(due: Payment[str]) -> Node:
    payer, payee, cents = due
    return div("payment", span("", pays(payer, payee)), span("figure", format_money(cents)))


# Few cells change with a key, and a long game has thousands.
@cache_per_language(2 * MAX_HANDS * MAX_PLAYERS)
def _sheet_cell(cells: PlayerCells, name: str, pick: Cell | None) -> Node:
    """One player's result and total in one hand. With `pick`, it is a button that picks that."""
    shown: list[Child] = [span("soft", cells.brief), span("sum", cells.total.text)]
    if pick:
        # Translators: a screen reader's name for a cell of the sheet. {hand} is a number.
        label = tr("{name}, hand {hand}", name=name, hand=pick.hand + 1)
        said = ", ".join(filter(None, (cells.brief, cells.total.text)))
        tap = Tap("pick", cell=pick)
        shown = [button("", tap, *shown, data_open="sheet", aria_label=label, title=said)]
    return element("td", "made" if cells.total.state == "made" else "", *shown)


def _sheet_line(sheet: Scoresheet, index: int, graphics: Graphics, *, picks: bool) -> Node:
    row, hand, now = sheet_row(sheet, index), sheet.game.hands[index], index == sheet.hand
    part: Part = "tricks" if hand.all_bid or hand.as_written else "bid"
    pickable = {entry.player for entry in hand.entries} if picks and (now or hand.started) else ()
    cells = [
        _sheet_cell(
            row.players[p.id], p.name, Cell(index, p.id, part) if p.id in pickable else None
        )
        for p in sheet.game.players
    ]
    mark = span("mark wrong" if row.mark.warning else "mark", row.mark.text) if row.mark else None
    number, sign = span("number", str(index + 1)), hand.trump and graphics.suit(hand.trump)
    heading = element("th", "", number, row.cards.text, sign, mark)
    return element("tr", "now" if now else "", heading, *cells)


def whole_sheet(sheet: Scoresheet, graphics: Graphics, *, picks: bool = False) -> Node:
    """The scoresheet as a table. With `picks`, a tap on a number picks it for correction."""
    players = sheet.game.players
    short = graphics.names(sheet.game, 14, 76)
    lines = (_sheet_line(sheet, index, graphics, picks=picks) for index in range(len(sheet.rows)))
    names = (
        element("th", "", graphics.face(sheet.game, player), span("name", short[player.id]))
        for player in players
    )
    corner = element("th", "", span("number", tr("Hand")), tr("Cards"))
    totals = (element("td", "sum", format_number(sheet.totals[player.id])) for player in players)
    table = element(
        "table",
        "",
        element("thead", "", element("tr", "", corner, *names)),
        element("tbody", "", *lines),
        element("tfoot", "", element("tr", "", element("th", "", tr("Total")), *totals)),
    )
    return div("sheet", table)
