"""Making a game of a draft: its seats, rules, scoring and hands."""

from typing import cast

from msgspec.structs import replace

from ohhell_desktop.engine.game import Entry, Game, Hand, Player
from ohhell_desktop.engine.ladder import (
    HAND_KINDS,
    Ladder,
    Rung,
    check_hand_count,
    format_ladder,
    validate_kinds,
)
from ohhell_desktop.engine.limits import MAX_HANDS, MAX_NOTE, MAX_PACKS, MIN_PLAYERS
from ohhell_desktop.engine.moves.dealing import bidding_order, plan_hands, unplanned_hand
from ohhell_desktop.engine.names import clean_text, validate_names
from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.rules import Deck, Rules, check_player_count
from ohhell_desktop.engine.scoring.systems import CUSTOM, SCORINGS, Scoring
from ohhell_desktop.engine.trump import SUITS, Trump
from ohhell_desktop.engine.validation import check_game
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.cells.values import IN_PORTUGUESE, is_portuguese, trump_of
from ohhell_desktop.exchange.importer.drafts import Draft, DraftHand, key_of, leaders
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError, in_row
from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind
from ohhell_desktop.exchange.rules_cell import parse_rules

from .scoring import find_scoring, with_points

# So many hands that break the hook are no slips: the table plays without it.
_NO_HOOK_HANDS, _NO_HOOK_SHARE = 2, 0.15
# The scorings of games that have no hook, such as Wizard.
_WITHOUT_HOOK = {rules.scoring for rules in RULE_SETS.values() if not rules.hook} - {
    rules.scoring for rules in RULE_SETS.values() if rules.hook
}


def build_game(
    draft: Draft, labels: tuple[str, ...], scoring: Scoring | None, rules: Rules | None
) -> tuple[Game, list[SheetWarning]]:
    """The game and its warnings. `scoring` and `rules` are the user's choice, if any."""
    keys = _seat_order(draft)
    chosen, declared = scoring or (rules.scoring if rules else None), _declared(draft)
    scoring = chosen or (declared.scoring if declared else None)
    scoring = scoring if declared and draft.ours else find_scoring(draft, scoring)
    given = rules or declared
    rules, trumps = _with_suits(given or _plain_rules(draft, len(keys)), draft, labels)
    rules = replace(rules, scoring=scoring or rules.scoring)
    rules = rules if given or chosen else _with_its_winner(rules, draft)
    rules.check()
    hands = _hands(draft, keys, rules, trumps)
    title = clean_text(draft.about.get("title", ""))[:MAX_NOTE]
    game = Game(rules, _players(draft, keys), hands, True, title, draft.finals and draft.finished)
    numbers = [hand.number or index for index, hand in enumerate(draft.hands, 1)]
    points = [
        [written.played[keys[entry.player]].points for entry in hand.entries]
        for written, hand in zip(draft.hands, hands, strict=True)
    ]
    game, about = with_points(game, points, numbers, explained=bool(scoring), chosen=bool(chosen))
    game = game if given else _with_its_hook(game)
    check_game(game)
    warnings = draft.warnings + about
    if game.rules.scoring.lowest_wins and not scoring:
        warnings.append(SheetWarning(WarningKind.LOWEST_WINS))
    for number, hand in zip(numbers, game.hands, strict=True):
        warnings += [SheetWarning(WarningKind(mark), number) for mark in game.marks(hand)]
    return game if draft.finished else _with_hands_to_come(game, draft.unplayed), warnings


def _with_its_winner(rules: Rules, draft: Draft) -> Rules:
    """The rules under which those win whom the sheet has first."""
    lowest = draft.lowest_wins
    if lowest is None and not any(played.made is not None for played in draft.lines()):
        lowest = rules.scoring.lowest_wins or _misses_score_more(draft)
    if lowest is not None:
        rules = replace(rules, scoring=replace(rules.scoring, lowest_wins=lowest))
    best = leaders(draft.totals(), lowest_wins=rules.scoring.lowest_wins)
    parted = len({draft.places[key] for key in best if key in draft.places}) > 1
    return replace(rules, ties="most-made") if parted else rules


def _misses_score_more(draft: Draft) -> bool:
    """Whether a house scoring gives every miss more points than any made bid."""
    counted = [p for p in draft.lines() if None not in (p.bid, p.tricks, p.points)]
    made = [(p.points or 0) - p.adjustment for p in counted if p.bid == p.tricks]
    missed = [(p.points or 0) - p.adjustment for p in counted if p.bid != p.tricks]
    return bool(made and missed) and max(made) < min(missed)


def _with_its_hook(game: Game) -> Game:
    bid = [hand for hand in game.hands if hand.all_bid and hand.cards]
    level = [hand for hand in bid if not hand.overbid]
    slips = len(level) < max(_NO_HOOK_HANDS, _NO_HOOK_SHARE * len(bid))
    if slips and game.rules.scoring not in _WITHOUT_HOOK:
        return game
    return replace(game, rules=replace(game.rules, hook=False))


def _dealer(hand: DraftHand, keys: list[str]) -> str | None:
    named = key_of(hand.about.get("dealer", ""))
    return named if named in keys else None


def _seat_order(draft: Draft) -> list[str]:
    """By the seat column; else in the order in which they deal; else as the file has them."""
    check_hand_count(len(draft.hands))
    seats = {key: each.seat for hand in draft.hands for key, each in hand.played.items()}
    check_player_count(len(seats))
    for number, hand in enumerate(draft.hands, 1):
        if len(hand.played) < MIN_PLAYERS:
            raise SheetError(ImportReason.LONE_PLAYER, row=hand.row, hand=hand.number or number)
    if None not in seats.values():
        return sorted(seats, key=lambda key: seats[key] or 0)
    listed = "player" in draft.fields
    keys = list(seats) if listed else [key for key in draft.names if key in seats]
    dealers = [_dealer(hand, keys) for hand in draft.hands[: len(keys)]]
    if set(dealers) == set(keys):
        dealing = sorted(keys, key=dealers.index)
        first = keys.index(dealing[0])
        # A sheet's columns stay as they are, whoever dealt first.
        if listed or keys[first:] + keys[:first] != dealing:
            return dealing
    return keys


