"""A night at several tables, kept with no window."""

from contextlib import closing
from datetime import date, datetime
from random import Random

import pytest
from msgspec.structs import replace

from ohhell_desktop import clock
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.moves import seating
from ohhell_desktop.engine.night import draw
from ohhell_desktop.engine.night.moves import with_final_scores
from ohhell_desktop.engine.night.plan import NightPlan
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.errors import KeepingReason
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.recovery import Recovery
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.scorekeeping.tonight import Tonight
from ohhell_desktop.text.errors import error_message
from tests.games import table

RULES = Rules(ladder=Ladder(typed="1,1"), hook=False, ties="shared")


class Computer:
    """What the window puts together, without the window."""

    def __init__(self, folder):
        self.open_game = OpenGame(folder)
        self.keeper, self.archive = Keeper(self.open_game), Archive(self.open_game)
        self.recovery = Recovery(self.archive, Avatars())
        self.tonight = Tonight(self.keeper, self.archive)
        self.open_game.opened.listen(self.tonight.follow_room)
        self.archive.changed.listen(self.tonight.follow_room)
        self.archive.resume()
        self.close = self.open_game.close

    def begin(self, people, **options):
        names = tuple(f"P{number:02}" for number in range(people))
        run_job(self.tonight.begin(NightPlan(names, RULES, **options)))
        return self.tonight.room


@pytest.fixture
def computer(tmp_path):
    with closing(Computer(tmp_path)) as made:
        yield made


@pytest.fixture(autouse=True)
def quick_draw(monkeypatch):
    monkeypatch.setattr(draw, "_MOST_STEPS", 300)


def hand_in(room, *numbers):
    """At each table, a higher number in the name is a higher total."""
    for each in room.tables:
        if each.number in numbers or not numbers:
            room.hand_in(each, {name: int(name[-2:]) for name in each.names})


def next_round(room):
    run_job(room.next_round(room.round))


def seats(room):
    return [each.names for each in room.tables]


def change(room, **changes):
    run_job(room.change_plan(replace(room.night.plan, **changes)))


def play_hand(keeper):
    """Everybody bids 0, and the first to bid takes the trick."""
    players = len(keeper.open_game.sheet.game.present)
    for number in [0] * players + [1] + [0] * (players - 1):
        keeper.number(number)


@pytest.mark.parametrize("people", range(6, 41))
def test_everybody_has_exactly_one_seat_in_every_round(computer, people):
    random = Random(people)
    way = random.choice(["mixed", "standings"])
    room = computer.begin(people, table_size=random.randint(3, 12), rounds=3, seating=way)
    here = {f"P{number:02}" for number in range(people)}

    def come_or_go(number):
        if len(here) < 40 and (len(here) == 6 or random.random() < 0.5):
            here.add(f"Late{number:02}")
        else:
            here.remove(random.choice(sorted(here)))
        change(room, people=tuple(sorted(here)))

    for number in range(1, 4):
        if random.random() < 0.4:
            come_or_go(number)
        room.swap(*random.sample(sorted(here), 2))
        sizes = [*map(len, seats(room))]
        assert room.round == number
        assert sorted(name for names in seats(room) for name in names) == sorted(here)
        assert sizes == sorted(sizes, reverse=True)
        assert max(3, sizes[0] - 1) <= sizes[-1]
        assert (len(sizes) > 1, sizes[0] <= 12) == (True, True)
        hand_in(room)
        if number < 3 and random.random() < 0.4:
            come_or_go(50 + number)
        next_round(room)
    assert room.stage == "over"


def test_every_table_keeps_score_at_once_and_all_is_back_after_a_kill(computer, tmp_path):
    room = computer.begin(9, table_size=3)
    room.open(room.tables[1])
    for number, bid in (2, 1), (1, 0), (3, 1), (3, 0):
        room.keeper_at(number).number(bid)
    with closing(Computer(tmp_path)) as again:
        back = again.tonight.room
        assert (seats(back), back.open_table.number) == (seats(room), 2)
        bids = [[e.bid for e in each.sheet.game.hands[0].entries] for each in back.tables]
        assert bids == [[0, None, None], [1, None, None], [1, 0, None]]


