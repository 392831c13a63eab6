"""Random games, written in random mixes of the ways in which people keep them."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from tests.exchange.support import joined, read, totals

NAMES = "Ann", "Bob", "Max", "Mary Ann", "Søren", "Bud", "Nan", "李明"
SCORINGS = (
    lambda bid, tricks: 10 + bid if bid == tricks else tricks,
    lambda bid, tricks: 10 + bid if bid == tricks else 0,
    lambda bid, tricks: 20 + 10 * bid if bid == tricks else -10 * abs(bid - tricks),
    lambda bid, tricks: 3 * tricks + 7 * (bid == tricks),
)
WORDS = {
    "bid": ("Bid", "call", "Ansage"),
    "tricks": ("Tricks", "Won", "took"),
    "made": ("Made", "Result"),
    "points": ("Points", "Score", "pts"),
    "total": ("Total", "Running total", "Score"),
}
KEPT = (
    *(("bid", "tricks", "points"), ("bid", "tricks", "total"), ("bid", "points"), ("bid", "total")),
    *(("bid", "made", "points"), ("bid", "tricks", "points", "total"), ("points",), ("total",)),
)


def play(dice):
    """The names, and for each hand its cards and everybody's cells."""
    names, score = dice.sample(NAMES, dice.randint(3, 6)), dice.choice(SCORINGS)
    top, sums, hands = dice.randint(4, 8), dict.fromkeys(names, 0), []
    for cards in [*range(top, 0, -1), *range(2, dice.choice((2, top + 1)))]:
        takers, cells = dice.choices(names, k=cards), {}
        for name in names:
            tricks = takers.count(name)
            bid = tricks if dice.random() < 0.5 else dice.randint(0, min(cards, 3))
            sums[name] += score(bid, tricks)
            cells[name] = {"bid": bid, "tricks": tricks, "made": "made" if bid == tricks else "set"}
            cells[name] |= {"points": score(bid, tricks), "total": sums[name]}
        hands.append((cards, cells))
    return names, hands, sums


def table(dice, names, hands, sums):
    kept = dice.choice(KEPT)
    words = [dice.choice(WORDS[f][: 2 if len(kept) == 4 else 3]) for f in kept]
    if len(kept) == 4:
        words[2] = "Points"
    before = dice.choice((["Hand", "Cards"], ["Round"], ["Cards"], []))
    lead = [[n if w != "Cards" else c for w in before] for n, (c, _) in enumerate(hands, 1)]
    empty, shape = [""] * len(before), dice.choice(("long", "wide", "two rows", "words down"))
    if shape == "long":
        once = dice.random() < 0.5
        return [[*before, "Player", *words]] + [
            [*(empty if once and seat else first), name, *(cells[name][f] for f in kept)]
            for first, (_, cells) in zip(lead, hands, strict=True)
            for seat, name in enumerate(names)
        ]
    if shape == "words down" and len(kept) > 1:
        rows = [[*before, "", *names]] + [
            [*(empty if level else first), words[level], *(cells[name][f] for name in names)]
            for first, (_, cells) in zip(lead, hands, strict=True)
            for level, f in enumerate(kept)
        ]
    else:
        if len(kept) == 1:
            rows = [[*before, *names]]
        elif shape == "wide":
            rows = [[*before, *(f"{name} {word}" for name in names for word in words)]]
        else:
            above = [cell for name in names for cell in [name, *[""] * (len(kept) - 1)]]
            rows = [[*before, *above], [*empty, *words * len(names)]]
        rows += [
            [*first, *(cells[name][f] for name in names for f in kept)]
            for first, (_, cells) in zip(lead, hands, strict=True)
        ]
        if dice.random() < 0.5:
            last = [cell for name in names for cell in [*[""] * (len(kept) - 1), sums[name]]]
            rows.append([*[dice.choice(("Total", "")), *empty][: len(before)], *last])
    # Hands that run across need their numbers to be told from a table above.
    turned = dice.random() < 0.4 and before
    return [*map(list, zip(*rows, strict=True))] if turned else rows


def check(seed):
    dice, rows, expected = Random(seed), [], []
    for number in range(1, dice.randint(2, 4)):
        names, hands, sums = play(dice)
        rows += dice.choice(([], [[f"Game {number}"]], [["At the cabin"], []]))
        rows += [*table(dice, names, hands, sums), []]
        expected.append(sums)
    try:
        found = read(joined(rows))
    except SheetError as refusal:
        # Scores alone can be either; that must be asked, and never guessed wrong.
        if refusal.why is not ImportReason.UNSURE_POINTS:
            raise
        return False
    assert [totals(each.record.game) for each in found] == expected, joined(rows)
    return True


@settings(max_examples=60)
@given(st.integers(0, 10**9))
def test_random_games_in_random_layouts_keep_their_totals(seed):
    check(seed)


def test_few_of_them_need_a_question():
    assert sum(map(check, range(40))) >= 36
