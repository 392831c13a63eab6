"""The commands that need no screen. Those that write out games and tables are here."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path

from ohhell_desktop.engine.names import clean_text
from ohhell_desktop.engine.record import GameRecord
from ohhell_desktop.exchange.export import Dialect, write_games, write_table
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.library.archive import open_archive
from ohhell_desktop.scorekeeping.library.statistics import (
    Period,
    all_time_table,
    season_named,
    season_table,
)
from ohhell_desktop.scorekeeping.night.games import night_on
from ohhell_desktop.stats.league import LEAGUE_COLUMNS
from ohhell_desktop.storage import gamefile
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.storage.files import data_folder

from .backups import back_up, restore
from .importing import import_sheets
from .output import csv_output, write


def _report(damaged: list[str]) -> int:
    if damaged:
        raise StorageError(StorageReason.GAMES_LEFT_OUT, games=damaged)
    return 0


def _export(options: Namespace) -> int:
    damaged: list[str] = []
    records: Iterable[GameRecord]
    count = 1
    with open_archive(data_folder()) as archive:
        if options.all:
            summaries, damaged = run_job(archive.list_games())
            ids = [summary.id for summary in summaries]
            if not ids and not damaged:
                raise StorageError(StorageReason.NO_GAMES)
            records, count = archive.records(ids, damaged), len(ids)
        elif options.game and options.game.lower().endswith(gamefile.SUFFIX):
            records = [gamefile.load(Path(options.game))]
        elif (game_id := archive.latest() if options.game is None else options.game) is not None:
            records = [archive.get(ascii(game_id)[1:-1]).record]
        else:
            raise StorageError(StorageReason.NO_GAMES)
        with csv_output(options.output) as output:
            run_job(write_games(records, count, options.layout, Dialect(options.separator), output))
    return _report(damaged)


def _table(options: Namespace) -> int:
    damaged: list[str] = []
    with open_archive(data_folder()) as archive:
        if options.night:
            night = night_on(archive, None if options.night == date.max else options.night)
            league, damaged = night.standings.league, night.damaged
        elif options.season is None:
            league = run_job(all_time_table(archive, damaged, Period(options.first, options.last)))
        else:
            season = season_named(archive, options.season)
            league = run_job(season_table(archive, season, damaged)).league
    with csv_output(options.output) as output:
        output(write_table([LEAGUE_COLUMNS, *league.table()]))
    return _report(damaged)


def _list(_options: Namespace) -> int:
    with open_archive(data_folder()) as archive:
        summaries, damaged = run_job(archive.list_games())
    for game in summaries:
        # In English whatever the language, since scripts read it.
        state = ", ".join(game.winners) or f"unfinished, {game.scored_hands} of {game.hands} hands"
        when = f"{game.started:%Y-%m-%d %H:%M}" if game.dated else ""
        cells = game.id, when, ", ".join(game.players), state
        write("\t".join([*cells, clean_text(game.title)]).rstrip() + "\n")
    return _report(damaged)


COMMANDS: dict[str, Callable[[Namespace], int]] = {
    "backup": back_up,
    "export": _export,
    "import": import_sheets,
    "list": _list,
    "restore": restore,
    "table": _table,
}
