"""Setting house rules as somebody does who has read nothing, and what the dialog then shows."""

import pytest
from hypothesis import given, settings
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QListView, QToolButton

from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.engine.scoring.plain import plain_scoring
from ohhell_desktop.engine.scoring.systems import SCORINGS, Scoring, Streaks
from ohhell_desktop.ui.drawing.scene import ClickTarget
from ohhell_desktop.ui.settings.dialog import SettingsDialog
from ohhell_desktop.ui.widgets.file_dialogs import FileDialogs
from tests import strategies
from tests.games import NAMES, play_hand, record_of, table
from tests.ui.pad import breathe, stock


def settings_dialog(pad, names, rules):
    window = pad.window
    files = FileDialogs(window, window.notices, window.commands.preferences)
    return SettingsDialog(files, window.archive, window.keeper.avatars, names, rules)


@pytest.fixture
def pad(start):
    pad = start()
    pad.type("Ann\nBob\nCara\n")
    return pad


class Mouse:
    """Works the dialog by clicks on what is in sight, with no scrolling, and counts them."""

    def __init__(self, pad):
        self.pad, self.clicks, self.numbers = pad, 0, 0

    def click(self, widget, point=None):
        point = point or widget.rect().center()
        assert widget.visibleRegion().contains(point)
        self.clicks += 1
        self.pad.click_at(widget, point)

    def pick(self, name, text):
        box = self.pad.control(name)
        self.click(box)
        view = QApplication.activePopupWidget().findChild(QListView)
        (row,) = [n for n in range(box.count()) if box.itemText(n) == text]
        self.click(view.viewport(), view.visualRect(view.model().index(row, 0)).center())

    def number(self, name, number):
        self.click(self.pad.control(name).lineEdit())
        self.numbers += 1
        self.pad.type(str(number))

    def hand(self, number):
        picture = self.pad.control("The ladder")
        box = [item.box for item in picture.scene if isinstance(item, ClickTarget)][number - 1]
        self.click(picture, QPoint(int(box.x + box.w / 2), int(box.y + box.h / 2)))


def started(pad):
    pad.click("Start the game")
    return pad.window.open_game.record.game


def points(game):
    """For a made zero, a made two, two over and two under."""
    return [game.rules.scoring.points(*each, 10) for each in ((0, 0), (2, 2), (1, 3), (3, 1))]


def cards(game):
    return [hand.cards for hand in game.hands]


TEN_RULES = {
    "5 for a made zero": (
        [
            ("pick", "A made zero scores", "its own points:"),
            ("number", "Points for a made zero", 5),
        ],
        points,
        [5, 12, 3, 1],
    ),
    "nothing for a miss": ([("pick", "A miss", "scores nothing")], points, [10, 12, 0, 0]),
    "a miss costs 1 a trick": (
        [("pick", "A miss", "costs, for each trick over or under:")],
        points,
        [10, 12, -2, -2],
    ),
    "10 plus twice the bid": (
        [("number", "Points for each trick of a made bid", 2)],
        points,
        [10, 14, 3, 1],
    ),
    "trump in a fixed rotation": (
        [("pick", "Trump", "Goes round in order")],
        lambda game: [hand.trump for hand in game.hands[:6]],
        ["spades", "hearts", "diamonds", "clubs", "none", "spades"],
    ),
    "7 down to 1 and back": (
        [("pick", "Biggest hand", "7 cards")],
        cards,
        [7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7],
    ),
    "the one-card hand once for each player": (
        [("pick", "Add a rule", "Repeat the middle hand")],
        lambda game: cards(game)[8:13],
        [2, 1, 1, 1, 2],
    ),
    "a double last hand": (
        [("hand", 19), ("pick", "Kind of hand", "Double")],
        lambda game: [hand.kinds for hand in game.hands],
        [()] * 18 + [("double",)],
    ),
    "first to 100": (
        [("pick", "Add a rule", "A target, or lives")],
        lambda game: (game.rules.end, game.rules.target),
        ("target", 100),
    ),
    "a shared tie": (
        [("pick", "Add a rule", "A tie for first")],
        lambda game: game.rules.ties,
        "shared",
    ),
}


