"""Kills the program at random moments in play. KILLS=500 in the environment makes a long run."""

import os
import sys
from contextlib import closing
from random import Random

from ohhell_desktop.storage.library.games import Library
from tests.desktop.witness import numbers_in
from tests.games import NAMES, play_at_random, table

KILLS = int(os.environ.get("KILLS", "6"))
WITNESS = sys.executable, "-m", "tests.desktop.witness"
BURST = 40


def test_every_entry_that_was_shown_is_there_after_a_kill(desktop, data_folder):
    random = Random(7)
    keys = numbers_in(play_at_random(table(5, "9x40", ties="shared"), random))
    saved, entries, in_a_commit = len(keys), 0, 0
    journal = data_folder / "library.sqlite3-journal"
    for kill in range(KILLS):
        fresh = saved + BURST > len(keys)
        before = 0 if fresh else saved
        program = desktop.start(*("new", *NAMES[:5], "--ladder", "9x40") * fresh, program=WITNESS)
        typist = desktop.spawn("xdotool", "key", "--delay", "8", *map(str, keys[before:][:BURST]))
        # The typist goes on, so the kill lands anywhere in the keys that follow.
        enough = before + random.randint(1, BURST // 2)
        seen = next(count for count in map(int, program.stdout) if count >= enough)
        # Left to chance, hardly any would land in the moment that a commit takes.
        while kill % 2 and not journal.exists() and typist.poll() is None:
            pass
        shown = max(map(int, desktop.kill(program).split()), default=seen)
        typist.communicate()
        in_a_commit += journal.exists()

        with closing(Library.in_folder(data_folder)) as library:
            timeline = library.get(library.last_open())
            with library.connected() as db:
                assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        saved = len(numbers_in(timeline.game))
        assert saved >= shown
        assert numbers_in(timeline.game) == keys[:saved]
        timeline.undo() if saved else None
        assert numbers_in(timeline.game) == keys[: max(0, saved - 1)]
        entries += saved - before
    print(f"{KILLS} kills, {in_a_commit} inside a commit; {entries} entries, none lost")
    assert entries > 0