def test_the_night_goes_on_behind_another_game_also_after_a_kill(computer, tmp_path):
    room = computer.begin(6)
    computer.open_game.start(table())
    room.keeper_at(1).number(1)
    with closing(Computer(tmp_path)) as again:
        run_job(again.tonight.reload())
        assert again.open_game.record.game == table()
        assert (again.tonight.running.stage, again.tonight.night) == ("playing", None)


def test_a_table_that_the_window_has_kept_goes_on_from_there(computer):
    room = computer.begin(6)
    computer.keeper.number(1)
    computer.archive.open(room.tables[1].timeline.record.id)
    room.keeper_at(1).number(0)
    computer.keeper.number(0)
    bids = [[e.bid for e in each.sheet.game.hands[0].entries] for each in room.tables]
    assert (bids, computer.archive.count()) == ([[1, 0, None], [0, None, None]], 2)


def test_by_standings_the_leaders_sit_together_and_the_best_play_the_final(computer):
    room = computer.begin(6, table_size=3, rounds=2, seating="standings", final=True)
    # The winners, and of the two in the middle the one with the higher total.
    first, second = (sorted(names) for names in seats(room))
    best = {first[2], second[2], max(first[1], second[1])}
    hand_in(room)
    next_round(room)
    assert {*seats(room)[0]} == best
    hand_in(room)
    leaders = {each.name for each in room.standings.people[:3]}
    next_round(room)
    assert ([{*names} for names in seats(room)], room.keeper_at(2)) == ([leaders], None)


def test_a_correction_changes_the_standings_but_no_seats_of_a_round_that_has_begun(computer):
    room = computer.begin(6, seating="standings")
    hand_in(room)
    next_round(room)
    before, first = seats(room), room.rounds[0][0]
    room.open(first)
    computer.open_game.unlock()
    last = min(first.names)
    totals = {name: 99 if name == last else int(name[-2:]) for name in first.names}
    computer.keeper.change(lambda game: with_final_scores(game, totals))
    assert (room.standings.people[0].name, room.seats_outdated) == (last, True)
    room.keeper_at(2).number(0)
    assert (seats(room), room.seats_outdated) == (before, False)
    room.keeper_at(2).undo()
    run_job(room.seat_again())
    assert last in seats(room)[0]


def test_those_who_come_or_go_in_mid_round_count_from_the_next(computer):
    room = computer.begin(7)
    before = seats(room)
    play_hand(room.keeper_at(1))
    change(room, people=(*room.night.plan.people, "Late07"))
    room.keeper_at(1).change(lambda game: seating.leave(game, 0))
    room.keeper_at(2).change(lambda game: seating.join(game, "Late08", 0))
    assert seats(room) == [before[0], ("Late08", *before[1])]
    next_round(room)
    here = {*before[0][1:], *before[1], "Late07", "Late08"}
    assert {name for names in seats(room) for name in names} == here
    # Table 1 was cut short after its hand, and table 2 had no score.
    assert {each.name for each in room.standings.people} == {*before[0]}


def test_nobody_can_be_at_two_tables(computer):
    room = computer.begin(6)
    one, two = seats(room)
    first, second = room.keeper_at(1), room.keeper_at(2)
    for move in (
        lambda game: seating.join(game, one[0].lower(), 0),
        lambda game: seating.rename(game, [one[0], *two[1:]]),
    ):
        with pytest.raises(AppError) as refused:
            second.change(move)
        assert refused.value.why is KeepingReason.AT_ANOTHER_TABLE
    first.change(lambda game: seating.rename(game, ["Xan", *one[1:]]))
    second.change(lambda game: seating.rename(game, [one[0], *two[1:]]))
    first.undo()
    assert first.question.refusal.why is KeepingReason.AT_ANOTHER_TABLE
    assert seats(room) == [("Xan", *one[1:]), (one[0], *two[1:])]


