"""Words for the game in play."""

from ohhell_desktop.engine.game import Cell, Entry, Game, Hand, Part
from ohhell_desktop.engine.scoresheet import Scoresheet

from .formats import format_list, format_number, format_ordinal, format_signed
from .i18n import bidi_isolate, tr, trn
from .labels import kinds_of, trump_sentence

HIDDEN_MARK = "•"


def cards(count: int) -> str:
    return trn("{n} card", "{n} cards", count)


def hand_number(game: Game, index: int) -> str:
    if game.hands[index].extra:
        # Translators: a hand is one deal, played and scored. An extra one breaks a tie.
        return tr("Hand {hand} (extra)", hand=index + 1)
    if game.rules.end != "ladder":
        return tr("Hand {hand}", hand=index + 1)
    return tr("Hand {hand} of {hands}", hand=index + 1, hands=len(game.hands))


def deals(game: Game, hand: Hand) -> str:
    # Translators: deals the cards. Short, for the TV.
    return tr("{name} deals", name=dealer.name) if (dealer := game.dealer(hand)) else ""


def leads(game: Game, hand: Hand) -> str:
    if leader := game.leader(hand):
        # Translators: plays the first card; not "is ahead". Short, for the TV.
        return tr("{name} leads", name=leader.name)
    # Translators: plays the first card. Any gender.
    return "" if hand.dealer is None else tr("The highest bidder leads")


def lives(sheet: Scoresheet, player: int) -> str:
    """How many lives a player has left, in words. It is empty in a game without lives."""
    if (left := sheet.lives_left(player)) is None:
        return ""
    # Translators: a player of any gender has no lives left. Narrow.
    return tr("out") if player in sheet.out else trn("{n} life", "{n} lives", left)


def result_of(entry: Entry) -> str:
    """The tricks, or a cross for a miss with no count."""
    return "×" if entry.missed else "" if entry.tricks is None else str(entry.tricks)


def bid_of(entry: Entry) -> str:
    """The bid, or a dot for one that is hidden."""
    return HIDDEN_MARK if entry.bid_hidden else "" if entry.bid is None else str(entry.bid)


def number_of(entry: Entry, part: Part) -> str:
    return bid_of(entry) if part == "bid" else result_of(entry)


def sum_of_bids(hand: Hand) -> str:
    """The sum of a hand's bids, or a question mark while some are hidden."""
    return "?" if hand.has_hidden_bids else str(hand.bids)


def star(entry: Entry) -> str:
    """The mark of an entry that has more to it than a bid and tricks."""
    return "*" if entry.adjustment or entry.note or entry.bonus or entry.wager else ""


def bid_and_tricks(entry: Entry) -> str:
    """A bid and its result in a few signs: `2`, `✓ 2`, or `2→1`."""
    bid, result = bid_of(entry), result_of(entry)
    if entry.points is not None and not bid and not result:
        shown = format_number(entry.points)
    elif bid and result:
        shown = f"✓ {bid}" if entry.made else f"{bid}→{result}"
    else:
        shown = bid or result
    return shown + star(entry)


def extras(entry: Entry) -> list[str]:
    """Whatever counts besides the bid and the tricks, each in a few words."""
    said = []
    if entry.bonus:
        said.append(tr("bonus {points}", points=format_signed(entry.bonus)))
    if entry.wager:
        # Translators: points that a player stakes on their bid; not the bid itself.
        said.append(tr("wager {points}", points=format_number(entry.wager)))
    if entry.adjustment or entry.note:
        said.append(f"{format_signed(entry.adjustment)} {bidi_isolate(entry.note)}".strip())
    return said


def whose_number(name: str, part: Part) -> str:
    """The heading that asks for a number, such as "Ann’s bid"."""
    # Translators: the large heading that asks for a number. Short.
    return tr("{name}’s bid", name=name) if part == "bid" else tr("{name}’s tricks", name=name)


def over_or_under(hand: Hand) -> str:
    over = hand.overbid
    if over == 0:
        # Translators: the bids add up to the cards dealt. Narrow column: eight letters.
        return tr("even")
    # Translators: the bids are this many over, or under, the cards dealt. Eight letters.
    return tr("{count} over", count=over) if over > 0 else tr("{count} under", count=-over)


def result(sheet: Scoresheet) -> str:
    """Who has won a finished game."""
    names = [player.name for player in sheet.winners]
    if len(names) == 1:
        return tr("{name} wins", name=names[0])
    return tr("{names} share the win", names=format_list(names))


def tie(sheet: Scoresheet) -> str:
    """The announcement of an extra hand, until its first bid."""
    if not sheet.tied:
        return ""
    return tr(
        # Translators: {names} is two or more players, level on {total} points.
        "{names} tie at {total}, so there is an extra hand.",
        names=format_list(player.name for player in sheet.leaders),
        total=format_number(sheet.standings[0].total),
    )


