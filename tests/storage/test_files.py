import os
import stat
from pathlib import Path

import pytest
from msgspec.structs import replace

from ohhell_desktop.storage import files
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.files import file_name, read_file, write_file
from tests.games import record_of, table
from tests.storage.support import python, refused

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "scores.csv").write_bytes(b"old")
    return path


def is_untouched(path):
    return path.read_bytes() == b"old" and list(path.parent.iterdir()) == [path]


def test_the_data_folder_can_be_moved(monkeypatch):
    monkeypatch.setenv("OHHELL_DATA_DIR", "here")
    assert files.data_folder() == Path.cwd() / "here"
    monkeypatch.delenv("OHHELL_DATA_DIR")
    assert files.data_folder().name == "ohhell"


def test_a_file_past_the_limit_is_refused(path):
    path.write_bytes(bytes(1_000_000))
    assert len(read_file(path, 1)) == 1_000_000
    os.truncate(path, 100_000_001)
    with refused(StorageReason.FILE_TOO_BIG, "100 MB"):
        read_file(path)


@posix
def test_a_device_without_end_is_refused():
    with refused(StorageReason.FILE_TOO_BIG):
        read_file(Path("/dev/zero"), 1)


@pytest.mark.parametrize("name", ["missing/scores.csv", "."])
def test_a_place_where_no_file_can_be_is_named(tmp_path, name):
    with refused(StorageReason.FILE_ERROR, str(tmp_path / name)):
        write_file(tmp_path / name, b"new")
    with refused(StorageReason.FILE_ERROR, str(tmp_path / name)):
        read_file(tmp_path / name)


def test_a_file_that_excel_has_open(path, monkeypatch):
    def in_use(*_):
        raise PermissionError(13, "Access is denied")

    if os.name != "nt":
        monkeypatch.setattr(files, "WINDOWS", True)
        monkeypatch.setattr(Path, "replace", in_use)
    with path.open("rb"), refused(StorageReason.FILE_IN_USE, "scores.csv", "Excel"):
        write_file(path, b"new")
    assert is_untouched(path)


def test_a_read_only_file_is_not_replaced(path):
    path.chmod(0o444)
    with refused(StorageReason.FILE_IN_USE if os.name == "nt" else StorageReason.FILE_ERROR):
        write_file(path, b"new")
    path.chmod(0o644)
    assert is_untouched(path)


@posix
def test_a_private_file_stays_private_and_a_link_stays_a_link(path):
    path.chmod(0o600)
    (link := path.with_name("link.csv")).symlink_to(path)
    write_file(link, b"new")
    assert link.is_symlink()
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"new", 0o600)


_SHORT_OF_ROOM = """
import resource, sys
from pathlib import Path
from ohhell_desktop.storage.files import write_file

resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
write_file(Path(sys.argv[1]), bytes(5000))
"""


@posix
def test_a_write_that_the_system_cuts_short_leaves_the_old_file(path):
    assert "StorageError: FILE_ERROR" in python(_SHORT_OF_ROOM, path).communicate()[1]
    assert is_untouched(path)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("", "Ann, Bob, Cara"),
        ('a/b\\c: "d"?...', "a b c d"),
        ("a\0b\nc", "a b c"),
        ("🂡" * 200, "🂡" * 50),
    ],
    ids=["players", "punctuation", "controls", "long"],
)
def test_a_game_gets_a_name_that_every_system_takes(title, name):
    record = record_of(replace(table(), title=title))
    assert file_name(record, ".csv") == f"Oh Hell 2024-01-05 20.00 {name}.csv"
