import shlex

import pytest

from ohhell_desktop.cli.arguments import parse
from ohhell_desktop.cli.window import _request
from ohhell_desktop.engine import RULE_SETS, SCORINGS, Cell, Scoresheet
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.storage.library.rule_sets import save_rule_set
from tests.storage.support import sql


def new(options="", names="Ann Bob Cara Dave"):
    return _request(parse(shlex.split(f"new {names} {options}"))).game


def test_names_are_in_seat_order_and_the_first_deals():
    game = new(names="'Mary Ann' Bob --tv Zoë")
    assert [player.name for player in game.players] == ["Mary Ann", "Bob", "Zoë"]
    assert (game.hands[0].dealer, Scoresheet(game).turn) == (0, Cell(0, 1, "bid"))
    assert game.rules == Rules()


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ("", [*range(10, 0, -1), *range(2, 11)]),
        ("--top 3", [3, 2, 1, 2, 3]),
        ("--ladder up-down --top 3", [1, 2, 3, 2, 1]),
        ("--ladder DOWN --top standard", [*range(10, 0, -1)]),
        ("--ladder up --top max", [*range(1, 14)]),
        ("--ladder up --top max --decks 2", [*range(1, 27)]),
        ("--ladder 3..1..3", [3, 2, 1, 2, 3]),
        ("--ladder=1x4,2..3", [1, 1, 1, 1, 2, 3]),
        ("--rules rising --top 2", [1, 2]),
        ("--rules seven-truf --ladder down --top 2", [2, 1]),
    ],
)
def test_the_ladder(options, sizes):
    assert [hand.cards for hand in new(options).hands] == sizes


@pytest.mark.parametrize("name", RULE_SETS)
def test_every_rule_set(name):
    assert new(f"--rules {name.upper()}").rules == RULE_SETS[name]


@pytest.mark.parametrize("name", SCORINGS)
def test_every_scoring_comes_before_that_of_the_rule_set(name):
    assert new(f"--scoring {name} --rules blackout").rules.scoring == SCORINGS[name]


def test_a_name_may_start_with_a_dash():
    assert [player.name for player in new(names="--no-hook -- -Al Bo").players] == ["-Al", "Bo"]


def test_the_hook_and_the_tv():
    assert (new().rules.hook, new("--no-hook").rules.hook) == (True, False)
    assert [parse(["new", "A", "B", *more]).tv for more in ([], ["--tv"])] == [False, True]


def test_a_rule_set_of_ones_own_opens_though_another_is_damaged(ohhell, library):
    save_rule_set(library, Rules("Our Friday", hook=False))
    sql(library.path, "INSERT INTO rule_sets VALUES ('sunday', '{')")
    assert new("--rules 'our friday'").rules == Rules("Our Friday", hook=False)
    ohhell("new", "Ann", "Bob", "--rules", "Sunday").check_refused("Sunday", "damaged")


def test_a_formula_and_a_target():
    options = parse(["new", "Ann", "Bob", "--formula", "-off", "--target", "50"])
    rules = _request(options).game.rules
    assert (rules.scoring.points(3, 1, 5), rules.end, rules.target) == (-2, "target", 50)


def test_a_saved_set_keeps_its_name_when_a_listed_one_takes_it(library):
    save_rule_set(library, Rules("Rage", hook_from=7))
    assert _request(parse(["new", "Ann", "Bob", "--rules", "rage"])).game.rules.hook_from == 7
