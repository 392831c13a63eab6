"""Starting a game, and planning its hands: dealer, bidding order, trump and extra hands."""

from collections.abc import Sequence

from msgspec.structs import replace

from ohhell_desktop.engine.game import Entry, Game, Hand, Player
from ohhell_desktop.engine.ladder import Rung, check_hand_count, check_hand_size
from ohhell_desktop.engine.limits import MAX_HANDS, MAX_NOTE, MIN_PLAYERS
from ohhell_desktop.engine.names import validate_names
from ohhell_desktop.engine.rules import Rules, check_player_count
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.engine.scoring.hand_points import check_points

_STANDARD_RULES = Rules()


def new_game(names: Sequence[str], rules: Rules = _STANDARD_RULES, first_dealer: int = 0) -> Game:
    """A game ready for its first bid. Names are in seat order; `first_dealer` counts from 0."""
    rules.sizes(len(names))
    players = tuple(Player(seat, name) for seat, name in enumerate(validate_names(names)))
    if first_dealer not in range(len(players)):
        raise ValueError(f"there is no seat {first_dealer!r}")
    first, *rest = map(unplanned_hand, rules.rungs(len(names)))
    first = replace(first, dealer=players[first_dealer].id, dealer_chosen=True)
    return plan_hands(Game(rules, players, (first, *rest)))


def next_game(game: Game) -> Game:
    """A new game for the same table and rules, with the deal passed on."""
    last = game.players.index(game.dealer(game.hands[-1]) or game.players[-1])
    first = sum(not player.left for player in game.players[: last + 1]) % len(game.present)
    return new_game([player.name for player in game.present], game.rules, first)


def blank_game(game: Game) -> Game:
    """A game's players and ladder, with nothing written in."""
    hands = tuple(
        replace(
            hand,
            entries=tuple(Entry(entry.player) for entry in hand.entries),
            trump=hand.trump if hand.trump_fixed else None,
        )
        for hand in game.hands
        if not hand.extra
    )
    return replace(game, hands=hands or game.hands, title="")


def unplanned_hand(rung: Rung) -> Hand:
    """A hand for `plan_hands` to give a dealer and players."""
    return Hand(rung.cards, dealer=0, entries=(Entry(0),), kinds=rung.kinds)


def bidding_order(seats: Sequence[int], dealer: int, rules: Rules) -> list[int]:
    """The ids in `seats`, in the order in which they bid."""
    first = seats.index(dealer) + (rules.bidding != "dealer-first")
    return [*seats[first:], *seats[:first]]


def plan_hands(game: Game) -> Game:
    """Fit the hands to come to the table and rules as they now are."""
    check_hand_count(len(game.hands))
    check_player_count(len(game.present))
    for index in range(game.started_hands):
        check_points(game, index)
    if game.rules.end == "ladder":
        return _break_tie(_plan_rest(game, set()))
    sheet = Scoresheet(game)
    return _break_tie(_plan_rest(_fit_to_goal(sheet), sheet.out))


def keep_adjustments(before: Game, after: Game) -> Game:
    """The game `after` a move, with any bonus or penalty that went with a hand that is not played.

    It moves to the player's next hand or, if they have none to come, to their last.
    """
    start = before.started_hands
    for player in before.players:
        had, has = ([e for h in g.hands if (e := h.entry(player.id))] for g in (before, after))
        lost = sum(e.adjustment for e in had) - sum(e.adjustment for e in has)
        playing = [index for index, hand in enumerate(after.hands) if hand.entry(player.id)]
        if lost and playing:
            at = next((n for n, index in enumerate(playing) if index >= start), len(playing) - 1)
            notes = [e.note for e in had if e.note not in (kept.note for kept in has)]
            note = "; ".join(filter(None, [has[at].note, *notes]))[:MAX_NOTE]
            entry = replace(has[at], adjustment=has[at].adjustment + lost, note=note)
            hand = after.hands[playing[at]].with_entry(entry)
            after = plan_hands(after.with_hand(playing[at], hand))
    return after


def after_entry(game: Game, index: int) -> Game:
    """Refuse a changed hand that cannot be scored, and add or drop hands at the game's end."""
    check_points(game, index)
    return _break_tie(game) if game.rules.end == "ladder" else plan_hands(game)


def _plan_rest(game: Game, out: set[int]) -> Game:
    hands = list(game.hands[: game.started_hands])
    for index in range(len(hands), len(game.hands)):
        absent = out.union(game.hands[index].sitting_out)
        playing = [player.id for player in game.present if player.id not in absent]
        if len(playing) < MIN_PLAYERS and out:
            # Sitting out gives way when nobody else is left to play.
            playing = [player.id for player in game.present if player.id not in out]
        hands.append(plan_hand(game, index, hands[-1].dealer if hands else None, playing))
    return replace(game, hands=tuple(hands))


