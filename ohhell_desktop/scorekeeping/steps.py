"""What one step of undo did, worked out from the games on either side of it."""

from typing import Literal, NamedTuple

from ohhell_desktop.engine.game import Cell, Entry, Game, Part
from ohhell_desktop.storage.errors import StorageError
from ohhell_desktop.storage.library.undo import Timeline

StepKind = Literal[
    "number", "bonus", "wager", "points", "adjustment", "trump", "agreement", "hand", "hands",
    "players", "rules", "other",
]  # fmt: skip


class Step(NamedTuple):
    """What one move changed. `cell` is set where it is about one player in one hand."""

    what: StepKind
    before: Game
    after: Game
    hand: int = 0
    cell: Cell | None = None


def _differences(old: Entry, new: Entry) -> list[tuple[StepKind, Part]]:
    differs: list[tuple[StepKind, Part, bool]] = [
        ("number", "bid", old.bid != new.bid),
        ("number", "tricks", (old.tricks, old.missed) != (new.tricks, new.missed)),
        ("bonus", "tricks", old.bonus != new.bonus),
        ("wager", "tricks", old.wager != new.wager),
        ("points", "tricks", old.points != new.points),
        ("adjustment", "tricks", (old.adjustment, old.note) != (new.adjustment, new.note)),
    ]
    return [(what, part) for what, part, applies in differs if applies]


def step_between(before: Game, after: Game) -> Step:
    """Work out what the move from one game to the next changed."""
    if before.players != after.players or before.rules != after.rules:
        return Step("players" if before.players != after.players else "rules", before, after)
    pairs = enumerate(zip(before.hands, after.hands, strict=False))
    index = next((index for index, (old, new) in pairs if old != new), None)
    as_many = len(before.hands) == len(after.hands)
    if index is None:
        last = min(len(before.hands), len(after.hands))
        return Step("other" if as_many else "hands", before, after, last)
    old, new = before.hands[index], after.hands[index]
    if len({(h.rung, h.dealer, *(e.player for e in h.entries)) for h in (old, new)}) == 1:
        changes = [
            (what, Cell(index, one.player, part))
            for one, other in zip(old.entries, new.entries, strict=True)
            for what, part in _differences(one, other)
        ]
        if len(changes) == 1:
            return Step(changes[0][0], before, after, index, changes[0][1])
        if not changes:
            return Step("trump" if old.trump != new.trump else "agreement", before, after, index)
    return Step("hand" if as_many else "hands", before, after, index)


def last_filled(timeline: Timeline) -> Cell | None:
    """The empty place that got its number last, unless the hands or players have changed since."""
    past = Timeline(timeline.record, timeline.steps, timeline.cursor)
    while past.can_undo:
        after = past.game
        try:
            past.undo()
        except StorageError:
            # Undo says that the step is damaged, if the keeper ever goes back so far.
            return None
        step = step_between(past.game, after)
        if step.what == "number" and step.cell and not step.before.has(step.cell):
            return step.cell if after.has(step.cell) else None
        if step.what in ("hand", "hands", "players", "rules"):
            return None
    return None
