import shutil
from contextlib import closing

import pytest

from ohhell_desktop.jobs import run_job
from ohhell_desktop.storage.library.autosave import Autosave
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.undo import Timeline
from tests.storage.support import go_on, played, sql, state

GAME = played().record.id


def versions(library):
    return [state(library.get(game_id))[1:] for game_id in library.ids()]


def expected(*numbers):
    return [state(played(each))[1:] for each in numbers]


def test_a_copy_with_as_many_commits_is_not_taken_for_the_same_file(library, tmp_path):
    library.save(ours := played((1,)))
    with closing(Library(shutil.copy(library.path, tmp_path / "copy"))) as other:
        other.save(go_on(other.get(GAME), 3))
    library.save(go_on(ours, 1))
    shutil.copy2(other.path, library.path)
    library.save(go_on(ours, 0))
    assert versions(library) == expected((1, 3), (1, 1, 0))
    assert library.last_open() == ours.record.id != GAME


def test_an_older_copy_is_caught_up_with_and_makes_no_second_game(library):
    library.save(ours := played((1, 1)))
    older = library.path.read_bytes()
    ours.undo()
    library.save(go_on(ours, 3))
    library.path.write_bytes(older)
    library.save(go_on(ours, 0))
    assert versions(library) == expected((1, 3, 0))


def test_an_import_keeps_a_version_that_was_saved_while_it_ran(library):
    with closing(Library(library.path)) as command_line:
        importing = command_line.add([Timeline(played((2, 2)).record)])
        next(importing)
        library.save(ours := played((1,)))
        run_job(importing)
    library.save(go_on(ours, 1))
    games = [library.get(game_id).game for game_id in library.ids()]
    assert games == [played((1, 1)).game, played((2, 2)).game]


def test_a_game_from_a_newer_program_is_not_overwritten(library):
    library.save(ours := played((1,)))
    newer = b'{"format":"ohhell","version":99}'
    sql(library.path, "UPDATE games SET record = ?, lineage = NULL", newer)
    library.save(go_on(ours, 1))
    assert sql(library.path, "SELECT record FROM games WHERE id = ?", GAME) == [(newer,)]
    assert library.get(ours.record.id).game == played((1, 1)).game


@pytest.mark.parametrize(("theirs", "kept"), [((1, 1, 0), [(1, 1, 0)]), ((1, 3), [(1, 3), (1, 1)])])
def test_a_game_that_is_left_is_saved_again_unless_the_copy_goes_on_from_it(
    library, tmp_path, theirs, kept
):
    library.save(ours := played((1, 1)))
    with closing(Library(tmp_path / "copy")) as other:
        other.save(played(theirs))
    shutil.copy2(other.path, library.path)
    autosave = Autosave(library)
    autosave.queue_if_lost(ours)
    autosave.flush()
    assert versions(library) == expected(*kept)
