"""The pages at 360×560, which is what a browser's bars leave of a small phone."""

from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from ohhell_desktop.engine import RULE_SETS, enter, new_game
from tests.games import NAMES, play_at_random, play_hand, table
from tests.remote.browser import TV, Screen

LONG = [
    f"{first} {last}"
    for first in ("Alexandra Wilhelmina", "Christopher James", "Maximiliane von", "Great-aunt")
    for last in ("Montgomery", "Montrose", "Montague")
]


def in_sight(locator):
    expect(locator).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("names", [NAMES, LONG])
def test_every_number_and_undo_is_in_sight_in_skull_king(share, screen, names):
    game = play_at_random(new_game(names[:7], RULE_SETS["skull-king"]), Random(1), 8)
    for number in *[1] * 7, 3, *[1] * 5:
        game = enter(game, number)
    keeper = screen(share(game).keep)
    # With bonuses and wagers on offer together, and then with the repairs of a correction.
    for taps, last in ((1,), "Wager 10"), ((*[1] * 7, "Made the bid"), "Made the bid"):
        keeper.tap(*taps)
        keeper.shows("A bonus for")
        for name in *range(11), "Undo", "Pirate +30", last:
            in_sight(keeper.button(name))
    keeper.page.locator("button.seat").first.tap()
    keeper.shows("Correcting")
    for name in *range(11), "Undo", "Pirate +30", "The bid instead", "Back to the game":
        in_sight(keeper.button(name))
    keeper.tap("Other ways to mend it")
    for name in *range(11), "Undo", "One was missed here", "Typed twice", "Retype from here":
        in_sight(keeper.button(name))
    keeper.tap("Undo")
    in_sight(keeper.button("Pirate +30"))


def test_a_phone_that_is_held_sideways_shows_whose_number_it_asks_for(share, screen):
    keeper = screen(share(table(4, "12")).keep, {"width": 640, "height": 300})
    keeper.tap(1, 1, 1, 1)
    in_sight(keeper.page.get_by_role("heading", name="Bob’s tricks"))
    for name in *range(13), "Made the bid", "Undo":
        in_sight(keeper.button(name))


def test_a_miscount_in_skull_king_shows_its_cause_and_every_name(share, screen):
    game = play_at_random(new_game(NAMES[:7], RULE_SETS["skull-king"]), Random(1), 8)
    for number in [1] * 13:
        game = enter(game, number)
    keeper = screen(share(game).keep)
    keeper.tap_seat("Ann")
    keeper.tap(2, 5)
    in_sight(keeper.page.get_by_text("Check the tricks"))
    for each in keeper.page.locator(".pad .alarm, .seat, .head button").all():
        in_sight(each)
    retype = keeper.button("Retype from Ann’s tricks").bounding_box()
    assert retype["y"] < keeper.page.get_by_role("main").bounding_box()["y"]


def test_no_word_of_a_bonus_is_broken(share, browser):
    game = new_game(NAMES[:3], RULE_SETS["skull-king"])
    keeper = Screen(browser, share(game).keep, language="de")
    with closing(keeper.page.context):
        keeper.tap(1, 0, 0, 1)
        mermaid = keeper.page.get_by_role("button", name="Meerjungfrau")
        word = """button => {
            const range = new Range(), text = button.firstChild;
            range.setStart(text, 0);
            range.setEnd(text, text.data.indexOf(" "));
            return [range.getClientRects().length, button.scrollWidth <= button.clientWidth];
        }"""
        assert mermaid.evaluate(word) == [1, True]


def test_the_numbers_stay_put_when_the_next_hand_has_a_row_fewer(share, screen):
    keeper = screen(share(table(2, "12, 11")).keep)
    place = keeper.button(0).bounding_box()
    keeper.tap(1, 2, 12, 0)
    keeper.shows("11 cards")
    assert keeper.button(0).bounding_box() == place


def test_a_bonus_that_makes_a_tie_leaves_its_button_where_it_was(share, screen):
    rules = replace(RULE_SETS["skull-king"], ladder=table(2, "1").rules.ladder, ties="one-card")
    game = new_game(NAMES[:2], rules)
    for number in 1, 0, 1:
        game = enter(game, number)
    keeper = screen(share(game).keep)
    # Bob's made bid of one is 20, and Ann's made zero is 10.
    keeper.tap("Made the bid")
    keeper.shows("Bob wins")
    place = keeper.button("Coloured 14 +10").bounding_box()
    keeper.tap("Coloured 14 +10")
    in_sight(keeper.button("Share the win"))
    assert keeper.button("Coloured 14 +10").bounding_box() == place


