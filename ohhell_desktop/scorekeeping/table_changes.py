"""Which changes to the players and the hands the open game allows just now."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from ohhell_desktop.engine.game import Game, Move, Player
from ohhell_desktop.engine.limits import MAX_CARDS, MAX_PLAYERS
from ohhell_desktop.engine.moves import corrections
from ohhell_desktop.engine.moves.entries import is_allowed

from .hidden_bids import shifts_hidden_bids
from .question import Question
from .selection import MenuTarget

PlayerChange = Literal[
    "leave", "come back", "sit out", "play after all", "change seat", "rename", "adjust", "deal"
]
Change = Literal[
    "join", "misdeal", "let bid stand", "score as it stands", "end early", "insert gap",
    "delete number", "retype", "strike out", "change kind", "shorten",
]  # fmt: skip


class TableChanges:
    """The changes that are allowed, for whatever hand, player or number was pointed at.

    `hand` is the hand that they are about. `next_hand` is the first that has not begun, and
    `unplayed_hand` is the one that a change to who plays applies to.
    """

    def __init__(self, question: Question, target: MenuTarget) -> None:
        self._question, self._target = question, target
        self._game = game = question.sheet.game
        self.next_hand = game.started_hands
        self.has_hands_to_come = self.next_hand < len(game.hands)
        # Who plays is settled in a hand that has begun, so there a click stands for the next.
        self.unplayed_hand = max(target.hand or 0, self.next_hand)
        candidates = target.hand, question.hand, self.next_hand - 1
        self.hand = next(index for index in candidates if index is not None)
        self.hand_has_begun = self.hand < self.next_hand
        self.adjusted_hand = max(0, self.next_hand - 1) if target.hand is None else target.hand

    def allows(self, change: Change) -> bool:
        question, game, hand = self._question, self._game, self._game.hands[self.hand]
        if change in ("insert gap", "delete number"):
            return self._may_shift(
                corrections.insert_gap if change == "insert gap" else corrections.delete_number
            )
        return {
            "join": self.has_hands_to_come and len(game.players) < MAX_PLAYERS,
            "misdeal": not question.sheet.finished,
            "let bid stand": question.forbidden is not None,
            "score as it stands": question.sheet.miscounted,
            "end early": not question.sheet.finished,
            "shorten": len(game.hands) - self.next_hand > 1,
            "retype": hand.started and not hand.as_written,
            "strike out": len(game.hands) > 1,
            "change kind": not hand.started,
        }[change]

    def _may_shift(self, shift: Callable[..., Game]) -> bool:
        """Whether the numbers can move along from the one that was pointed at."""
        game, cell = self._game, self._target.cell
        if cell is None or self.hand != self._question.sheet.hand or not game.has(cell):
            return False
        return not shifts_hidden_bids(game, partial(shift, cell=cell))

    def players(self, change: PlayerChange) -> list[Player]:
        """Those whom a change can be made to, in seat order."""
        game = self._game
        if change in ("change seat", "rename", "adjust"):
            return list(game.players)
        if change == "deal":
            return [player for player in game.players if game.hands[self.hand].entry(player.id)]
        if not self.has_hands_to_come:
            return []
        sitting_out = game.hands[self.unplayed_hand].sitting_out
        return {
            "leave": list(game.present),
            "come back": [player for player in game.players if player.left],
            "sit out": [player for player in game.present if player.id not in sitting_out],
            "play after all": [player for player in game.present if player.id in sitting_out],
        }[change]

    def nearest_hands(self) -> list[int]:
        """The hands that a change is likeliest to be about: the latest, the next, a picked one."""
        near = {self.next_hand - 1, self.next_hand, self.hand, self._question.sheet.hand}
        return [index for index in range(len(self._game.hands)) if index in near]

    def hand_sizes(self) -> range:
        """The numbers of cards that the deck could have dealt in the hand."""
        most = self._game.rules.deck.most_each(len(self._game.hands[self.hand].entries))
        return range(1, min(MAX_CARDS, most) + 1)

    def dealer_changes(self, player: Player) -> dict[bool, Move]:
        """The moves that make a player the dealer of a hand that has begun, by `by_turn`."""
        moves: dict[bool, Move] = {
            by_turn: partial(
                corrections.set_dealer, player=player.id, index=self.hand, by_turn=by_turn
            )
            for by_turn in (False, True)
        }
        return {
            by_turn: move
            for by_turn, move in moves.items()
            if is_allowed(move, self._game) and not shifts_hidden_bids(self._game, move)
        }
