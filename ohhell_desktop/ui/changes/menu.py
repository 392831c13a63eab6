"""The Table menu, and the menu of a right-click on the sheet."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from ...engine import schedule, seating, slips
from ...engine.game import Game, Player
from ...engine.ladder import KINDS
from ...engine.limits import MAX_CARDS, MAX_PLAYERS
from ...scorekeeping.archive import Archive
from ...scorekeeping.hidden_bids import shifts_hidden_bids
from ...scorekeeping.picking import Pointed
from ...scorekeeping.question import Offer, Question
from ...text import play
from ...text.names import kind_name
from ...text.prompt import offer_name
from ...text.translate import later, tr
from ..widgets.controls import action, literal, tick
from . import hand_forms, player_forms
from .changer import Changer


class TableMenu:
    """Fills a menu for the game as it is now, and for what was `pointed` at."""

    def __init__(self, changer: Changer, menu: QMenu, pointed: Pointed) -> None:
        self._changer, self._game, self._menu = changer, changer.game, menu
        self._clicked, self._player, self._cell = pointed
        self._next = changer.game.started_hands
        self._to_come = self._next < len(self._game.hands)
        # Who plays is settled in a hand that has begun, so there a click stands for the next.
        self._unplayed = max(self._clicked or 0, self._next)

    def fill(self, asked: Question, archive: Archive) -> None:
        changer, take, sheet = self._changer, self._changer.keeper.take, asked.sheet
        if asked.locked:
            self._add(offer_name(asked, Offer.UNLOCK), lambda: take(Offer.UNLOCK))
            return
        if sheet.game.totals_only:
            words = later("Rename"), later("Rename {name}…")
            self._for(sheet.game.players, partial(player_forms.ask_rename, changer), words)
            return
        index = next(
            each for each in (self._clicked, asked.hand, self._next - 1) if each is not None
        )
        if self._clicked is not None:
            self._hand_moves(index, sheet.hand)
            self._menu.addSeparator()
        can_join = self._to_come and len(self._game.players) < MAX_PLAYERS
        self._add(tr("A player joins…"), lambda: player_forms.ask_join(changer, archive), can_join)
        self._player_moves()
        self._menu.addSeparator()
        playing, hooked = not sheet.finished, asked.forbidden is not None
        if self._clicked in (None, sheet.hand):
            misdeal = partial(changer.attempt, partial(slips.throw_in, index=self._clicked))
            self._add(tr("Misdeal: throw the hand in"), misdeal, playing)
            self._add(tr("Let the hooked bid stand"), lambda: take(Offer.LET_BID_STAND), hooked)
            as_it_stands = partial(take, Offer.SCORE_AS_IT_STANDS)
            self._add(tr("Score the hand as it stands"), as_it_stands, sheet.miscounted)
            self._menu.addSeparator()
        if self._clicked is None:
            self._hand_moves(index, sheet.hand)
            if index < self._next:
                self._menu.addSeparator()
                self._unplayed_moves()
        self._add(tr("Hands to come…"), lambda: hand_forms.ask_remaining(changer))
        short = partial(hand_forms.ask_short_of_time, changer)
        self._add(tr("We are short of time…"), short, playing)

    def _add(self, text: str, act: Callable[[], object], enabled: bool = True) -> None:
        item = action(self._menu, text, act)
        item.setEnabled(enabled)
        self._menu.addAction(item)

    def _for(
        self,
        players: Sequence[Player],
        act: Callable[[Player], None],
        words: tuple[str, str],
        hand: int = 0,
    ) -> None:
        """A submenu of names or, for the player who was clicked, one item with the name in it."""
        if self._player and self._player in players:
            named = tr(words[1], name=self._player.name, hand=hand + 1)
            self._add(literal(named), partial(act, self._player))
        elif players and self._player is None:
            submenu = self._menu.addMenu(tr(words[0], hand=hand + 1))
            submenu.addActions([action(submenu, literal(p.name), partial(act, p)) for p in players])

    def _player_moves(self) -> None:
        changer, game, index = self._changer, self._game, self._unplayed

        def move(move: Callable[..., Game], **more: object) -> Callable[[Player], None]:
            return lambda player: changer.attempt(partial(move, player=player.id, **more))

        present = game.present if self._to_come else ()
        gone = [player for player in game.players if player.left and self._to_come]
        out = [player for player in present if player.id in game.hands[index].sitting_out]
        adjusted = self._clicked if self._clicked is not None else max(0, self._next - 1)
        words = later("Leaves before hand {hand}"), later("{name} leaves before hand {hand}")
        self._for(present, move(seating.leave), words, self._next)
        self._for(gone, move(seating.come_back), (later("Comes back"), later("{name} comes back")))
        words = later("Sits out hand {hand}"), later("{name} sits out hand {hand}")
        playing = [player for player in present if player not in out]
        self._for(playing, move(seating.sit_out, index=index), words, index)
        words = later("Plays hand {hand} after all"), later("{name} plays hand {hand} after all")
        self._for(out, move(seating.sit_out, index=index, out=False), words, index)
        words = later("Change seat"), later("{name} changes seat…")
        self._for(game.players, partial(player_forms.ask_seat, changer), words)
        words = later("Rename"), later("Rename {name}…")
        self._for(game.players, partial(player_forms.ask_rename, changer), words)
        words = later("Bonus or penalty"), later("Bonus or penalty for {name}…")
        self._for(game.players, partial(player_forms.ask_adjustment, changer, adjusted), words)

    def _hand_moves(self, index: int, in_play: int | None) -> None:
        hand = self._game.hands[index]
        players = [player for player in self._game.players if hand.entry(player.id)]
        deal = partial(hand_forms.ask_dealer, self._changer, index)
        if index < self._next:
            self._slip_moves(index, in_play)
            self._for(
                players,
                deal,
                (later("Who dealt hand {hand}"), later("{name} dealt hand {hand}…")),
                index,
            )
        else:
            self._unplayed_moves()
            self._for(
                players,
                deal,
                (later("Deals hand {hand}"), later("{name} deals hand {hand}")),
                index,
            )

    def _slip_moves(self, index: int, in_play: int | None) -> None:
        game, hand, cell = self._game, self._game.hands[index], self._cell
        mend, number = self._changer.mend, index + 1
        if cell and index == in_play and game.has(cell):
            for text, move, turn in (
                (tr("One was missed here") + "\tI", partial(slips.move_on, cell=cell), cell),
                (tr("Typed twice") + "\tDel", partial(slips.take_out, cell=cell), None),
            ):
                if not shifts_hidden_bids(game, move):
                    self._add(text, partial(mend, move, turn))
        again = partial(mend, partial(slips.retype, index=index))
        self._add(
            tr("Retype hand {hand}", hand=number), again, hand.started and not hand.as_written
        )
        strike = partial(mend, partial(schedule.remove_hand, index=index))
        self._add(tr("Strike out hand {hand}", hand=number), strike, len(game.hands) > 1)
        title, cards = tr("A hand was missed"), hand.cards or 1
        insert = partial(
            hand_forms.ask_cards, self._changer, title, index, cards, schedule.insert_hand
        )
        self._add(tr("Insert a missed hand before hand {hand}…", hand=number), insert)
        sizes = self._menu.addMenu(tr("Cards dealt in hand {hand}", hand=number))
        for cards in range(1, min(MAX_CARDS, game.rules.deck.most_each(len(hand.entries))) + 1):
            resize = partial(mend, partial(schedule.resize_hand, index=index, cards=cards))
            sizes.addAction(tick(sizes, play.cards(cards), cards == hand.cards, resize))
        if not hand.started:
            self._kinds(index)

    def _kinds(self, index: int) -> None:
        now = self._game.hands[index].kinds
        kinds = self._menu.addMenu(tr("Kind of hand {hand}", hand=index + 1))
        for kind in KINDS:
            change = partial(schedule.set_kinds, index=index, kinds={*now} ^ {kind})
            act = partial(self._changer.attempt, change)
            kinds.addAction(tick(kinds, kind_name(kind), kind in now, act))

    def _unplayed_moves(self) -> None:
        index, hands = self._unplayed, self._game.hands
        number, cards = index + 1, hands[min(index, len(hands) - 1)].cards or 1
        ask = partial(hand_forms.ask_cards, self._changer)
        add = partial(ask, tr("Add a hand"), index, cards, schedule.insert_hand)
        if not self._to_come:
            self._add(tr("Add a hand…"), add)
            return
        resize = partial(ask, tr("Change the cards"), index, cards, schedule.resize_hand)
        remove = partial(self._changer.attempt, lambda game: schedule.remove_hand(game, index))
        self._add(tr("Change the cards of hand {hand}…", hand=number), resize)
        self._kinds(index)
        self._add(tr("Add a hand before hand {hand}…", hand=number), add)
        self._add(tr("Remove hand {hand}", hand=number), remove)
