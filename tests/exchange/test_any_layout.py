"""Random games, written in random mixes of the ways in which people keep them."""

import os
from random import Random

import pytest

from ohhell_desktop.engine import Scoresheet
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from tests.exchange.support import joined, read, totals

NAMES = (
    *("Ann", "Bob", "Max", "Mary Ann", "Søren", "Bud", "Nan", "李明", "Bet", "Kitty", "May"),
    *("Will", "Mark", "O'Neil", "Penny", "J", "Jean-Luc", "Dad", "Mana", "Sam 2"),
)
# Every listed scoring and one of a house: the points for a made bid, and for a miss by `off`.
SCORINGS = {
    "tricks-plus-ten": (lambda bid, cards: 10 + bid, lambda off, tricks: tricks),
    "exact-only": (lambda bid, cards: 10 + bid, lambda off, tricks: 0),
    "squares": (lambda bid, cards: 10 + bid * bid, lambda off, tricks: -off * off),
    "short-costs": (lambda bid, cards: 10 + bid, lambda off, tricks: min(0, off)),
    "miss-costs": (lambda bid, cards: 10 + bid, lambda off, tricks: -abs(off)),
    "rising-penalty": (lambda bid, cards: 0, lambda off, tricks: sum(range(abs(off) + 1))),
    "ten-a-trick": (lambda bid, cards: 10 * bid or 10, lambda off, tricks: -10 * abs(off)),
    "five-and-ten": (lambda bid, cards: 5 + 10 * bid, lambda off, tricks: -5 - 5 * abs(off)),
    "five-plus-bid": (lambda bid, cards: 5 + bid, lambda off, tricks: -abs(off)),
    "wizard": (lambda bid, cards: 20 + 10 * bid, lambda off, tricks: -10 * abs(off)),
    "rikiki": (lambda bid, cards: 10 + 2 * bid, lambda off, tricks: -2 * abs(off)),
    "podrida": (lambda bid, cards: 10 + 3 * bid, lambda off, tricks: -3 * abs(off)),
    "escalier": (lambda bid, cards: 5 + 5 * bid, lambda off, tricks: -5 * abs(off)),
    "seven-truf": (lambda bid, cards: 10 * bid or 5 * cards, lambda off, tricks: tricks),
    "house": (lambda bid, cards: 7 + 3 * bid, lambda off, tricks: 3 * tricks),
}
FIELDS = "hand", "cards", "player", "bid", "tricks", "made", "points", "total", "sum"
LANGUAGES = (
    "Hand,Cards,Player,Bid,Tricks,Made,Points,Total,Total",
    "Round,Cards,Name,call,Won,Result,Score,Running total,TOTALS",
    "Runde,Karten,Spieler,Ansage,Stiche,Getroffen,Punkte,Gesamt,Summe",
    # The pad knows none of these words.
    "Kierros,Kortit,Pelaaja,Tarjous,Tikit,Osuma,Pisteet,Tilanne,Yhteensä",
    "Rozdanie,Karty,Gracz,Deklaracja,Lewy,Trafione,Punkty,Narastająco,Razem",
)
KEPT = (
    *(("bid", "tricks", "points"), ("bid", "tricks", "total"), ("bid", "points"), ("bid", "total")),
    *(("bid", "made", "points"), ("bid", "tricks", "points", "total"), ("points",), ("total",)),
    ("points",),
)
# Columns that are no player, each by its heading and what it makes of a hand's scores.
STRAY_COLUMNS = (
    ("Together", sum),
    ("Kaikki", sum),
    ("Paras", max),
    ("Top score", max),
    ("Notes", lambda scores: "close one" if sum(scores) % 4 == 0 else ""),
    ("Minutes", lambda scores: 3 + sum(scores) % 5),
)


