"""A game as a frozen value. These classes are also the stored format: see docs/formats.md."""

from collections.abc import Callable, Iterable
from typing import Annotated, ClassVar, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from .ladder import HAND_KINDS, HandKind, Rung
from .limits import MAX_CARDS, MAX_HANDS, MAX_NOTE, MAX_PLAYERS, MIN_PLAYERS
from .refusals import Refusal, Why
from .rules import Rules
from .scoring.systems import Points, is_made
from .trump import SeatRole, Trump

Part = Literal["bid", "tricks"]
PARTS: tuple[Part, ...] = ("bid", "tricks")
# How a hand can be against the rules, in the words of the CSV.
HandMark = Literal["hook broken", "tricks do not add up", "more than the cards"]
Count = Annotated[int, Meta(ge=0, le=MAX_CARDS)]
# Wider than what can be typed: a late arrival may start from an average total.
Amount = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Note = Annotated[str, Meta(max_length=MAX_NOTE)]


class Player(Struct, frozen=True, omit_defaults=True):
    """A player in one game. `start` is a late arrival's starting score."""

    id: Annotated[int, Meta(ge=0, le=10**6)]
    name: str
    start: Amount = 0
    left: bool = False


class Entry(Struct, frozen=True, omit_defaults=True):
    """One player in one hand. None is "not entered"; zero is a bid.

    `missed` is a miss with no count. `points` are as an imported sheet wrote them, and stand in
    for the formula's.
    """

    player: int
    bid: Count | None = None
    tricks: Count | None = None
    adjustment: Amount = 0
    note: Note = ""
    missed: bool = False
    bonus: Points = 0
    wager: Points = 0
    points: Amount | None = None
    bid_hidden: ClassVar[bool] = False

    @property
    def counted(self) -> bool:
        return self.tricks is not None or self.missed

    @property
    def made(self) -> bool | None:
        """Whether the bid was made, or None until there is both a bid and a result."""
        if self.bid is None or self.tricks is None:
            return False if self.missed and self.bid is not None else None
        return is_made(self.bid, self.tricks)

    def number(self, part: Part) -> int | None:
        return self.bid if part == "bid" else self.tricks

    def has(self, part: Part) -> bool:
        return (self.bid is not None or self.bid_hidden) if part == "bid" else self.counted


class HiddenEntry(Entry, frozen=True):
    """An entry as front ends get it while bids are hidden: the player has bid, and `bid` is None.

    It is never stored.
    """

    bid_hidden: ClassVar[bool] = True