def plan_hand(game: Game, index: int, last_dealer: int | None, playing: Sequence[int]) -> Hand:
    """A hand with its dealer, bidding order and trump. `playing` are in seat order."""
    hand = game.hands[index]
    check_player_count(len(playing))
    # The deal passes over empty seats, so count from the seats of those who have left too.
    seats = [player.id for player in game.players]
    if hand.dealer_chosen or last_dealer is None:
        first = seats.index(hand.dealer or 0) if (hand.dealer or 0) in seats else 0
    else:
        first = seats.index(last_dealer) + 1
    dealer = next(seat for seat in seats[first:] + seats if seat in playing)
    order = bidding_order(playing, dealer, game.rules)
    entries = tuple(hand.entry(player) or Entry(player) for player in order)
    return with_ruled_trump(game, index, replace(hand, dealer=dealer, entries=entries))


def with_ruled_trump(game: Game, index: int, hand: Hand) -> Hand:
    """The hand with the trump that the rules give it. One that the deck cannot deal is refused."""
    rules, players = game.rules, len(hand.entries)
    check_hand_size(hand.cards)
    rules.deck.check_deals([hand.cards], players)
    ladder = {at: each.cards for at, each in enumerate(game.hands) if not each.extra}
    fixed = rules.trump.fixed(
        index,
        whole_deck=hand.cards * players == rules.deck.size(players),
        last=not hand.extra and index == max(ladder),
        biggest=hand.extra or hand.cards == max(ladder.values()),
    )
    fixed = "none" if "no-trump" in hand.kinds else fixed
    trump = fixed or (None if hand.trump_fixed else hand.trump)
    return replace(hand, trump=trump, trump_fixed=fixed is not None)


def _fit_to_goal(sheet: Scoresheet) -> Game:
    """Drop the hands to come once the target or the last life is reached; until then, have some."""
    game, begun = sheet.game, sheet.game.started_hands
    hands, players = game.hands, len(game.present)
    # A tie at the goal is played off, even if its hands take the totals back below.
    tied_at = next((index for index, hand in enumerate(hands[:begun]) if hand.extra), 0)
    breaking_tie = tied_at and Scoresheet(replace(game, hands=hands[:tied_at]), sheet).goal_reached
    if begun and (sheet.goal_reached or breaking_tie):
        tie = len(sheet.leaders) > 1 and hands[-1].extra and len(hands) == begun + 1
        return game if tie else replace(game, hands=hands[:begun])
    hands = hands[:begun] + tuple(hand for hand in hands[begun:] if not hand.extra)
    if len(hands) == begun and not game.ended and (most := game.rules.deck.most_each(players)):
        ladder = game.rules.rungs(players)
        rest = ladder[begun % len(ladder) :][: MAX_HANDS - begun]
        hands += tuple(unplanned_hand(Rung(min(cards, most), kinds)) for cards, kinds in rest)
    return replace(game, hands=hands)


def _has_entries(hand: Hand) -> bool:
    return (
        hand.started
        or (hand.trump is not None and not hand.trump_fixed)
        or hand.dealer_chosen
        or bool(hand.sitting_out or hand.kinds)
        or any(e.adjustment or e.note or e.bonus or e.wager for e in hand.entries)
    )


def _break_tie(game: Game) -> Game:
    """Add the extra hand that a tie for first calls for, or drop one that is no longer needed."""
    if game.hands[-1].extra and not _has_entries(game.hands[-1]) and len(game.hands) > 1:
        game = replace(game, hands=game.hands[:-1])
    if not game.hands[-1].scored or game.ended or game.rules.ties in ("shared", "most-made"):
        return game
    sheet = Scoresheet(game)
    playing = [player.id for player in game.present if player.id not in sheet.out]
    biggest = 1 if game.rules.ties == "one-card" else max(hand.cards for hand in game.hands)
    cards = min(biggest, game.rules.deck.most_each(max(1, len(playing))))
    playable = cards > 0 and len(game.hands) < MAX_HANDS and len(playing) >= MIN_PLAYERS
    if len(sheet.winners) < 2 or all(player.left for player in sheet.winners) or not playable:
        return game
    index = len(game.hands)
    game = game.with_hand(index, replace(unplanned_hand(Rung(cards)), extra=True))
    return game.with_hand(index, plan_hand(game, index, game.hands[index - 1].dealer, playing))


def final_scores_game(scores: Sequence[tuple[str, int]], *, lowest_wins: bool = False) -> Game:
    """A finished game of which only each player's name and final score are known."""
    names = validate_names(name for name, _ in scores)
    check_player_count(len(names))
    rules = Rules(scoring=replace(Rules().scoring, lowest_wins=lowest_wins))
    entries = tuple(Entry(seat, points=total) for seat, (_, total) in enumerate(scores))
    players = tuple(Player(seat, name) for seat, name in enumerate(names))
    return Game(rules, players, (Hand(0, None, entries),), ended=True, totals_only=True)
