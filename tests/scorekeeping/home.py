"""A family's computer with no window: its library, a clock that tests set, and its files."""

import shutil
from contextlib import closing
from datetime import datetime

from ohhell_desktop.engine import Scoresheet, new_game
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.exchange.export import Dialect, write_games
from ohhell_desktop.exchange.importer.reader import ImportOptions
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.library.imports import add_games, answered, matches_of, read_sheets
from ohhell_desktop.scorekeeping.library.recovery import Recovery
from ohhell_desktop.scorekeeping.library.statistics import ALL_TIME, all_time_table
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.scorekeeping.tonight import Tonight


class Home:
    def __init__(self, folder):
        self.folder, self.now = folder, datetime(2025, 3, 1, 20)
        self._start()

    def _start(self):
        self.open_game = OpenGame(self.folder)
        self.keeper, self.archive = Keeper(self.open_game), Archive(self.open_game)
        self.recovery = Recovery(self.archive, Avatars(None))
        self.archive.resume()

    def close(self):
        self.open_game.close()

    def restart(self, library=None):
        """Quit and start again, with this copy of the library put back in between."""
        self.close()
        if library:
            shutil.copyfile(library, self.folder / "library.sqlite3")
        self._start()

    def copy_library(self, name="copy"):
        return shutil.copyfile(self.folder / "library.sqlite3", self.folder.parent / name)

    def begin(self, names, ladder="2,1", **rules):
        self.open_game.start(new_game(names, Rules(ladder=Ladder(typed=ladder), **rules)))
        return self.archive.open_id

    def type(self, digits):
        for digit in digits:
            self.keeper.number(int(digit))
            assert self.keeper.question.refusal is None

    def games(self):
        """What History lists, oldest first."""
        listed = run_job(self.archive.played_games()).summaries
        return sorted((self.archive.get(g.id).record for g in listed), key=lambda r: r.order_played)

    def scores(self):
        return [totals(record.game) for record in self.games()]

    def careers(self, period=ALL_TIME):
        league = run_job(all_time_table(self.archive, [], period))
        return {career.name: career for career in league.careers.values()}

    def tonight(self):
        tonight = Tonight(self.keeper, self.archive)
        run_job(tonight.reload())
        return tonight.night

    def export(self, ids=None, layout="rows"):
        records = [record for record in self.games() if ids is None or record.id in ids]
        parts = []
        run_job(write_games(records, len(records), layout, Dialect(), parts.append))
        return "".join(parts)

    def read(self, text, name="sheet.csv"):
        """What importing this sheet would do to each of its games."""
        (path := self.folder.parent / name).write_text(text, encoding="utf-8", newline="")
        readings = run_job(read_sheets(self.archive, [path], ImportOptions()))
        assert readings[0].refusal is None
        return matches_of(readings)

    def take_in(self, text, name="sheet.csv", answer=None):
        matches = self.read(text, name)
        run_job(add_games(self.archive, answered(matches, answer)))
        return [match.verdict.name for match in matches]

    def elsewhere(self, text):
        """The games that another family's empty library makes of a sheet."""
        with closing(Home(self.folder.parent / "elsewhere")) as other:
            other.take_in(text)
            return other.games()


def totals(game):
    sheet = Scoresheet(game)
    return {player.name: sheet.totals[player.id] for player in game.players}
