"""The commands that need no screen."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from ..engine.game import Record
from ..engine.names import name_key, tidy
from ..exchange.csv_export import stream, write_table
from ..jobs import finish
from ..scorekeeping.all_time import Period, period_table, season_table
from ..stats.league import LEAGUE_COLUMNS
from ..storage import gamefile
from ..storage.faults import Fault, StorageError
from ..storage.files import data_folder
from ..storage.library import Library
from ..storage.seasons import Season, saved_seasons
from .importing import import_sheets
from .output import csv_output, write


def _library() -> closing[Library]:
    return closing(Library.in_folder(data_folder()))


def _report(damaged: list[str]) -> int:
    if damaged:
        raise StorageError(Fault.GAMES_LEFT_OUT, games=damaged)
    return 0


def _export(options: Namespace) -> int:
    damaged: list[str] = []
    records: Iterable[Record]
    count = 1
    with _library() as library:
        if options.all:
            summaries, damaged = finish(library.list_games())
            ids = [summary.id for summary in summaries]
            if not ids and not damaged:
                raise StorageError(Fault.NO_GAMES)
            records, count = library.records(ids, damaged), len(ids)
        elif options.game and options.game.lower().endswith(gamefile.SUFFIX):
            records = [gamefile.load(Path(options.game))]
        elif (game_id := library.latest() if options.game is None else options.game) is not None:
            records = [library.get(ascii(game_id)[1:-1]).record]
        else:
            raise StorageError(Fault.NO_GAMES)
        with csv_output(options.output) as output:
            finish(stream(records, count, options.layout, options.separator, output))
    return _report(damaged)


def _season(library: Library, name: str) -> Season:
    damaged: list[str] = []
    for season in saved_seasons(library, damaged):
        if name_key(season.name) == name_key(tidy(name)):
            return season
    raise StorageError(Fault.DAMAGED_SEASON if damaged else Fault.NO_SUCH_SEASON, name=tidy(name))


def _table(options: Namespace) -> int:
    damaged: list[str] = []
    with _library() as library:
        if options.season is None:
            league = finish(period_table(library, Period(options.first, options.last), damaged))
        else:
            league = finish(season_table(library, _season(library, options.season), damaged)).league
    with csv_output(options.output) as output:
        output(write_table([LEAGUE_COLUMNS, *league.table()]))
    return _report(damaged)


def _list(_options: Namespace) -> int:
    with _library() as library:
        summaries, damaged = finish(library.list_games())
    for game in summaries:
        # In English whatever the language, since scripts read it.
        state = ", ".join(game.winners) or f"unfinished, {game.scored_hands} of {game.hands} hands"
        cells = game.id, f"{game.started:%Y-%m-%d %H:%M}", ", ".join(game.players), state
        write("\t".join([*cells, tidy(game.title)]).rstrip() + "\n")
    return _report(damaged)


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "export": _export,
    "import": import_sheets,
    "list": _list,
    "table": _table,
}
