"""Words for what undo, redo or a correction has just done."""

from ohhell_desktop.engine.game import Cell, Game
from ohhell_desktop.scorekeeping.question import Question

from . import play
from .i18n import N_, tr, trn

# When undone, and when redone.
_STEPS: dict[str, tuple[str, str]] = {
    # Translators: said after undo, and after redo. The keeper did it, not the player.
    "bid": (N_("Took back {name}’s bid of {new}."), N_("Put back {name}’s bid of {new}.")),
    "hidden bid": (N_("Took back {name}’s bid."), N_("Put back {name}’s bid.")),
    "tricks": (
        # Translators: a count is the number of tricks that a player took.
        N_("Took back {name}’s count of {new}."),
        N_("Put back {name}’s count of {new}."),
    ),
    # Translators: a miss is a bid that was not met.
    "miss": (N_("Took back {name}’s miss."), N_("Put back {name}’s miss.")),
    "other bid": (
        N_("{name}’s bid in hand {hand} is {old} again."),
        N_("{name}’s bid in hand {hand} is {new} again."),
    ),
    "other tricks": (
        N_("{name}’s count in hand {hand} is {old} again."),
        N_("{name}’s count in hand {hand} is {new} again."),
    ),
    "bonus": (N_("Took back {name}’s bonus."), N_("Put back {name}’s bonus.")),
    "wager": (N_("Took back {name}’s wager."), N_("Put back {name}’s wager.")),
    "points": (
        N_("Took back the change to {name}’s points."),
        N_("Changed {name}’s points again."),
    ),
    "adjustment": (
        N_("Took back {name}’s bonus or penalty."),
        N_("Put back {name}’s bonus or penalty."),
    ),
    "trump": (
        N_("Took back the trump of hand {hand}."),
        N_("Put back the trump of hand {hand}."),
    ),
    "agreement": (N_("Hand {hand} is no longer scored."), N_("Hand {hand} is scored again.")),
    "hand": (N_("Took back the change to hand {hand}."), N_("Changed hand {hand} again.")),
    # Translators: the list of hands still to be played.
    "hands": (N_("Took back the change to the hands."), N_("Changed the hands again.")),
    "fewer hands": (N_("Hand {hand} is back."), N_("Took out hand {hand} again.")),
    "more hands": (N_("Took out hand {hand}."), N_("Put hand {hand} back.")),
    "players": (N_("Took back the change to the players."), N_("Changed the players again.")),
    "rules": (N_("Took back the change to the rules."), N_("Changed the rules again.")),
    "other": (N_("Took back the last change."), N_("Made the change again.")),
}
_CORRECTED = {
    "bid": N_("Corrected {name}’s bid to {new}."),
    "tricks": N_("Corrected {name}’s tricks to {new}."),
}
_NEXT = {
    "bid": N_("The next number is {name}’s bid."),
    "tricks": N_("The next number is {name}’s tricks."),
}


def _value(game: Game, cell: Cell) -> str:
    entry = game.hands[cell.hand].entry(cell.player)
    return play.number_of(entry, cell.part) if entry else ""


def last_change_sentence(question: Question) -> str:
    """What the keeper is told of the last undo, redo or correction, if there is one to tell of."""
    if question.standings_wanted:
        return play.totals(question.sheet)
    if question.last_change is None:
        # Translators: said after Play again. Undo is the name of a button.
        return tr("Undo goes back to the last game.") if question.undo_leaves_game else ""
    how, step, since = question.last_change
    what, facts = str(step.what), dict[str, object](hand=step.hand + 1)
    if cell := step.cell:
        name = step.after.player(cell.player).name
        old, new = _value(step.before, cell), _value(step.after, cell)
        facts |= {"name": name, "old": old, "new": new or "–"}
        if step.what == "number":
            what = f"other {cell.part}" if old else "miss" if new == "×" else cell.part
            if play.HIDDEN_MARK in (old, new):
                what = "hand" if old else "hidden bid"
    if step.what == "hands":
        added = len(step.after.hands) - len(step.before.hands)
        what = {-1: "fewer hands", 1: "more hands"}.get(added, what)
    if how != "corrected":
        return tr(_STEPS[what][how == "redone"], **facts)
    said = tr(_CORRECTED[cell.part if cell else "bid"], **facts)
    if since:
        # Translators: numbers typed after a correction went into the game, not to that place.
        after = trn(
            "The {n} number since went to the turn.",
            "The {n} numbers since went to the turns.",
            since,
        )
    elif turn := question.cell:
        after = tr(_NEXT[turn.part], name=question.sheet.game.player(turn.player).name)
    else:
        return said
    return f"{said} {after}"