def test_share_the_win_does_not_appear_where_a_bonus_was(share, screen):
    rules = replace(RULE_SETS["skull-king"], ladder=table(3, "7").rules.ladder, ties="one-card")
    game = new_game(LONG[:3], rules)
    for number in 3, 1, 3, 3:
        game = enter(game, number)
    keeper = screen(share(game).keep)
    keeper.tap("Made the bid")
    bonus = keeper.button("Pirate +30").bounding_box()
    # The first and the last have both made a bid of three.
    keeper.tap("Made the bid")
    box = keeper.button("Share the win").bounding_box()
    assert box["y"] + box["height"] < bonus["y"]
    in_sight(keeper.button("Wager 10"))


def test_a_phone_that_is_refused_while_it_thinks_of_leaving_can_ask_again(share, screen):
    program = share(table())
    keeper, phone = screen(program.keep), screen(program.watch)
    phone.tap("Bid from this phone", "Bob", "Just watch")
    keeper.tap("Refuse")
    phone.shows("Bid from this phone")


@pytest.mark.parametrize(
    ("ladder", "numbers", "then"),
    [
        ("3, 2", (1, 1, 2, 1, 1), "The hand had 4 cards"),
        ("3", (1, 1, 1, 1, 1), "Share the win"),
        ("3", (2, 1, 0, 2, 1), "Play again"),
    ],
)
def test_nothing_drastic_appears_where_an_entry_was(share, screen, ladder, numbers, then):
    game = table(3, ladder, hook=False)
    for number in numbers:
        game = enter(game, number)
    program = share(game)
    keeper = screen(program.keep)
    entries = keeper.button(0).bounding_box()
    keeper.tap("Made the bid")
    box = keeper.button(then).bounding_box()
    assert box["y"] + box["height"] < entries["y"]
    if then == "Play again":
        keeper.tap(then)
        keeper.shows("Undo goes back to the last game.")
        keeper.tap("Undo")
        keeper.shows("Bob wins")


def test_twelve_long_names_stay_apart_and_the_sheet_keeps_them(share, screen):
    game = new_game(LONG, table(3, "4x14", ties="shared").rules)
    program = share(game := play_at_random(game, Random(1), 13))
    keeper, watcher = screen(program.keep), screen(program.watch)
    watcher.tap("Bid from this phone")
    whole = "all => all.map(each => each.scrollWidth <= each.clientWidth && each.textContent)"
    for each, where in (
        (keeper, ".seats"),
        (watcher, ".seats"),
        (watcher, ".names"),
        (watcher, "th"),
    ):
        expect(each.page.locator(f"{where} .face").locator("visible=true")).to_have_count(12)
        assert len({*each.page.locator(f"{where} .name").evaluate_all(whole)} - {False}) == 12
    watcher.page.go_back()
    watcher.lacks("Who are you?")
    watcher.page.locator("main").evaluate("main => main.scrollTo(0, main.scrollHeight)")
    in_sight(watcher.page.locator("thead .name").first)
    in_sight(watcher.page.locator("tbody .number", has_text="14"))


def test_the_final_standings_open_at_the_winner_and_back_closes_the_sheet(share, screen):
    game = play_hand(table(12, "1", hook=False), [0] * 11 + [1])
    for _ in range(10):
        game = enter(game, 0)
    keeper = screen(share(game).keep)
    keeper.tap("Sheet")
    keeper.page.go_back()
    keeper.tap(1, 0)
    keeper.shows("Lou wins")
    in_sight(keeper.page.locator(".seat", has_text="Lou"))


def test_a_tablet_claims_a_name_and_giving_it_up_takes_two_taps(share, screen):
    program = share(table())
    keeper, tablet = screen(program.keep), screen(program.watch, {"width": 1024, "height": 768})
    tv = screen(program.watch, TV)
    tv.shows("Hand 1")
    tv.lacks("Bid from here")
    tablet.tap("Bid from here", "Bob")
    keeper.tap("Allow")
    tablet.tap(2, "Sheet", "Just watch", "Back")
    tablet.shows("You bid 2")
    tablet.tap("Sheet", "Just watch", "Just watch")
    tablet.shows("Bid from here")


def test_a_page_works_with_cookies_blocked_and_lets_go_while_hidden(share, screen):
    program = share(table())
    phone = screen("about:blank")
    phone.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    phone.page.goto(program.watch)
    phone.shows("Bob’s bid")
    hide = """() => {
        Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    # A browser allows six connections to a host.
    for _ in range(7):
        phone.page.evaluate(hide)
        phone.page = phone.page.context.new_page()
        phone.page.goto(program.keep)
        phone.shows("Bob’s bid")
    phone.tap(2)
    phone.shows("Cara’s bid")
