"""SQLite itself refuses here, as it does on a full or a read-only disk, even to root."""

import sqlite3
from contextlib import contextmanager

import pytest

from ohhell_desktop.engine.moves import seating
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.backup.create import back_up
from ohhell_desktop.storage.backup.restore import restore, set_aside
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.library.autosave import Autosave
from ohhell_desktop.storage.library.undo import Timeline
from ohhell_desktop.text.errors import error_message
from tests.games import record_of, table
from tests.storage.support import go_on, played, read_only, state

_connect = sqlite3.connect


def full(path, *arguments, **options):
    db = _connect(path, *arguments, **options)
    db.execute("PRAGMA max_page_count = 1")
    return db


@contextmanager
def disk(library, connect):
    library.close()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        yield
    library.close()


def save(autosave, timeline):
    autosave.queue(timeline)
    autosave.flush()


@pytest.mark.parametrize(("connect", "cause"), [(full, "full"), (read_only, "readonly")])
def test_games_wait_until_the_disk_takes_them(library, connect, cause):
    autosave = Autosave(library)
    save(autosave, played())
    waiting = [Timeline(record_of(table(12, "4x50"), number)) for number in (2, 1)]
    with disk(library, connect):
        for timeline in waiting:
            save(autosave, go_on(timeline, 1))
        assert cause in error_message(autosave.failure)
        assert not autosave.safe
        assert autosave.failure.why is not StorageReason.LIBRARY_DAMAGED
        assert state(library.get(library.last_open())) == state(played())
    autosave.flush()
    assert (autosave.safe, autosave.failure) == (True, None)
    assert [state(library.get(i)) for i in library.ids()[1:]] == list(map(state, waiting))
    assert library.last_open() == waiting[-1].record.id


def test_another_folder_gets_one_file_a_game(library, data_folder, tmp_path):
    data_folder.write_bytes(b"not a folder")
    autosave, timeline = Autosave(library), played(())
    autosave.spare = tmp_path / "stick"
    save(autosave, timeline)
    assert (autosave.safe, autosave.spare_failure.why) == (False, StorageReason.FILE_ERROR)
    autosave.spare.mkdir()
    save(autosave, go_on(timeline, 1))
    timeline.push(seating.rename(timeline.game, ["A/B", "C?", "D."]))
    save(autosave, timeline)
    assert autosave.safe
    assert [gamefile.load(path) for path in autosave.spare.iterdir()] == [timeline.record]


@pytest.mark.parametrize("restored", [False, True])
def test_the_open_game_outlives_its_library_with_all_its_undo(library, restored):
    autosave, timeline = Autosave(library), played((1, 1))
    save(autosave, timeline)
    backup = run_job(back_up(library))
    timeline.undo()
    save(autosave, go_on(timeline, 2))
    library.close()
    library.path.write_bytes(b"damaged " * 1000)
    save(autosave, go_on(timeline, 1))
    assert autosave.failure.why is StorageReason.LIBRARY_DAMAGED
    set_aside(library)
    if restored:
        run_job(restore(library, backup))
    autosave.flush()
    assert state(library.get(timeline.record.id)) == state(played((1, 2, 1)))