def test_two_who_sat_in_each_others_seats_take_over_the_scores(computer):
    room = computer.begin(6)
    one, two = seats(room)
    play_hand(room.keeper_at(1))
    room.swap(one[1], two[0])
    totals = {each.player.name: each.total for each in room.tables[0].sheet.standings}
    assert totals == {one[0]: 10, two[0]: 1, one[2]: 10}
    room.keeper_at(1).undo()
    assert seats(room) == [(one[0], two[0], one[2]), (one[1], *two[1:])]
    room.swap(one[0], one[2])
    assert seats(room)[0] == (one[2], two[0], one[0])


@pytest.mark.parametrize("where", ["at the table", "in History"])
def test_a_corrected_name_is_corrected_in_the_whole_night(computer, where):
    room = computer.begin(6)
    hand_in(room)
    next_round(room)
    names = seats(room)[1]
    if where == "in History":
        computer.archive.rename_person(names[0], "Jo77")
    else:
        room.keeper_at(2).change(lambda game: seating.rename(game, ["Jo77", *names[1:]]))
    for _ in range(2):
        hand_in(room)
        next_round(room)
    games = {each.name: each.games for each in room.standings.people}
    assert (len(games), games["Jo77"], computer.archive.count()) == (6, 3, 6)


def test_a_night_is_ended_early_and_its_pot_is_shared_only_then(computer):
    room = computer.begin(6, entry=100, prizes=(2, 1))
    hand_in(room)
    next_round(room)
    assert not room.standings.staked
    room.end()
    assert (room.stage, room.round) == ("over", 1)
    assert [each.money for each in room.standings.people] == [300, 100, -100, -100, -100, -100]
    change(room, rounds=2)
    assert (room.stage, room.standings.staked) == ("between rounds", False)


def test_a_second_press_starts_no_second_round(computer):
    room = computer.begin(6)
    hand_in(room)
    for job in [room.next_round(1), room.next_round(1)]:
        run_job(job)
    assert room.round == 2


def test_a_night_comes_back_from_a_backup(computer, tmp_path):
    room = computer.begin(6)
    hand_in(room)
    next_round(room)
    backup = run_job(computer.recovery.back_up())
    with closing(Computer(tmp_path / "new")) as other:
        run_job(other.recovery.restore(backup))
        other.recovery.open_latest()
        back = other.tonight.room
        assert (back.night, seats(back), back.standings.games) == (room.night, seats(room), 2)


def test_a_deleted_game_counts_for_nothing(computer):
    room = computer.begin(6)
    hand_in(room)
    computer.archive.set_deleted([room.tables[1].timeline.record.id], True)
    assert (room.standings.games, room.keeper_at(2)) == (1, None)
    next_round(room)
    assert [*map(len, seats(room))] == [3, 3]


def test_a_miscount_at_one_table_cuts_no_other_short(computer):
    room = computer.begin(6)
    for number in 1, 2:
        play_hand(room.keeper_at(number))
    for number in 0, 0, 0, 1, 1, 1:
        room.keeper_at(2).number(number)
    with pytest.raises(AppError) as refused:
        next_round(room)
    assert error_message(refused.value).startswith("Table 2: ")
    assert (room.round, len(room.unfinished)) == (1, 2)


def test_a_table_on_paper_does_not_hold_up_the_clock(computer):
    room = computer.begin(6)
    play_hand(room.keeper_at(1))
    # One hand of one card is left, which takes three players 45 s + 3 × 11.5 s.
    scored = room.tables[0].timeline.record.hand_times[0]
    assert room.time_left(scored).total_seconds() == 79.5


def test_a_night_goes_on_past_midnight_and_past_six_with_a_kill(tmp_path, monkeypatch):
    for now in datetime(2024, 1, 5, 23, 50), datetime(2024, 1, 6, 0, 30), datetime(2024, 1, 6, 7):
        monkeypatch.setattr(clock, "now", lambda now=now: now)
        with closing(Computer(tmp_path)) as computer:
            room = computer.tonight.running or computer.begin(6)
            hand_in(room)
            next_round(room)
            night = room.stage, computer.tonight.night.day, computer.tonight.night.games
    assert night == ("over", date(2024, 1, 5), 6)
