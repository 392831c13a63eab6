"""What can be typed after `ohhell`."""

import argparse
import codecs
import sys
from collections.abc import Sequence
from datetime import date
from functools import partial
from ipaddress import IPv4Address
from pathlib import Path
from typing import NoReturn

from ohhell_desktop import __version__
from ohhell_desktop.engine import RULE_SETS, SCORINGS
from ohhell_desktop.engine.ladder import LADDER_SHAPES, Top
from ohhell_desktop.engine.limits import (
    MAX_PACKS,
    MAX_PLAYERS,
    MAX_ROUNDS,
    MAX_TARGET,
    MIN_AT_TABLE,
)
from ohhell_desktop.text.i18n import N_, tr
from ohhell_desktop.text.money import parse_stake

from .output import print_error

# Translators: the commands themselves stay English. Keep the columns in line.
_COMMANDS = N_("""commands (each has its own --help):
  new NAME NAME...  start a game, ready for the first bid
  night NAME...     start a night at several tables
  export [GAME]     write games as CSV
  import FILE...    add the games in score sheets to the library
  list              show the library's games and their ids
  table             write the league table as CSV
  backup FILE       save everything as one file
  restore FILE      bring in what a backup holds

OHHELL_DATA_DIR moves everything that the program stores.""")


class _Parser(argparse.ArgumentParser):
    """The parser of one command, which reports a mistake in one line."""

    def __init__(self, command: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            f"ohhell {command}".strip(),
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            # A later option must not change what a shortened one means.
            allow_abbrev=False,
        )
        self.set_defaults(command=command)

    def error(self, message: str) -> NoReturn:
        print_error(tr("{message} (see {command} --help)", message=message, command=self.prog))
        sys.exit(2)

    def add_share(self) -> None:
        about = tr("serve the game to phones and smart TVs, and print the links")
        self.add_argument("--share", type=_share, metavar="[ADDRESS:]PORT", help=about)

    def add_scoring(self, use: str) -> None:
        listed = f"{use}: {', '.join(SCORINGS)}"
        self.add_argument("--scoring", type=str.lower, choices=SCORINGS, metavar="ID", help=listed)


def _top(text: str) -> Top:
    match text.lower():
        case "standard":
            return "standard"
        case "max":
            return "max"
        case digits if digits.isascii() and digits.isdigit() and len(digits) < 10:
            return int(digits)
    # Translators: what is typed, such as standard, max, tab and flags, stays English.
    raise argparse.ArgumentTypeError(
        tr("{text} is not standard, max or a number", text=repr(text[:20]))
    )


def _number(least: int, most: int, text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most):
        raise argparse.ArgumentTypeError(
            tr("give a whole number from {least} to {most}", least=least, most=most)
        )
    return int(text)


def _stake(text: str) -> int:
    try:
        return parse_stake(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _share(text: str) -> tuple[str, int]:
    address, _, port = text.replace("localhost", "127.0.0.1").rpartition(":")
    if not (port.isascii() and port.isdigit() and len(port) < 10 and int(port) < 2**16):
        raise argparse.ArgumentTypeError(tr("give a port from 0 to 65535, as in 8040"))
    try:
        return address and str(IPv4Address(address)), int(port)
    except ValueError as error:
        raise argparse.ArgumentTypeError(tr("give an address such as 192.168.1.20:8040")) from error


def _separator(text: str) -> str:
    text = "\t" if text.lower() in ("tab", r"\t") else text
    if len(text) != 1 or text.isalnum() or text in "\"'\r\n-" or not text.isascii():
        raise argparse.ArgumentTypeError(tr("give one punctuation mark, such as ; or , or say tab"))
    return text


def _encoding(text: str) -> str:

    try:
        return codecs.lookup(text).name
    except (LookupError, ValueError) as error:
        raise argparse.ArgumentTypeError(
            tr("{text} is not an encoding", text=repr(text[:20]))
        ) from error


def _date(text: str) -> date:
    try:
        if (day := date.fromisoformat(text)).year >= 1900:
            return day
    except ValueError as error:
        raise argparse.ArgumentTypeError(
            tr("{text} is not a date like 2025-12-31", text=repr(text[:20]))
        ) from error
    raise argparse.ArgumentTypeError(tr("give a date from 1900 on"))


def _last_or_date(text: str) -> date:
    return date.max if text.lower() == "last" else _date(text)


def _open() -> _Parser:
    parser = _Parser("", tr("A score pad for Oh Hell. Opens the game in progress."), tr(_COMMANDS))
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help=tr("a game, score sheet or backup"))
    add(
        "--open", type=Path, metavar="FILE", help=tr("the same, with any error shown in the window")
    )
    add("--tv", action="store_true", help=tr("show the scores on the TV"))
    parser.add_share()
    add("--self-test", action="store_true", help=tr("check this installation, and end"))
    add("--version", action="version", version=f"ohhell {__version__}")
    return parser