def standings(sheet: Scoresheet) -> str:
    """Every player's rank and total in one line."""
    return "; ".join(
        f"{format_ordinal(each.rank)} {bidi_isolate(each.player.name)} {format_number(each.total)}"
        for each in sheet.standings
    )


def totals(sheet: Scoresheet) -> str:
    """The totals, best first, in a form that a voice reads well."""
    each = (
        " ".join((bidi_isolate(player.name), lives(sheet, player.id) or format_number(total)))
        for player, total, *_ in sheet.standings
    )
    # Translators: {totals} is a list such as "Ann 23, Bob 12", best first.
    return tr("Standings: {totals}.", totals=", ".join(each))


def hand_heading(game: Game, index: int) -> str:
    number, size = hand_number(game, index), game.hands[index].cards
    # Translators: as in "Hand 3 of 19: 8 cards".
    return tr("{hand}: {cards}", hand=number, cards=cards(size)) if size else number


def hand_sentence(game: Game, index: int) -> str:
    """A hand's cards, kind, trump, dealer and leader, for a tooltip or a screen reader."""
    hand, size = game.hands[index], hand_heading(game, index)
    parts = size, kinds_of(hand), trump_sentence(hand.trump), deals(game, hand), leads(game, hand)
    return " ".join(f"{part}." for part in parts if part)


def bids_sentence(game: Game, index: int) -> str:
    """How a hand's bids and tricks add up, for a tooltip or a screen reader."""
    hand, facts = game.hands[index], {"hand": index + 1, "cards": game.hands[index].cards}
    if not hand.takes_bids or not hand.cards:
        said = [tr("Hand {hand} has no bids to add up.", **facts)]
    elif not hand.all_bid:
        return tr("Hand {hand}: not everyone has bid.", **facts)
    else:
        said = [tr("Hand {hand}: the bids add up to {bids} of {cards}.", bids=hand.bids, **facts)]
    if "hook broken" in (marks := game.marks(hand)):
        # Translators: the rule that the bids may not add up to the cards dealt.
        said.append(tr("That breaks the hook."))
    if hand.lost:
        said.append(trn("{n} trick went to nobody.", "{n} tricks went to nobody.", hand.lost))
    if "tricks do not add up" in marks:
        said.append(tr("The tricks add up to {tricks}, not {cards}.", tricks=hand.tricks, **facts))
        said.append(tr("It was scored as it stands.") if hand.scored else tr("It is not scored."))
    elif "more than the cards" in marks:
        said.append(tr("A bid is higher than the cards dealt."))
    return " ".join(said)


def cell_sentence(sheet: Scoresheet, cell: Cell) -> str:
    """One player's part in one hand, for a tooltip or a screen reader."""
    row, player = sheet.rows[cell.hand], sheet.game.player(cell.player)
    entry, facts = row.hand.entry(player.id), {"hand": cell.hand + 1, "name": player.name}
    if entry is None:
        return tr("{name} does not play hand {hand}.", **facts)
    if sheet.game.totals_only:
        final = sheet.totals[player.id]
        return trn("{name}: {n} point.", "{name}: {n} points.", final, name=player.name)
    numbers = {"bid": bid_of(entry), "tricks": entry.tricks, **facts}
    if entry.bid is None and entry.tricks is not None:
        # Translators: {tricks} and {bid} are bare numbers.
        said = [tr("Hand {hand}: {name} took {tricks}.", **numbers)]
    elif not entry.has("bid") and (row.scores or not row.hand.takes_bids):
        said = [tr("Hand {hand}: {name}.", **facts)]
    elif not entry.has("bid"):
        said = [tr("Hand {hand}: {name} has not bid yet.", **facts)]
    elif cell.part == "bid" or not entry.counted:
        # Translators: "bid" is the past tense.
        said = [tr("Hand {hand}: {name} bid {bid}.", **numbers)]
    elif entry.missed:
        said = [tr("Hand {hand}: {name} bid {bid} and missed.", **numbers)]
    else:
        said = [tr("Hand {hand}: {name} bid {bid} and took {tricks}.", **numbers)]
    if cell.part == "tricks" and (score := row.scores.get(player.id)):
        total = format_number(score.total)
        said.append(
            trn(
                "{n} point, total {total}.", "{n} points, total {total}.", score.points, total=total
            )
        )
    if besides := extras(entry):
        # Translators: a list such as "bonus +10, wager 20".
        said.append(tr("With {extras}.", extras=", ".join(besides)))
    if player.start and not any(hand.entry(player.id) for hand in sheet.game.hands[: cell.hand]):
        # Translators: the total that a late arrival was given.
        said.append(tr("Started from {points}.", points=format_number(player.start)))
    return " ".join(said)
