"""The scoresheet as columns and cells of text, for the window, the TV, phones and paper."""

from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from ohhell_desktop.engine.game import Cell, Entry, Game, Hand, HandMark, Player
from ohhell_desktop.engine.limits import MAX_HANDS, MAX_PLAYERS
from ohhell_desktop.engine.scoresheet import Score, Scoresheet
from ohhell_desktop.engine.trump import Trump
from ohhell_desktop.scorekeeping.selection import Place, TrumpOf

from . import play
from .formats import format_number, format_ordinal, format_signed
from .i18n import NC_, tr, tr_as
from .labels import kinds_of, trump_name

ColumnKind = Literal["cards", "trump", "bid", "tricks", "points", "total", "bids", "kind"]
PLAYER_COLUMNS: tuple[ColumnKind, ...] = "bid", "tricks", "points", "total"
CellState = Literal["plain", "in play", "miscounted", "made", "scored", "leads"]
_CAPTIONS = {
    # Translators: the sheet's heads are narrow. Six letters here; abbreviate.
    "cards": NC_("column", "Cards"),
    # Translators: six letters.
    "trump": NC_("column", "Trump"),
    # Translators: a player's bid. Four letters.
    "bid": NC_("column", "bid"),
    # Translators: the tricks that a player took. Four letters.
    "tricks": NC_("column", "took"),
    # Translators: the hand's points. Four letters.
    "points": NC_("column", "pts"),
    # Translators: the running total. Five letters.
    "total": NC_("column", "total"),
    # Translators: whether the bids are over or under the cards dealt. Eight letters.
    "bids": NC_("column", "Bids"),
    # Translators: the kind of hand, such as blind.
    "kind": NC_("column", "Kind"),
}


class SheetColumn(NamedTuple):
    """One column of the scoresheet: what it holds, and whose it is."""

    holds: ColumnKind
    player: Player | None = None

    @property
    def caption(self) -> str:
        return tr(_CAPTIONS[self.holds])

    def place(self, hand: int) -> Place | None:
        """What a click in this column is about. Points and total follow from the tricks."""
        if self.player:
            return Cell(hand, self.player.id, "bid" if self.holds == "bid" else "tricks")
        return TrumpOf(hand) if self.holds in ("cards", "trump") else None

    def sentence(self, sheet: Scoresheet, hand: int) -> str:
        if isinstance(place := self.place(hand), Cell):
            return play.cell_sentence(sheet, place)
        return (play.bids_sentence if self.holds == "bids" else play.hand_sentence)(
            sheet.game, hand
        )


class CellDisplay(Struct, frozen=True):
    """What one cell shows.

    `aside` text is no entry or score, and a `warning` is against the rules. A `forgotten` trump is
    there to be clicked.
    """

    text: str = ""
    state: CellState = "plain"
    dealer: bool = False
    aside: bool = False
    warning: bool = False
    trump: Trump | None = None
    forgotten: bool = False


class PlayerCells(NamedTuple):
    """One player's part of a row. `brief` has the bid and its result in one cell, as in `2→1`."""

    bid: CellDisplay
    tricks: CellDisplay
    points: CellDisplay
    total: CellDisplay
    brief: str
    made: bool = False


class SheetRow(NamedTuple):
    """One hand as every front end shows it. `players` are by id, in seat order.

    `mark` says what is unusual about the hand, such as a broken hook or a trick that went to
    nobody. `bids` has the same or, where there is no mark, whether the bids are over or under.
    """

    cards: CellDisplay
    trump: CellDisplay
    players: dict[int, PlayerCells]
    bids: CellDisplay
    kind: CellDisplay
    mark: CellDisplay | None

    @property
    def cells(self) -> list[CellDisplay]:
        """A cell for each column that `columns` can give."""
        own = [c for p in self.players.values() for c in (p.bid, p.tricks, p.points, p.total)]
        return [self.cards, self.trump, *own, self.bids, self.kind]


def has_kinds(game: Game) -> bool:
    """Whether any hand is of a special kind, so that the sheet needs a column for that."""
    return any(hand.kinds and kinds_of(hand) for hand in game.hands)


def points_only(game: Game) -> bool:
    """Whether the game came from a sheet that had no bids or tricks."""
    return all(
        hand.as_written and not any(each.bid is not None or each.counted for each in hand.entries)
        for hand in game.hands
    )


def columns(game: Game) -> list[SheetColumn]:
    """The columns of a game's scoresheet, from left to right."""
    own = (SheetColumn(holds, player) for player in game.players for holds in PLAYER_COLUMNS)
    return [
        SheetColumn("cards"),
        SheetColumn("trump"),
        *own,
        SheetColumn("bids"),
        *([SheetColumn("kind")] if has_kinds(game) else []),
    ]


