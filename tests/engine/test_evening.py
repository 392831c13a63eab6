"""Everything that can happen at a table, in any order, with undo, redo, saving and loading."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from ohhell_desktop.engine import Cell, Refusal, Scoresheet
from ohhell_desktop.engine.ladder import HAND_KINDS, Rung
from ohhell_desktop.engine.moves import corrections, entries, schedule, seating
from ohhell_desktop.engine.validation import check_game
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.undo import Timeline
from tests import strategies
from tests.engine.checks import assert_adds_up
from tests.games import NAMES, play_random_hand, random_number, record_of

# One seed picks a move's hand, player and numbers, so that they always exist in the game.
randoms = st.integers(0, 2**32).map(Random)


def unadjusted(hand):
    return replace(hand, entries=tuple(replace(e, adjustment=0, note="") for e in hand.entries))


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.library = Library.in_folder(Path(self.folder.name))
        self.sheet = None

    def teardown(self):
        self.library.close()
        self.folder.cleanup()

    @initialize(game=strategies.new_games(max_players=6), hands=st.integers(1, 5))
    def sit_down(self, game, hands):
        game = schedule.set_remaining(game, [hand.rung for hand in game.hands[:hands]])
        self.timeline = Timeline(record_of(game))
        self.past, self.future = [], []

    @property
    def game(self):
        return self.timeline.game

    def make(self, move, *arguments, corrects=None, moves_rows=False, **options):
        """Make a move, unless it is refused. Only the hand that it `corrects` may change."""
        before = self.game
        try:
            after = move(before, *arguments, **options)
        except Refusal:
            return
        # A penalty on a hand that is now not played may have moved to one that was.
        waiting = any(e.adjustment for h in before.hands if not h.scored for e in h.entries)
        had, has = ([*map(unadjusted, g.hands)] if waiting else g.hands for g in (before, after))
        for index, hand in enumerate(had):
            if hand.scored and index != corrects:
                assert hand in has if moves_rows else has[index] == hand
        self.timeline.push(after)
        self.past, self.future = [*self.past, before], []

    def any_hand(self, random):
        return random.randrange(len(self.game.hands))

    def anyone(self, random):
        return random.choice(self.game.players).id

    @rule(random=randoms)
    def enter_some_numbers(self, random):
        for _ in range(random.randint(1, 5)):
            self.make(lambda game: entries.enter(game, random_number(game, random)))

    @rule(random=randoms)
    def play_some_hands(self, random):
        for _ in range(random.randint(1, 3)):
            self.make(play_random_hand, random, 0.2)

    @rule(random=randoms, part=st.sampled_from(["bid", "tricks"]), insist=st.booleans())
    def correct(self, random, part, insist):
        cell = Cell(random.randrange(self.game.started_hands or 1), self.anyone(random), part)
        self.make(entries.enter, random.randint(0, 2), cell, insist=insist, corrects=cell.hand)

    @precondition(lambda self: self.sheet.miscounted)
    @rule()
    def score_as_it_stands(self):
        self.make(entries.score_as_it_stands, self.sheet.hand)

    @rule(random=randoms, trump=st.none() | strategies.trumps)
    def set_trump(self, random, trump):
        index = self.any_hand(random)
        self.make(entries.set_trump, index, trump, corrects=index)

    @rule(random=randoms, note=strategies.notes)
    def adjust(self, random, note):
        index, points = self.any_hand(random), random.randint(-9, 9)
        self.make(entries.adjust, index, self.anyone(random), points, note, corrects=index)

    @rule(random=randoms, name=strategies.names, remedy=st.booleans())
    def join(self, random, name, remedy):
        def move(game):
            seat, players = random.randint(0, len(game.players)), len(game.present) + 1
            game = schedule.add_pack(game) if remedy else schedule.shrink_hands(game, players)
            return seating.join(game, name, seat, random.choice(seating.starting_scores(game)))

        self.make(move)

    @rule(random=randoms, move=st.sampled_from([seating.leave, seating.come_back]))
    def leave_or_come_back(self, random, move):
        self.make(move, self.anyone(random))

    @rule(random=randoms)
    def change_the_table(self, random):
        who, seats = self.anyone(random), len(self.game.players)
        choices = [
            (seating.sit_out, self.any_hand(random), who, random.random() < 0.7),
            (seating.change_seat, who, random.randrange(seats)),
            (corrections.set_dealer, who),
            (seating.rename, random.sample(NAMES, seats)),
        ]
        self.make(*random.choice(choices))

    @rule(random=randoms)
    def change_the_hands(self, random):
        cards = random.randint(1, 14)
        choices = [
            (schedule.set_remaining, [Rung(cards)] * random.randrange(4)),
            (
                schedule.set_kinds,
                self.any_hand(random),
                random.sample(HAND_KINDS, random.randrange(3)),
            ),
            (schedule.end_now,),
            (corrections.throw_in,),
        ]
        move, *arguments = random.choice(choices)
        self.make(move, *arguments, moves_rows=move is schedule.end_now)

    @rule(random=randoms)
    def insert_strike_out_or_resize_any_hand(self, random):
        index, cards = self.any_hand(random), random.randint(1, 14)
        self.make(schedule.insert_hand, index + random.randrange(2), cards, moves_rows=True)
        index = self.any_hand(random)
        move = random.choice([(schedule.remove_hand, index), (schedule.resize_hand, index, cards)])
        self.make(*move, corrects=index, moves_rows=True)

    @precondition(lambda self: self.sheet.open_cells)
    @rule(random=randoms)
    def enter_in_any_order(self, random):
        cell = random.choice(self.sheet.open_cells)
        if random.random() < 0.4:
            self.make(entries.miss, cell.hand, cell.player)
        else:
            self.make(entries.enter, random.randint(0, 2), cell)

    @precondition(lambda self: self.sheet.hand is not None)
    @rule(random=randoms, part=st.sampled_from(["bid", "tricks"]))
    def mend_a_slip(self, random, part):
        cell, index = Cell(self.sheet.hand, self.anyone(random), part), self.any_hand(random)
        match random.randrange(5):
            case 0 | 1 as way:
                self.make((corrections.insert_gap, corrections.delete_number)[way], cell)
            case 2:
                self.make(corrections.retype, index, corrects=index)
            case 3:
                by_turn = random.random() < 0.5
                self.make(
                    corrections.set_dealer, cell.player, index, by_turn=by_turn, corrects=index
                )
            case 4:
                self.make(entries.lose_tricks, cell.hand)

    @rule(random=randoms, figure=st.sampled_from(["bonus", "wager"]))
    def bonus_or_wager(self, random, figure):
        index, points = self.any_hand(random), random.randint(-30, 30)
        self.make(entries.set_points, index, self.anyone(random), figure, points, corrects=index)

    @rule(end=st.sampled_from(["target", "lives"]), total=st.integers(1, 30))
    def play_to_a_goal(self, end, total):
        self.make(
            entries.change_rules, replace(self.game.rules, end=end, target=total, lives=total)
        )

    @rule(rules=strategies.rules(4))
    def change_rules(self, rules):
        self.make(entries.change_rules, rules)

    @precondition(lambda self: self.past)
    @rule(steps=st.integers(1, 4))
    def undo(self, steps):
        for _ in range(min(steps, len(self.past))):
            self.future.append(self.game)
            self.timeline.undo()
            assert self.game == self.past.pop()

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.past.append(self.game)
        self.timeline.redo()
        assert self.game == self.future.pop()

    @rule()
    def save_and_load(self):
        record, path = self.timeline.record, Path(self.folder.name) / "evening.ohhell"
        self.library.save(self.timeline)
        self.timeline = self.library.get(record.id)
        gamefile.save(path, record)
        assert self.timeline.record == gamefile.load(path) == record

    @invariant()
    def totals_are_the_sum_of_their_hands(self):
        check_game(self.game)
        self.sheet = Scoresheet(self.game, earlier=self.sheet)
        assert_adds_up(self.sheet)
        assert self.timeline.can_undo == bool(self.past)
        assert self.timeline.can_redo == bool(self.future)

    @invariant()
    def the_hands_to_come_fit_the_table(self):
        game = self.game
        seats = [player.id for player in game.players]
        for index in range(game.started_hands, len(game.hands)):
            hand = game.hands[index]
            playing = {player.id for player in game.present} - Scoresheet(game).out
            if len(playing - set(hand.sitting_out)) > 1:
                playing -= set(hand.sitting_out)

            def left_of(seat, playing=playing):
                at = seats.index(seat) + 1
                return [each for each in seats[at:] + seats[:at] if each in playing]

            *others, dealer = left_of(hand.dealer)
            order = [dealer, *others] if game.rules.bidding == "dealer-first" else [*others, dealer]
            assert (dealer, [entry.player for entry in hand.entries]) == (hand.dealer, order)
            assert hand.cards * len(playing) <= game.rules.deck.size(len(playing))
            if index and not hand.dealer_chosen:
                assert hand.dealer == left_of(game.hands[index - 1].dealer)[0]

    @invariant()
    def a_game_ends_in_a_tie_only_where_it_may(self):
        game, winners = self.game, Scoresheet(self.game).winners
        if len(winners) > 1 and not all(player.left for player in winners):
            assert (
                game.ended or game.rules.ties in ("shared", "most-made") or len(game.hands) == 200
            )


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=60, stateful_step_count=40)
