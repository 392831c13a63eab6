import pytest
from hypothesis import given
from hypothesis import strategies as st

from ohhell_desktop.engine import Refusal, Why
from ohhell_desktop.engine.ladder import Ladder, format_ladder, parse_ladder, thin_out
from ohhell_desktop.engine.rules import Deck, Rules
from tests.engine.checks import refused, rungs


@pytest.mark.parametrize(
    ("players", "standard", "hands", "most"),
    [(3, 10, 19, 17), (4, 10, 19, 13), (5, 10, 19, 10), (6, 8, 15, 8), (7, 7, 13, 7)],
)
def test_tops_by_table_size(players, standard, hands, most):
    sizes = Rules().sizes(players)
    assert sizes == (*range(standard, 0, -1), *range(2, standard + 1))
    assert len(sizes) == hands
    assert max(Rules(ladder=Ladder(top="max")).sizes(players)) == most


@pytest.mark.parametrize(
    ("deck", "players", "standard", "most"),
    [
        (Deck(pack_size=32), 4, 7, 8),
        (Deck(pack_size=40), 4, 9, 10),
        (Deck(packs=2), 12, 8, 8),
        (Deck(packs=4), 2, 10, 52),
        (Deck(per_player=8), 5, 7, 8),
    ],
)
def test_the_standard_top_leaves_a_card_for_trump(deck, players, standard, most):
    assert max(Rules(deck=deck).sizes(players)) == standard
    assert max(Rules(deck=deck, ladder=Ladder(top="max")).sizes(players)) == most


@pytest.mark.parametrize(
    ("ladder", "expected"),
    [
        (Ladder("down-up", 3), "32123"),
        (Ladder("up-down", 3), "12321"),
        (Ladder("down", 3), "321"),
        (Ladder("up", 3), "123"),
        (Ladder("down-up", 1), "1"),
        (Ladder("down-up", 3, turn="twice"), "321123"),
        (Ladder("up-down", 3, turn="per-player"), "12333321"),
        (Ladder("down", 3, turn="twice"), "321"),
        (Ladder("down-up", 5, bottom=3), "54345"),
        (Ladder("down-up", 7, step=2), "7531357"),
        (Ladder("up", 8, bottom=2, step=2), "2468"),
        (Ladder("up-down", 3, ends_per_player=True), "11112321111"),
        (Ladder("up", 3, typed="5,4"), "54"),
    ],
)
def test_shapes_for_four(ladder, expected):
    assert Rules(ladder=ladder).sizes(4) == tuple(map(int, expected))


def test_an_impossible_ladder_names_its_cause():
    with refused(Why.DECK_TOO_SMALL, cards=11, players=5, deck=52):
        Rules(ladder=Ladder(top=11)).sizes(5)
    with refused(Why.DECK_TOO_SMALL, cards=1, players=5, deck=4):
        Rules(deck=Deck(pack_size=4)).sizes(5)
    with refused(Why.BOTTOM_ABOVE_TOP, bottom=9, top=8):
        Rules(ladder=Ladder(bottom=9)).sizes(6)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("12..9..12", (12, 11, 10, 9, 10, 11, 12)),
        ("1x4,2..7,8x4,7..2,1x4", tuple(map(int, "111123456788887654321111"))),
        ("5", (5,)),
        (" 3 .. 1 ; 2 X 2 ", (3, 2, 1, 2, 2)),
        ("3…1, 2×2", (3, 2, 1, 2, 2)),
        ("1xP, 2×players", (1, 1, 1, 2, 2, 2)),
        ("52x200", (52,) * 200),
    ],
)
def test_typed_ladders_for_three(text, expected):
    assert parse_ladder(text, 3) == rungs(*expected)


def test_words_follow_a_number_a_run_or_a_repeat():
    hands = parse_ladder(
        "1xP Forehead, 2..max, 4 double blind 1 no trump, 9 misère", 2, 3, cut=True
    )
    assert format_ladder(hands) == "1x2 forehead, 2..3, 3 blind double, 1 no-trump, 3 misere"
    with refused(Why.LADDER_SPELLING, part="blind"):
        parse_ladder("3, blind", 2)


