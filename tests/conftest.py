import os

import pytest
from hypothesis import HealthCheck, settings

from ohhell_desktop import clock
from ohhell_desktop.text.i18n import ENGLISH, use_language
from tests.ui.pad import offscreen_arguments

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = ENGLISH

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp_args():
    """Here, because whichever test comes first makes the application for all."""
    return offscreen_arguments()


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test can touch the library of whoever runs it."""
    monkeypatch.setenv("OHHELL_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def english():
    """Whatever an earlier test left."""
    use_language(ENGLISH)


@pytest.fixture
def stopped_time(monkeypatch):
    """The window says when a game will end, so a minute must not turn between two looks at it."""
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
