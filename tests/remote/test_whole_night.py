"""A whole night from three phones in Chromium, against the same night worked out on paper.

Each game is one hand of ten cards. A made bid is worth 10 more than its tricks, and a miss its
tricks. Everybody makes the bid, but Alice and Ben in round 1, as a correction shows.

        round 1   2    3      sum     wins  totals  final
Ken       100    50   100    250                    11
Fiona     100    75   66⅔    241⅔                   11
Gus        75    87½   75    237½                   12
Hana       50   100    75    225                    14
Carla     100    75    50    225                    12
Lena      66⅔    50   100    216⅔
Ben        25    87½   50    162½
Dev        75    25   33⅓    133⅓
Alice       0   100     0    100      1     27
Otto        –     0   100    100      1     24
Max       33⅓    50     0     83⅓
Ed         50    12½    –     62½
Ivan       25    25     0     50
Nora        0    12½   25     37½
Jo          0     0    25     25

Fifteen pay 2.00 each. First place gets 15.00, and two who are second share 9.00 and 6.00.
"""

import csv
import os
import subprocess
import sys
from ast import literal_eval
from contextlib import closing
from itertools import zip_longest

from playwright.sync_api import expect

from tests.nights import PEOPLE
from tests.remote.browser import PROGRAM, TV

# Each table's players in seat order, with the tricks that they bid and take.
ROUNDS = [
    [
        {"Alice": 4, "Ben": 3, "Carla": 2, "Dev": 1, "Ed": 0},
        {"Fiona": 4, "Gus": 3, "Hana": 2, "Ivan": 1, "Jo": 0},
        {"Ken": 4, "Lena": 3, "Max": 2, "Nora": 1},
    ],
    [
        {"Alice": 4, "Fiona": 3, "Ken": 2, "Dev": 1, "Otto": 0},
        {"Gus": 3, "Ben": 3, "Lena": 2, "Ed": 1, "Nora": 1},
        {"Hana": 4, "Carla": 3, "Max": 2, "Ivan": 1, "Jo": 0},
    ],
    [
        {"Otto": 4, "Gus": 3, "Carla": 2, "Nora": 1, "Ivan": 0},
        {"Ken": 4, "Hana": 3, "Ben": 2, "Jo": 1, "Alice": 0},
        {"Lena": 4, "Fiona": 3, "Dev": 2, "Max": 1},
    ],
    [{"Hana": 4, "Gus": 2, "Carla": 2, "Ken": 1, "Fiona": 1}],
]
ON_PAPER = {
    "Hana": ("1", "225", "13.00"),
    "Gus": ("2", "237.5", "5.50"),
    "Carla": ("2", "225", "5.50"),
    "Ken": ("4", "250", "-2.00"),
    "Fiona": ("4", "241.67", "-2.00"),
    "Lena": ("6", "216.67", "-2.00"),
    "Ben": ("7", "162.5", "-2.00"),
    "Dev": ("8", "133.33", "-2.00"),
    "Alice": ("9", "100", "-2.00"),
    "Otto": ("10", "100", "-2.00"),
    "Max": ("11", "83.33", "-2.00"),
    "Ed": ("12", "62.5", "-2.00"),
    "Ivan": ("13", "50", "-2.00"),
    "Nora": ("14", "37.5", "-2.00"),
    "Jo": ("15", "25", "-2.00"),
}


class Process:
    def __init__(self, folder, *command):
        env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "OHHELL_DATA_DIR": str(folder)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(command, env=env, text=True, **pipes)
        self.line = self._process.stdout.readline

    def do(self, *orders):
        for order in orders:
            print(order, file=self._process.stdin, flush=True)
            answer = literal_eval(self.line())
        return answer

    def close(self):
        """As if the power went."""
        with self._process:
            self._process.kill()


def organiser(folder):
    return closing(Process(folder, sys.executable, "-m", "tests.remote.organiser", folder))


def seat(window, tables):
    window.do(f"seat(*{[list(table) for table in tables]})")


