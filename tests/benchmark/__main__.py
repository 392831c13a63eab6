"""Measures each figure beside its baseline, on a real X server: see docs/performance.md."""

import argparse
import compileall
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import qVersion

from ohhell_desktop.engine import new_game
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoring.systems import Scoring
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.undo import Timeline
from ohhell_desktop.ui.shell.app import application
from tests.benchmark import bare, keys, night, outside, phones
from tests.benchmark.history import command_cost
from tests.desktop.desktop import PROGRAM, Desktop
from tests.games import BENCHMARK, benchmark_game
from tests.ui.pad import keys_of, stock
from tests.years import years_of_games

BARE = sys.executable, bare.__file__
# In turns with the baseline. With only a few, a shared machine's slow spells decide the ratio.
GAMES = 12
GAME_KEYS = keys_of(BENCHMARK["hands"][:19])
# The usual points, reached only after 18 conditions have been worked out and have failed.
_NEVER = "".join(f"bids + makers * hand > {2000 + n} + cards: off * {n}; " for n in range(18))
LONG_FORMULA = Rules(scoring=Scoring(_NEVER + "made: 10 + bid; tricks"))


def report(what, figure, baseline, unit, target):
    figure, baseline = round(figure, 1), round(baseline, 1)
    ratio = f"{figure / baseline:.2f}×" if baseline >= 0.05 else ""
    print(
        f"| {what} | {figure:.1f} {unit} | {baseline:.1f} {unit} | {ratio} | {target} |", flush=True
    )


def library(folder, games, hands=12, **how):
    """So many old games, and one in play."""
    stock(folder, years_of_games(games, **how))
    with closing(Library.in_folder(folder)) as saved:
        saved.save(Timeline.begin(benchmark_game(hands)))
    return folder


def bare_bundle(folder):
    places = [f"--{place}={folder}/{place}" for place in ("distpath", "workpath", "specpath")]
    build = sys.executable, "-m", "PyInstaller", "--log-level=ERROR", *places, bare.__file__
    subprocess.run(build, check=True)
    return (folder / "distpath" / "bare" / "bare",)


def starting(desktop, root, bundle):
    none, many = root / "0", root / "10000"
    floor, source, full = outside.start_times(
        desktop, (BARE, none), (PROGRAM, none), (PROGRAM, many)
    )
    report("Start to first paint, from source", source, floor, "ms", "2.3×")
    report("The same with 10,000 games, against none", full, source, "ms", "the same")
    if bundle:
        floor, bundled = outside.start_times(desktop, (bare_bundle(root), none), ((bundle,), none))
        report("Start to first paint, as a bundle", bundled, floor, "ms", "2.3×")


def typing(root):
    floor, times, full, long = [], [], [], []
    for _ in range(GAMES):
        floor += keys.floor_times(root, len(GAME_KEYS))
        times += keys.key_times(root / "typing", benchmark_game(0), GAME_KEYS)
        full += keys.key_times(root / "10000", benchmark_game(0), GAME_KEYS)
        long += keys.key_times(
            root / "typing", new_game(BENCHMARK["players"], LONG_FORMULA), GAME_KEYS
        )
    report("Key to painted in both windows, median", median(times), median(floor), "ms", "1×")
    report("The same, 99th percentile", quantiles(times, n=100)[98], median(floor), "ms", "2.5×")
    report("The median under a 20-line formula", median(long), median(floor), "ms", "1×")
    report(
        "The median with 10,000 games, against none", median(full), median(times), "ms", "the same"
    )
    first, last = (median(keys.crowded_hand_times(root / "typing", hand)) for hand in (1, 200))
    report("Hand 200 of twelve players, against hand 1", last, first, "ms", "1.5×")


def sharing(root):
    game, typed = benchmark_game(0), GAME_KEYS[:100]
    alone, watched = phones.key_times(root / "sharing", game, typed, 20)
    report("A key with 20 watchers, against none", median(watched), median(alone), "ms", "1.25×")
    taps = phones.tap_times(root / "tapping", game, typed[:50])
    report("Tap to painted in a browser, against a key", median(taps), median(alone), "ms", "5×")


def several_tables(root):
    quiet, busy = night.key_times(root / "night")
    alone, what = median(quiet), "A key with eight tables and 40 watchers, against none"
    report(what, median(busy), alone, "ms", "1.5×")
    report("The same, 99th percentile", quantiles(busy, n=100)[98], alone, "ms", "")
    taps = median(night.tap_times(root / "night-tapping"))
    report("A tap among them to painted in a browser, against a key", taps, alone, "ms", "5×")


def resting(desktop, root):
    folder = library(root / "resting", 0, hands=0)
    whole_game = keys_of(BENCHMARK["hands"])
    floor, own = (
        outside.memory_and_idling(desktop, c, folder, whole_game) for c in (BARE, PROGRAM)
    )
    report("Peak memory over a whole game", own[0], floor[0], "MiB", "1.5×")
    report(
        f"Processor time in {outside.IDLE_SECONDS} idle seconds", own[1], floor[1], "ms", "the same"
    )


def history(desktop, root):
    def used(*words):
        return command_cost(root / "10000", *words)

    runs = [(used("table")[0], used("list")[0]) for _ in range(3)]
    table, listed = map(median, zip(*runs, strict=True))
    report("`ohhell table` against `ohhell list`, 10,000 games", table, listed, "ms", "3×")
    floor = used("list")[1]
    for layout in "rows", "sheet", "simple", "results":
        peak = used("export", "--all", "--layout", layout, "-o", root / "export.csv")[1]
        what = f"Peak memory of exporting them as {layout}, against `list`"
        report(what, peak, floor, "MiB", "1.2×")
    print("\n| Games | History opens | All-time table | Its processor time ", end="")
    print("| Longest pause | Peak memory |")
    print("|---" * 6 + "|")
    for games, folder in (
        ("1,000", root / "1000"),
        ("10,000", root / "10000"),
        ("10,000 under a 20-line formula", library(root / "long", 10_000, rules=LONG_FORMULA)),
    ):
        command = sys.executable, "-m", "tests.benchmark.history", folder
        runs = [map(float, desktop.run(*command).split()) for _ in range(3)]
        *times, memory = map(median, zip(*runs, strict=True))
        print(f"| {games}", *(f"{ms:.0f} ms" for ms in times), f"{memory:.0f} MiB |", sep=" | ")


def main():
    parts = "start", "keys", "phones", "night", "rest", "history"
    parser = argparse.ArgumentParser("benchmark", description=__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    parser.add_argument("--bundle", type=Path, help="a built program to start; needs PyInstaller")
    options = parser.parse_args()
    compileall.compile_dir("ohhell_desktop", quiet=1)
    with TemporaryDirectory() as name, closing(Desktop(name)) as desktop:
        root = Path(name)
        os.environ.update(desktop.env)
        app = application()
        for games in 0, 1000, 10_000:
            library(root / str(games), games)
        print(f"Qt {qVersion()}, Python {sys.version.split()[0]}, {os.cpu_count()} cores\n")
        print("| | Oh Hell | Baseline | Ratio | Target |\n|---|---|---|---|---|")
        runs = (
            lambda: starting(desktop, root, options.bundle),
            lambda: typing(root),
            lambda: sharing(root),
            lambda: several_tables(root),
            lambda: resting(desktop, root),
            lambda: history(desktop, root),
        )
        for part, run in zip(parts, runs, strict=True):
            if part in options.only:
                run()
        # Before the X server goes.
        app.shutdown()


main()