def forgotten_trumps(sheet: Scoresheet) -> set[int]:
    """The hands whose trump was not entered, and that get a question mark.

    A table that never enters trump gets none, unless trump changes its scores.
    """
    hands, counts = sheet.game.hands, bool(sheet.game.rules.trump.factors)
    if not counts and not any(hand.trump and not hand.trump_fixed for hand in hands):
        return set()
    lacking = ((index, hand) for index, hand in enumerate(hands) if not hand.trump)
    return {
        index for index, hand in lacking if hand.started and hand.all_bid and not hand.as_written
    }


def sheet_row(
    sheet: Scoresheet, index: int, *, live: bool = True, forgotten: bool = False
) -> SheetRow:
    """The cells of one hand. `live` marks the hand in play, which paper does not."""
    game, hand, scores = sheet.game, sheet.game.hands[index], sheet.rows[index].scores
    marks = game.marks(hand)
    state: CellState = "in play" if live and index == sheet.hand else "plain"
    if not scores and "tricks do not add up" in marks:
        state = "miscounted"
    trump = CellDisplay(trump_name(hand.trump) if hand.trump else "", state, trump=hand.trump)
    if forgotten:
        trump = CellDisplay("?", state, aside=True, forgotten=True)
    entries = {entry.player: entry for entry in hand.entries}
    players = {
        player.id: _played(entries[player.id], scores.get(player.id), hand.dealer, state)
        if player.id in entries
        else _sat_out(game.start_after(index, player.id), state)
        for player in game.players
    }
    mark = _mark(hand, marks, state)
    cards, kind = CellDisplay(str(hand.cards or ""), state), CellDisplay(kinds_of(hand), state)
    return SheetRow(cards, trump, players, mark or _bids(hand, state), kind, mark)


def total_cells(sheet: Scoresheet) -> list[CellDisplay]:
    """The cells of the totals' row.

    A player's rank or lives stand under their bids, and their total under the running ones.
    """
    cells, rules = [CellDisplay(), CellDisplay()], sheet.game.rules
    for player in sheet.game.players:
        standing = sheet.standing(player.id)
        state: CellState = "leads" if sheet.leads(player.id) else "plain"
        rank = format_ordinal(standing.rank) if sheet.scored_hands else ""
        rank = rank if sheet.finished else play.lives(sheet, player.id) or rank
        cells += (
            CellDisplay(text, state) for text in (rank, "", "", format_number(standing.total))
        )
    # Translators: the game is played to this many points. Narrow.
    target = tr("to {target}", target=rules.target) if rules.end == "target" else ""
    return [*cells, CellDisplay(target), CellDisplay()]


def _sat_out(start: int, state: CellState) -> PlayerCells:
    """The cells of a hand that a player is not in.

    A late arrival's `start` stands above their first.
    """
    dash, total = (
        CellDisplay("–", state, aside=True),
        CellDisplay(format_number(start or ""), state, aside=True),
    )
    return PlayerCells(dash, dash, CellDisplay("", state, aside=True), total, dash.text)


# A key changes few entries, and the TV and the phones ask for all of them again.
@lru_cache(MAX_HANDS * MAX_PLAYERS)
def _played(entry: Entry, score: Score | None, dealer: int | None, state: CellState) -> PlayerCells:
    if score:
        state = "made" if score.made else "scored"
    so_far = entry.adjustment + entry.bonus
    points = format_signed(score.points) if score else format_signed(so_far) if so_far else ""
    return PlayerCells(
        CellDisplay(play.bid_of(entry), state, dealer=dealer == entry.player),
        CellDisplay(play.result_of(entry), state),
        CellDisplay(points + play.star(entry), state),
        CellDisplay(format_number(score.total) if score else "", state),
        play.bid_and_tricks(entry),
        bool(entry.made),
    )


def _mark(hand: Hand, marks: list[HandMark], state: CellState) -> CellDisplay | None:
    if "tricks do not add up" in marks:
        uncounted = any(entry.missed for entry in hand.entries)
        # Translators: after "!" in a narrow column: the tricks do not add up.
        mark = tr_as("flaw", "tricks") if uncounted else f"{hand.tricks} ≠ {hand.cards}"
    elif marks:
        # Translators: after "!", seven letters: the bids add up, or a bid is above the cards.
        mark = tr_as("flaw", "hook") if "hook broken" in marks else tr_as("flaw", "too high")
    else:
        # Translators: tricks that went to nobody. Narrow.
        return CellDisplay(tr("{count} lost", count=hand.lost), state) if hand.lost else None
    return CellDisplay(f"! {mark}", state, warning=True)


def _bids(hand: Hand, state: CellState) -> CellDisplay:
    if hand.takes_bids and hand.all_bid and hand.cards:
        return CellDisplay(play.over_or_under(hand), state)
    # Translators: an extra hand, to break a tie. Narrow.
    return CellDisplay(tr("extra") if hand.extra else "", state)
