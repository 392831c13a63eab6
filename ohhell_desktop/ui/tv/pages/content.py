"""What the TV's pages are laid out from, in the pixels of a 1920×1080 screen."""

from collections.abc import Container
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from msgspec.structs import replace

from ohhell_desktop.engine.game import Entry
from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.scorekeeping.avatars import Faces
from ohhell_desktop.scorekeeping.night.room import Room
from ohhell_desktop.scorekeeping.question import Question
from ohhell_desktop.stats.records import BrokenRecord
from ohhell_desktop.stats.tonight import NightStandings
from ohhell_desktop.text.room import table_name
from ohhell_desktop.ui.drawing.ranking import RankingStyle
from ohhell_desktop.ui.drawing.scene import short_names, text
from ohhell_desktop.ui.drawing.theme import BOLD, Theme

if TYPE_CHECKING:
    from ohhell_desktop.scorekeeping.library.statistics import SeasonTable
    from ohhell_desktop.stats.league import League

WIDTH, HEIGHT = 1920, 1080
SIDE_MARGIN, END_MARGIN = 96, 54
SMALLEST = 30
# The least height for a line of the smallest type.
LINE = 36

# Text on the TV shrinks to fit, but never below the smallest type.
tv_text = partial(text, min_size=SMALLEST)

Phase = Literal["dealing", "bidding", "playing", "counting", "scored", "other"]
TvPage = Literal["table", "standings", "sheet", "chart", "room", "tonight", "all-time"]


class TvContent(NamedTuple):
    """Everything that a page of the TV is laid out from.

    `just_scored` is a hand whose scores are being shown. `motion` runs from 0 to 1, at rest.
    """

    question: Question
    theme: Theme
    just_scored: int | None = None
    unsaved: bool = False
    gaps: bool = False
    records: tuple[BrokenRecord, ...] = ()
    league: "League | SeasonTable | None" = None
    forgotten_trumps: Container[int] = ()
    motion: float = 1
    night: NightStandings | None = None
    # How often a long list has turned its page since it came up.
    turns: int = 0
    room: Room | None = None

    @property
    def sheet(self) -> Scoresheet:
        return self.question.sheet

    @property
    def faces(self) -> Faces:
        return self.question.faces

    @property
    def ranking_style(self) -> RankingStyle:
        return RankingStyle(self.theme, largest=76, small=SMALLEST, min_size=SMALLEST)

    @property
    def phase(self) -> Phase:
        """What the table is doing. While the keeper corrects, or at the end, it is "other"."""
        question = self.question
        if question.hand is None or question.picked or question.typing:
            return "other"
        if self.just_scored is not None:
            return "scored"
        hand = self.sheet.game.hands[question.hand]
        if not hand.started:
            return "other" if hand.dealer is None else "dealing"
        return "counting" if hand.counting else "playing" if hand.all_bid else "bidding"

    def at_table(self, words: str) -> str:
        """Words about the game. At a night of several tables, they say which table that is."""
        table = self.room and self.room.open_table
        return f"{table_name(table.number)} · {words}" if table else words

    def short_name(self, player: int) -> str:
        """A player's name, cut short enough for a sentence."""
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
