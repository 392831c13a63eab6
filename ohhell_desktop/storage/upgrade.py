"""Reading what format 1 stored. It differs in one thing: a scoring was a table of numbers."""

from contextlib import suppress
from functools import reduce
from operator import getitem
from typing import Any

import msgspec

from ohhell_desktop.engine.scoring.version_1 import RESULTS, upgrade_rules

_DECODE_ERRORS = (ValueError, LookupError, TypeError, RecursionError, msgspec.DecodeError)
_SCORING = ["rules", "scoring"]


def upgrade_json(data: bytes, *way: str) -> bytes:
    """The JSON with a formula in the rules that the keys in `way` lead to.

    Damage is left as it is.
    """
    try:
        plain = msgspec.json.decode(data)
        upgrade_rules(reduce(getitem, way, plain))
        return msgspec.json.encode(plain)
    except _DECODE_ERRORS:
        # Reading it as the current format names the damage.
        return data


def upgrade_steps(record: bytes, steps: list[bytes], cursor: int) -> list[bytes]:
    """Convert undo steps that changed the numbers into steps that change the formula.

    `record` is the game as it stands at `cursor`.
    """
    steps = list(steps)
    for numbers, forward in (reversed(range(cursor)), False), (range(cursor, len(steps)), True):
        # A damaged step stays, and says so when it is reached. Nothing lies beyond it.
        with suppress(*_DECODE_ERRORS):
            scoring = msgspec.json.decode(record)["record"]["game"]["rules"]["scoring"]
            for number in numbers:
                if b'"scoring"' in steps[number]:
                    steps[number] = _upgrade_step(steps[number], scoring, forward=forward)
    return steps


def _formula(scoring: Any) -> str:
    upgrade_rules(rules := {"scoring": dict(scoring)})
    return str(rules["scoring"]["formula"])


def _upgrade_step(step: bytes, scoring: Any, *, forward: bool) -> bytes:
    """Convert one step, and apply it to `scoring`."""
    near, kept = _formula(scoring), []
    for way, before, after in msgspec.json.decode(step):
        if way[:2] == _SCORING and way[2] in RESULTS:
            reduce(getitem, way[2:-1], scoring)[way[-1]] = after if forward else before
        else:
            kept.append([way, before, after])
    far = _formula(scoring)
    before, after = (near, far) if forward else (far, near)
    return msgspec.json.encode([*kept, [[*_SCORING, "formula"], before, after]])
