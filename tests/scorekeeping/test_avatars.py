from itertools import combinations
from math import dist

import pytest

from ohhell_desktop.engine import new_game
from ohhell_desktop.engine.moves.seating import rename
from ohhell_desktop.scorekeeping.avatars import Avatars, Face
from ohhell_desktop.scorekeeping.colours import COLOURS
from ohhell_desktop.storage.preferences import PreferenceFile
from tests.games import NAMES, play_hand, table

# Machado, Oliveira and Fernandes (2009), at full severity.
EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# From linear sRGB to XYZ, as shares of white.
XYZ = (0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)


def times(matrix, parts):
    return [min(1, max(0, sum(a * b for a, b in zip(row, parts, strict=True)))) for row in matrix]


def lab(colour, eye):
    parts = [part / 255 for part in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
    seen = times(XYZ, times(eye, linear))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in seen)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("eye", EYES)
def test_twelve_colours_are_far_apart_for_every_kind_of_eye(eye):
    seen = [lab(colour, EYES[eye]) for colour in COLOURS]
    assert len(seen) == 12
    assert min(dist(*pair) for pair in combinations(seen, 2)) > 15


@pytest.fixture
def looks(tmp_path):
    return Avatars(PreferenceFile(tmp_path))


def test_a_colour_is_kept_in_another_seat_and_company(looks):
    looks.remember(new_game(["Ann", "Bob", "Cara"]))
    ann, bob, cara = looks.at_table(["Ann", "Bob", "Cara"])
    dave, *again = looks.at_table(["Dave", "CARA", "Ann"])
    assert again == [cara, ann]
    assert dave.colour not in (ann.colour, bob.colour, cara.colour)


def test_two_with_one_colour_and_emoji_differ_only_when_they_meet(looks):
    for name in "Ann", "Bob":
        looks.choose(name, Face(3, "🦊"))
    looks.remember(new_game(NAMES))
    faces = looks.at_table(NAMES)
    assert (len({f.colour for f in faces}), len({f.sign for f in faces})) == (12, 12)
    assert looks.at_table(["Bob"]) == [Face(3, "🦊")]


def test_initials_differ(looks):
    faces = looks.at_table(["Ann", "Anna", "Al Roe", "bob", "<Cy>", "A", "!"])
    assert [face.sign for face in faces] == ["An", "Aa", "AR", "B", "C", "A", "!"]


def test_mending_a_name_in_mid_game_keeps_the_colour(looks):
    game = play_hand(table(2), [0, 0])
    looks.remember(game)
    before = looks.of_game(game)[1].colour
    assert looks.of_game(rename(game, ["Ann", "Rob"]))[1].colour == before


def test_a_photo_that_is_gone_gives_way_to_the_initial(tmp_path, caplog):
    preferences = PreferenceFile(tmp_path)
    Avatars(preferences).choose("Ann", Face(2, "", b"a photo"))
    assert Avatars(preferences).at_table(["Ann"]) == [Face(2, "A", b"a photo")]
    next((tmp_path / "photos").iterdir()).unlink()
    assert Avatars(preferences).at_table(["Ann"]) == [Face(2, "A")]
    assert "An initial stands in" in caplog.text


def test_a_late_arrival_changes_no_borrowed_colour(tmp_path):
    looks = Avatars(PreferenceFile(tmp_path))
    for name, number in ("Ann", 0), ("Bob", 0), ("Cara", 1):
        looks.choose(name, Face(number, ""))
    assert looks.at_table(["Ann", "Bob", "Cara"])[:2] == looks.at_table(["Ann", "Bob"])


def test_a_look_follows_its_person_to_a_new_name(tmp_path):
    looks = Avatars(PreferenceFile(tmp_path))
    looks.choose("Ann", Face(7, "🦊"))
    looks.rename("Ann", "Annie")
    assert looks.at_table(["Annie"]) == [Face(7, "🦊")]


def test_a_long_sign_does_not_spoil_the_preferences(tmp_path):
    preferences = PreferenceFile(tmp_path)
    Avatars(preferences).choose("Ann", Face(7, "x" * 18))
    preferences.save()
    assert Avatars(PreferenceFile(tmp_path)).chosen("Ann").colour == 7


def test_a_merge_keeps_the_look_that_was_chosen(looks):
    looks.remember(new_game(["Bob", "Robert", "Rob"]))
    looks.choose("Rob", Face(7, "🦊"))
    looks.rename("Rob", "Bob")
    looks.rename("Robert", "Bob")
    assert looks.at_table(["Bob"]) == [Face(7, "🦊")]


def test_somebody_known_only_from_history_has_one_colour_everywhere(looks):
    league = looks.in_table(["Zoe", "Ann", "Max"])
    assert list(looks.of_past_game(new_game(["Zoe", "Max"])).values()) == [
        league["Zoe"],
        league["Max"],
    ]
    assert len(looks.in_table(f"Player {n}" for n in range(30))) == 30
