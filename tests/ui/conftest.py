from types import SimpleNamespace

import pytest
from PySide6.QtPrintSupport import QPrinterInfo

from ohhell_desktop.ui.widgets import system
from tests.ui.pad import Pad


@pytest.fixture(autouse=True)
def no_printer(monkeypatch):
    """No test can reach the printer of whoever runs it."""
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)


@pytest.fixture
def start(qtbot, data_folder):
    """Starts the program, on a game or as it was left. A program still running is killed."""
    pads = []

    def start(game=None):
        for pad in pads:
            pad.close()
        pads.append(Pad(data_folder, game))
        return pads[-1]

    yield start
    for pad in pads:
        pad.close()


@pytest.fixture
def separator_by_locale(monkeypatch):
    """Windows would take the CSV's separator from a setting of its own."""
    monkeypatch.setattr(system, "sys", SimpleNamespace(platform="linux"))
