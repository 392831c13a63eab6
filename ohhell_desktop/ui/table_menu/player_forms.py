"""The questions that a change to one player needs."""

from ohhell_desktop.engine.game import Player
from ohhell_desktop.engine.limits import MAX_POINTS
from ohhell_desktop.engine.moves import entries, seating
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.text.formats import format_number
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.controls import ComboBox, NumberBox, line_edit
from ohhell_desktop.ui.widgets.dialogs import ask_text
from ohhell_desktop.ui.widgets.fields import NameEdit

from .editor import GameEditor


def _seats(others: tuple[Player, ...]) -> ComboBox:
    options = [(tr("First, before {name}", name=others[0].name), 0)]
    options += [(tr("After {name}", name=each.name), seat) for seat, each in enumerate(others, 1)]
    return ComboBox(options).narrow()


def ask_join(editor: GameEditor, archive: Archive) -> None:
    """Ask for a late arrival's name, seat and starting score."""
    game = editor.game
    # Translators: one new player, of any gender.
    about = tr("They play from hand {hand}.", hand=game.started_hands + 1)
    dialog = editor.form(tr("A player joins"), about)
    known: list[str] = []
    seated = {player.name for player in game.players}
    name = NameEdit(lambda: [each for each in known if each not in seated])
    seat = _seats(game.players)
    seat.choose(len(game.players))
    lowest, average = seating.starting_scores(game)
    starts = {
        tr("Zero"): 0,
        tr("The lowest total: {total}", total=format_number(lowest)): lowest,
        tr("The average: {total}", total=format_number(average)): average,
        tr("A score that I type"): None,
    }
    start, typed = ComboBox(starts.items()), NumberBox(-MAX_POINTS, MAX_POINTS)
    dialog.field(tr("Name"), name)
    dialog.field(tr("Seat"), seat)
    dialog.field(tr("Starts from"), start)
    dialog.field(tr("Score"), typed)
    dialog.fields.setRowVisible(typed, False)
    start.currentIndexChanged.connect(
        lambda: dialog.fields.setRowVisible(typed, start.value is None)
    )

    def join() -> None:
        points = start.value if isinstance(start.value, int) else typed.value()
        who, where = name.text(), seat.currentIndex()
        editor.apply(lambda game: seating.join(game, who, where, points))

    name.entered.connect(dialog.ask(tr("Join"), join).click)
    dialog.run(archive.known_names(), known.extend)


def ask_rename(editor: GameEditor, player: Player) -> None:
    """Ask for a player's new name in this game."""
    game = editor.game

    def rename(name: str) -> None:
        names = [name if each is player else each.name for each in game.players]
        editor.apply(lambda game: seating.rename(game, names))

    about = tr("A new name for {name} in this game.", name=player.name)
    editor.tie(ask_text(editor.window, tr("Rename"), about, tr("Name"), player.name, rename))


def ask_seat(editor: GameEditor, player: Player) -> None:
    """Ask where a player sits now."""
    game = editor.game
    about = tr("Where does {name} sit now? Played hands stay as they are.", name=player.name)
    dialog = editor.form(tr("Change seat"), about)
    seat = _seats(tuple(each for each in game.players if each is not player))
    seat.choose(game.players.index(player))
    dialog.field(tr("Seat"), seat)

    def move() -> None:
        editor.apply(lambda game: seating.change_seat(game, player.id, seat.currentIndex()))

    dialog.ask(tr("Move"), move)


def ask_adjustment(editor: GameEditor, index: int, player: Player) -> None:
    """Ask for a player's bonus or penalty, at first in the hand at `index`."""
    game = editor.game
    about = tr(
        "Points for {name} besides the usual. Use a minus to take some away.", name=player.name
    )
    dialog = editor.form(tr("Bonus or penalty"), about)
    hand, points = NumberBox(1, len(game.hands), index + 1), NumberBox(-MAX_POINTS, MAX_POINTS)
    note = line_edit("")
    shown = 0, ""

    def show_hand() -> None:
        nonlocal shown
        # What the keeper has typed stays.
        if shown == (points.value(), note.text()) and not dialog.complaint():
            entry = game.hands[hand.value() - 1].entry(player.id)
            shown = (entry.adjustment, entry.note) if entry else (0, "")
            points.setValue(shown[0])
            note.setText(shown[1])

    def adjust() -> None:
        at, amount, why = hand.value() - 1, points.value(), note.text()
        editor.apply(lambda game: entries.adjust(game, at, player.id, amount, why))

    hand.valueChanged.connect(show_hand)
    show_hand()
    for label, control in (tr("Points"), points), (tr("Note"), note), (tr("In hand"), hand):
        dialog.field(label, control)
    points.selectAll()
    dialog.ask(tr("Save"), adjust)
