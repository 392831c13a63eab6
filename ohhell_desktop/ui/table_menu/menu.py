"""The Table menu, and the menu of a right-click on the sheet."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from ohhell_desktop.engine.game import Game, Player
from ohhell_desktop.engine.ladder import HAND_KINDS
from ohhell_desktop.engine.moves import corrections, schedule, seating
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.scorekeeping.question import Offer, Question
from ohhell_desktop.scorekeeping.selection import MenuTarget
from ohhell_desktop.scorekeeping.table_changes import Change, PlayerChange, TableChanges
from ohhell_desktop.text import play
from ohhell_desktop.text.i18n import N_, tr
from ohhell_desktop.text.labels import kind_name
from ohhell_desktop.text.prompt import offer_name
from ohhell_desktop.ui.widgets.controls import action, checkable_action, escape_mnemonic, new_menu

from . import hand_forms, player_forms
from .editor import GameEditor
from .hand_forms import CardsMove

_PLAYER_ITEMS: dict[PlayerChange, str] = {
    "leave": N_("{name} leaves before hand {hand}"),
    "come back": N_("{name} comes back"),
    "sit out": N_("{name} sits out hand {hand}"),
    "play after all": N_("{name} plays hand {hand} after all"),
    "change seat": N_("{name} changes seat…"),
    "rename": N_("Rename {name}…"),
    "adjust": N_("Bonus or penalty for {name}…"),
    "deal": N_("Make {name} the dealer of hand {hand}"),
}
_DEALT = N_("{name} dealt hand {hand}…")


class TableMenu:
    """Fills a menu with the changes that `TableChanges` allows for what was pointed at.

    The changes to any other player or hand are in a submenu under its name.
    """

    def __init__(
        self, editor: GameEditor, menu: QMenu, question: Question, target: MenuTarget
    ) -> None:
        self._editor, self._game, self._menu = editor, editor.game, menu
        self._question, self._target = question, target
        self._changes = TableChanges(question, target)

    def fill(self, archive: Archive) -> None:
        editor, target = self._editor, self._target
        if self._question.locked:
            unlock = partial(editor.keeper.take, Offer.UNLOCK)
            self._add(offer_name(self._question, Offer.UNLOCK), unlock)
            return
        if self._game.totals_only:
            for player in [target.player] if target.player else self._game.players:
                self._add_for(player, "rename", partial(player_forms.ask_rename, editor))
            return
        if target.hand is not None:
            self._add_hand_items()
            self._menu.addSeparator()
        if target.player:
            self._add_player_items(target.player)
            return
        for player in self._game.players:
            self._submenu(escape_mnemonic(player.name), target)._add_player_items(player)
        self._add(tr("A player joins…"), partial(player_forms.ask_join, editor, archive), "join")
        if target.hand is None:
            self._menu.addSeparator()
            self._add_for_the_game()

    def _submenu(self, title: str, target: MenuTarget) -> "TableMenu":
        return TableMenu(self._editor, new_menu(self._menu, title), self._question, target)

    def _add_for_the_game(self) -> None:
        editor, changes = self._editor, self._changes
        for index in changes.nearest_hands():
            title = tr("Hand {hand}", hand=index + 1)
            self._submenu(title, MenuTarget(index))._add_hand_items()
        self._menu.addSeparator()
        self._add(tr("Change the hands to come…"), partial(hand_forms.ask_remaining, editor))
        if changes.has_hands_to_come:
            self._add(tr("Play fewer hands…"), partial(hand_forms.ask_fewer, editor), "shorten")
        else:
            add = self._asking_cards(tr("Add a hand"), changes.next_hand, schedule.insert_hand)
            self._add(tr("Add a hand…"), add)
        self._add(tr("End the game now…"), partial(hand_forms.ask_end, editor), "end early")

    def _add(self, text: str, act: Callable[[], object], change: Change | None = None) -> None:
        """Add an item, which is greyed out unless its `change` is allowed."""
        item = action(self._menu, text, act)
        item.setEnabled(change is None or self._changes.allows(change))
        self._menu.addAction(item)

    def _add_for(
        self, player: Player, change: PlayerChange, act: Callable[[Player], None], hand: int = 0
    ) -> None:
        """Add the item for a change to a player, if it can be made to them."""
        dealt = change == "deal" and self._changes.hand_has_begun
        if player in self._changes.players(change):
            words = _DEALT if dealt else _PLAYER_ITEMS[change]
            text = tr(words, name=player.name, hand=hand + 1)
            self._add(escape_mnemonic(text), partial(act, player))

    def _add_player_items(self, player: Player) -> None:
        editor, changes, add = self._editor, self._changes, partial(self._add_for, player)
        index = changes.unplayed_hand

        def apply(move: Callable[..., Game], **more: object) -> Callable[[Player], None]:
            return lambda player: editor.attempt(partial(move, player=player.id, **more))

        add("leave", apply(seating.leave), changes.next_hand)
        add("come back", apply(seating.come_back))
        add("sit out", apply(seating.sit_out, index=index), index)
        add("play after all", apply(seating.sit_out, index=index, out=False), index)
        add("deal", partial(hand_forms.ask_dealer, editor, changes), changes.hand)
        add("change seat", partial(player_forms.ask_seat, editor))
        add("rename", partial(player_forms.ask_rename, editor))
        add("adjust", partial(player_forms.ask_adjustment, editor, changes.adjusted_hand))

    def _add_in_play_items(self) -> None:
        take, index = self._editor.keeper.take, self._target.hand
        throw_in = partial(self._editor.attempt, partial(corrections.throw_in, index=index))
        self._add(tr("Misdeal: throw the hand in"), throw_in, "misdeal")
        let_stand = partial(take, Offer.LET_BID_STAND)
        self._add(tr("Let the hooked bid stand"), let_stand, "let bid stand")
        as_it_stands = partial(take, Offer.SCORE_AS_IT_STANDS)
        self._add(tr("Score the hand as it stands"), as_it_stands, "score as it stands")

    def _add_hand_items(self) -> None:
        if self._target.hand == self._question.sheet.hand:
            self._add_in_play_items()
            self._menu.addSeparator()
        if self._changes.hand_has_begun:
            self._add_correction_items()
        else:
            self._add_unplayed_items()

    def _add_correction_items(self) -> None:
        changes, correct, cell = self._changes, self._editor.correct, self._target.cell
        index = changes.hand
        hand, number = self._game.hands[index], index + 1
        if cell and changes.allows("insert gap"):
            insert_gap = partial(corrections.insert_gap, cell=cell)
            self._add(tr("One was missed here") + "\tI", partial(correct, insert_gap, cell))
        if cell and changes.allows("delete number"):
            delete = partial(corrections.delete_number, cell=cell)
            self._add(tr("Typed twice") + "\tDel", partial(correct, delete))
        retype = partial(correct, partial(corrections.retype, index=index))
        self._add(tr("Retype hand {hand}", hand=number), retype, "retype")
        strike = partial(correct, partial(schedule.remove_hand, index=index))
        self._add(tr("Strike out hand {hand}", hand=number), strike, "strike out")
        insert = self._asking_cards(tr("A hand was missed"), index, schedule.insert_hand)
        self._add(tr("Insert a missed hand before hand {hand}…", hand=number), insert)
        sizes = new_menu(self._menu, tr("Cards dealt in hand {hand}", hand=number))
        for cards in changes.hand_sizes():
            resize = partial(correct, partial(schedule.resize_hand, index=index, cards=cards))
            sizes.addAction(checkable_action(sizes, play.cards(cards), cards == hand.cards, resize))
        if changes.allows("change kind"):
            self._add_kinds(index)

    def _add_kinds(self, index: int) -> None:
        now = self._game.hands[index].kinds
        kinds = new_menu(self._menu, tr("Kind of hand {hand}", hand=index + 1))
        for kind in HAND_KINDS:
            change = partial(schedule.set_kinds, index=index, kinds={*now} ^ {kind})
            act = partial(self._editor.attempt, change)
            kinds.addAction(checkable_action(kinds, kind_name(kind), kind in now, act))

    def _asking_cards(self, title: str, index: int, move: CardsMove) -> Callable[[], None]:
        return partial(hand_forms.ask_cards, self._editor, title, index, move)

    def _add_unplayed_items(self) -> None:
        index = self._changes.unplayed_hand
        number = index + 1
        add = self._asking_cards(tr("Add a hand"), index, schedule.insert_hand)
        resize = self._asking_cards(tr("Change the cards"), index, schedule.resize_hand)
        remove = partial(self._editor.attempt, lambda game: schedule.remove_hand(game, index))
        self._add(tr("Change the cards of hand {hand}…", hand=number), resize)
        self._add_kinds(index)
        self._add(tr("Add a hand before hand {hand}…", hand=number), add)
        self._add(tr("Remove hand {hand}", hand=number), remove)
