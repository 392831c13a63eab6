"""Everything that a table agrees on before it plays."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from .ladder import Cards, Ladder, Rung
from .limits import (
    MAX_CARDS,
    MAX_NAME,
    MAX_PACK_SIZE,
    MAX_PACKS,
    MAX_PLAYERS,
    MAX_STAKE,
    MAX_TARGET,
    MIN_PLAYERS,
)
from .refusals import Refusal, Why
from .scoring.systems import SCORINGS, Scoring, compile_formula
from .trump import SeatRole, TrumpRule

PlayerCount = Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
Settling = Literal["pairs", "average", "winner", "pool"]


class Deck(Struct, frozen=True):
    """The cards that a game is played with."""

    packs: Annotated[int, Meta(ge=1, le=MAX_PACKS)] = 1
    pack_size: Annotated[int, Meta(ge=2, le=MAX_PACK_SIZE)] = 52
    # Where this is not 0, the pack is stripped to so many cards a player.
    per_player: Annotated[int, Meta(ge=0, le=MAX_CARDS)] = 0
    # Whether a card of each of four suits comes out, where the rest then go round evenly.
    evened: bool = False

    def size(self, players: int) -> int:
        size = self.packs * (self.per_player * players or self.pack_size)
        even = (each for each in range(size, 0, -4) if each % players == 0 and each >= size - 4)
        return next(even, size) if self.evened else size

    def most_each(self, players: int) -> int:
        return self.size(players) // players

    def check_deals(self, sizes: Iterable[int], players: int) -> None:
        cards, deck = max(sizes), self.size(players)
        if cards * players > deck:
            raise Refusal(Why.DECK_TOO_SMALL, cards=cards, players=players, deck=deck)


class Rules(Struct, frozen=True):
    """All the options of a game.

    The defaults are Pagat's game. `name` is a rule set's id, or the table's own name.
    """

    name: Annotated[str, Meta(max_length=MAX_NAME)] = "standard"
    ladder: Ladder = Ladder()
    deck: Deck = Deck()
    trump: TrumpRule = TrumpRule()
    hook: bool = True
    hook_from: Cards = 1
    bidding: Literal["dealer-last", "dealer-first", "together"] = "dealer-last"
    scoring: Scoring = SCORINGS["tricks-plus-ten"]
    ties: Literal["extra-hand", "one-card", "most-made", "shared"] = "extra-hand"
    min_players: PlayerCount = MIN_PLAYERS
    max_players: PlayerCount = MAX_PLAYERS
    leads: SeatRole = "left"
    barred: Literal["none", "zero", "all"] = "none"
    # How many tricks of a hand may go to nobody.
    lost_tricks: Annotated[int, Meta(ge=0, le=MAX_CARDS)] = 0
    end: Literal["ladder", "target", "lives"] = "ladder"
    target: Annotated[int, Meta(ge=1, le=MAX_TARGET)] = 100
    # A player is out once they are this many points worse than zero.
    lives: Annotated[int, Meta(ge=1, le=MAX_TARGET)] = 5
    hidden_bids: bool = False
    # In cents: for a point, or into a pool. At 0 the game is not for money.
    stake: Annotated[int, Meta(ge=0, le=MAX_STAKE)] = 0
    settling: Settling = "pairs"

    @property
    def without_money(self) -> "Rules":
        """The rules with no stake. Rule sets are compared so, since a stake makes no other one."""
        return replace(self, stake=0, settling="pairs")

    @property
    def bids_in_turn(self) -> bool:
        """Whether a bidder knows the earlier bids. If not, a hook would give them away."""
        return self.bidding != "together" and not self.hidden_bids

    def hooks(self, cards: int) -> bool:
        return self.hook and cards >= self.hook_from and self.bids_in_turn

    def check(self) -> None:
        """Refuse rules that no table could play by."""
        compile_formula(self.scoring.formula)
        named = {"rotation": self.trump.rotation, "always": (self.trump.suit,)}
        for suit in named.get(self.trump.mode, ()):
            self.trump.check_suit(suit)

    def rungs(self, players: int) -> tuple[Rung, ...]:
        """The ladder for a table of this size, even where the deck cannot deal it."""
        return self.ladder.rungs(players, self.deck.size(players))

    def sizes(self, players: int) -> tuple[int, ...]:
        """The cards in each hand for a table of this size, if it can play by these rules."""
        check_player_count(players, self.min_players, self.max_players)
        if not 1 <= self.deck.packs <= MAX_PACKS:
            raise Refusal(Why.PACK_COUNT)
        self.check()
        sizes = tuple(rung.cards for rung in self.rungs(players))
        self.deck.check_deals(sizes, players)
        return sizes


def check_player_count(players: int, least: int = MIN_PLAYERS, most: int = MAX_PLAYERS) -> None:
    if not least <= players <= most:
        raise Refusal(Why.PLAYER_COUNT, players=players, least=least, most=most)
