from contextlib import closing

import pytest

from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.storage.library.games import Library
from ohhell_desktop.storage.library.rule_sets import save_rule_set
from tests.games import table
from tests.ui.pad import stock, words_in
from tests.years import years_of_games


@pytest.fixture
def pad(start):
    pad = start()
    pad.type("Ann\nBob\nCara\n")
    return pad


def ladder(pad):
    return pad.control("The ladder").accessibleDescription()


def can_start(pad):
    return pad.button("Start the game").isEnabled()


def test_a_first_game_needs_only_names(pad):
    assert "19 hands" in words_in(pad.control("The ladder"))
    assert pad.front.height() <= 768 - 48
    pad.press("Return")
    assert (pad.names, pad.turn) == (["Ann", "Bob", "Cara"], "Bob’s bid")
    assert pad.ladder == [*range(10, 1, -1), *range(1, 11)]


def test_same_and_empty_names_are_caught_as_they_are_typed(pad):
    pad.type("ANN")
    assert "Two players are called “ANN”" in pad.said
    assert not can_start(pad)
    pad.type("E")
    assert can_start(pad)
    pad.fill("Player 2", " ")
    assert "A name can’t be empty." in pad.said
    assert not can_start(pad)


def test_seats_move_and_the_first_dealer_is_chosen(pad):
    pad.click_at(pad.control("Move player 3 up"))
    pad.choose("First dealer", "Cara")
    pad.click("Start the game")
    assert (pad.names, pad.turn) == (["Ann", "Cara", "Bob"], "Bob’s bid")


def test_the_first_dealer_stays_the_same_person_when_seats_change(pad):
    pad.choose("First dealer", "Cara")
    pad.click_at(pad.control("Move player 3 up"))
    assert pad.control("First dealer").currentText() == "Cara"
    pad.click_at(pad.control("Remove player 2"))
    pad.click("Start the game")
    assert pad.names == ["Ann", "Bob"]


def test_a_random_first_dealer(pad, monkeypatch):
    monkeypatch.setattr("random.randrange", lambda seats: seats - 1)
    pad.choose("First dealer", "At random")
    pad.click("Start the game")
    assert "Cara deals" in pad.said


def test_enter_on_cancel_cancels(pad):
    pad.button("Cancel").setFocus()
    pad.press("Return")
    assert "The pad keeps the score" in pad.said


def test_the_picture_and_the_examples_are_live(pad):
    pad.choose("Shape of the ladder", "Up, then down")
    pad.choose("Biggest hand", "3 cards")
    pad.choose("Scoring system", "Squares")
    assert ladder(pad) == "1, 2, 3, 2, 1"
    for example in ("3, took 3:\n19 points", "3, took 1:\n−4 points", "0, took 0:\n10 points"):
        assert example in pad.control("What each bid and result scores").accessibleDescription()


def test_a_ladder_that_the_deck_cannot_deal_is_explained(pad):
    tops = pad.control("Biggest hand")
    assert [tops.itemText(i) for i in (0, 1, tops.count() - 1)] == [
        "10 cards, the usual",
        "17 cards, all the deck allows",
        "17 cards",
    ]
    pad.choose("Biggest hand", "14 cards")
    pad.fill("Player 4", "Dave")
    assert "Dealing 14 cards each to 4 players takes 56, and the deck has 52." in pad.said
    assert not can_start(pad)
    pad.add_rule("Decks")
    assert can_start(pad)
    pad.click_at(pad.control("Remove the rule: Decks"))
    pad.click("Deal smaller hands")
    assert (can_start(pad), ladder(pad)[:6]) == (True, "13, 12")


@pytest.mark.parametrize(("typed", "said"), [("7..x", "“7..x”"), ("1x999999999", "1 to 200 hands")])
def test_a_mistyped_ladder_points_at_the_cause(pad, typed, said):
    pad.click("Type the hands")
    pad.fill("Type your own", typed)
    assert said in pad.said
    assert not can_start(pad)


def test_the_last_table_and_rules_are_remembered(pad, start):
    pad.choose("Rule set", "Nomination Whist")
    pad.click("Start the game")
    assert "Hearts are trump" in pad.said
    pad = start()
    pad.press("Ctrl+N")
    assert pad.control("Rule set").currentText() == "Nomination Whist"
    pad.press("Return")
    assert (pad.names, len(pad.ladder)) == (["Ann", "Bob", "Cara"], 13)


def test_own_scoring_shows_its_table_and_scores_the_game(pad):
    pad.click("Write it as a formula")
    pad.fill("Line 1: score", "50 + bid")
    pad.click("Add a line")
    pad.click_at(pad.control("Common conditions for line 1"))
    pad.menu("too few tricks are taken")
    pad.type("tri\n - 7 * off")
    words = words_in(pad.control("What each bid and result scores"))
    assert words[words.index("Bid 2") + 1 :][:4] == ["−14", "−6", "52", "3"]
    pad.add_rule("Bonus after")
    pad.fill("Bonus after so many made in a row", "1")
    pad.fill("The bonus", "100")
    pad.click("Start the game")
    pad.type("234" + "217")
    assert pad.totals == [7, 152, -13]


def test_bidding_order_hook_and_trump_options(pad):
    pad.add_rule("Order of bidding")
    pad.choose("Order of bidding", "The dealer bids first")
    pad.choose("Trump", "Goes round")
    pad.choose("Trump, step 1", "Clubs")
    pad.click("Start the game")
    assert "Clubs are trump" in pad.said
    pad.type("442")
    assert "Cara can’t bid 2" in pad.said


