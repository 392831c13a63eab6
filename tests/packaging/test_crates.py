"""The notices name what is compiled into a library that is written in Rust."""

import pytest
import python_calamine

import notices
from project import Stop

BUNDLE = [("python_calamine", python_calamine.__file__, "PYMODULE")]


def test_each_crate_is_named_with_its_licence():
    text = notices.licences(BUNDLE)["python-calamine"]
    lines = {line.partition(" ")[0]: line for line in text.splitlines()}
    assert ": MIT. Johann Tuffe" in lines["calamine"]
    assert "BSD-3-Clause" in lines["encoding_rs"]
    for words in ("Apache License", "UNICODE LICENSE", "Redistributions in binary form", "'as-is'"):
        assert words in text


def test_a_licence_with_no_text_stops_the_build(monkeypatch, tmp_path):
    monkeypatch.setattr(notices, "_SPDX", tmp_path)
    with pytest.raises(Stop, match="Add the text"):
        notices.licences(BUNDLE)
