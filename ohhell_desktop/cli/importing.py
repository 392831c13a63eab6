"""The `ohhell import` command."""

from argparse import Namespace
from datetime import date
from enum import Enum
from pathlib import Path

from msgspec.structs import replace

from ohhell_desktop.engine import SCORINGS
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.errors import ImportReason
from ohhell_desktop.exchange.importer.reader import ImportOptions
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.library.archive import Archive, open_archive
from ohhell_desktop.scorekeeping.library.imports import (
    add_games,
    games_of,
    read_sheets,
    saved_overrides,
    sheets_in,
)
from ohhell_desktop.storage.files import data_folder
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.imports import found_game, passed_over, undated, warning_lines

from .output import print_error, write

_FLAGS: dict[Enum, str] = {
    ImportReason.SCORING_UNKNOWN: "(--scoring)",
    ImportReason.AMBIGUOUS_DATE: "(--dates)",
}


def _choices(options: Namespace, archive: Archive) -> ImportOptions:
    rules = None if options.rules is None else archive.rule_set_named(options.rules)
    scoring = SCORINGS.get(options.scoring)
    if options.formula is not None:
        scoring = replace(scoring or (rules or Rules()).scoring, formula=options.formula.strip())
        Rules(scoring=scoring).check()
    overrides = saved_overrides(PreferenceFile(data_folder()))
    return ImportOptions(scoring, options.dates, options.encoding, rules, options.date, overrides)


def _refuse(path: Path, refusal: AppError) -> int:
    where = "" if "path" in refusal.facts else f"{path}:"
    cause = refusal.facts.get("refusal")
    why = cause.why if isinstance(cause, AppError) else refusal.why
    print_error(f"{where} {error_message(refusal)} {_FLAGS.get(why, '')}")
    return 1


def import_sheets(options: Namespace) -> int:
    """Import every game in the given files, or none of them, and return the exit status."""
    paths: list[Path] = []
    for named in options.files:
        try:
            paths += sheets_in(named)
        except AppError as refusal:
            return _refuse(named, refusal)
    with open_archive(data_folder()) as archive:
        readings = run_job(read_sheets(archive, paths, _choices(options, archive)))
        for path, reading in zip(paths, readings, strict=True):
            if reading.refusal:
                return _refuse(path, reading.refusal)
        run_job(add_games(archive, found := games_of(readings)))
    for each in found:
        game = f"{each.record.id} {found_game(each, date.isoformat)}"
        known = tr("Already in the library: {game}", game=game)
        write((known if each.known else tr("Imported: {game}", game=game)) + "\n")
        for warning in warning_lines(each):
            print_error(tr("warning: {game}: {remark}", game=each.record.id, remark=warning))
    for reading in readings:
        for line in passed_over(reading.report):
            print_error(tr("note: {remark}", remark=f"{reading.source}: {line}"))
    for line in undated(found):
        print_error(tr("note: {remark}", remark=f"{line} (--date)"))
    return 0
