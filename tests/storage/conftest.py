from contextlib import closing

import pytest

from ohhell_desktop.storage.library.games import Library


@pytest.fixture
def library(data_folder):
    with closing(Library.in_folder(data_folder, lock_timeout=0.05)) as library:
        yield library
