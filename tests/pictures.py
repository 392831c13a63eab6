"""Redraws the pictures in the README and docs/, from the real windows."""

from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from ohhell_desktop import clock
from ohhell_desktop.engine.night.plan import NightPlan
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.library.statistics import store_season
from ohhell_desktop.storage.library.seasons import Season
from ohhell_desktop.ui.settings.scoring import ScoringSection
from tests.games import BENCHMARK, benchmark_game
from tests.nights import PEOPLE, stages
from tests.ui.pad import Pad, keys_of, offscreen_arguments, stock
from tests.years import years_of_games

PICTURES = Path("docs/pictures")
# The Friday after the last of the family's earlier games.
EVENING = datetime(2025, 12, 26, 19, 30)


def save(widget, name):
    if not widget.grab().save(str(PICTURES / f"{name}.png")):
        raise OSError(f"cannot write {name}.png in {PICTURES}")


def play(pad, hands):
    for index in hands:
        clock.now.return_value += timedelta(minutes=3)
        pad.type("sdch"[index % 4] + keys_of([BENCHMARK["hands"][index]], index))


def main(folder):
    stock(folder, years_of_games(120))
    pad = Pad(folder, benchmark_game(0))
    pad.prefer("Let the scores move")
    pad.press("F11")
    play(pad, range(12))
    pad.type("h1102")
    save(pad.window, "window")
    save(pad.tv, "tv")
    pad.press(*["Backspace"] * 5)
    play(pad, range(12, 21))
    save(pad.tv, "tv-result")
    pad.press("Ctrl+N")
    save(pad.front, "new-game")
    pad.click("Write it as a formula")
    save(pad.front.findChild(ScoringSection), "formula")
    pad.press("Esc", "Ctrl+L", "Ctrl+Tab")
    save(pad.front, "players")
    season = Season("s", "Fridays", date(2025, 9, 1), date(2026, 3, 31), out_of_100=True)
    store_season(pad.window.archive, season)
    pad.press("Ctrl+Tab", "Ctrl+Tab")
    save(pad.front, "season")
    pad.press("Esc")
    run_job(pad.window.tonight.begin(NightPlan(PEOPLE[:14], final=True)))
    next(stage for stage in stages(pad.window.tonight.room, Random(1)) if stage == "playing")
    pad.window.tv.pages.go_to("room")
    save(pad.tv, "night")
    pad.close()


if __name__ == "__main__":
    app = QApplication(offscreen_arguments())
    with TemporaryDirectory() as name, patch.object(clock, "now", return_value=EVENING):
        main(Path(name))
