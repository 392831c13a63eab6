import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ohhell_desktop.engine import SCORINGS, Scoresheet, new_game
from ohhell_desktop.engine.scoring.systems import Scoring
from tests.games import play_hand, table
from tests.remote.browser import PHONE, TV
from tests.storage.support import ROOT


def bids(game, hand=0):
    return [entry.bid for entry in game.hands[hand].entries]


def test_a_phone_keeps_a_whole_game_through_a_kill_while_others_watch(share, screen):
    program = share(table(3, "2, 1"))
    keeper, watcher, tv = screen(program.keep), screen(program.watch), screen(program.watch, TV)
    keeper.tap("Trump", "Hearts", 1, 0, 1)
    keeper.shows("Ann can’t bid 1: the bids would add up to 2.")
    keeper.tap(2)
    keeper.tap_seat("Ann")
    keeper.tap(1)
    tv.shows("took 1")

    program.close()
    for each in keeper, watcher, tv:
        each.shows("Cut off")
    expect(keeper.button(0)).to_be_disabled()
    program.start()
    for each in keeper, watcher, tv:
        each.lacks("Cut off")

    keeper.tap("Made the bid", 1)
    keeper.shows("The tricks in hand 1 add up to 3, not 2.")
    keeper.tap("Undo", 0)
    # Cara's bid was in truth 1, so she missed it.
    keeper.tap("Sheet", "Cara, hand 1", "The bid instead", 1)
    keeper.tap(0, 0, 0, 1, 0, 0)
    for each in keeper, watcher, tv:
        each.shows("Bob wins")
    # Ann: one taken of two bid, then none of none. Bob: one of one, none of none. Cara: 0, then 1.
    assert Scoresheet(program.saved).totals == {0: 11, 1: 21, 2: 1}
    assert program.saved.hands[0].trump == "hearts"
    assert watcher.page.locator("tfoot td").all_inner_texts() == ["11", "21", "1"]

    result = tv.page.locator(".tv").text_content()
    keeper.tap("Sheet", "Next TV page")
    expect(tv.page.locator(".tv")).not_to_have_text(result)
    keeper.tap("Back", "Play again")
    watcher.shows("Hand 1 of 2")
    assert program.saved.started_hands == 0


def test_a_bonus_and_a_miss_are_entered(share, screen):
    program = share(table(2, "3", scoring=Scoring(formula="made: 10 + bonus; 0")))
    keeper = screen(program.keep)
    keeper.tap(1, 1, "Made the bid", "Bonus…", 2, 5, "Done", "Missed")
    keeper.shows("Bob wins")
    assert Scoresheet(program.saved).totals == {0: 0, 1: 35}


def test_a_player_is_let_in_and_bids_in_secret(share, screen):
    program = share(table(3, "5", hidden_bids=True))
    keeper, cara, tv = screen(program.keep), screen(program.watch), screen(program.watch, TV)
    cara.tap("Bid from this phone", "Cara")
    cara.shows("Waiting for the score keeper")
    keeper.tap("Allow")
    cara.tap(3)
    cara.shows("You bid 3")
    cara.page.reload()
    cara.tap(4)
    cara.shows("You bid 4")
    keeper.tap(2)
    cara.shows("has bid")
    expect(tv.page.locator("text", has_text=re.compile("^[24]$"))).to_have_count(0)
    keeper.tap(0)
    for number in "24":
        expect(tv.page.locator("text", has_text=re.compile(f"^{number}$")).first).to_be_visible()
    assert bids(program.saved) == [2, 4, 0]


def test_a_wrong_code_gets_no_buttons(share, screen):
    stranger = screen(share(table()).keep[:-1] + "x")
    stranger.shows("This phone is not let in.")
    expect(stranger.page.get_by_role("button")).to_have_count(0)


def test_names_stay_text(share, screen):
    name = "<b>Al</b> & $x"
    program = share(new_game([name, "<img src=x>"]))
    for each in screen(program.keep), screen(program.watch), screen(program.watch, TV):
        each.shows(name)
        expect(each.page.locator("b, img")).to_have_count(0)


