"""Every page, laid out for awkward tables, is measured in the pixels of a 1080p screen."""

from datetime import date
from random import Random

import pytest
from msgspec.structs import replace

from ohhell_desktop.engine import RULE_SETS, SCORINGS, Scoresheet, enter, new_game, set_trump
from ohhell_desktop.engine.ladder import Ladder
from ohhell_desktop.engine.moves.entries import adjust
from ohhell_desktop.engine.refusals import Refusal, Why
from ohhell_desktop.engine.rules import Deck, Rules
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.library.statistics import SeasonTable
from ohhell_desktop.scorekeeping.question import Question
from ohhell_desktop.stats.league import build_league
from ohhell_desktop.stats.outcome import outcome_of
from ohhell_desktop.stats.records import BrokenRecord, RecordKind
from ohhell_desktop.stats.tonight import night_standings
from ohhell_desktop.ui.drawing.scene import Box, short_names
from ohhell_desktop.ui.drawing.theme import DARK, LIGHT
from ohhell_desktop.ui.tv.pages.content import TvContent
from ohhell_desktop.ui.tv.pages.layout import lay_out
from tests.games import NAMES, benchmark_game, play_at_random, random_number, record_of, table
from tests.stats.test_season import CLUB
from tests.ui.measuring import faint, outside, overlaps, texts

pytestmark = pytest.mark.usefixtures("qapp")

WIDE, PROJECTOR = Box(0, 0, 1920, 1080), Box(0, 0, 1920, 1440)
PAGES = "table", "standings", "sheet", "chart", "tonight", "all-time"
AWKWARD = (
    *("W" * 40, "Maria-Antonietta Wolfeschlegelsteinhause", "Александра Владимировна"),
    *("山田太郎", "محمد عبد الله", "Ågot Ñúñez", "<b>Al", "Tom & Ann", "Γιώργος", "i"),
    *("Grandma Josephine on the left", "Grandma Josephine on the right"),
)


def moments(game):
    """Bidding, refused, scored, over, dealing the first hand and the last, playing and counting."""
    first = Scoresheet(game)
    random = Random(1)
    game = play_at_random(game, random, len(game.hands) - 2)
    scored = Scoresheet(game)
    index = scored.hand
    for _ in game.players[1:]:
        game = enter(game, random_number(game, random))
    if not game.hands[index].trump_fixed:
        game = set_trump(game, index, "none")
    bidding, over = Scoresheet(game), Scoresheet(play_at_random(game, random))
    playing = Scoresheet(enter(game, random_number(game, random)))
    counting = Scoresheet(enter(playing.game, 0))
    last = Scoresheet(play_at_random(game, random, 1))
    table = run_job(build_league([outcome_of(record_of(over.game))], str))
    name = game.player(bidding.turn.player).name
    refusal = Refusal(Why.HOOKED, name=name, bid=10, cards=12)
    records = tuple(BrokenRecord(feat, (name,), -1234, -1235) for feat in RecordKind)
    night = night_standings(date(2024, 1, 5), [outcome_of(record_of(over.game))] * 2, str)
    return [
        TvContent(Question(bidding, bidding.turn), DARK, league=table, night=night),
        TvContent(Question(bidding, bidding.turn, refusal=refusal), LIGHT, unsaved=True, gaps=True),
        TvContent(
            Question(scored, scored.turn),
            LIGHT,
            just_scored=index - 1,
            league=SeasonTable(CLUB, table, [], 0),
        ),
        TvContent(Question(over, None), DARK, records=records),
        TvContent(Question(over, None), LIGHT, unsaved=True, night=night),
        *(
            TvContent(Question(sheet, sheet.turn), theme)
            for sheet in (first, last, playing, counting)
            for theme in (DARK, LIGHT)
        ),
    ]


def awkward_table(players):
    rules = Rules(ladder=Ladder(typed="12..9..12"), deck=Deck(4), scoring=SCORINGS["wizard"])
    game = new_game(AWKWARD[:players], replace(rules, stake=25))
    return adjust(adjust(game, 0, 0, -8000), 0, 1, 8000)


def plain_table(players):
    return new_game(NAMES[:players])


def with_role(scene, role):
    return [item for item in texts(scene) if item.role == role]


@pytest.mark.parametrize("make", [plain_table, awkward_table])
@pytest.mark.parametrize("players", range(2, 13))
def test_nothing_is_small_faint_clipped_or_overlapping(players, make):
    for number, content in enumerate(moments(make(players))):
        # The other pages differ only in their header from one moment of a hand to the next.
        for page in PAGES if number < 5 else PAGES[:1]:
            if page == "tonight" and not content.night:
                continue
            screen, controls = PROJECTOR if number == players % 5 else WIDE, number == players % 4
            scene = lay_out(page, content, screen, controls)
            where = page, number
            assert min(item.size for item in texts(scene)) >= 30, where
            assert outside(scene, screen.inset(96, 54)) == [], where
            assert overlaps(scene) == [], where
            assert faint(scene, content.theme.desk) == [], where
            cut = [item.text for item in texts(scene) if item.text.endswith("…")]
            assert [text for text in cut if not any(map(str.isalpha, text))] == [], where


