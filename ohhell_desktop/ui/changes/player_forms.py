"""The questions that a change to one player needs."""

from ...engine import moves, seating
from ...engine.game import Player
from ...engine.limits import MAX_POINTS
from ...scorekeeping.archive import Archive
from ...text.translate import minus, tr
from ..widgets.controls import Choice, line_edit, spin_box
from ..widgets.dialogs import ask_text
from ..widgets.name_edit import NameEdit
from ..widgets.progress import Runner
from .changer import Changer


def _seats(others: tuple[Player, ...]) -> Choice:
    options = [(tr("First, before {name}", name=others[0].name), 0)]
    options += [(tr("After {name}", name=each.name), seat) for seat, each in enumerate(others, 1)]
    return Choice(options).narrow()


def ask_join(changer: Changer, archive: Archive) -> None:
    game = changer.game
    # Translators: one new player, of any gender.
    about = tr("They play from hand {hand}.", hand=game.started_hands + 1)
    dialog = changer.form(tr("A player joins"), about)
    known: list[str] = []
    seated = {player.name for player in game.players}
    name = NameEdit(lambda: [each for each in known if each not in seated])
    seat = _seats(game.players)
    seat.choose(len(game.players))
    lowest, average = seating.starting_scores(game)
    start = Choice(
        [
            (tr("Zero"), 0),
            (tr("The lowest total: {total}", total=minus(lowest)), lowest),
            (tr("The average: {total}", total=minus(average)), average),
            (tr("A score that I type"), None),
        ]
    )
    typed = spin_box(-MAX_POINTS, MAX_POINTS)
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
        changer.apply(lambda game: seating.join(game, who, where, points))

    name.entered.connect(dialog.offer(tr("Join"), join, primary=True).click)
    runner = Runner(dialog)
    dialog.finished.connect(runner.cancel)
    runner.run(archive.known_names(), known.extend, dialog.refuse)
    dialog.show()


def ask_rename(changer: Changer, player: Player) -> None:
    game = changer.game

    def rename(name: str) -> None:
        names = [name if each is player else each.name for each in game.players]
        changer.apply(lambda game: seating.rename(game, names))

    about = tr("A new name for {name} in this game.", name=player.name)
    changer.tie(ask_text(changer.window, tr("Rename"), about, tr("Name"), player.name, rename))


def ask_seat(changer: Changer, player: Player) -> None:
    game = changer.game
    about = tr("Where does {name} sit now? Played hands stay as they are.", name=player.name)
    dialog = changer.form(tr("Change seat"), about)
    seat = _seats(tuple(each for each in game.players if each is not player))
    seat.choose(game.players.index(player))
    dialog.field(tr("Seat"), seat)

    def move() -> None:
        changer.apply(lambda game: seating.change_seat(game, player.id, seat.currentIndex()))

    dialog.offer(tr("Move"), move, primary=True)
    dialog.show()


def ask_adjustment(changer: Changer, index: int, player: Player) -> None:
    game = changer.game
    about = tr(
        "Points for {name} besides the usual. Use a minus to take some away.", name=player.name
    )
    dialog = changer.form(tr("Bonus or penalty"), about)
    hand, points = spin_box(1, len(game.hands)), spin_box(-MAX_POINTS, MAX_POINTS)
    note = line_edit("")
    shown = 0, ""

    def show_hand() -> None:
        nonlocal shown
        # What the keeper has typed stays.
        if shown == (points.value(), note.text()):
            entry = game.hands[hand.value() - 1].entry(player.id)
            shown = (entry.adjustment, entry.note) if entry else (0, "")
            points.setValue(shown[0])
            note.setText(shown[1])

    def adjust() -> None:
        changer.apply(
            lambda game: moves.adjust(
                game, hand.value() - 1, player.id, points.value(), note.text()
            )
        )

    hand.setValue(index + 1)
    hand.valueChanged.connect(show_hand)
    show_hand()
    for label, control in (tr("Points"), points), (tr("Note"), note), (tr("In hand"), hand):
        dialog.field(label, control)
    points.selectAll()
    dialog.offer(tr("Save"), adjust, primary=True)
    dialog.show()
