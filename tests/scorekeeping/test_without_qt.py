import os
from contextlib import closing

from ohhell_desktop.engine.scoresheet import Scoresheet
from ohhell_desktop.storage.library.games import Library
from tests.storage.support import python

KEEP = "from tests.scorekeeping.whole_game import *; main(sys.argv[1])"


def run(code, *words):
    with python(code, *words, env=os.environ | {"PYTHONUTF8": "1"}) as program:
        return program.communicate()


def test_a_whole_game_with_a_correction_and_undo_is_kept_and_saved(data_folder):
    out, err = run(KEEP, data_folder)
    said = out.splitlines()
    assert (said[1], err) == ("Ann can’t bid 1: the bids would add up to 2.", "")
    # Bob: 2 bid and taken, then none of one. Ann: none bid or taken, then one taken for none.
    assert said[-2:] == ["Game over. Bob wins. Standings: Bob 22, Ann 11.", "[]"]
    with closing(Library.in_folder(data_folder)) as library:
        assert Scoresheet(library.get(library.last_open()).game).totals == {0: 11, 1: 22}


def test_the_command_line_words_a_refusal_without_qt():
    out, err = run(
        "import sys; from ohhell_desktop.cli import main; main(['new', 'Ann']);"
        "print('PySide6' in sys.modules)"
    )
    assert (out, err) == ("False\n", "ohhell: This game takes 2 to 12 players, not 1.\n")