class Hand(Struct, frozen=True, omit_defaults=True):
    """One deal, with an entry for each player in it.

    A hand records who played it, in bidding order, so later changes never touch it. `lost` tricks
    went to nobody. Only a hand of written points can have 0 cards or no dealer, which is "not
    known". A hand that is `retyped` was emptied after the table had changed, and keeps its players.
    One that is `sealed` hides its bids until all are in, whatever the rules say.
    """

    cards: Count
    dealer: int | None
    entries: Annotated[tuple[Entry, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    trump: Trump | None = None
    trump_fixed: bool = False
    dealer_chosen: bool = False
    sitting_out: Annotated[tuple[int, ...], Meta(max_length=MAX_PLAYERS)] = ()
    extra: bool = False
    as_it_stands: bool = False
    kinds: Annotated[tuple[HandKind, ...], Meta(max_length=len(HAND_KINDS))] = ()
    lost: Count = 0
    retyped: bool = False
    sealed: bool = False

    @property
    def rung(self) -> Rung:
        return Rung(self.cards, self.kinds)

    @property
    def takes_bids(self) -> bool:
        return "misere" not in self.kinds and "golden" not in self.kinds

    @property
    def parts(self) -> tuple[Part, ...]:
        return PARTS if self.takes_bids else ("tricks",)

    @property
    def as_written(self) -> bool:
        """Whether its points come from a sheet. Then every entry has them."""
        return self.entries[0].points is not None

    @property
    def started(self) -> bool:
        return self.as_written or any(e.has("bid") or e.counted for e in self.entries)

    @property
    def all_bid(self) -> bool:
        return None not in [entry.bid for entry in self.entries] or not self.takes_bids

    @property
    def has_hidden_bids(self) -> bool:
        """Whether some bids are left out of `bids`, because they are hidden."""
        return any(entry.bid_hidden for entry in self.entries)

    @property
    def counting(self) -> bool:
        return any(entry.counted for entry in self.entries)

    @property
    def all_counted(self) -> bool:
        return not [e for e in self.entries if e.tricks is None and not e.missed] and self.all_bid

    @property
    def bids(self) -> int:
        return sum([entry.bid or 0 for entry in self.entries])

    @property
    def tricks(self) -> int:
        return sum([entry.tricks or 0 for entry in self.entries])

    @property
    def overbid(self) -> int:
        """By how much the bids are above the cards; negative where they are below."""
        return self.bids - self.cards

    def adds_up_to(self, tricks: int) -> bool:
        """Whether the counts can come to this many tricks.

        A miss with no count may be any number of tricks but its bid.
        """
        rest = {tricks - self.tricks}
        for bid in [entry.bid for entry in self.entries if entry.missed]:
            rest = {left - taken for left in rest for taken in range(left + 1) if taken != bid}
        return 0 in rest

    @property
    def miscounted(self) -> bool:
        return self.all_counted and self.cards > 0 and not self.adds_up_to(self.cards - self.lost)

    @property
    def scored(self) -> bool:
        if self.as_written:
            return True
        return self.all_counted and (self.as_it_stands or self.adds_up_to(self.cards - self.lost))

    def entry(self, player: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.player == player), None)

    def with_entry(self, new: Entry) -> "Hand":
        entries = tuple(new if old.player == new.player else old for old in self.entries)
        return replace(self, entries=entries)

    def with_numbers(self, entries: Iterable[Entry]) -> "Hand":
        """The hand with these entries, and without what was agreed about the old trick counts."""
        return replace(self, entries=tuple(entries), as_it_stands=False, lost=0)


class Cell(NamedTuple):
    """One bid or trick count on the sheet. `hand` counts from 0; `player` is an id."""

    hand: int
    player: int
    part: Part


class Game(Struct, frozen=True):
    """The rules, the players and every hand, played or still to come.

    `players` are in seat order. A game that was `ended` early gets no extra hand. One of
    `totals_only` has a single hand, whose written points are the final scores.
    """

    rules: Rules
    players: Annotated[tuple[Player, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    hands: Annotated[tuple[Hand, ...], Meta(min_length=1, max_length=MAX_HANDS)]
    ended: bool = False
    title: Note = ""
    totals_only: bool = False

    @property
    def as_written(self) -> bool:
        """Whether all its points come from a sheet, so that its scoring says nothing of them."""
        return all(hand.as_written for hand in self.hands)

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.left)

    @property
    def started_hands(self) -> int:
        """How many hands there are up to the last with a number in it. The rest are to come."""
        back = zip(range(len(self.hands), 0, -1), reversed(self.hands), strict=True)
        return next((count for count, hand in back if hand.started or hand.retyped), 0)

    def player(self, player: int) -> Player:
        return next(each for each in self.players if each.id == player)

    def hand(self, index: int) -> Hand:
        if not 0 <= index < len(self.hands):
            raise Refusal(Why.NOT_REACHED)
        return self.hands[index]

    def number(self, cell: Cell) -> int | None:
        entry = self.hands[cell.hand].entry(cell.player)
        return entry.number(cell.part) if entry else None

    def has(self, cell: Cell) -> bool:
        """Whether a cell holds a number, or a miss with no count."""
        entry = self.hands[cell.hand].entry(cell.player)
        return entry is not None and entry.has(cell.part)

    def start_after(self, index: int, player: int) -> int:
        """A late arrival's starting score if the next hand is their first, and else 0."""
        if not (start := self.player(player).start):
            return 0
        first = next((i for i, hand in enumerate(self.hands) if hand.entry(player)), None)
        return start if first == index + 1 else 0

    def with_hand(self, index: int, hand: Hand) -> "Game":
        return replace(self, hands=(*self.hands[:index], hand, *self.hands[index + 1 :]))

    def short_count(self, hand: Hand) -> int:
        """How many tricks must have gone to nobody, where the rules allow that. Else 0."""
        if not self.rules.lost_tricks or hand.scored or not hand.miscounted:
            return 0
        allowed = range(1, min(self.rules.lost_tricks, hand.cards) + 1)
        return next((lost for lost in allowed if hand.adds_up_to(hand.cards - lost)), 0)

    def is_hooked(self, hand: Hand) -> bool:
        return hand.takes_bids and self.rules.hooks(hand.cards)

    def marks(self, hand: Hand) -> list[HandMark]:
        """The ways in which a hand is against the rules.

        Only an imported hand can hold a number that is higher than its cards.
        """
        highest = max(max(entry.bid or 0, entry.tricks or 0) for entry in hand.entries)
        marks: dict[HandMark, bool] = {
            "hook broken": hand.all_bid and self.is_hooked(hand) and not hand.overbid,
            "tricks do not add up": hand.miscounted and not self.short_count(hand),
            "more than the cards": highest > hand.cards > 0,
        }
        return [mark for mark, applies in marks.items() if applies]

    def dealer(self, hand: Hand) -> Player | None:
        return None if hand.dealer is None else self.player(hand.dealer)

    def in_role(self, hand: Hand, role: SeatRole) -> Player | None:
        """The player who has a role in a hand, or None while that is not known.

        The highest bidder is known once all have bid. In a hand without bids it is the first
        player.
        """
        if hand.dealer is None:
            return None
        if role == "highest-bidder" and hand.takes_bids:
            highest = max(hand.entries, key=lambda entry: entry.bid or 0)
            return self.player(highest.player) if hand.all_bid else None
        dealer_first = hand.entries[0].player == hand.dealer
        return self.player(hand.dealer if role == "dealer" else hand.entries[dealer_first].player)

    def leader(self, hand: Hand) -> Player | None:
        return self.in_role(hand, self.rules.leads)

    def trump_chooser(self, hand: Hand) -> Player | None:
        rule = self.rules.trump
        return self.in_role(hand, rule.chooser) if rule.mode == "chosen" else None

    def forbidden_bid(self, cell: Cell) -> int | None:
        """What the hook forbids the last bidder, from when all others have bid until counting."""
        hand = self.hands[cell.hand]
        *others, last = hand.entries
        waiting = any(entry.bid is None for entry in others)
        if cell.part != "bid" or cell.player != last.player or waiting or hand.counting:
            return None
        rest = hand.cards - sum(entry.bid or 0 for entry in others)
        return rest if rest >= 0 and self.is_hooked(hand) else None

    def barred_bid(self, cell: Cell) -> int | None:
        """What the rules forbid every player. A one-card hand would leave them no choice."""
        hand = self.hands[cell.hand]
        if cell.part != "bid" or hand.counting or hand.cards == 1:
            return None
        return {"none": None, "zero": 0, "all": hand.cards}[self.rules.barred]


Move = Callable[[Game], Game]