@pytest.mark.parametrize("rule", TEN_RULES)
def test_a_common_house_rule_takes_four_clicks_and_one_number_at_most(pad, rule):
    # A list ignores a click that comes within a double click's time of opening it.
    usual = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(0)
    (steps, read, expected), mouse = TEN_RULES[rule], Mouse(pad)
    try:
        for step, *arguments in steps:
            getattr(mouse, step)(*arguments)
    finally:
        QApplication.setDoubleClickInterval(usual)
    assert (mouse.clicks <= 4, mouse.numbers <= 1) == (True, True)
    assert read(started(pad)) == expected


def test_any_rules_open_in_the_dialog_and_come_out_unchanged(start):
    pad = start(table())

    @settings(max_examples=15)
    @given(strategies.rules(4))
    def check(rules):
        dialog, games = settings_dialog(pad, NAMES[:4], rules), []
        dialog.start_wanted.connect(games.append)
        dialog.show()
        # Passing through a control must not change it either.
        for _ in range(45):
            dialog.focusNextChild()
        dialog.ok.click()
        breathe()
        assert [game.rules for game in games] == [rules]

    check()


def test_the_sentences_show_every_listed_system_but_the_one_with_rising_penalties():
    read = {name: plain_scoring(scoring.formula) for name, scoring in SCORINGS.items()}
    assert [name for name, plain in read.items() if plain is None] == ["rising-penalty"]
    for name, plain in read.items():
        assert plain is None or plain.formula == SCORINGS[name].formula


def test_a_listed_system_fills_the_sentences_and_a_richer_one_is_put_in_words(pad):
    pad.choose("Scoring system", "Wizard")
    names = "Points for a made bid", "Points for each trick of a made bid", "Points for a miss"
    assert [pad.control(name).text() for name in names] == ["20", "10", "10"]
    pad.choose("Rule set", "Skull King")
    assert "A made bid scores" not in pad.said
    assert "When the bid is made" in pad.said.replace("Or else, when", "When")


def test_the_name_of_the_scoring_stays_true(pad):
    pad.choose("A made zero scores", "its own")
    name = "1 a trick, plus 10 if exact; 5 for zero"
    assert pad.control("Scoring system").currentText() == name
    pad.click("Start the game")
    assert name in pad.said
    pad.click("Rules")
    pad.fill("Points for a made bid", "7")
    pad.click("Apply")
    assert "plus 10" not in pad.said


def test_records_of_different_scorings_are_described_differently(start, data_folder):
    formulas = "made: 10 + bid; tricks", "made and bid = 0: 5; made: 10 + bid; tricks"
    scorings = [*map(Scoring, (*formulas, "made: 7; 0", "made: 8; 0"))]
    scorings.append(replace(scorings[0], streaks=Streaks(2, 5)))
    games = (play_hand(table(2, "1", scoring=each), (1, 1), (0, 1)) for each in scorings)
    stock(data_folder, [record_of(game, number) for number, game in enumerate(games)])
    pad = start(table())
    pad.press("Ctrl+L", "Ctrl+Tab", "Ctrl+Tab")
    described = [row[-1] for row in pad.listed("Records") if row[-1] != "All games"]
    assert len(set(described)) == len(described) == 5


def test_hands_are_changed_added_and_removed_by_keys(pad):
    pad.choose("Biggest hand", "3 cards")
    pad.control("The ladder").setFocus()
    pad.press("Right", "Right")
    pad.choose("Kind of hand", "Blind")
    pad.click("Add a hand")
    pad.choose("Cards", "5 cards")
    pad.control("The ladder").setFocus()
    pad.press("Home")
    pad.click("Remove it")
    hands = [tuple(hand.rung) for hand in started(pad).hands]
    assert hands == [(2, ()), (1, ("blind",)), (5, ()), (2, ()), (3, ())]


def test_a_double_last_hand_and_hands_for_each_player_outlast_other_changes(pad):
    Mouse(pad).hand(19)
    pad.choose("Kind of hand", "Double")
    pad.choose("Biggest hand", "2 cards")
    pad.add_rule("Repeat the middle hand")
    Mouse(pad).hand(1)
    pad.choose("Kind of hand", "Blind")
    pad.fill("Player 4", "Dave")
    hands = [tuple(hand.rung) for hand in started(pad).hands]
    assert hands == [(2, ("blind",)), *[(1, ())] * 4, (2, ("double",))]


