from contextlib import closing
from typing import NamedTuple

import pytest

from ohhell_desktop.cli import main
from ohhell_desktop.storage.library.games import Library


class Run(NamedTuple):
    status: int
    out: str
    err: str

    def check_refused(self, *words):
        assert (self.status != 0, self.out) == (True, "")
        assert self.err.startswith("ohhell: ")
        assert len(self.err.splitlines()) == 1
        for word in words:
            assert word in self.err


@pytest.fixture
def ohhell(capsys, tmp_path, monkeypatch):
    """Runs the command in this process, in a folder of its own."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as end:
            status = end.code
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def library(data_folder):
    with closing(Library.in_folder(data_folder)) as library:
        yield library