def test_seven_players_bid_on_a_small_phone_with_large_targets_and_no_scrolling(share, screen):
    game = table(7, "7, 7", scoring=SCORINGS["exact-only"])
    game = play_hand(game, (1, 1, 1, 1, 1, 1, 0), (1, 1, 1, 1, 1, 1, 1))
    keeper = screen(share(game).keep)
    keeper.tap(*[1] * 6)
    keeper.shows("may not be 1")
    buttons = keeper.page.get_by_role("button").all()
    # Seven names, the numbers 0 to 7, Undo, Trump and Sheet.
    assert len(buttons) == 18
    for box in (each.bounding_box() for each in buttons):
        assert min(box["width"], box["height"]) >= 48
        assert box["x"] + box["width"] <= PHONE["width"]
        assert 0 <= box["y"] <= PHONE["height"] - box["height"]
    scrolls = "all => all.filter(each => each.scrollHeight > each.clientHeight).length"
    assert keeper.page.locator("body, main, .pad").evaluate_all(scrolls) == 0


def test_undo_stays_put_and_a_long_name_hides_nothing(share, screen):
    name = "Maximiliane Wilhelmina von Hohenzollern"
    game = new_game([name, "Bob"], table(2, "1, 5, 10").rules)
    keeper = screen(share(game).keep)
    keeper.shows("0 points")
    deals = keeper.page.get_by_text(f"{name} deals")
    assert deals.evaluate("line => line.scrollWidth <= line.clientWidth")
    expect(deals).to_be_in_viewport(ratio=1)
    place = keeper.button("Undo").bounding_box()
    for taps, then in ((1, 1), "Bob’s tricks"), ((1, 0), "5 cards"), ((0, 0, 5, 0), "10 cards"):
        keeper.tap(*taps)
        keeper.shows(then)
        assert keeper.button("Undo").bounding_box() == place


def test_a_screen_reader_can_use_every_page(share, screen):
    program = share(play_hand(table(3, "2x20"), (1, 1, 1), (1, 1, 0)))
    keeper, cara = screen(program.keep), screen(program.watch)

    def check(each, words):
        each.shows(words)
        found = Axe().run(each.page).response["violations"]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == []

    expect(cara.page.get_by_role("status")).to_contain_text("Cara’s bid")
    cara.tap("Bid from this phone")
    check(cara, "Who are you?")
    cara.tap("Cara")
    keeper.tap("Trump", "Hearts", "Trump")
    check(keeper, "asks to bid")
    keeper.tap("Allow")
    check(cara, "Your bid")
    cara.tap(1)
    expect(cara.page.get_by_role("status")).to_contain_text("You bid 1")
    keeper.tap(0, 1)
    expect(keeper.page.get_by_role("status")).to_contain_text("Bob’s bid")
    expect(keeper.page.get_by_role("alert").filter(has_text="Bob can’t bid 1").last).to_be_visible()
    check(keeper, "Bob can’t bid 1")
    keeper.tap("Sheet")
    check(keeper, "Tap a number")
    check(screen(program.watch, TV), "2 cards")


def test_the_pages_use_nothing_known_to_be_newer_than_chromium_68():
    newer = (
        r"\?\.|\?\?|\|\|=|globalThis|replaceChildren|replaceAll|\.at\(|\.flat|fromEntries|"
        r"scroll-(padding|margin)|focus-visible|\d[dsl]vh|(margin|padding)-(inline|block)|catch {|"
        r"toggleAttribute|\b(inset|aspect-ratio):|(?<!grid-)gap:|:is\(|:has\(|[ :](clamp|min|max)\("
    )
    for path in (ROOT / "resources" / "pages").iterdir():
        assert re.findall(newer, path.read_text("utf-8")) == [], path.name


def test_a_game_for_money_ends_with_who_pays_whom(share, screen, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    program = share(play_hand(table(2, "1", stake=10), (1, 1)))
    keeper, watcher = screen(program.keep), screen(program.watch)
    keeper.tap(1)
    keeper.shows("Ann’s tricks")
    watcher.lacks("pays")
    keeper.tap(0)
    for each in keeper, watcher:
        each.shows("Ann pays Bob", "£1.10")
