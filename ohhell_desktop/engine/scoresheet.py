"""What follows from a game's entries: points, totals, ranks and whose turn it is."""

from typing import NamedTuple

from .game import Cell, Game, Hand, Part, Player
from .limits import MIN_PLAYERS
from .scoring.hand_points import hand_points, points_if_made


class Score(NamedTuple):
    """One player's result in a scored hand. `points` includes streaks and adjustments.

    `made` is None where there was no bid, or the sheet does not say.
    """

    points: int
    total: int
    made: bool | None


class Row(NamedTuple):
    """A hand, its scores by player id (none until it is scored), and the state after it."""

    hand: Hand
    scores: dict[int, Score]
    totals: dict[int, int]
    streaks: dict[int, int]


class Standing(NamedTuple):
    """A player's total and rank. `behind` is the distance to the lead, and never negative."""

    player: Player
    total: int
    rank: int
    behind: int


def _score(game: Game, index: int, totals: dict[int, int], streaks: dict[int, int]) -> Row:
    hand, scoring = game.hands[index], game.rules.scoring
    if not hand.scored:
        return Row(hand, {}, totals, streaks)
    scores, totals, streaks = {}, dict(totals), dict(streaks)
    counts_streaks = scoring.streaks.counted and not hand.as_written
    for entry, points in zip(hand.entries, hand_points(game.rules, hand, index), strict=True):
        who, made = entry.player, entry.made
        points += entry.adjustment
        if counts_streaks and made is not None:
            streaks[who] = scoring.streaks.extend(streaks.get(who, 0), made, hand.cards)
            points += scoring.streaks.reward(streaks[who]) * scoring.direction
        totals[who] += points
        scores[who] = Score(points, totals[who], made)
    return Row(hand, scores, totals, streaks)


def waiting_hand(game: Game) -> int | None:
    """The first hand that is not scored: the one in play, or one that must be mended first."""
    return next((i for i, hand in enumerate(game.hands) if not hand.scored), None)


def open_cells(hand: Hand, index: int) -> list[Cell]:
    """The places that can be filled now, in bidding order: every bid comes before any count."""
    part: Part = "tricks" if hand.all_bid else "bid"
    return [Cell(index, entry.player, part) for entry in hand.entries if not entry.has(part)]


class Scoresheet:
    """A game's points, totals, ranks and turn, worked out from its entries.

    Given an `earlier` sheet of the game, it does not score again the hands that have not changed.
    """

    def __init__(self, game: Game, earlier: "Scoresheet | None" = None) -> None:
        self.game = game
        self.rows: list[Row] = []
        if earlier and (earlier.game.rules, earlier.game.players) == (game.rules, game.players):
            for row, hand in zip(earlier.rows, game.hands, strict=False):
                if row.hand is not hand and row.hand != hand:
                    break
                self.rows.append(row)
        starts = {player.id: player.start for player in game.players}
        totals, streaks = self.rows[-1][2:] if self.rows else (starts, {})
        for index in range(len(self.rows), len(game.hands)):
            self.rows.append(_score(game, index, totals, streaks))
            totals, streaks = self.rows[-1][2:]
        self.totals: dict[int, int] = totals
        self.hand = next((i for i, row in enumerate(self.rows) if not row.scores), None)
        self.finished = self.hand is None
        self.open_cells = [] if self.hand is None else open_cells(game.hands[self.hand], self.hand)
        self.turn = next(iter(self.open_cells), None)
        self.standings = self._ranked()

    @property
    def miscounted(self) -> bool:
        """Whether play waits for tricks that do not add up."""
        return not self.finished and self.turn is None

    @property
    def tied(self) -> bool:
        """Whether only a tie's extra hand is left, and it has not begun."""
        last = self.game.hands[-1]
        waits = self.hand == len(self.rows) - 1 and last.extra and not last.started
        return waits and len(self.leaders) > 1

    @property
    def scored_hands(self) -> int:
        return sum(1 for row in self.rows if row.scores)

    @property
    def leaders(self) -> tuple[Player, ...]:
        return tuple(standing.player for standing in self.standings if standing.rank == 1)

    @property
    def winners(self) -> tuple[Player, ...]:
        return self.leaders if self.finished else ()

    def leads(self, player: int) -> bool:
        return self.standing(player).rank == 1 and self.scored_hands > 0

    def standing(self, player: int) -> Standing:
        return next(standing for standing in self.standings if standing.player.id == player)

    def lives_left(self, player: int) -> int | None:
        """How many lives a player has left, or None in a game without lives."""
        rules = self.game.rules
        left = rules.lives + rules.scoring.direction * self.totals[player]
        return max(0, left) if rules.end == "lives" else None

    @property
    def out(self) -> set[int]:
        """The ids of those with no life left.

        If the last go out together, the best of them stay in.
        """
        spent = {each.id for each in self.game.players if self.lives_left(each.id) == 0}
        if all(player.id in spent for player in self.game.present):
            return spent - {player.id for player in self.leaders}
        return spent

    @property
    def goal_reached(self) -> bool:
        """Whether somebody has the target, or at most one player has a life left."""
        present, rules = self.game.present, self.game.rules
        if rules.end == "target":
            return any(self.totals[player.id] >= rules.target for player in present)
        return sum(self.lives_left(player.id) != 0 for player in present) < MIN_PLAYERS

    def _ranked(self) -> tuple[Standing, ...]:
        """The standings, best first. Equal totals share a rank."""
        rules, scoring, totals = self.game.rules, self.game.rules.scoring, self.totals

        def place(player: Player) -> tuple[int, ...]:
            hands = (
                n for n in range(len(self.rows), 0, -1) if player.id in self.rows[n - 1].scores
            )
            # A starting score alone wins nothing.
            idle = self.finished and not any(player.id in row.scores for row in self.rows)
            # Where playing on can only cost, going home early must not be the way to win.
            gone = player.left and (scoring.lowest_wins or rules.end == "lives")
            spent = self.lives_left(player.id) == 0
            lasted = next(hands, 0) if spent else 0
            return idle, gone, spent, -lasted, -scoring.direction * totals[player.id]

        places = {player.id: place(player) for player in self.game.players}
        best = min(places.values())
        if self.finished and rules.ties == "most-made":
            for who in [who for who, at in places.items() if at == best]:
                made = sum(bool(row.scores[who].made) for row in self.rows if who in row.scores)
                places[who] += (-made,)
        order, ranks = (
            sorted(self.game.players, key=lambda p: places[p.id]),
            sorted(places.values()),
        )
        lead, sign = totals[order[0].id], scoring.direction
        return tuple(
            Standing(
                p, totals[p.id], ranks.index(places[p.id]) + 1, max(0, sign * (lead - totals[p.id]))
            )
            for p in order
        )

    def total_if_made(self, index: int, player: int) -> int | None:
        """The total that a player reaches by making the bid in a hand that is not yet scored."""
        row, scoring = self.rows[index], self.game.rules.scoring
        entry = row.hand.entry(player)
        if (
            not entry
            or entry.bid is None
            or (points := points_if_made(self.game, index, entry)) is None
        ):
            return None
        streak = scoring.streaks.extend(row.streaks.get(player, 0), True, row.hand.cards)
        reward = scoring.streaks.reward(streak) * scoring.direction
        return self.totals[player] + points + entry.adjustment + reward
