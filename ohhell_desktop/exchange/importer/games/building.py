"""Making a game of the lines that a file has for it."""

from msgspec.structs import replace

from ohhell_desktop.engine.game import Entry, Game, Hand, Player
from ohhell_desktop.engine.ladder import Ladder, Rung, format_ladder
from ohhell_desktop.engine.limits import MAX_HANDS, MAX_PACKS, MIN_PLAYERS
from ohhell_desktop.engine.moves.dealing import bidding_order, plan_hands, unplanned_hand
from ohhell_desktop.engine.names import validate_note
from ohhell_desktop.engine.rules import Deck, Rules, check_player_count
from ohhell_desktop.engine.scoring.systems import CUSTOM, SCORINGS, Scoring
from ohhell_desktop.engine.trump import SUITS
from ohhell_desktop.engine.validation import check_game
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.warnings import SheetWarning, WarningKind
from ohhell_desktop.exchange.rules_cell import parse_rules

from .deriving import complete_hands, lines_of
from .hands import GameRows, HandRows
from .scoring import find_scoring, with_points

# So many hands that break the hook are no slips: the table plays without it.
_NO_HOOK_HANDS, _NO_HOOK_SHARE = 2, 0.15


def build_game(
    rows: GameRows, scoring: Scoring | None, rules: Rules | None
) -> tuple[Game, list[SheetWarning]] | None:
    """`scoring` and `rules` are the user's choice. None for a table in which nothing was played."""
    warnings = [SheetWarning(WarningKind.COLUMNS_GUESSED)] if rows.layout.guessed else []
    if rows.layout.high:
        warnings.append(SheetWarning(WarningKind.ROWS_ARE_GAMES))
    if rows.above is not None:
        warnings.append(SheetWarning(WarningKind.AFTER_EMPTY_ROW))
    if not (hands := complete_hands(rows, warnings)):
        return None
    keys = _seat_order(rows, hands)
    chosen = scoring or (rules.scoring if rules else None)
    declared = _declared(rows)
    if not rows.layout.is_own_export and any(p.bonus and p.points is None for p in lines_of(hands)):
        warnings.append(SheetWarning(WarningKind.BONUS_ADDED))
    scoring = find_scoring(rows, hands, chosen or (declared.scoring if declared else None))
    given = rules or declared
    rules = _with_suits(given or _plain_rules(hands, len(keys)), hands)
    rules = replace(rules, scoring=scoring or rules.scoring)
    rules.check()
    left = _leavers(rows, hands, keys)
    players = tuple(
        Player(
            seat,
            rows.names[key],
            start=sum(hand.played[key].start for hand in hands.values() if key in hand.played),
            left=key in left,
        )
        for seat, key in enumerate(keys)
    )
    title = validate_note(rows.about.get("title", ""))
    built = _hands(rows, hands, keys, rules)
    game = Game(rules, players, built, ended=True, title=title, totals_only=rows.finals)
    stated = {
        number: [
            None if played.points is None else played.points - played.start
            for played in (lines.played[keys[entry.player]] for entry in hand.entries)
        ]
        for (number, lines), hand in zip(hands.items(), built, strict=True)
    }
    game, about_points = with_points(game, stated, explained=bool(scoring), chosen=bool(chosen))
    game = game if given else _with_its_hook(game)
    check_game(game)
    warnings += about_points + (
        [SheetWarning(WarningKind.TOTALS_DIFFER)] if _totals_differ(rows, hands) else []
    )
    warnings += [
        SheetWarning(WarningKind(mark), number)
        for number, hand in zip(hands, game.hands, strict=True)
        for mark in game.marks(hand)
    ]
    if rows.about.get("finished", "").lower() in ("no", "false") and not rows.finals:
        game = _with_hands_to_come(game)
    return game, warnings


def _totals_differ(rows: GameRows, hands: dict[int, HandRows]) -> bool:
    for key, total in rows.totals.items():
        points = [hand.played[key].points for hand in hands.values() if key in hand.played]
        if points and None not in points and sum(filter(None, points)) != total:
            return True
    return False


def _with_its_hook(game: Game) -> Game:
    bid = [hand for hand in game.hands if hand.all_bid and hand.cards]
    level = [hand for hand in bid if not hand.overbid]
    if len(level) < max(_NO_HOOK_HANDS, _NO_HOOK_SHARE * len(bid)):
        return game
    return replace(game, rules=replace(game.rules, hook=False))