def tap_all(phones, tables, part):
    """The tables take turns with each number, so that all are tapping at once."""
    for phone, table in zip(phones, tables, strict=False):
        phone.shows(f"{[*table][1]}’s {part}")
        expect(phone.page.locator("[aria-disabled=true]")).to_have_count(0)
    rows = [[*numbers[1:], numbers[0]] for numbers in ([*table.values()] for table in tables)]
    for numbers in zip_longest(*rows):
        for phone, number in zip(phones, numbers, strict=False):
            if number is not None:
                phone.tap(number)
    for phone, numbers in zip(phones, rows, strict=False):
        if part == "tricks" and numbers.count(max(numbers)) > 1:
            phone.tap("Share the win")
        phone.shows("’s tricks" if part == "bid" else "Game over")


def change_people(window, order):
    window.do("night_menu(pad, 'Who is here, rounds and prizes…')", order, "pad.click('Apply')")


def test_fourteen_play_three_rounds_and_a_final(data_folder, screen):
    rules = "--ladder", "10", "--no-hook", "--final"
    command = *PROGRAM, "night", *PEOPLE[:14], *rules, "--share", "127.0.0.1:0"
    with closing(Process(data_folder, *command)) as program:
        lines = [program.line().split() for _ in range(4)]
        assert [line[:-1] for line in lines] == [["watch"], *(["table", n] for n in "123")]
        watch, *codes = (line[-1] for line in lines)
        phones, watcher, tv = [*map(screen, codes)], screen(watch), screen(watch, TV)
        watcher.tap_seat("Lena")
        tv.shows("Take your seats")
        with closing(Process(data_folder, *PROGRAM, "--share", watch.split("/")[2])) as again:
            assert [again.line().split() for _ in range(4)] == lines
    with organiser(data_folder) as window:
        change_people(window, "pad.fill('Entry fee', '2')")
        seat(window, ROUNDS[0])
        watcher.shows("Table 3")
        tap_all(phones, ROUNDS[0], "bid")
        tap_all(phones, ROUNDS[0], "tricks")
        tv.shows("After round 1")
        watcher.shows("After round 1")
        watcher.page.get_by_text("Jo", exact=True).scroll_into_view_if_needed()
        change_people(window, "pad.type('Otto\\n')")
        window.do("pad.click('Start round 2')")
        seat(window, ROUNDS[1])
        watcher.shows("Table 2", "6th of 14")
        # The standings were scrolled down, which must not hide the top of her table.
        assert watcher.page.locator("main").evaluate("main => main.scrollTop") == 0
        tap_all(phones, ROUNDS[1], "bid")
    for phone in phones:
        expect(phone.page.locator("#cut-off")).to_be_visible()
    with organiser(data_folder) as window:
        tap_all(phones, ROUNDS[1], "tricks")
        change_people(window, "pad.click('Ed')")
        window.do("pad.click('Start round 3')")
        seat(window, ROUNDS[2])
        tap_all(phones, ROUNDS[2], "bid")
        game = "Round 1 of 3 · Table 1: Alice, Ben, Carla, Dev and Ed"
        window.do(f"night_menu(pad, 'Correct an earlier round', '{game}')")
        window.do("pad.click('Correct this game')")
        for name, tricks in ("Alice", 3), ("Ben", 4):
            window.do(f"pad.click_cell(1, '{name}', 'tricks')", f"pad.type('{tricks}')")
        tap_all(phones, ROUNDS[2], "tricks")
        window.do("pad.click('Start the final')")
        assert {*window.do("pad.names")} == {*ROUNDS[3][0]}
        seat(window, ROUNDS[3])
        phones[1].shows("This table has no game now.")
        tap_all(phones, ROUNDS[3], "bid")
        tap_all(phones, ROUNDS[3], "tricks")
        tv.shows("Hana wins the night")
        watcher.shows("6th of 15", "Final 14", "pays Hana")
    with closing(Process(data_folder, *PROGRAM, "table", "--night", "last")) as table:
        rows = csv.DictReader(iter(table.line, ""))
        assert {r["player"]: (r["rank"], r["league_points"], r["money"]) for r in rows} == ON_PAPER
    assert not (data_folder / "errors.log").exists()
