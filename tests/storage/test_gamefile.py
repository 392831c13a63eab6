import json
from codecs import BOM_UTF8

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell_desktop.engine import Why
from ohhell_desktop.errors import AppError
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.storage.library.games import game_row
from ohhell_desktop.storage.library.undo import Timeline
from ohhell_desktop.text.errors import error_message
from tests.exchange.support import LAYOUTS, written
from tests.games import DATA, record_of
from tests.storage.support import refused
from tests.strategies import games

SAMPLE = (DATA / "format-1" / "game.ohhell").read_bytes().strip()
ODD = (None, True, -1, 0, 1, 3, 53, 10**30, 0.5, "", "x", "0001-01-01T00:00:00", [], [0], {})


def places(value, place=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*place, key)
            yield from places(value[key], (*place, key))


def changed(place, value):
    holder = plain = json.loads(SAMPLE)
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = value
    return json.dumps(plain).encode()


def outcome(data):
    """A refusal's sentence, or a game that can be scored, stored and exported."""
    try:
        record = gamefile.decode(data)
    except AppError as refusal:
        return error_message(refusal)
    assert gamefile.decode(game_row(Timeline(record)).record) == record
    for layout in LAYOUTS:
        written(record, layout=layout)
    return record


@settings(max_examples=40)
@given(games())
def test_any_game_comes_back_as_it_was(game):
    assert outcome(gamefile.encode(record_of(game))) == record_of(game)


def test_a_file_that_an_editor_saved_again_opens(tmp_path):
    path = tmp_path / "game.ohhell"
    path.write_bytes(BOM_UTF8 + json.dumps(json.loads(SAMPLE), indent=2, sort_keys=True).encode())
    assert gamefile.load(path) == gamefile.decode(SAMPLE)


@pytest.mark.parametrize("data", [b"", b"[]", b"{}", b"hand,cards", b"\x89PNG", b'{"format":"x"}'])
def test_another_kind_of_file_is_called_that(data):
    with refused(StorageReason.NOT_A_GAME_FILE):
        gamefile.decode(data)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (("hands", 0, "entries", 0, "missed"), True),
        (("hands", 0, "entries", 0, "player"), 9),
        (("hands", 0, "dealer"), 9),
        (("hands", 0, "cards"), 53),
        (("players", 0, "id"), 1),
    ],
)
def test_a_game_that_nobody_could_have_played_is_refused(place, value):
    with refused(StorageReason.DAMAGED_JSON if value == 53 else Why.BROKEN_GAME, place[0]):
        gamefile.decode(changed(("record", "game", *place), value))


def test_a_file_that_is_cut_off_anywhere_is_refused():
    assert all(isinstance(outcome(SAMPLE[:length]), str) for length in range(len(SAMPLE)))


def test_any_value_in_any_place_is_refused_or_usable():
    outcomes = [outcome(changed(at, value)) for at in places(json.loads(SAMPLE)) for value in ODD]
    assert sum(isinstance(each, str) for each in outcomes) > len(outcomes) / 2


@settings(max_examples=200)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 5), st.binary(max_size=5))
def test_any_bytes_in_any_place_are_refused_or_usable(place, length, junk):
    assert outcome(SAMPLE[:place] + junk + SAMPLE[place + length :])
