"""What the TV's pages are laid out from, in the pixels of a 1920×1080 screen."""

from collections.abc import Container
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

from ...engine.game import Entry
from ...engine.scoresheet import Scoresheet
from ...scorekeeping.looks import Faces
from ...scorekeeping.question import Question
from ...stats.records import Broken
from ...stats.tonight import Night
from ..drawing.scene import short_names, text
from ..drawing.theme import BOLD, Theme

if TYPE_CHECKING:
    from ...stats.league import League

WIDTH, HEIGHT = 1920, 1080
SIDE_MARGIN, END_MARGIN = 96, 54
SMALLEST = 30
# The least height for a line of the smallest type.
LINE = 36

# Text on the TV shrinks to fit, but never below the smallest type.
legible = partial(text, least=SMALLEST)

Moment = Literal["dealing", "bidding", "playing", "counting", "scored", "other"]
Page = Literal["table", "standings", "sheet", "chart", "tonight", "all-time"]


class Content(NamedTuple):
    """`just_scored` is a hand whose scores are being shown. `motion` runs from 0 to 1, at rest."""

    asked: Question
    theme: Theme
    just_scored: int | None = None
    unsaved: bool = False
    gaps: bool = False
    records: tuple[Broken, ...] = ()
    league: "League | None" = None
    forgotten_trumps: Container[int] = ()
    motion: float = 1
    night: Night | None = None
    # The name of the season that `league` is of, if it is of one.
    season: str = ""

    @property
    def sheet(self) -> Scoresheet:
        return self.asked.sheet

    @property
    def faces(self) -> Faces:
        return self.asked.faces

    @property
    def moment(self) -> Moment:
        """What the table is doing. While the keeper corrects, or at the end, it is "other"."""
        asked = self.asked
        if asked.hand is None or asked.picked or asked.typing:
            return "other"
        if self.just_scored is not None:
            return "scored"
        hand = self.sheet.game.hands[asked.hand]
        if not hand.started:
            return "other" if hand.dealer is None else "dealing"
        return "counting" if hand.counting else "playing" if hand.all_bid else "bidding"

    def short_name(self, player: int) -> str:
        """For a sentence."""
        players = self.sheet.game.players
        names = short_names([each.name for each in players], 40, BOLD, 240)
        return names[[each.id for each in players].index(player)]

    @property
    def before(self) -> Scoresheet | None:
        """The game without the hand that has just been scored, if there was a hand before it."""
        return _before(self.sheet, self.just_scored) if self.just_scored else None

    def places_gained(self, player: int) -> int:
        before = self.before
        return before.standing(player).rank - self.sheet.standing(player).rank if before else 0


@lru_cache(1)
def _before(sheet: Scoresheet, index: int) -> Scoresheet:
    hand = sheet.game.hands[index]
    unplayed = replace(hand, entries=tuple(Entry(entry.player) for entry in hand.entries))
    return Scoresheet(sheet.game.with_hand(index, unplayed), sheet)
