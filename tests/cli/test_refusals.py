import ast
import shlex
import sys
from datetime import date
from pathlib import Path

import pytest

from ohhell_desktop import __version__
from ohhell_desktop.engine import Why
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.scorekeeping.errors import KeepingReason
from ohhell_desktop.storage.errors import StorageReason
from ohhell_desktop.text.errors import SENTENCES, error_message
from tests.storage.support import ROOT

REASONS = {each.__name__: each for each in (Why, StorageReason, ImportReason, KeepingReason)}
BAD = {
    "--frobnicate": "--frobnicate",
    "one two": "two",
    "missing.ohhell": "missing.ohhell",
    "missing.csv": "missing.csv",
    "junk.ohhell": "not a saved Oh Hell game",
    "new": "NAME",
    "new Ann": "2 to 12",
    "new A B C D E F G H I J K L M": "2 to 12",
    "new Ann ann": "Two players",
    "new Ann ' '": "empty",
    f"new Ann {'B' * 41}": "40",
    "new A B --rules poker": "standard, rising",
    "new A B --rules seven-truf": "exactly 4",
    "new A B --ladder 7..x": "7..x",
    "new A B --ladder ''": "--ladder",
    "new A B --ladder 1x201": "200",
    "new A B --ladder 53": "52",
    "new A B --ladder 3..1 --top 3": "--top",
    "new A B --top 0": "1 to 52",
    "new A B --top ²": "--top",
    "new A B --top 27": "the deck has 52",
    "new A B --scoring golf": "golf",
    "new A B --formula 'made: 10 + bdi; 0'": "Line 1 of the scoring: “bdi”",
    "new A B --formula ''": "missing",
    "new A B --target 0": "--target",
    "new A B --ladder '3 misere golden'": "misère",
    "new A B --decks 5": "--decks",
    "export": "no games",
    "export --all": "no games",
    "export g1 --all": "not both",
    "export junk.ohhell": "not a saved Oh Hell game",
    "export --layout grid": "grid",
    "export --separator ab": "--separator",
    "export --separator '\"'": "--separator",
    "export -o": "-o",
    "import": "FILE",
    "import .": "no spreadsheet",
    "import 'two\nlines.csv'": "two lines.csv",
    "import junk.ohhell": "junk.ohhell",
    "import x.csv --encoding klingon": "klingon",
    "list more": "more",
}


@pytest.mark.parametrize("line", BAD, ids=ascii)
def test_a_mistake_gets_one_line_and_a_failure(ohhell, line):
    Path("junk.ohhell").write_bytes(b"\x89PNG")
    ohhell(*shlex.split(line)).check_refused(BAD[line])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")
def test_no_screen_is_said_before_qt_can_abort(ohhell, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    ohhell("new", "Ann", "Bob").check_refused("no screen")


def test_version(ohhell):
    assert ohhell("--version") == (0, f"ohhell {__version__}\n", "")


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("", "new export import --self-test --version OHHELL_DATA_DIR"),
        ("new", "--rules --ladder --top --scoring --decks --no-hook --tv"),
        ("export", "--all --layout --separator -o"),
        ("import", "--scoring"),
    ],
)
def test_help_names_every_flag(ohhell, command, flags):
    status, out, _ = ohhell(*command.split(), "--help")
    assert (status, [flag for flag in flags.split() if flag not in out]) == (0, [])


def test_every_reason_has_a_sentence():
    assert set(SENTENCES) == {why for why, _ in refusals_in_the_source()} | {
        *StorageReason,
        *ImportReason,
    }


def refusals_in_the_source():
    for path in (ROOT / "ohhell_desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name(), [ast.Attribute(ast.Name(kind), why)], facts) if (
                    kind in REASONS
                ):
                    if node.func.id in ("Refusal", "StorageError", "SheetError", "KeepingError"):
                        yield REASONS[kind][why], [fact.arg for fact in facts]


def test_every_refusal_gives_the_facts_that_its_sentence_needs():
    examples = {"games": ["g1"], "refusal": SheetError(ImportReason.NO_ROWS)}
    examples |= {"reason": "too deep", "hands": [1], "suit": "cups", "word": "wager"}
    examples |= {"night": date(2025, 3, 1), "cause": SheetError(ImportReason.NO_ROWS)}
    found = list(refusals_in_the_source())
    assert len(found) > 50
    for why, names in found:
        facts = {name: examples.get(name, 2) for name in names}
        assert error_message(AppError(why, **facts))[-1] in ".?"
