"""Words for the game in play."""

from ..engine.game import Cell, Entry, Game, Hand, Part
from ..engine.scoresheet import Scoresheet
from .names import kinds_of, trump_sentence
from .translate import isolated, listed, minus, ordinal, signed, tr, trn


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
    """Empty in a game without lives."""
    if (left := sheet.lives_left(player)) is None:
        return ""
    # Translators: a player of any gender has no lives left. Narrow.
    return tr("out") if player in sheet.out else trn("{n} life", "{n} lives", left)


def result_of(entry: Entry) -> str:
    """The tricks, or a cross for a miss with no count."""
    return "×" if entry.missed else "" if entry.tricks is None else str(entry.tricks)


def figures(entry: Entry) -> str:
    """A bid and its result in a few signs: `2`, `✓ 2`, or `2→1`."""
    star = "*" * bool(entry.adjustment or entry.bonus or entry.wager)
    if entry.points is not None and entry.bid is None and not entry.counted:
        return minus(entry.points) + star
    if entry.bid is None or not entry.counted:
        return (result_of(entry) if entry.bid is None else str(entry.bid)) + star
    return f"✓ {entry.bid}{star}" if entry.made else f"{entry.bid}→{result_of(entry)}{star}"


def extras(entry: Entry) -> list[str]:
    """Whatever counts besides the bid and the tricks."""
    said = [tr("bonus {points}", points=signed(entry.bonus))] * bool(entry.bonus)
    # Translators: points that a player stakes on their bid; not the bid itself.
    said += [tr("wager {points}", points=minus(entry.wager))] * bool(entry.wager)
    if entry.adjustment or entry.note:
        said.append(f"{signed(entry.adjustment)} {isolated(entry.note)}".strip())
    return said


def whose(name: str, part: Part) -> str:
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
    names = [player.name for player in sheet.winners]
    if len(names) == 1:
        return tr("{name} wins", name=names[0])
    return tr("{names} share the win", names=listed(names))


def tie(sheet: Scoresheet) -> str:
    """The announcement of an extra hand, until its first bid."""
    if not sheet.tied:
        return ""
    return tr(
        # Translators: {names} is two or more players, level on {total} points.
        "{names} tie at {total}, so there is an extra hand.",
        names=listed(player.name for player in sheet.leaders),
        total=minus(sheet.standings[0].total),
    )


def standings(sheet: Scoresheet) -> str:
    return "; ".join(
        f"{ordinal(each.rank)} {isolated(each.player.name)} {minus(each.total)}"
        for each in sheet.standings
    )


def totals(sheet: Scoresheet) -> str:
    """Best first, in a form that a voice reads well."""
    each = (
        " ".join((isolated(player.name), lives(sheet, player.id) or minus(total)))
        for player, total, *_ in sheet.standings
    )
    # Translators: {totals} is a list such as "Ann 23, Bob 12", best first.
    return tr("Standings: {totals}.", totals=", ".join(each))


def hand_size(game: Game, index: int) -> str:
    number, size = hand_number(game, index), game.hands[index].cards
    # Translators: as in "Hand 3 of 19: 8 cards".
    return tr("{hand}: {cards}", hand=number, cards=cards(size)) if size else number


def hand_sentence(game: Game, index: int) -> str:
    hand, size = game.hands[index], hand_size(game, index)
    parts = size, kinds_of(hand), trump_sentence(hand.trump), deals(game, hand), leads(game, hand)
    return " ".join(f"{part}." for part in parts if part)


def bids_sentence(game: Game, index: int) -> str:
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
    row, player = sheet.rows[cell.hand], sheet.game.player(cell.player)
    entry, facts = row.hand.entry(player.id), {"hand": cell.hand + 1, "name": player.name}
    if entry is None:
        return tr("{name} does not play hand {hand}.", **facts)
    if sheet.game.totals_only:
        final = sheet.totals[player.id]
        return trn("{name}: {n} point.", "{name}: {n} points.", final, name=player.name)
    numbers = {"bid": entry.bid, "tricks": entry.tricks, **facts}
    if entry.bid is None and entry.tricks is not None:
        # Translators: {tricks} and {bid} are bare numbers.
        said = [tr("Hand {hand}: {name} took {tricks}.", **numbers)]
    elif entry.bid is None and (row.scores or not row.hand.takes_bids):
        said = [tr("Hand {hand}: {name}.", **facts)]
    elif entry.bid is None:
        said = [tr("Hand {hand}: {name} has not bid yet.", **facts)]
    elif cell.part == "bid" or not entry.counted:
        # Translators: "bid" is the past tense.
        said = [tr("Hand {hand}: {name} bid {bid}.", **numbers)]
    elif entry.missed:
        said = [tr("Hand {hand}: {name} bid {bid} and missed.", **numbers)]
    else:
        said = [tr("Hand {hand}: {name} bid {bid} and took {tricks}.", **numbers)]
    if cell.part == "tricks" and (score := row.scores.get(player.id)):
        total = minus(score.total)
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
        said.append(tr("Started from {points}.", points=minus(player.start)))
    return " ".join(said)