def _players(draft: Draft, keys: list[str]) -> tuple[Player, ...]:
    """Our files say who left. In others, it is whoever is not in the last hand."""
    left = draft.left
    if not draft.ours or len(keys) - len(left) < MIN_PLAYERS:
        left = set(keys).difference(draft.hands[-1].played)
    try:
        names = validate_names(draft.names[key] for key in keys)
    except AppError as refusal:
        key = keys[cast(int, refusal.facts["seat"]) - 1]
        row = next(hand.played[key].row for hand in draft.hands if key in hand.played)
        raise in_row(row, refusal) from None
    starts = [sum(h.played[key].start for h in draft.hands if key in h.played) for key in keys]
    return tuple(Player(n, names[n], starts[n], key in left) for n, key in enumerate(keys))


def _declared(draft: Draft) -> Rules | None:
    system = draft.about.get("scoring", "").lower()
    if system not in SCORINGS and not (system == CUSTOM and "rules" in draft.about):
        return None
    try:
        return parse_rules(system, draft.about.get("rules", ""))
    except ValueError as error:
        raise SheetError(ImportReason.NOT_RULES, row=draft.row, cause=str(error)[:80]) from error


def _plain_rules(draft: Draft, players: int) -> Rules:
    sizes = [hand.cards for hand in draft.hands] + [cards for cards in draft.unplayed if cards]
    if not all(sizes):
        return Rules()
    packs = min(MAX_PACKS, -(-max(sizes) * players // Deck().pack_size))
    rules = Rules(deck=Deck(packs))
    if list(rules.rungs(players)) == [*map(Rung, sizes)]:
        return rules
    return replace(rules, ladder=Ladder(typed=format_ladder(map(Rung, sizes[:MAX_HANDS]))))


def _with_suits(
    rules: Rules, draft: Draft, labels: tuple[str, ...]
) -> tuple[Rules, list[Trump | None]]:
    """Each hand's trump, and rules with the cards that have them. A game can do without."""
    written = [hand.about.get("trump", "") for hand in draft.hands]
    trumps = [*map(trump_of, written)]
    if any(written) and not draft.ours and any(map(is_portuguese, [*written, *labels])):
        trumps = [IN_PORTUGUESE.get(trump, trump) for trump in trumps]
    if (used := set(trumps) - {None, "none"}) <= set(rules.trump.trumps):
        return rules, trumps
    for name, suits in SUITS.items():
        if used <= set(suits):
            return replace(rules, trump=rules.trump.with_suits(name)), trumps
    return rules, [None] * len(trumps)


def _hands(
    draft: Draft, keys: list[str], rules: Rules, trumps: list[Trump | None]
) -> tuple[Hand, ...]:
    built: list[Hand] = []
    for hand, trump in zip(draft.hands, trumps, strict=True):
        playing = [seat for seat, key in enumerate(keys) if key in hand.played]
        after = built[-1].dealer or 0 if built else -1
        dealer: int | None = next((seat for seat in playing if seat > after), playing[0])
        if named := _dealer(hand, keys):
            dealer = keys.index(named)
        elif all(p.bid is None and p.tricks is None for p in hand.played.values()):
            dealer = None
        order = (
            playing if dealer is None else bidding_order(sorted({*playing, dealer}), dealer, rules)
        )
        kinds = validate_kinds([k for k in HAND_KINDS if k in hand.about.get("kind", "").split()])
        bids = "misere" not in kinds and "golden" not in kinds
        entries = tuple(
            Entry(
                seat,
                played.bid if bids else None,
                played.tricks,
                played.adjustment,
                clean_text(played.note)[:MAX_NOTE] if played.note else "",
                bids and played.made is False and played.tricks is None and played.bid is not None,
                played.bonus,
                played.wager,
            )
            for seat in order
            if (played := hand.played.get(keys[seat]))
        )
        extra = "extra hand" in hand.about.get("marks", "").lower()
        new = Hand(hand.cards, dealer, entries, trump, extra=extra, kinds=kinds)
        if new.miscounted:
            lost = Game(rules, (), ()).short_count(new)
            new = replace(new, lost=lost, as_it_stands=not lost)
        built.append(new)
    return tuple(built)


def _rest_of_ladder(game: Game) -> tuple[Rung, ...]:
    """The ladder was made for the table that began the game, which may have been another size."""
    played = tuple(hand.rung for hand in game.hands)
    for players in dict.fromkeys((len(game.hands[0].entries), len(game.players))):
        try:
            ladder = game.rules.rungs(players)
        except AppError:
            continue  # The game did not begin with so many.
        if ladder[: len(played)] == played:
            return ladder[len(played) :]
    return ()


def _with_hands_to_come(game: Game, planned: list[int]) -> Game:
    """An unfinished game goes on as `planned`, or down its ladder, or else with one hand."""
    players = len(game.present)
    most = game.rules.deck.most_each(players)
    rest = tuple(map(Rung, filter(None, planned))) or _rest_of_ladder(game)
    rest = rest or (Rung(max(hand.cards for hand in game.hands) or 1),)
    to_come = [
        unplanned_hand(Rung(min(cards, most), kinds))
        for cards, kinds in rest[: MAX_HANDS - len(game.hands)]
    ]
    if not most or not to_come:
        return game
    return plan_hands(replace(game, hands=(*game.hands, *to_come), ended=False))
