"""What the tests of storage, CSV and the command line have in common."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from ohhell_desktop.engine import enter
from ohhell_desktop.errors import AppError
from ohhell_desktop.storage.library.undo import Timeline
from ohhell_desktop.text.errors import error_message
from tests.games import record_of, table

_connect = sqlite3.connect
ROOT = Path(__file__).parents[2]
# A whole first hand of three cards: Bob, Cara and Ann bid, and then take, in that order.
HAND = (1, 1, 0, 1, 1, 1)


def played(numbers=HAND, number=0):
    """A game of two hands for three players, with a step of undo for each number."""
    return go_on(Timeline(record_of(table(3, "3,2"), number)), *numbers)


def go_on(timeline, *numbers):
    for each in numbers:
        timeline.push(enter(timeline.game, each))
    return timeline


def state(timeline):
    return timeline.record, timeline.steps, timeline.cursor


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def read_only(path, *arguments, **options):
    return _connect(f"{path.as_uri()}?mode=ro", *arguments, **options, uri=True)


@contextmanager
def refused(why, *words):
    """A refusal for this reason, whose sentence has these words in it."""
    with pytest.raises(AppError) as caught:
        yield
    sentence = error_message(caught.value)
    assert caught.value.why is why, sentence
    for word in words:
        assert word in sentence


def python(code, *arguments, **options):
    """Start another program, with its standard streams as pipes."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, encoding="utf-8", **pipes | options)
