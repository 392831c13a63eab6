from contextlib import closing

import pytest

from ohhell_desktop import clock
from ohhell_desktop.scorekeeping.keeper import Keeper
from ohhell_desktop.scorekeeping.open_game import OpenGame
from tests.scorekeeping.home import Home


@pytest.fixture
def keep(data_folder):
    """Starts a game with no window, enters these numbers, and returns its keeper."""
    with closing(OpenGame(data_folder)) as open_game:
        keeper = Keeper(open_game)

        def keep(game, *numbers):
            open_game.start(game)
            for number in numbers:
                keeper.number(number)
            return keeper

        yield keep


@pytest.fixture
def home(data_folder, monkeypatch):
    with closing(Home(data_folder)) as home:
        monkeypatch.setattr(clock, "now", lambda: home.now)
        yield home
