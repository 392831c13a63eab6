"""Moves that change which hands there are."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from ohhell_desktop.engine.game import Game, Hand, Move
from ohhell_desktop.engine.ladder import HandKind, Rung, thin_out, validate_kinds
from ohhell_desktop.engine.limits import MAX_PACKS, MAX_PLAYERS
from ohhell_desktop.engine.refusals import Refusal, Why

from .dealing import keep_adjustments, plan_hand, plan_hands, unplanned_hand, with_ruled_trump
from .entries import miscount_refusal


def check_unplayed(game: Game, index: int) -> None:
    """Refuse a hand that has begun."""
    if index < game.started_hands:
        raise Refusal(Why.HAND_STARTED, hand=index + 1)


def _with_hands(game: Game, *hands: Hand) -> Game:
    return keep_adjustments(game, plan_hands(replace(game, hands=hands, ended=False)))


def _resized(hand: Hand, rung: Rung) -> Hand:
    # An extra hand that the keeper has sized is the keeper's, and no longer the tie's to remove.
    return replace(hand, cards=rung.cards, kinds=rung.kinds, extra=False)


def insert_hand(game: Game, index: int, cards: int) -> Game:
    """Add a hand at `index`. Before a hand that has begun, it is one that was never entered."""
    new, rest = unplanned_hand(Rung(cards)), game.hands[index:]
    if index < game.started_hands:
        playing = [player.id for player in game.players if rest[0].entry(player.id)]
        last_dealer = game.hands[index - 1].dealer if index else None
        new = replace(new, dealer=rest[0].dealer)
        new = plan_hand(
            replace(game, hands=(*game.hands[:index], new, *rest)), index, last_dealer, playing
        )
        return plan_hands(replace(game, hands=(*game.hands[:index], new, *rest)))
    if rest and (rest[0].dealer_chosen or index == 0):
        new = replace(new, dealer=rest[0].dealer, dealer_chosen=True)
        rest = (replace(rest[0], dealer_chosen=False), *rest[1:])
    return _with_hands(game, *game.hands[:index], new, *rest)


def remove_hand(game: Game, index: int) -> Game:
    """Remove a hand. If it has been played, the other played hands stay as they were."""
    gone, before, rest = game.hand(index), game.hands[:index], game.hands[index + 1 :]
    if gone.extra and not rest and not gone.started:
        # The tie would only bring it back.
        return plan_hands(replace(game, hands=before, ended=True))
    if gone.dealer_chosen and rest and index + 1 >= game.started_hands:
        rest = (replace(rest[0], dealer=gone.dealer, dealer_chosen=True), *rest[1:])
    if index < game.started_hands:
        if not before and rest:
            rest = (replace(rest[0], dealer_chosen=True), *rest[1:])
        return plan_hands(replace(game, hands=before + rest))
    return _with_hands(game, *before, *rest)


def resize_hand(game: Game, index: int, cards: int) -> Game:
    """Change the number of cards in a hand, played or not."""
    hand = game.hand(index)
    if index >= game.started_hands:
        return plan_hands(game.with_hand(index, _resized(hand, Rung(cards, hand.kinds))))
    if (highest := max(max(e.bid or 0, e.tricks or 0) for e in hand.entries)) > cards:
        raise Refusal(Why.ABOVE_CARDS, number=highest, cards=cards)
    game = game.with_hand(index, replace(hand.with_numbers(hand.entries), cards=cards))
    return plan_hands(game.with_hand(index, with_ruled_trump(game, index, game.hands[index])))


def set_kinds(game: Game, index: int, kinds: Collection[HandKind]) -> Game:
    """Make a hand that has not begun a special one, such as blind or double."""
    if (hand := game.hand(index)).started:
        raise Refusal(Why.HAND_STARTED, hand=index + 1)
    hand = with_ruled_trump(game, index, replace(hand, kinds=validate_kinds(kinds)))
    return plan_hands(game.with_hand(index, hand))


def set_remaining(game: Game, rungs: Sequence[Rung]) -> Game:
    """Give the hands to come a new ladder."""
    start = game.started_hands
    if list(rungs) == [hand.rung for hand in game.hands[start:]]:
        return game
    kept = [_resized(hand, rung) for hand, rung in zip(game.hands[start:], rungs, strict=False)]
    return _with_hands(game, *game.hands[:start], *kept, *map(unplanned_hand, rungs[len(kept) :]))


def shorten(game: Game, keep: int) -> Game:
    """Keep only so many of the hands to come, in the same shape.

    No target or life then adds more.
    """
    rest = [hand.rung for hand in game.hands[game.started_hands :]]
    return replace(set_remaining(game, thin_out(rest, keep)), ended=game.rules.end != "ladder")


def end_now(game: Game) -> Game:
    """End with the standings as they are. A hand that is half played is dropped."""
    played = tuple(hand for hand in game.hands if hand.all_counted or hand.scored)
    for index, hand in enumerate(game.hands):
        if hand.all_counted and not hand.scored:
            raise miscount_refusal(game, index)
    if not played:
        raise Refusal(Why.NOTHING_SCORED)
    return keep_adjustments(game, plan_hands(replace(game, hands=played, ended=True)))


def add_pack(game: Game) -> Game:
    """Add a pack of cards to the deck."""
    deck = game.rules.deck
    if deck.packs == MAX_PACKS:
        raise Refusal(Why.PACK_COUNT)
    return replace(game, rules=replace(game.rules, deck=replace(deck, packs=deck.packs + 1)))


def shrink_hands(game: Game, players: int) -> Game:
    """Cut the hands to come down to what the deck can deal to so many."""
    most, start = max(1, game.rules.deck.most_each(players)), game.started_hands
    rest = (replace(hand, cards=min(hand.cards, most)) for hand in game.hands[start:])
    return replace(game, hands=(*game.hands[:start], *rest))


def fit_deck_and_apply(move: Move, smaller: bool, game: Game) -> Game:
    """Make a move that the deck is too small for, with `smaller` hands or else with more packs."""
    # More than one round where one pack more is not enough, or hands have different tables.
    for _ in range(MAX_PLAYERS):
        try:
            return move(game)
        except Refusal as refusal:
            if refusal.why is not Why.DECK_TOO_SMALL:
                raise
            players = int(str(refusal.facts["players"]))
            game = shrink_hands(game, players) if smaller else add_pack(game)
    return move(game)
