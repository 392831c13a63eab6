"""A game kept with nothing but `scorekeeping` and `text`. It prints what the keeper is told."""

import sys
from pathlib import Path

from ohhell_desktop.engine.game import Cell
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.open_game import OpenGame
from ohhell_desktop.scorekeeping.question import Offer
from ohhell_desktop.text.prompt import prompt
from ohhell_desktop.text.speech import situation
from tests.games import table


def main(folder):
    keeper = Keeper(OpenGame(Path(folder)))
    keeper.open_game.start(table(2, "2, 1"))
    keeper.changed.listen(lambda: print(prompt(now := keeper.question).alert or situation(now)))
    for number in 1, 1, 0, 2, 0, 0, 0, 0:
        keeper.number(number)
    keeper.undo()
    keeper.pick(Cell(0, 1, "bid"))
    for number in 2, 1:
        keeper.number(number)
    keeper.take(Offer.MADE)
    keeper.open_game.library.close()
    print([name for name in sys.modules if name.startswith(("PySide", "shiboken"))])