def _new() -> _Parser:
    parser = _Parser("new", tr("Start a game. A game in progress stays in the library."))
    about = tr("in seat order; the first deals first")
    parser.add_argument("names", nargs="+", metavar="NAME", help=about)
    return _with_rules(parser)


def _night() -> _Parser:
    parser = _Parser("night", tr("Start a night at several tables."))
    add = parser.add_argument
    add("names", nargs="+", metavar="NAME", help=tr("everybody who is here"))
    size, rounds = partial(_number, MIN_AT_TABLE, MAX_PLAYERS), partial(_number, 1, MAX_ROUNDS)
    add("--table-size", type=size, default=5, metavar="N", help=tr("default: {value}", value=5))
    add("--rounds", type=rounds, default=3, metavar="N", help=tr("default: {value}", value=3))
    add("--seating", type=str.lower, choices=("mixed", "standings"), default="mixed")
    add("--final", action="store_true", help=tr("one more game for the best table-full"))
    add("--plan", action="store_true", help=tr("only write the draw as CSV, and store nothing"))
    return _with_rules(parser)


def _with_rules(parser: _Parser) -> _Parser:
    add = parser.add_argument
    add(
        "--rules", metavar="ID", help=tr("{ids}, or the name of your own", ids=", ".join(RULE_SETS))
    )
    add(
        "--ladder",
        metavar="SHAPE|LIST",
        help=tr("{ids}, or a list such as 7..1..7", ids=", ".join(LADDER_SHAPES)),
    )
    add("--top", type=_top, metavar="standard|max|N", help=tr("the biggest hand"))
    parser.add_scoring(tr("the scoring system"))
    add("--formula", metavar="TEXT", help=tr('your own scoring, such as "made: 10 + bid; -off"'))
    add(
        "--target",
        type=partial(_number, 1, MAX_TARGET),
        metavar="N",
        help=tr("play on until somebody has N points"),
    )
    add("--stake", type=_stake, metavar="AMOUNT", help=tr("play for money, such as 0.05 a point"))
    add(
        "--decks", type=int, choices=range(1, MAX_PACKS + 1), metavar="N", help=tr("packs of cards")
    )
    add("--no-hook", action="store_true", help=tr("let the bids add up to the cards dealt"))
    add("--tv", action="store_true", help=tr("show the scores on the TV"))
    parser.add_share()
    return parser


def _export() -> _Parser:
    parser = _Parser("export", tr("Write the scored hands of a game as CSV."))
    add = parser.add_argument
    add("game", nargs="?", metavar="GAME", help=tr("an id or a .ohhell file (default: the latest)"))
    add("--all", action="store_true", help=tr("every game, oldest first"))
    add("--layout", type=str.lower, choices=("rows", "sheet", "simple", "results"), default="rows")
    add("--separator", type=_separator, default=",", metavar="CHAR", help=tr("default: a comma"))
    add("-o", "--output", type=Path, metavar="FILE", help=tr("default: standard output"))
    return parser