def _seat_order(rows: GameRows, hands: dict[int, HandRows]) -> list[str]:
    """By the seat column; else in the order in which they deal; else as the file has them."""
    keys = list(dict.fromkeys(key for hand in hands.values() for key in hand.played))
    check_player_count(len(keys))
    if all(key in rows.seats for key in keys):
        return sorted(keys, key=rows.seats.__getitem__)
    keys.sort(key=rows.columns.__getitem__)
    dealers = [rows.dealer(hand) for hand in list(hands.values())[: len(keys)]]
    if set(dealers) == set(keys):
        dealing = sorted(keys, key=dealers.index)
        first = keys.index(dealing[0])
        # A sheet's columns stay as they are, whoever dealt first.
        if not any(rows.columns.values()) or keys[first:] + keys[:first] != dealing:
            return dealing
    return keys


def _leavers(rows: GameRows, hands: dict[int, HandRows], keys: list[str]) -> set[str]:
    """Our files say who left. In others, it is whoever is not in the last hand."""
    if "finished" in rows.about and len(keys) - len(rows.left) >= MIN_PLAYERS:
        return rows.left
    return set(keys).difference(list(hands.values())[-1].played)


def _declared(rows: GameRows) -> Rules | None:
    system = rows.about.get("scoring", "").lower()
    if system not in SCORINGS and not (system == CUSTOM and "rules" in rows.about):
        return None
    try:
        return parse_rules(system, rows.about.get("rules", ""))
    except ValueError as error:
        raise SheetError(ImportReason.NOT_RULES, row=rows.row, cause=str(error)[:80]) from error


def _plain_rules(hands: dict[int, HandRows], players: int) -> Rules:
    sizes = [hand.cards for hand in hands.values()]
    if not all(sizes):
        return Rules()
    packs = min(MAX_PACKS, -(-max(sizes) * players // Deck().pack_size))
    rules = Rules(deck=Deck(packs))
    if list(rules.rungs(players)) == [*map(Rung, sizes)]:
        return rules
    return replace(rules, ladder=Ladder(typed=format_ladder(map(Rung, sizes))))


def _with_suits(rules: Rules, hands: dict[int, HandRows]) -> Rules:
    """With the cards that have the sheet's trumps."""
    trumps = {hand.trump for hand in hands.values()} - {None, "none"}
    if trumps <= set(rules.trump.trumps):
        return rules
    for name, suits in SUITS.items():
        if trumps <= set(suits):
            return replace(rules, trump=rules.trump.with_suits(name))
    raise SheetError(ImportReason.MIXED_SUITS, suits=", ".join(sorted(map(str, trumps))))


def _hands(
    rows: GameRows, hands: dict[int, HandRows], keys: list[str], rules: Rules
) -> tuple[Hand, ...]:
    built: list[Hand] = []
    for hand in hands.values():
        playing = [seat for seat, key in enumerate(keys) if key in hand.played]
        named = rows.dealer(hand)
        after = built[-1].dealer or 0 if built else -1
        in_turn = next((seat for seat in playing if seat > after), playing[0])
        dealer: int | None = keys.index(named) if named in keys else in_turn
        if named is None and all(p.bid is None and p.tricks is None for p in hand.played.values()):
            dealer = None
        order = (
            playing if dealer is None else bidding_order(sorted({*playing, dealer}), dealer, rules)
        )
        entries = tuple(
            Entry(
                seat,
                played.bid,
                played.tricks,
                played.adjustment - played.start,
                played.note,
                played.made is False and played.tricks is None and played.bid is not None,
                played.bonus,
                played.wager,
            )
            for seat in order
            if (played := hand.played.get(keys[seat]))
        )
        new = Hand(hand.cards, dealer, entries, hand.trump, extra=hand.extra, kinds=hand.kinds)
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


def _with_hands_to_come(game: Game) -> Game:
    """An unfinished game goes on down its ladder, or with one hand where it has left that."""
    players = len(game.present)
    most = game.rules.deck.most_each(players)
    rest = _rest_of_ladder(game) or (Rung(max(hand.cards for hand in game.hands) or 1),)
    to_come = [
        unplanned_hand(Rung(min(cards, most), kinds))
        for cards, kinds in rest[: MAX_HANDS - len(game.hands)]
    ]
    if not most or not to_come:
        return game
    return plan_hands(replace(game, hands=(*game.hands, *to_come), ended=False))
