"""Moves that change who is at the table. They apply from the first hand to come."""

from collections.abc import Sequence

from msgspec.structs import replace

from ohhell_desktop.engine.game import Game, Player
from ohhell_desktop.engine.names import validate_names
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.engine.rules import check_player_count
from ohhell_desktop.engine.scoresheet import Scoresheet

from .dealing import keep_adjustments, plan_hands
from .schedule import check_unplayed


def _with_player(game: Game, new: Player) -> Game:
    return replace(game, players=tuple(new if p.id == new.id else p for p in game.players))


def _check_hands_to_come(game: Game) -> None:
    if game.started_hands == len(game.hands):
        raise Refusal(Why.GAME_OVER)


def starting_scores(game: Game) -> tuple[int, int]:
    """The lowest and the average total of those at the table; a half rounds up."""
    totals = Scoresheet(game).totals
    present = [totals[player.id] for player in game.present]
    return min(present), (2 * sum(present) + len(present)) // (2 * len(present))


def join(game: Game, name: str, seat: int, start: int = 0) -> Game:
    """Seat a late arrival at `seat`, which counts from 0, with `start` as their score."""
    _check_hands_to_come(game)
    check_player_count(len(game.players) + 1)
    name = validate_names([*(player.name for player in game.players), name])[-1]
    new = Player(max(player.id for player in game.players) + 1, name, start)
    return plan_hands(replace(game, players=(*game.players[:seat], new, *game.players[seat:])))


def leave(game: Game, player: int) -> Game:
    """Take a player out of the hands to come. Their score stays on the sheet."""
    _check_hands_to_come(game)
    gone = _with_player(game, replace(game.player(player), left=True))
    return keep_adjustments(game, plan_hands(gone))


def come_back(game: Game, player: int) -> Game:
    """Put a player who has left back into the hands to come."""
    _check_hands_to_come(game)
    return plan_hands(_with_player(game, replace(game.player(player), left=False)))


def sit_out(game: Game, index: int, player: int, out: bool = True) -> Game:
    """Take a player out of one hand that has not begun, or put them back into it."""
    check_unplayed(game, index)
    hand = game.hands[index]
    others = tuple(each for each in hand.sitting_out if each != player)
    sitting_out = (*others, player) if out else others
    changed = game.with_hand(index, replace(hand, sitting_out=sitting_out))
    return keep_adjustments(game, plan_hands(changed))


def rename(game: Game, names: Sequence[str]) -> Game:
    """Give every seat its name, in seat order."""
    named = zip(game.players, validate_names(names), strict=True)
    return replace(game, players=tuple(replace(player, name=name) for player, name in named))


def change_seat(game: Game, player: int, seat: int) -> Game:
    """Move a player to `seat`, which counts from 0."""
    others = [each for each in game.players if each.id != player]
    return plan_hands(replace(game, players=(*others[:seat], game.player(player), *others[seat:])))
