"""What a page does with time. Its clock stands still, but for what the test lets pass."""

import pytest
from playwright.sync_api import expect

from tests.games import table


@pytest.fixture
def keeper(share, screen):
    keeper = screen(share(table(3, "5")).keep)
    keeper.page.clock.install(time=0)
    keeper.page.reload()
    keeper.page.clock.pause_at(3600)
    keeper.page.reload()
    expect(keeper.button(1)).to_be_visible()
    keeper.page.clock.run_for(500)
    return keeper


def fall_silent(keeper):
    keeper.page.route("**/events", lambda route: route.abort())
    keeper.page.clock.fast_forward(5000)
    keeper.shows("Cut off")
    # The page's own try has failed by the time that a later one has.
    keeper.page.evaluate("fetch('/events').catch(() => null)")
    keeper.page.unroute("**/events")


def test_a_silent_computer_is_noticed_and_found_again_after_a_restart_or_as_the_phone_wakes(keeper):
    fall_silent(keeper)
    expect(keeper.button(1)).to_be_disabled()
    keeper.page.clock.run_for(250)
    keeper.lacks("Cut off")

    fall_silent(keeper)
    keeper.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    keeper.lacks("Cut off")


def test_an_unanswered_tap_is_not_shown_as_taken_or_sent_again(keeper):
    sent = []
    keeper.page.route("**/tap", lambda route: (sent.append(1), route.abort()))
    keeper.tap(1)
    expect(keeper.page.get_by_role("alertdialog")).to_contain_text("did not answer")
    keeper.page.clock.run_for(3000)
    keeper.shows("did not answer", "Bob’s bid")
    assert sent == [1]


def test_a_tap_while_cut_off_is_listed_as_not_counted(keeper):
    fall_silent(keeper)
    keeper.button(4).tap(force=True)
    expect(keeper.page.locator("#lost")).to_contain_text("not counted:4")
