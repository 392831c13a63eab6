from contextlib import ExitStack, closing

import pytest

from ohhell_desktop.remote import addresses
from tests.remote.browser import PHONE, Program, Screen, chromium
from tests.remote.wire import Wire
from tests.ui.conftest import start  # noqa: F401


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    """No test finds, or listens on, a real address of the computer."""
    found = []
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
    return found


@pytest.fixture
def shared(start):  # noqa: F811
    """Starts the program on a game, with sharing on."""
    wires = []

    def shared(game):
        pad = start(game)
        pad.window.sharing.turn_on("127.0.0.1", 0)
        wires.append(Wire(pad))
        return pad, wires[-1]

    yield shared
    for wire in wires:
        wire.close()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def share(data_folder):
    """Starts the real program on a game, for a browser."""
    with ExitStack() as programs:
        yield lambda game: programs.enter_context(closing(Program(data_folder, game)))
    assert not (data_folder / "errors.log").exists()


@pytest.fixture
def screen(browser):
    screens = []

    def screen(link, size=PHONE):
        screens.append(Screen(browser, link, size))
        return screens[-1]

    yield screen
    for each in screens:
        each.page.context.close()
        assert each.errors == []