def test_own_rules_are_saved_renamed_and_deleted(pad, start):
    pad.choose("Scoring system", "Wizard")
    pad.click("In plain words…")
    assert "When the bid is made, score 20 + 10 × the bid." in pad.said
    pad.click("Close", "Save these rules…")
    pad.type("Blackout\n")
    assert "There is a rule set called “Blackout” already." in pad.said
    pad.fill("Name", "Fridays & <b>\n")
    pad = start()
    pad.choose("Rule set", "Fridays & <b>")
    assert pad.control("Scoring system").currentText().startswith("Wizard")
    pad.click("Rename…")
    pad.type("Sundays\n")
    assert pad.control("Rule set").currentText() == "Sundays"
    pad.click("Delete…", "Delete")
    assert start().control("Rule set").findText("Sundays") == -1


def test_in_mid_game_it_rescores_and_renames_as_one_step_of_undo(start):
    pad = start(table(3, "3, 2"))
    pad.type("110120")
    pad.click("Rules")
    pad.fill("Player 1", "Annie")
    pad.choose("Scoring system", "Squares")
    pad.click("The hook: the bids may not add up to the cards dealt", "Apply")
    assert (pad.names[0], pad.totals) == ("Annie", [10, 11, -1])
    pad.type("110")
    assert pad.turn == "Cara’s tricks"
    pad.press(*["Ctrl+Z"] * 4)
    assert (pad.names[0], pad.totals) == ("Ann", [10, 11, 2])


def test_names_complete_from_earlier_games(start, data_folder):
    stock(data_folder, years_of_games(10))
    pad = start()
    for typed, keys in ("gr", ["Down"]), ("hé", ["Down"]), ("Da", []):
        pad.type(typed)
        pad.press(*keys, "Return")
    pad.press("Return")
    assert pad.names == ["Grandma", "Hélène", "Da"]


def test_one_damaged_rule_set_hides_no_other(start, data_folder):
    with closing(Library.in_folder(data_folder)) as library:
        save_rule_set(library, Rules("Fridays"))
        with library.connected() as db:
            db.execute("INSERT INTO rule_sets VALUES ('sundays', x'00')")
    pad = start()
    assert "sundays" in pad.said
    assert pad.control("Rule set").findText("Fridays") >= 0


def test_enter_in_a_rule_does_not_start_the_game(start):
    pad = start()
    assert pad.control("First dealer").currentText() == "The first player"
    pad.type("Ann\nBob")
    pad.click("Type the hands")
    pad.fill("Type your own", "3, 2\n")
    pad.add_rule("Cards in a deck")
    pad.fill("Cards in a deck", "32\n")
    pad.click("Start the game")
    assert pad.ladder == [3, 2]
    pad.type("1")
    pad.press("Ctrl+L")
    assert "Standard Oh Hell, with changes" in pad.listed("Games")[0]


def test_changing_the_ten_to_a_five_is_one_edit(pad):
    pad.click("Write it as a formula")
    fields = [pad.control(f"Line {name}") for name in ("1: when", "1: score", "2: score")]
    assert [field.text() for field in fields] == ["made", "10 + bid", "tricks"]
    fields[1].setFocus()
    fields[1].setSelection(0, 2)
    pad.type("5")
    pad.click("Start the game")
    pad.type("234" + "217")
    assert pad.totals == [7, 7, 1]


@pytest.mark.parametrize(
    ("field", "typed", "said", "place"),
    [
        ("Line 1: score", "10 + 3 zid", "Line 1 of the scoring: “zid” is no word", (7, 10)),
        ("Line 2: score", "(off", "Line 2 of the scoring: This bracket is never closed.", (0, 1)),
        ("Line 1: when", "bid", "“bid” is no condition", (0, 3)),
        ("Line 2: score", "", "Line 1 of the scoring: The last line takes no condition", None),
    ],
)
def test_a_mistake_in_the_scoring_is_named_and_underlined(pad, field, typed, said, place):
    pad.click("Write it as a formula")
    pad.fill(field, typed)
    assert (said in pad.said, can_start(pad)) == (True, False)
    assert pad.control(field).mistake == place


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("judgement", "Kachuful"),
        ("l'asc", "L’Ascenseur"),
        ("oh! well", "Oh! Well"),
        ("lives", "Fodinha"),
    ],
)
def test_a_rule_set_is_found_by_any_of_its_names(pad, typed, found):
    pad.control("Rule set").setFocus()
    pad.type(typed[0])
    pad.type(typed[1:] + "\n")
    assert pad.control("Rule set").currentText() == found


def test_it_fits_a_laptop_however_many_rules_are_added(pad):
    for rule in "A tie", "Play for money", "A target", "Decks", "Suits", "Who leads":
        pad.add_rule(rule)
    assert pad.window.screen().availableGeometry().contains(pad.front.frameGeometry())


def test_suits_factors_the_lead_and_a_target(pad):
    pad.add_rule("Suits")
    pad.choose("Suits", "Spanish")
    pad.add_rule("A trump multiplies")
    pad.control("Coins").setFocus()
    pad.press("Up")
    pad.add_rule("Who leads")
    pad.choose("Who leads", "The highest bidder")
    pad.add_rule("A target")
    pad.fill("The target", "24")
    pad.click("Start the game")
    pad.type("*234")
    assert ("Coins are trump" in pad.said, "Ann leads · Play to 24" in pad.said) == (True, True)
    pad.type("217")
    assert (pad.totals, "Bob wins" in pad.said) == ([14, 24, 2], True)


def test_a_mistake_in_a_field_that_has_gone_stops_nothing(pad):
    pad.choose("Rule set", "Rage")
    pad.add_rule("Buttons for bonuses")
    pad.fill("Buttons for bonuses", "Pirate")
    assert not can_start(pad)
    pad.choose("Scoring system", "10 plus the bid, only if exact")
    assert can_start(pad)
