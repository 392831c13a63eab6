from collections.abc import Generator
from contextlib import closing

import pytest

from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage.backup.create import back_up, list_backups
from ohhell_desktop.storage.backup.restore import restore, set_aside
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.files import write_file
from ohhell_desktop.storage.library import database
from ohhell_desktop.storage.library.autosave import Autosave
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.rule_sets import save_rule_set, saved_rule_sets
from ohhell_desktop.text.errors import error_message
from tests.storage.faults import each_fault
from tests.storage.support import go_on, played, sql, state

pytestmark = pytest.mark.parametrize("lasting", [False, True], ids=["once", "for good"])
GAME = played().record.id


def library_in(folder, *timelines):
    with closing(Library.in_folder(folder)) as library:
        for timeline in timelines:
            library.save(timeline)
    return closing(library)


def attempt(fault, operation, *arguments):
    """Whether it worked. A failure is a refusal that gives the cause, and is never kept quiet."""
    try:
        with fault.strikes():
            result = operation(*arguments)
            result = run_job(result) if isinstance(result, Generator) else result
    except AppError as refusal:
        sentence = error_message(refusal)
    else:
        # A restore goes on past a game that a failing disk cannot give, and counts it.
        sentence = "I/O error" if getattr(result, "unreadable", 0) else ""
    assert ("No space" in sentence or "I/O error" in sentence) == fault.struck
    return not fault.struck


@pytest.mark.parametrize("first_game", [False, True])
def test_autosave_keeps_the_old_state_and_then_catches_up(tmp_path, lasting, first_game):
    for fault, folder in each_fault(tmp_path, lasting, at_least=10):
        timeline = played((1, 1))
        with library_in(folder, *[timeline][first_game:]) as library:
            autosave = Autosave(library)
            timeline.undo()
            autosave.queue(go_on(timeline, 2))
            with fault.strikes():
                autosave.flush()
            assert autosave.safe == (autosave.failure is None) == (not fault.struck)
            assert not autosave.failure or autosave.failure.why is not StorageReason.LIBRARY_DAMAGED
            if fault.struck:
                with fault.strikes():
                    autosave.flush()
                assert autosave.safe != lasting
            if fault.struck and lasting:
                held = library.load(GAME)
                assert held is None if first_game else state(held) == state(played((1, 1)))
            autosave.queue(go_on(timeline, 1))
            autosave.flush()
            assert autosave.safe
            assert state(library.get(GAME)) == state(played((1, 2, 1)))


def test_an_import_adds_all_of_its_games_or_none(tmp_path, lasting):
    for fault, folder in each_fault(tmp_path, lasting, at_least=10):
        with library_in(folder, played()) as library:
            worked = attempt(fault, library.add, [played(number=1), played(number=2)])
            assert len(library.ids()) == (3 if worked else 1)


@pytest.mark.parametrize("old", [None, b"the last export"])
def test_an_export_never_leaves_half_a_file(tmp_path, lasting, old):
    for fault, folder in each_fault(tmp_path, lasting, at_least=5):
        path = folder / "scores.csv"
        if old:
            path.write_bytes(old)
        worked = attempt(fault, write_file, path, b"the new export")
        held = path.read_bytes() if path.exists() else None
        assert held == (b"the new export" if worked else old)
        # Only a disk that cannot even delete keeps the hidden draft.
        assert lasting or {*folder.iterdir()} <= {path}


def test_a_backup_is_whole_or_absent(tmp_path, lasting):
    for fault, folder in each_fault(tmp_path, lasting, at_least=10):
        with library_in(folder, played()) as library:
            first = run_job(back_up(library))
            worked = attempt(fault, back_up, library)
            assert first in list_backups(library)
            assert not worked or len(list_backups(library)) == 2
        for path in (library.path, *list_backups(library)):
            with closing(Library(path, read_only=True)) as copy:
                assert state(copy.get(GAME)) == state(played())


def test_a_failed_restore_harms_nothing_and_can_be_run_again(tmp_path, lasting):
    with library_in(tmp_path / "old", played((1,)), played(number=1)) as old:
        save_rule_set(old, Rules("Friday"))
    source = old.path.read_bytes()
    for fault, folder in each_fault(tmp_path, lasting, at_least=25):
        with library_in(folder, played()) as library:
            if not attempt(fault, restore, library, old.path):
                run_job(restore(library, old.path))
            games = [state(library.get(game_id)) for game_id in library.ids()]
            assert games == [state(played()), state(played(number=1))]
            assert saved_rule_sets(library, []) == [Rules("Friday")]
    assert old.path.read_bytes() == source


def test_a_migration_happens_whole_or_not_at_all(tmp_path, lasting):
    longer = [*database.MIGRATIONS, ("ALTER TABLE games ADD COLUMN place TEXT",)]
    for fault, folder in each_fault(tmp_path, lasting, at_least=10):
        with library_in(folder, played()) as library, pytest.MonkeyPatch.context() as patch:
            before = library.path.read_bytes()
            patch.setattr(database, "MIGRATIONS", longer)
            attempt(fault, library.ids)
            if library.path.read_bytes() != before:
                assert sql(library.path, "PRAGMA user_version") == [(len(longer),)]
                assert len(list_backups(library)) == 1
            assert state(library.get(GAME)) == state(played())


def test_a_library_that_is_set_aside_is_in_one_place_or_the_other(tmp_path, lasting):
    for fault, folder in each_fault(tmp_path, lasting, at_least=1):
        with library_in(folder, played()) as library:
            before = library.path.read_bytes()
            assert attempt(fault, set_aside, library) != library.path.exists()
            assert [path.read_bytes() for path in folder.iterdir()] == [before]