@pytest.mark.parametrize("make", [plain_table, awkward_table])
@pytest.mark.parametrize("players", range(2, 13))
def test_the_table_page_can_be_read_from_the_sofa(players, make):
    content = moments(make(players))[0]
    scene = lay_out("table", content, WIDE)
    least = {"total": 96, "bid": 80, "name": 44} if players <= 7 else {"total": 60}
    for role, size in least.items():
        assert len(with_role(scene, role)) == players
        assert min(item.size for item in with_role(scene, role)) >= size, role
    totals = [str(total).replace("-", "−") for total in content.sheet.totals.values()]
    assert [item.text for item in with_role(scene, "total")] == totals
    assert len({item.text for item in with_role(scene, "name")}) == players


@pytest.mark.parametrize("name", ["skull-king", "raspisnoy", "fodinha", "oh-well", "rage"])
def test_other_games_are_legible_at_every_key(name):
    game, random = new_game(NAMES[:4], RULE_SETS[name]), Random(1)
    while not (sheet := Scoresheet(game)).finished:
        hand = game.hands[sheet.hand]
        scene = lay_out("table", TvContent(Question(sheet, sheet.turn), DARK), WIDE, hand.counting)
        assert (overlaps(scene), faint(scene, DARK.desk)) == ([], [])
        assert [
            item.text for item in texts(scene) if item.text.endswith("…") and item.box.y < 900
        ] == []
        skip = sheet.hand % 4 != 0
        game = play_at_random(game, random, 1) if skip else enter(game, random_number(game, random))


@pytest.mark.parametrize("tables", [1, 2, 3, 5])
def test_a_long_night_turns_its_pages_and_leaves_out_nobody(tables):
    rules = Rules(ladder=Ladder(typed="3,2"), stake=7)
    games = [new_game([f"{name} {n}" for name in NAMES[:6]], rules) for n in range(tables)]
    sheets = [Scoresheet(play_at_random(game, Random(n))) for n, game in enumerate(games)]
    night = night_standings(
        date.today(), [outcome_of(record_of(each.game)) for each in sheets], str
    )
    content = TvContent(Question(sheets[0], None), DARK, night=night)
    pages = [lay_out("tonight", content._replace(turns=turns), WIDE) for turns in range(6)]
    for scene in pages:
        assert (overlaps(scene), outside(scene, WIDE.inset(96, 54))) == ([], [])
        assert all(name.size >= 37 for name in with_role(scene, "name"))
    names = {name.text for scene in pages for name in with_role(scene, "name")}
    assert names == {player.name for game in games for player in game.players}
    paid = {each.text for scene in pages for each in with_role(scene, "payment")}
    assert paid == {f"{payer} pays {payee}" for payer, payee, _ in night.payments}
    assert any("100 league points for a win" in getattr(each, "text", "") for each in pages[0])


def test_the_result_cuts_no_name_that_has_room():
    names = "Maria-Antonietta Wolfeschlegel", *NAMES[1:]
    sheet = Scoresheet(play_at_random(new_game(names), Random(1)))
    scene = lay_out("table", TvContent(Question(sheet, None), DARK), WIDE)
    assert {item.text for item in with_role(scene, "name")} == set(names)


def test_two_names_never_shorten_to_the_same_thing():
    names = [f"Grandma Josephine {who} from next door" for who in ("Ames", "Abel", "Ames II")]
    for width in 40, 80, 160, 320:
        assert len(set(short_names(names, 30, 700, width))) == 3


def sheet_page(game):
    sheet = Scoresheet(game)
    content = TvContent(Question(sheet, sheet.turn), DARK)
    return lay_out("sheet", content, WIDE)


def results(scene):
    return [item for item in texts(scene) if "→" in item.text or item.role == "made"]


def test_the_sheet_page_has_every_hand_of_a_usual_game():
    assert len(results(sheet_page(benchmark_game()))) == 21 * 5


def test_three_players_get_two_panels_and_larger_type_all_game():
    for hands in 1, 19:
        scene = sheet_page(play_at_random(table(3, ties="shared"), Random(1), hands))
        assert len(with_role(scene, "name")) == 6
        assert min(item.size for item in results(scene)) >= 40


def test_a_long_game_goes_into_panels_side_by_side():
    scene = sheet_page(play_at_random(table(3, "17..1..17", ties="shared"), Random(1)))
    assert len(results(scene)) == 33 * 3
    assert [item.text for item in with_role(scene, "name")] == ["Ann", "Bob", "Cara"] * 2


def test_the_longest_game_shows_the_hands_around_the_one_in_play():
    game = table(12, "1x100, 4, 2x99")
    game = play_at_random(game, Random(1), 100)
    scene = sheet_page(game)
    cards = [item.text for item in texts(scene) if item.box.x == 96 and item.box.y > 200]
    assert set(cards) == {"1", "4", "2"}
    assert overlaps(scene) == []
