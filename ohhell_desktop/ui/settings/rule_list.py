"""Every further rule that a table can add: its name, a line about it, and its controls."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from ohhell_desktop.engine import limits
from ohhell_desktop.engine.scoring.systems import Bonus, parse_bonuses
from ohhell_desktop.engine.trump import SUITS
from ohhell_desktop.text.i18n import tr, tr_as, trn
from ohhell_desktop.text.labels import suit_set_names, trump_name
from ohhell_desktop.text.money import parse_stake, stake_sentence
from ohhell_desktop.ui.widgets.controls import Label, NumberBox, caption
from ohhell_desktop.ui.widgets.layout import STRETCH, column, container, grid, row

from .play import seat_roles
from .section import ControlBinder


class FurtherRule(NamedTuple):
    """A rule that is out of sight until it is used. It changes the options at `paths`.

    `controls` makes its controls. Adding it gives the first option `first_value`, where one is
    obvious. It is found by the words of its `name` and `line`, and by `also`.
    """

    name: str
    line: str
    paths: tuple[str, ...]
    controls: Callable[[], QWidget]
    first_value: object = None
    applies: Callable[[], object] = lambda: True
    also: str = ""


def _captioned(*controls: QWidget) -> QWidget:
    """The controls in a row, each after its name."""
    pairs = ((caption(each.accessibleName(), each), each) for each in controls)
    return container(row(*(part for pair in pairs for part in pair), STRETCH))


def _spell_stake(cents: int) -> str:
    whole, part = divmod(cents, 100)
    return f"{whole}{QLocale().decimalPoint()}{part:02}" if part else str(whole or "")


def _spell_bonuses(bonuses: tuple[Bonus, ...]) -> str:
    return ", ".join(f"{each.name} {each.points}".strip() for each in bonuses)


def _read_wagers(text: str) -> tuple[int, ...]:
    # A wager has no name, so "10 20" is two of them.
    return tuple(each.points for each in parse_bonuses(",".join(text.split())))


class RuleList:
    """Lists the further rules of a draft, and makes their controls."""

    def __init__(self, binder: ControlBinder) -> None:
        self._draft, self._binder = binder.draft, binder

    def rules(self) -> list[FurtherRule]:
        """The rules, commonest first. The hands and the deck of a game in play cannot change."""
        dealing = () if self._draft.dealt else (*self._hands(), *self._deck())
        return [*self._ending(), *dealing, *self._bidding(), *self._scoring(), *self._trump()]

    def _choice(self, path: str, name: str, options: Mapping[Any, str], **more: Any) -> FurtherRule:
        line, box = " · ".join(options.values()), partial(self._binder.choice, path, name, options)
        return FurtherRule(name, line, (path,), lambda: _captioned(box()), **more)

    def _switch(self, path: str, name: str, line: str, **more: Any) -> FurtherRule:
        switch = partial(self._binder.check, path, name)
        return FurtherRule(name, line, (path,), switch, True, **more)

    def _number(self, path: str, name: str, line: str, *span: Any, **more: Any) -> FurtherRule:
        number = partial(self._binder.number, path, name, *span)
        return FurtherRule(name, line, (path,), lambda: _captioned(number()), **more)

    def _ending(self) -> Iterator[FurtherRule]:
        ties = {
            "shared": tr("Share the win"),
            "extra-hand": tr("Play the biggest hand again"),
            "one-card": tr("Play a one-card hand"),
            "most-made": tr("Most bids made wins"),
        }
        # Translators: more words that people may type to find the rule "A tie for first".
        also = tr("ties tied draw equal level shared tiebreak")
        yield self._choice("ties", tr("A tie for first"), ties, first_value="shared", also=also)
        line = tr("A stake for each point, or a pool; the pad says who pays whom")
        # Translators: more words that people may type to find the rule "Play for money".
        also = tr("bet cash cents penny pot")
        yield FurtherRule(tr("Play for money"), line, ("stake", "settling"), self._stake, also=also)
        name, line = tr("A target, or lives"), tr("First to 100 points wins, or the last one left")
        paths = "end", "target", "lives"
        yield FurtherRule(name, line, paths, self._end, "target", also=tr("The game ends"))

    def _end(self) -> QWidget:
        draft, binder, most = self._draft, self._binder, limits.MAX_TARGET
        ends = {
            "ladder": tr("After the last hand"),
            "target": tr("When a total reaches a target"),
            "lives": tr("When one player is left alive"),
        }
        end = _captioned(binder.choice("end", tr("The game ends"), ends))
        target = _captioned(binder.number("target", tr("The target"), 1, most))
        lives = _captioned(binder.number("lives", tr("Out after losing this many"), 1, most))
        controls = container(column(end, target, lives, gap=4))
        binder.show_while(target, lambda: draft.rules.end == "target")
        binder.show_while(lives, lambda: draft.rules.end == "lives")
        return controls

    def _stake(self) -> QWidget:
        draft, binder = self._draft, self._binder
        stake = binder.text(
            "stake",
            # Translators: the amount of money that a game is played for.
            tr("Stake"),
            tr("Such as {amount}", amount=_spell_stake(10)),
            lambda text: parse_stake(text.strip().removesuffix(".").removesuffix(",") or "0"),
            _spell_stake,
        )
        ways = {
            "pairs": tr("Each with every other"),
            "average": tr("Against the average"),
            "winner": tr("All pay the winner"),
            "pool": tr("A pool for the winner"),
        }
        # Translators: how the money is worked out after a game.
        settling, sentence = binder.choice("settling", tr("Settling up"), ways), Label()
        controls = container(column(_captioned(stake, settling), sentence, gap=4))
        binder.follow(sentence, lambda: sentence.set_text(stake_sentence(draft.rules)))
        binder.show_while(sentence, lambda: draft.rules.stake and not stake.property("complaint"))
        return controls

    def _hands(self) -> Iterator[FurtherRule]:
        draft, most = self._draft, limits.MAX_CARDS

        def shaped() -> bool:
            return not draft.rules.ladder.typed

        turns = {"once": tr("Once"), "twice": tr("Twice"), "per-player": tr("Once for each player")}
        yield self._choice("ladder.turn", tr("Play the middle hand"), turns)._replace(
            name=tr("Repeat the middle hand"),
            line=tr("Such as the one-card hand twice, or once for each player"),
            first_value="per-player",
            applies=lambda: shaped() and "-" in draft.rules.ladder.shape,
        )
        line = tr("For any other hand, click it in the picture")
        yield self._switch("ladder.double_last", tr("The last hand counts double"), line)
        name, line = tr("First and last hand once for each player"), tr("Everybody deals them")
        yield self._switch("ladder.ends_per_player", name, line, applies=shaped)
        line = tr("Leave out the hands with fewest cards")
        yield self._number("ladder.bottom", tr("Smallest hand"), line, 1, most, applies=shaped)
        line = tr("A shorter game, such as 9, 7, 5, 3, 1 cards")
        yield self._number("ladder.step", tr("In steps of"), line, 1, most, applies=shaped)

    def _deck(self) -> Iterator[FurtherRule]:
        def whole() -> bool:
            return not self._draft.rules.deck.per_player

        decks = {n: trn("{n} deck", "{n} decks", n) for n in range(1, limits.MAX_PACKS + 1)}
        # Translators: more words that people may type to find the rule "Decks".
        also = tr("two three four packs")
        yield self._choice("deck.packs", tr("Decks"), decks, first_value=2, also=also)
        line, most = tr("Such as 32, 40, or 54 with jokers"), limits.MAX_PACK_SIZE
        yield self._number("deck.pack_size", tr("Cards in a deck"), line, 2, most, applies=whole)
        line = " · ".join(name.partition(":")[0].strip() for name in suit_set_names().values())
        yield self._choice("trump.suits", tr("Suits"), suit_set_names())._replace(line=line)
        line = tr("A deck that grows with the table")
        span = 0, limits.MAX_CARDS, tr("No, the whole deck")
        yield self._number("deck.per_player", tr("Strip to cards a player"), line, *span)
        name = tr("Take out four cards if the rest go round evenly")
        yield self._switch("deck.evened", name, tr("The deck"), applies=whole)
        name = tr("Deal fewer cards if the deck is too small")
        yield self._switch("ladder.cut", name, tr("The deck"))

    def _bidding(self) -> Iterator[FurtherRule]:
        draft, most = self._draft, limits.MAX_CARDS
        orders = {
            "dealer-last": tr("The dealer bids last"),
            "dealer-first": tr("The dealer bids first"),
            "together": tr("All at once"),
        }
        yield self._choice("bidding", tr("Order of bidding"), orders)
        name = tr("Hide the bids until all are in")
        yield self._switch("hidden_bids", name, tr("Secret bids, with no hook"))
        name, span = tr("Hook from this many cards"), (1, most, tr("Every hand"))
        yield self._number("hook_from", name, name, *span, first_value=2)._replace(
            name=tr("No hook in the smallest hands"), applies=lambda: draft.rules.hooks(most)
        )
        barred = {"none": tr("Any"), "zero": tr("Any but zero"), "all": tr("Any but every trick")}
        yield self._choice("barred", tr("Bids allowed"), barred, also=tr("Bidding"))
        yield self._choice("leads", tr("Who leads"), seat_roles())
        line = tr("For games in which a trick can be cancelled")
        span = 0, most, tr_as("tricks won by nobody", "None")
        yield self._number("lost_tricks", tr("Tricks that may go to nobody"), line, *span)

    def _scoring(self) -> Iterator[FurtherRule]:
        draft, scoring = self._draft, tr("Scoring")
        name = tr("Bonus after so many made in a row")
        yield self._streak("made_every", name, "bonus", tr("The bonus"))
        name = tr("Penalty after so many missed")
        yield self._streak("missed_every", name, "penalty", tr("The penalty"))
        name = tr("A one-card hand starts the count again")
        resets = self._switch("scoring.streaks.one_card_resets", name, scoring)
        yield resets._replace(applies=lambda: draft.rules.scoring.streaks.counted)
        yield self._switch("scoring.lowest_wins", tr("The lowest total wins"), scoring)
        name, hint = tr("Buttons for bonuses"), tr("Such as Pirate 30, Mermaid 20")
        yield self._buttons("bonus", "scoring.bonuses", name, hint, parse_bonuses, _spell_bonuses)
        name, hint = tr("Buttons for wagers"), tr("Such as 10, 20")
        spelling = _read_wagers, lambda wagers: ", ".join(map(str, wagers))
        yield self._buttons("wager", "scoring.wagers", name, hint, *spelling)

    def _streak(self, every: str, name: str, points: str, points_name: str) -> FurtherRule:
        paths = f"scoring.streaks.{every}", f"scoring.streaks.{points}"

        def controls() -> QWidget:
            count = self._binder.number(paths[0], name, 0, limits.MAX_HANDS, tr("Never"))
            amount = self._binder.number(paths[1], points_name, 0, limits.MAX_POINTS)
            return container(column(_captioned(count), _captioned(amount), gap=4))

        # Translators: more words that people may type to find the rules about bids in a row.
        return FurtherRule(name, tr("Scoring"), paths, controls, 3, also=tr("streak run in a row"))

    def _buttons(self, word: str, path: str, name: str, hint: str, *spelling: Any) -> FurtherRule:
        """The list of usual figures for a `word`, which applies while the formula has that word."""
        edit = partial(self._binder.text, path, name, hint, *spelling)

        def controls() -> QWidget:
            return container(row(caption(name, made := edit()), made))

        return FurtherRule(name, hint, (path,), controls, None, partial(self._draft.mentions, word))

    def _trump(self) -> Iterator[FurtherRule]:
        draft, trump = self._draft, tr("Trump")

        def has_trump() -> bool:
            return draft.rules.trump.mode != "never"

        name = tr("No trump in the last hand")
        yield self._switch("trump.none_in_last", name, trump, applies=has_trump)
        name = tr("No trump in the biggest hands")
        yield self._switch("trump.none_in_biggest", name, trump, applies=has_trump)
        name = tr("If no card is left, the last one dealt is trump")
        last_card = self._switch("trump.from_last_card", name, trump)
        yield last_card._replace(applies=lambda: draft.rules.trump.mode == "turned")
        name, line = tr("A trump multiplies by"), tr("Such as double points when hearts are trump")
        yield FurtherRule(name, line, ("trump.factors",), self._factors, applies=has_trump)

    def _factors(self) -> QWidget:
        """A number for each suit that these cards have."""
        draft, binder, spins = self._draft, self._binder, grid(gap=4)
        holder = container(column(Label(tr("A trump multiplies by")), spins, gap=4))

        def factors() -> list[int]:
            rule = draft.rules.trump
            return [rule.factor(suit) for suit in SUITS[rule.suits]]

        def at(place: int) -> int:
            return factors()[place] if place < len(factors()) else 1

        def take(place: int, factor: int) -> None:
            new = (*factors()[:place], factor, *factors()[place + 1 :])
            draft.put("trump.factors", new if max(new) > 1 else ())

        def show(place: int, spin: NumberBox) -> None:
            suits = SUITS[draft.rules.trump.suits]
            spin.setVisible(place < len(suits))
            if place < len(suits) and spin.accessibleName() != trump_name(suits[place]):
                spin.setAccessibleName(trump_name(suits[place]))
                spin.setPrefix(f"{spin.accessibleName()} × ")

        for place in range(max(map(len, SUITS.values()))):
            span = range(1, limits.MAX_FACTOR + 1)
            spin = binder.spin("", span, partial(at, place), partial(take, place))
            spins.addWidget(spin, *divmod(place, 2))
            binder.follow(spin, partial(show, place, spin))
        return holder
