"""At a brisk pace, every tap is entered for the player it was meant for, or visibly refused."""

import json
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from ohhell_desktop.engine import Scoresheet, enter
from ohhell_desktop.engine.scoring.systems import Scoring
from ohhell_desktop.text.play import whose_number
from tests.games import random_number, table
from tests.remote.finger import Finger


def bids(program):
    return [entry.bid for entry in program.saved.hands[0].entries]


def test_a_row_of_bids_goes_in_as_it_was_tapped(share, screen):
    program = share(table(6, "7"))
    Finger(screen(program.keep)).row(0, 0, 1, 0, 0, 2)
    assert bids(program) == [0, 0, 1, 0, 0, 2]


def test_a_bounce_counts_once_but_a_figure_has_its_digits_twice(share, screen):
    program = share(table(3, "3", scoring=Scoring(formula="made: 10 + bonus; 0")))
    finger = Finger(keeper := screen(program.keep))
    finger.row(1, 1, apart=0.15)
    assert bids(program) == [1, None, None]
    keeper.tap(1, 0, "Made the bid", "Bonus…")
    keeper.shows("Bob’s bonus")
    finger.row(1, 0, 0, apart=0.15)
    keeper.tap("Done")
    keeper.shows("Bob’s bonus is +100")


def test_a_refusal_in_a_row_stops_the_rest_and_lists_it(share, screen):
    program = share(table(3, "2"))
    finger = Finger(keeper := screen(program.keep))
    assert finger.row(1, 0, 1, 2, 0) == 2
    expect(keeper.page.get_by_role("alertdialog")).to_contain_text("Ann can’t bid 1")
    expect(keeper.page.locator("#lost-taps")).to_contain_text("2")
    assert bids(program) == [1, 0, None]
    keeper.tap("Carry on", 2)
    keeper.shows("Bob’s tricks")


def plan(game, random):
    """The rest of the bids or of the tricks, as places and numbers. Some break the hook."""
    row = []
    for cell in Scoresheet(game).open_cells:
        hooked = game.forbidden_bid(cell)
        slip = hooked is not None and random.random() < 0.5
        row.append((cell, hooked if slip else random_number(game, random)))
        game = enter(game, row[-1][1], insist=True)
    return row


def count_numbers(game):
    return sum(e.has(part) for hand in game.hands for e in hand.entries for part in hand.parts)


def enter_at_once(program, number):
    """A second keeper who needs no time to look. Returns how many numbers they got in."""
    host, secret = program.watch.split("/")[2], program.keep.partition("#")[2]
    headers = {"Authorization": f"Bearer {secret}", "Origin": f"http://{host}"}
    with closing(HTTPConnection(host, timeout=30)) as line:
        line.request("GET", "/events", headers=headers)
        with line.getresponse() as views:
            view = next(each for each in views if each.startswith(b"data: "))
        tap = {"do": "number", "number": number, "token": json.loads(view[6:])["token"]}
        line.request("POST", "/tap", json.dumps(tap), headers)
        with line.getresponse() as answer:
            return int(answer.status == 200)


def keep_a_game(program, first, second, random):
    """Returns how many taps were entered, and how many rows were stopped."""
    entered, stops, rivals = 0, 0, cycle(["at once", "nobody", "phone"])
    while not (sheet := Scoresheet(game := program.saved)).finished:
        if sheet.miscounted:
            first.screen.tap("Score it as it stands")
            first.screen.lacks("Check the tricks")
            first.look()
            continue
        row, turn = plan(game, random), sheet.turn
        for each in first, second:
            each.screen.shows(whose_number(game.player(turn.player).name, turn.part))
        made = [n == game.number(cell._replace(part="bid")) for cell, n in row]
        points = [
            first.aim("Made the bid" if m else n) for m, (_, n) in zip(made, row, strict=True)
        ]
        butts_in, zero, others = random.randrange(len(row)), second.aim(0), 0
        rival = next(rivals)
        second.look()
        first.look()
        bounced = 0
        for index, point in enumerate(points):
            first.touch(point, random.uniform(0.3, 0.5) - bounced)
            if bounced := random.choice([0, 0, random.uniform(0.05, 0.2)]):
                first.touch(point, bounced)
            if index == butts_in and rival == "phone":
                second.page.touchscreen.tap(**zero)
            elif index == butts_in and rival == "at once":
                others = enter_at_once(program, 0)
        others, taken, after = others + second.look(), first.look(), program.saved
        assert [(cell, after.number(cell)) for cell, _ in row[:taken]] == row[:taken]
        assert count_numbers(after) == count_numbers(game) + taken + others
        if taken < len(row) and not first.stopped:
            assert taken == len(row) - 1
            first.screen.shows("can’t bid")
        entered, stops = entered + taken, stops + first.stopped
        for each in first, second:
            if each.stopped:
                each.screen.tap("Carry on")
    return entered, stops


@pytest.mark.parametrize(("seed", "players", "ladder"), [(1, 4, "3, 2, 1"), (2, 6, "5, 4")])
def test_whole_games_with_delay_bounces_and_a_second_keeper(share, screen, seed, players, ladder):
    program = share(table(players, ladder, ties="shared"))
    first, second = (Finger(screen(program.keep), seed + each) for each in (0, 100))
    entered, stops = keep_a_game(program, first, second, Random(seed))
    # The second keeper, who taps once in a row at most, has not done all the work.
    assert entered >= count_numbers(program.saved) / 2
    assert stops