def _import() -> _Parser:
    parser = _Parser("import", tr("Add games to the library: all of them, or none."))
    add = parser.add_argument
    add(
        "files", nargs="+", type=Path, metavar="FILE", help=tr("a workbook, a CSV file or a folder")
    )
    add("--rules", metavar="ID", help=tr("the rule set that the games were played by"))
    add("--formula", metavar="TEXT", help=tr("score the games by your own formula"))
    add("--date", type=_date, metavar="YYYY-MM-DD", help=tr("for games with no date in a column"))
    parser.add_scoring(tr("score the games so, whatever the file says"))
    about = tr("what to do with a game that is much like one in the library")
    add("--similar", choices=("update", "add", "skip"), help=about)
    about = tr("settle a question about a sheet; import lists the answers when it has one")
    add("--answer", action="append", default=[], metavar="NAME=CHOICE", help=about)
    add("--dates", choices=("day-first", "month-first"), help=tr("how to read 01/02/2024"))
    add(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help=tr("if not UTF-8, UTF-16 or Windows-1252"),
    )
    return parser


def _backup() -> _Parser:
    about = tr("Save all games, seasons, rule sets, people and faces as one file.")
    parser = _Parser("backup", about)
    parser.add_argument("file", type=Path, metavar="FILE")
    return parser


def _restore() -> _Parser:
    parser = _Parser("restore", tr("Bring in what a backup holds. Nothing that is here is lost."))
    parser.add_argument("file", type=Path, metavar="FILE")
    return parser


def _list() -> _Parser:
    return _Parser("list", tr("Show each game's id, date, players and winner, oldest first."))


def _table() -> _Parser:
    parser = _Parser("table", tr("Write the league table as CSV: of all games, or of some."))
    add = parser.add_argument
    add("--night", type=_last_or_date, metavar="last|DATE", help=tr("a night at several tables"))
    add("--season", metavar="NAME", help=tr("a season that was made in History"))
    add(
        "--from",
        dest="first",
        type=_date,
        default=date.min,
        metavar="DATE",
        help=tr("as 2025-01-31"),
    )
    add(
        "--to",
        dest="last",
        type=_date,
        default=date.max,
        metavar="DATE",
        help=tr("both days count"),
    )
    add("-o", "--output", type=Path, metavar="FILE", help=tr("default: standard output"))
    return parser


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    """Parse the command line. A mistake ends the program with status 2."""
    words = list(sys.argv[1:] if argv is None else argv)
    # A formula may start with a minus sign, which would pass for an option.
    if "--formula" in words[:-1]:
        at = words.index("--formula")
        words[at : at + 2] = [f"--formula={words[at + 1]}"]
    parsers = {
        "new": _new,
        "night": _night,
        "export": _export,
        "import": _import,
        "list": _list,
        "table": _table,
        "backup": _backup,
        "restore": _restore,
    }
    parser = parsers[words.pop(0)]() if words and words[0] in parsers else _open()
    # Options may stand between the names, but that way of parsing loses what follows "--".
    options = parser.parse_args(words) if "--" in words else parser.parse_intermixed_args(words)
    if options.command == "export" and options.all and options.game is not None:
        parser.error(tr("give a game or --all, not both"))
    if options.command == "table":
        period = (options.first, options.last) != (date.min, date.max)
        if options.season is not None and period:
            parser.error(tr("give a season or dates, not both"))
        if options.night and (options.season is not None or period):
            parser.error(tr("give a night without a season or dates"))
        if options.last < options.first:
            parser.error(tr("--to is before --from"))
    if options.command in ("new", "night") and options.ladder is not None:
        options.ladder = options.ladder.strip().lower()
        if not options.ladder:
            parser.error(tr("--ladder needs a shape or a list"))
        if options.ladder not in LADDER_SHAPES and options.top is not None:
            parser.error(tr("--top goes with a shape; a list has its own top"))
    return options