class Sheet:
    """One random game, and a random way of writing it down."""

    def __init__(self, dice):
        self.dice, self.names = dice, dice.sample(NAMES, dice.randint(3, 6))
        self.scoring, self.kept = dice.choice(list(SCORINGS)), dice.choice(KEPT)
        self.words = dict(zip(FIELDS, dice.choice(LANGUAGES).split(","), strict=True))
        self.before = dice.choice((["hand", "cards"], ["hand"], ["cards"], []))
        self.sums, self.hands = dict.fromkeys(self.names, 0), []
        top = dice.randint(5, 8)
        for number, cards in enumerate([*range(top, 0, -1), *range(2, dice.choice((2, top + 1)))]):
            takers = dice.choices(self.names, k=cards)
            cells = {name: self.play(name, takers.count(name), cards) for name in self.names}
            self.hands.append(
                ([{"hand": number + 1, "cards": cards}[f] for f in self.before], cells)
            )

    def play(self, name, tricks, cards):
        bid = tricks if self.dice.random() < 0.5 else self.dice.randint(0, min(cards, 3))
        made, missed = SCORINGS[self.scoring]
        points = made(bid, cards) if bid == tricks else missed(tricks - bid, tricks)
        self.sums[name] += points
        cells = {"bid": bid, "tricks": tricks, "made": "✓" if bid == tricks else "✗"}
        return cells | {"points": points, "total": self.sums[name]}

    @property
    def winners(self):
        best = (min if self.scoring == "rising-penalty" else max)(self.sums.values())
        return {name for name, total in self.sums.items() if total == best}

    def rows(self):
        rows = self.dice.choice((self.listed, self.stacked, self.wide, self.wide))()
        # Hands that run across need their numbers to be told from a table above.
        if self.dice.random() < 0.3 and self.before:
            return [*map(list, zip(*rows, strict=True))]
        return rows

    def said(self, fields):
        return [self.words[field] for field in fields]

    def listed(self):
        once, blank = self.dice.random() < 0.5, [""] * len(self.before)
        return [self.said([*self.before, "player", *self.kept])] + [
            [*(blank if once and seat else first), name, *(cells[name][f] for f in self.kept)]
            for first, cells in self.hands
            for seat, name in enumerate(self.names)
        ]

    def stacked(self):
        if len(self.kept) == 1:
            return self.wide()
        blank = [""] * len(self.before)
        return [[*self.said(self.before), "", *self.names]] + [
            [*(blank if level else first), self.words[f], *(cells[name][f] for name in self.names)]
            for first, cells in self.hands
            for level, f in enumerate(self.kept)
        ]

    def wide(self):
        dice, names, kept, before = self.dice, self.names, self.kept, self.said(self.before)
        if len(kept) == 1:
            head = [[*before, *names]]
        elif dice.random() < 0.5:
            head = [[*before, *(f"{name} {word}" for name in names for word in self.said(kept))]]
        else:
            above = [cell for name in names for cell in [name, *[""] * (len(kept) - 1)]]
            head = [[*before, *above], [*[""] * len(before), *self.said(kept) * len(names)]]
        body = [
            [*first, *(cells[n][f] for n in names for f in kept)] for first, cells in self.hands
        ]
        foot = self.footers() if dice.random() < 0.6 else []
        if dice.random() < 0.4:
            heading, figure = dice.choice(STRAY_COLUMNS)
            figures = [figure([own[kept[-1]] for own in c.values()]) for _, c in self.hands]
            extra = [heading, *[""] * (len(head) - 1), *figures, *[""] * len(foot)]
            return [[*row, cell] for row, cell in zip(head + body + foot, extra, strict=True)]
        return head + body + foot

    def footers(self):
        """The totals, perhaps with a fine before them and the places after."""
        dice, rows = self.dice, []

        def add(label, figures):
            cells = [
                c for name in self.names for c in [*[""] * (len(self.kept) - 1), figures[name]]
            ]
            rows.append([*[label, ""][: len(self.before)], *cells])

        if self.before and dice.random() < 0.3:
            fines = dict.fromkeys(self.names, 0) | {dice.choice(self.names): -5}
            self.sums = {name: total + fines[name] for name, total in self.sums.items()}
            add(dice.choice(("Fines", "Sakko")), fines)
        add(dice.choice((self.words["sum"], "")), self.sums)
        if dice.random() < 0.3:
            order = sorted(self.sums.values(), reverse=self.scoring != "rising-penalty")
            places = {name: order.index(total) + 1 for name, total in self.sums.items()}
            add(dice.choice(("Place", "Sija")), places)
        return rows


def random_file(seed):
    """The text of one or two games, and each one's totals and winners."""
    dice, rows, expected = Random(seed), [], []
    for number in range(1, dice.choice((2, 2, 3))):
        sheet = Sheet(dice)
        rows += dice.choice(([], [[f"Game {number}"]], [["At the cabin"], []]))
        rows += [*sheet.rows(), *dice.choice(([], [], [["Kept by Gran"]])), []]
        expected.append((sheet.sums, sheet.winners))
    return joined(rows), expected


def outcomes(found):
    games = [each.record.game for each in found]
    return [(totals(game), {each.name for each in Scoresheet(game).winners}) for game in games]


def outcomes_unless_asked(text):
    try:
        return outcomes(read(text))
    except SheetError as refusal:
        if refusal.why is not ImportReason.QUESTION:
            raise
        return None


def is_read_unasked(seed):
    text, expected = random_file(seed)
    found = outcomes_unless_asked(text)
    assert found in (expected, None), text
    return found is not None


@pytest.mark.parametrize("seed", [319, 542, 701, 745, 1070, 1774, 1790, 1792])
def test_the_sheets_that_come_closest_to_a_wrong_reading(seed):
    text, expected = random_file(seed)
    assert outcomes_unless_asked(text) in (expected, None), text


# Set OHHELL_SHEETS=2000 after a change to the reader.
@pytest.mark.parametrize("count", [int(os.environ.get("OHHELL_SHEETS", "60"))])
def test_random_sheets_are_right_or_asked_about_and_few_are_asked_about(count):
    assert sum(map(is_read_unasked, range(count))) >= 0.85 * count