@pytest.mark.parametrize("part", ["7..", "..7", "7-1", "1.5", "-1", "x4", "1x0", "1x2x3", "²", "٣"])
def test_a_mistyped_ladder_points_at_the_part(part):
    with refused(Why.LADDER_SPELLING, part=part):
        parse_ladder(f"3,{part},4", 3)


@pytest.mark.parametrize("part", ["?" * 900, "1x" + "0" * 900], ids=["marks", "zeros"])
def test_a_long_mistake_is_quoted_briefly(part):
    with refused(Why.LADDER_SPELLING, part=part[:20]):
        parse_ladder(part, 3)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1x999999999", Why.HAND_COUNT),
        ("1x201", Why.HAND_COUNT),
        ("1..52..1..52..1", Why.HAND_COUNT),
        (" , ", Why.HAND_COUNT),
        ("1..999999999", Why.HAND_SIZE),
        ("0", Why.HAND_SIZE),
        ("53x2", Why.HAND_SIZE),
        pytest.param("9" * 1000, Why.HAND_SIZE, id="huge number"),
        pytest.param("1," * 1_000_000, Why.LONG_TEXT, id="huge text"),
    ],
)
def test_a_ladder_past_the_limits_is_refused(text, why):
    with refused(why):
        parse_ladder(text, 3)


_PIECES = [*"0123459x×*p,; .…-\n", "..", "52", "999999999", "players"]


@given(st.text() | st.lists(st.sampled_from(_PIECES), max_size=12).map("".join))
def test_any_text_is_a_ladder_within_the_limits_or_a_refusal(text):
    try:
        sizes = parse_ladder(text, 4)
    except Refusal as refusal:
        why = refusal.why
    else:
        why = None
        assert 1 <= len(sizes) <= 200
        assert all(1 <= cards <= 52 for cards, _ in sizes)
    assert why in (None, Why.LADDER_SPELLING, Why.HAND_SIZE, Why.HAND_COUNT, Why.LONG_TEXT)


@given(st.lists(st.integers(9, 12) | st.integers(1, 52), min_size=1, max_size=200))
def test_a_spelled_ladder_reads_back(sizes):
    assert parse_ladder(format_ladder(rungs(*sizes)), 4) == rungs(*sizes)


def test_the_longest_spelling_reads_back():
    assert parse_ladder(format_ladder(rungs(50, 52) * 100), 4) == rungs(50, 52) * 100


def test_runs_and_repeats_are_spelled_short():
    assert format_ladder(rungs(3, 2, 1, 2, 3)) == "3..1..3"
    assert format_ladder(rungs(1, 1, 1, 2, 3, 4, 7)) == "1x3, 2..4, 7"


@pytest.mark.parametrize(
    ("keep", "expected"), [(9, "543212345"), (5, "53135"), (3, "515"), (1, "5")]
)
def test_a_shortened_ladder_keeps_its_shape(keep, expected):
    assert thin_out([5, 4, 3, 2, 1, 2, 3, 4, 5], keep) == tuple(map(int, expected))


def test_a_second_middle_hand_keeps_the_shape():
    assert Ladder(top=2).with_rungs(rungs(2, 1, 1, 2), 3, 52) == Ladder(top=2, turn="twice")


def test_the_last_hand_still_counts_double_when_another_is_changed():
    hands = parse_ladder("3, 1, 2 double", 3)
    ladder = Ladder(top=2, double_last=True).with_rungs(hands, 3, 52)
    assert (ladder.double_last, ladder.rungs(3, 52)) == (True, hands)


@pytest.mark.parametrize(
    ("typed", "for_four"),
    [
        ("3, 1 blind, 2..4", "3, 1x4 blind, 2..4"),
        ("1, 2, 2, 1", "1, 2x4, 1"),
        ("2, 5..1..4", "2, 5..2, 1x4, 2..4"),
        ("3..1", "3..1"),
    ],
)
def test_each_player_deals_the_middle_hand_of_a_typed_ladder(typed, for_four):
    ladder = Ladder(typed=typed).with_middle_per_player(parse_ladder(typed, 3), 3)
    assert ladder.rungs(4, 52) == parse_ladder(for_four, 4)
