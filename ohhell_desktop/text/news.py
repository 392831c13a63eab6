"""Words for what undo, redo or a correction has just done."""

from ..engine.game import Cell, Game
from ..scorekeeping.question import Question
from . import play
from .translate import later, tr, trn

# When undone, and when redone.
_STEPS: dict[str, tuple[str, str]] = {
    # Translators: said after undo, and after redo. The keeper did it, not the player.
    "bid": (later("Took back {name}’s bid of {new}."), later("Put back {name}’s bid of {new}.")),
    "tricks": (
        # Translators: a count is the number of tricks that a player took.
        later("Took back {name}’s count of {new}."),
        later("Put back {name}’s count of {new}."),
    ),
    # Translators: a miss is a bid that was not met.
    "miss": (later("Took back {name}’s miss."), later("Put back {name}’s miss.")),
    "other bid": (
        later("{name}’s bid in hand {hand} is {old} again."),
        later("{name}’s bid in hand {hand} is {new} again."),
    ),
    "other tricks": (
        later("{name}’s count in hand {hand} is {old} again."),
        later("{name}’s count in hand {hand} is {new} again."),
    ),
    "bonus": (later("Took back {name}’s bonus."), later("Put back {name}’s bonus.")),
    "wager": (later("Took back {name}’s wager."), later("Put back {name}’s wager.")),
    "points": (
        later("Took back the change to {name}’s points."),
        later("Changed {name}’s points again."),
    ),
    "adjustment": (
        later("Took back {name}’s bonus or penalty."),
        later("Put back {name}’s bonus or penalty."),
    ),
    "trump": (
        later("Took back the trump of hand {hand}."),
        later("Put back the trump of hand {hand}."),
    ),
    "agreement": (later("Hand {hand} is no longer scored."), later("Hand {hand} is scored again.")),
    "hand": (later("Took back the change to hand {hand}."), later("Changed hand {hand} again.")),
    # Translators: the list of hands still to be played.
    "hands": (later("Took back the change to the hands."), later("Changed the hands again.")),
    "fewer hands": (later("Hand {hand} is back."), later("Took out hand {hand} again.")),
    "more hands": (later("Took out hand {hand}."), later("Put hand {hand} back.")),
    "players": (later("Took back the change to the players."), later("Changed the players again.")),
    "rules": (later("Took back the change to the rules."), later("Changed the rules again.")),
    "other": (later("Took back the last change."), later("Made the change again.")),
}
_CORRECTED = {
    "bid": later("Corrected {name}’s bid to {new}."),
    "tricks": later("Corrected {name}’s tricks to {new}."),
}
_NEXT = {
    "bid": later("The next number is {name}’s bid."),
    "tricks": later("The next number is {name}’s tricks."),
}


def _value(game: Game, cell: Cell) -> str:
    entry = game.hands[cell.hand].entry(cell.player)
    return (
        ""
        if not entry or not entry.has(cell.part)
        else play.result_of(entry)
        if cell.part == "tricks"
        else str(entry.bid)
    )


def news_sentence(asked: Question) -> str:
    if asked.standings_wanted:
        return play.totals(asked.sheet)
    if asked.news is None:
        return ""
    how, step, since = asked.news
    what, facts = str(step.what), dict[str, object](hand=step.hand + 1)
    if cell := step.cell:
        name, old, new = (
            step.after.player(cell.player).name,
            _value(step.before, cell),
            _value(step.after, cell),
        )
        facts |= {"name": name, "old": old, "new": new or "–"}
        if step.what == "number":
            what = f"other {cell.part}" if old else "miss" if new == "×" else cell.part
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
    elif turn := asked.cell:
        after = tr(_NEXT[turn.part], name=asked.sheet.game.player(turn.player).name)
    else:
        return said
    return f"{said} {after}"