def test_the_middle_hand_can_be_repeated_after_a_hand_was_changed_in_the_picture(pad):
    pad.choose("Biggest hand", "2 cards")
    Mouse(pad).hand(2)
    pad.choose("Kind of hand", "Forehead")
    pad.add_rule("Repeat the middle hand")
    pad.fill("Player 4", "Dave")
    hands = [tuple(hand.rung) for hand in started(pad).hands]
    assert hands == [(2, ()), *[(1, ("forehead",))] * 4, (2, ())]


def test_the_hands_and_a_hook_that_spares_some_are_told_plainly(pad):
    pad.choose("Biggest hand", "3 cards")
    pad.add_rule("The last hand counts double")
    pad.add_rule("No hook in the smallest hands")
    pad.click("In plain words…")
    assert "The cards go 3, 2, 1, 2, 3 (Double)." in pad.said
    pad.click("Close", "Start the game")
    assert "Hook from 2 cards" in pad.said


def rules_in_sight(pad):
    names = (
        tool.accessibleName().partition("Remove the rule: ") for tool in pad.shown(QToolButton)
    )
    return [name for _, found, name in names if found]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("tie", "A tie for first"),
        ("money", "Play for money"),
        ("two decks", "Decks"),
        ("first to 100", "A target, or lives"),
        ("jokers", "Cards in a deck"),
    ],
)
def test_a_rule_is_found_by_a_plain_word_and_removed_with_a_click(pad, typed, found):
    assert rules_in_sight(pad) == []
    pad.control("Add a rule").setFocus()
    pad.type(typed[0])
    pad.type(typed[1:] + "\n")
    assert rules_in_sight(pad) == [found]
    pad.click_at(pad.control(f"Remove the rule: {found}"))
    assert (rules_in_sight(pad), started(pad).rules) == ([], Rules())


def test_what_differs_from_the_rule_set_is_in_sight_and_goes_back_to_the_sets_own(start):
    wizard = RULE_SETS["wizard"]
    pad = start(table(3))
    rules = replace(wizard, ties="one-card", barred="zero")
    settings_dialog(pad, NAMES[:3], rules).show()
    pad.wait_for_work()
    assert rules_in_sight(pad) == ["A tie for first", "Bids allowed"]
    for rule in rules_in_sight(pad):
        pad.click_at(pad.control(f"Remove the rule: {rule}"))
    assert pad.control("Rule set").currentText() == "Wizard"


def test_the_twelfth_names_enter_does_not_start_the_game_and_a_thirteenth_is_refused(start):
    pad = start()
    pad.type("".join(f"P{number}\n" for number in range(1, 13)) + "P13")
    assert "too many for one table" in pad.said
    pad.press("Ctrl+A", "Backspace", "Return")
    assert pad.names == [f"P{number}" for number in range(1, 13)]


def test_no_row_is_left_behind_when_players_are_removed(pad):
    pad.type("Dave\nEve\nFay\n")
    for _ in range(3):
        pad.click_at(pad.control("Remove player 1"))
    pad.type("Gus\n\n")
    assert pad.names == ["Dave", "Eve", "Fay", "Gus"]


@pytest.mark.parametrize("typed", ["10c", "1,000", "1.000", "£1", "-5", "0.055"])
def test_a_stake_that_cannot_be_read_is_kept_and_refused(pad, typed):
    pad.add_rule("Play for money")
    pad.type(typed)
    assert pad.control("Stake").text() == typed
    assert ("A stake is an amount such as" in pad.said, "a point" in pad.said) == (True, False)
    assert not pad.button("Start the game").isEnabled()


@pytest.mark.parametrize("typed", ["1.5", "1,000", "10c", "99999", "-3", "²"])
def test_a_number_that_cannot_be_read_is_kept_and_refused(pad, typed):
    pad.fill("Points for a made bid", typed)
    pad.press("Tab")
    assert pad.control("Points for a made bid").text() == typed
    assert f"“{typed}” is not a whole number from 0 to 9999." in pad.said
    assert not pad.button("Start the game").isEnabled()
    pad.fill("Points for a made bid", "15")
    assert points(started(pad))[0] == 15


def test_the_date_and_time_can_be_set_and_a_time_that_is_none_is_refused(pad):
    pad.click("Set the date or time")
    edit = pad.control("Played on")
    edit.setDate(edit.minimumDate().addYears(120))
    pad.fill("Time", "late")
    pad.click("Start the game")
    assert pad.window.open_game.record is None
    pad.fill("Time", "19:30")
    started(pad)
    assert str(pad.window.open_game.record.started) == "2020-01-01 19:30:00"
