"""The questions that a change to the hands needs."""

from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial

from ohhell_desktop.engine import Game
from ohhell_desktop.engine.game import Player
from ohhell_desktop.engine.ladder import Rung, format_ladder, parse_ladder, thin_out
from ohhell_desktop.engine.limits import MAX_CARDS
from ohhell_desktop.engine.moves import corrections, schedule
from ohhell_desktop.scorekeeping.table_changes import TableChanges
from ohhell_desktop.stats.pace import pace_of, time_for_rest
from ohhell_desktop.text import play
from ohhell_desktop.text.clock import ends
from ohhell_desktop.text.i18n import bidi_isolate, tr, trn
from ohhell_desktop.ui.widgets.controls import Label, NumberBox, line_edit
from ohhell_desktop.ui.widgets.dialogs import FormDialog
from ohhell_desktop.ui.widgets.finish_time import TimeUntilEdit
from ohhell_desktop.ui.widgets.ladder_picture import LadderPicture

from .editor import GameEditor

# A move that takes a hand's index and a number of cards.
CardsMove = Callable[[Game, int, int], Game]


def _to_come(game: Game) -> list[Rung]:
    return [hand.rung for hand in game.hands[game.started_hands :]]


def _picture(dialog: FormDialog, game: Game) -> Callable[[Sequence[Rung]], None]:
    """Put the ladder into a dialog, and return the way to draw it with other hands to come."""
    picture, begun = LadderPicture(), [hand.rung for hand in game.hands[: game.started_hands]]
    dialog.body.addWidget(picture)
    most = game.rules.deck.most_each(len(game.present))
    return lambda rest: picture.show_ladder([*begun, *rest], most, len(begun))


def ask_cards(editor: GameEditor, title: str, index: int, move: CardsMove) -> None:
    """Ask for a number of cards, at first that of the nearest hand, and make `move` with it."""
    dialog = editor.form(title, tr("How many cards each in hand {hand}?", hand=index + 1))
    count = NumberBox(1, MAX_CARDS, editor.game.hands[: index + 1][-1].cards or 1)
    dialog.field(tr("Cards"), count)
    count.selectAll()

    def apply() -> None:
        chosen = count.value()
        editor.apply(lambda game: move(game, index, chosen))

    dialog.ask(tr("Apply"), apply)


def ask_remaining(editor: GameEditor) -> None:
    """Ask for a new ladder for the hands to come."""
    game = editor.game
    about = tr(
        "Type the cards of each hand to come: numbers (5, 5, 3), runs (7..1) or repeats (1x4)."
    )
    dialog = editor.form(tr("Hands to come"), about)
    typed = line_edit("", format_ladder(_to_come(game)))
    dialog.field(tr("Hands"), typed)
    draw = _picture(dialog, game)

    def sizes() -> tuple[Rung, ...]:
        most = min(MAX_CARDS, game.rules.deck.most_each(len(game.present)))
        return parse_ladder(typed.text(), len(game.present), most) if typed.text().strip() else ()

    def preview() -> None:
        if dialog.attempt(lambda: draw(sizes())):
            dialog.show_message("")

    typed.textChanged.connect(preview)
    preview()
    dialog.ask(tr("Apply"), lambda: editor.apply(partial(schedule.set_remaining, rungs=sizes())))


def ask_fewer(editor: GameEditor) -> None:
    """Ask how many of the hands to come are to be played."""
    game = editor.game
    rest = _to_come(game)
    about = trn("{n} hand is still to be dealt.", "{n} hands are still to be dealt.", len(rest))
    dialog = editor.form(tr("Short of time"), about)
    keep = NumberBox(1, len(rest), len(rest) // 2)
    dialog.field(tr("Hands to play"), keep)
    keep.selectAll()
    by, until = TimeUntilEdit(), Label(tone="soft")
    dialog.field(tr("Finish by"), by)
    draw, record = _picture(dialog, game), editor.keeper.open_game.record
    dialog.body.addWidget(until)
    pace = pace_of(record) if record else 1

    def show() -> None:
        draw(thin_out(rest, keep.value()))
        until.set_text(ends(time_for_rest(game, keep.value(), pace)))

    def fit(available: timedelta) -> None:
        fitting = (n for n in range(1, len(rest) + 1) if time_for_rest(game, n, pace) <= available)
        keep.setValue(max(fitting, default=1))

    keep.valueChanged.connect(show)
    by.typed.connect(fit)
    show()
    shorten = partial(editor.apply, lambda game: schedule.shorten(game, keep.value()))
    dialog.ask(tr("Shorten the game"), shorten)


def ask_end(editor: GameEditor) -> None:
    """Offer to end the game with the standings as they are."""
    about = tr("The standings are then final. A hand that is half played does not count.")
    title = tr("End the game now")
    editor.form(title, about).ask(title, partial(editor.apply, schedule.end_now))


def ask_dealer(editor: GameEditor, changes: TableChanges, player: Player) -> None:
    """Make a player the dealer, and ask whether typed numbers stay with the names or the turns."""
    game, index = editor.game, changes.hand
    if not game.hands[index].started or player.id == game.hands[index].dealer:
        editor.attempt(partial(corrections.set_dealer, player=player.id, index=index))
        return
    about = tr(
        "{name} dealt hand {hand}. Whose are the numbers that were typed?",
        name=player.name,
        hand=index + 1,
    )
    dialog = editor.form(tr("Wrong dealer"), about)
    for by_turn, move in changes.dealer_changes(player).items():
        typed = (entry for entry in move(game).hands[index].entries if play.bid_and_tricks(entry))
        result = (
            f"{bidi_isolate(game.player(e.player).name)} {play.bid_and_tricks(e)}" for e in typed
        )
        words = tr("They stay with the turns") if by_turn else tr("They stay with the players")
        choose = dialog.closing_button(words, partial(editor.correct, move))
        dialog.fields.addRow(choose, Label(", ".join(result)))
    dialog.show()
