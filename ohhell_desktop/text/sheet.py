"""The scoresheet as columns and cells of text, for the window and for paper."""

from typing import Literal, NamedTuple

from msgspec import Struct

from ..engine.game import Cell, Game, Hand, Player
from ..engine.scoresheet import Scoresheet
from ..engine.trump import Trump
from ..scorekeeping.picking import Place, TrumpOf
from . import play
from .names import kinds_of, trump_name
from .translate import later_as, minus, ordinal, signed, tr, tr_as

Holds = Literal["cards", "trump", "bid", "tricks", "points", "total", "bids", "kind"]
OF_A_PLAYER: tuple[Holds, ...] = "bid", "tricks", "points", "total"
State = Literal["plain", "in play", "miscounted", "made", "scored", "leads"]
_CAPTIONS = {
    # Translators: the sheet's heads are narrow. Six letters here; abbreviate.
    "cards": later_as("column", "Cards"),
    # Translators: six letters.
    "trump": later_as("column", "Trump"),
    # Translators: a player's bid. Four letters.
    "bid": later_as("column", "bid"),
    # Translators: the tricks that a player took. Four letters.
    "tricks": later_as("column", "took"),
    # Translators: the hand's points. Four letters.
    "points": later_as("column", "pts"),
    # Translators: the running total. Five letters.
    "total": later_as("column", "total"),
    # Translators: whether the bids are over or under the cards dealt. Eight letters.
    "bids": later_as("column", "Bids"),
    # Translators: the kind of hand, such as blind.
    "kind": later_as("column", "Kind"),
}


class Column(NamedTuple):
    holds: Holds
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


class Shown(Struct, frozen=True):
    """One cell. `aside` text is no entry or score, and a `warning` is against the rules.

    A `forgotten` trump is there to be clicked.
    """

    text: str = ""
    state: State = "plain"
    dealer: bool = False
    aside: bool = False
    warning: bool = False
    trump: Trump | None = None
    forgotten: bool = False


def has_kinds(game: Game) -> bool:
    return any(hand.kinds and kinds_of(hand) for hand in game.hands)


def points_only(game: Game) -> bool:
    """Whether the game came from a sheet that had no bids or tricks."""
    return all(
        hand.as_written and not any(each.bid is not None or each.counted for each in hand.entries)
        for hand in game.hands
    )


def columns(game: Game) -> list[Column]:
    own = (Column(holds, player) for player in game.players for holds in OF_A_PLAYER)
    return [
        Column("cards"),
        Column("trump"),
        *own,
        Column("bids"),
        *[Column("kind")] * has_kinds(game),
    ]


def forgotten_trumps(sheet: Scoresheet) -> set[int]:
    """A table that never enters trump is reminded only of the hand in play and the one before."""
    hands = sheet.game.hands
    first = len(hands) if sheet.hand is None else max(0, sheet.hand - 1)
    if any(hand.trump and not hand.trump_fixed for hand in hands):
        first = 0
    lacking = ((index, hand) for index, hand in enumerate(hands[first:], first) if not hand.trump)
    return {
        index for index, hand in lacking if hand.started and hand.all_bid and not hand.as_written
    }


def hand_cells(
    sheet: Scoresheet, index: int, *, live: bool = True, forgotten: bool = False
) -> list[Shown]:
    """In every column that a sheet can have. `live` is for the screen, and not for paper."""
    game, hand = sheet.game, sheet.game.hands[index]
    state: State = "in play" if live and index == sheet.hand else "plain"
    if not hand.scored and "tricks do not add up" in game.marks(hand):
        state = "miscounted"
    trump = Shown(trump_name(hand.trump) if hand.trump else "", state, trump=hand.trump)
    if forgotten:
        trump = Shown("?", state, aside=True, forgotten=True)
    own = (cell for each in game.players for cell in _player(sheet, index, each.id, state))
    after = _bids(game, hand, state), Shown(kinds_of(hand), state)
    return [Shown(str(hand.cards or ""), state), trump, *own, *after]


def total_cells(sheet: Scoresheet) -> list[Shown]:
    """A player's rank or lives stand under their bids, and their total under the running ones."""
    cells, rules = [Shown(), Shown()], sheet.game.rules
    for player in sheet.game.players:
        standing = sheet.standing(player.id)
        state: State = "leads" if sheet.leads(player.id) else "plain"
        rank = ordinal(standing.rank) if sheet.scored_hands else ""
        rank = rank if sheet.finished else play.lives(sheet, player.id) or rank
        cells += (Shown(text, state) for text in (rank, "", "", minus(standing.total)))
    # Translators: the game is played to this many points. Narrow.
    target = tr("to {target}", target=rules.target) if rules.end == "target" else ""
    return [*cells, Shown(target), Shown()]


def _player(sheet: Scoresheet, index: int, player: int, state: State) -> list[Shown]:
    hand, score = sheet.game.hands[index], sheet.rows[index].scores.get(player)
    if (entry := hand.entry(player)) is None:
        start = sheet.game.start_after(index, player)
        return [Shown(text, state, aside=True) for text in ("–", "–", "", minus(start or ""))]
    if score:
        state = "made" if score.made else "scored"
    star = "*" if entry.adjustment or entry.note or entry.bonus or entry.wager else ""
    so_far = entry.adjustment + entry.bonus
    points = signed(score.points) if score else signed(so_far) if so_far else ""
    return [
        Shown("" if entry.bid is None else str(entry.bid), state, dealer=hand.dealer == player),
        Shown(play.result_of(entry), state),
        Shown(points + star, state),
        Shown(minus(score.total) if score else "", state),
    ]


def _bids(game: Game, hand: Hand, state: State) -> Shown:
    marks = game.marks(hand)
    if "tricks do not add up" in marks:
        uncounted = any(entry.missed for entry in hand.entries)
        # Translators: after "!" in a narrow column: the tricks do not add up.
        mark = tr_as("flaw", "tricks") if uncounted else f"{hand.tricks} ≠ {hand.cards}"
    elif marks:
        # Translators: after "!", seven letters: the bids add up, or a bid is above the cards.
        mark = tr_as("flaw", "hook") if "hook broken" in marks else tr_as("flaw", "too high")
    elif hand.lost:
        # Translators: tricks that went to nobody. Narrow.
        return Shown(tr("{count} lost", count=hand.lost), state)
    else:
        has_bids = hand.takes_bids and hand.all_bid and hand.cards
        # Translators: an extra hand, to break a tie. Narrow.
        return Shown(play.over_or_under(hand) if has_bids else tr("extra") * hand.extra, state)
    return Shown(f"! {mark}", state, warning=True)
