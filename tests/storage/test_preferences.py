from codecs import BOM_UTF8

import pytest

from ohhell_desktop.engine import RULE_SETS
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.preferences import PreferenceFile, Preferences
from ohhell_desktop.text.errors import error_message


def test_a_first_start_has_the_defaults_and_remembers_changes(data_folder):
    file = PreferenceFile(data_folder)
    assert (file.values, file.failure) == (Preferences(), None)
    file.values = Preferences(window=b"\0\xff", names=("Zoë", "李明"), rules=RULE_SETS["plump"])
    file.save()
    assert PreferenceFile(data_folder).values == file.values


def test_a_file_that_an_editor_saved_is_read(tmp_path):
    (tmp_path / "preferences.json").write_bytes(BOM_UTF8 + b'{"theme": "dark", "later": 1}\r\n')
    assert PreferenceFile(tmp_path).values == Preferences(theme="dark")


@pytest.mark.parametrize(
    "data",
    [
        *(b"", b'{"theme": "da', b"\xff\0", b"[]", b'{"theme": "neon"}', b'{"text_size": 9000}'),
        pytest.param(b'{"x":' + b"[" * 100_000, id="nested"),
        pytest.param(b" " * 2_000_000, id="huge"),
    ],
)
def test_damaged_preferences_fall_back_with_a_notice(tmp_path, data):
    (tmp_path / "preferences.json").write_bytes(data)
    file = PreferenceFile(tmp_path)
    assert (file.values, file.failure.why) == (Preferences(), StorageReason.DAMAGED_PREFERENCES)
    assert "preferences.json is damaged" in error_message(file.failure)
    file.save()
    assert PreferenceFile(tmp_path).failure is None


def test_preferences_that_cannot_be_read_fall_back_too(tmp_path):
    (tmp_path / "preferences.json").mkdir()
    file = PreferenceFile(tmp_path)
    assert (file.values, file.failure.why) == (Preferences(), StorageReason.FILE_ERROR)
