"""The `ohhell import` command."""

import re
from argparse import Namespace
from datetime import date
from enum import Enum
from pathlib import Path

from msgspec.structs import replace

from ohhell_desktop.engine import SCORINGS
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.errors import ImportReason
from ohhell_desktop.exchange.importer.questions import Question
from ohhell_desktop.exchange.importer.reader import ImportOptions
from ohhell_desktop.jobs import run_job
from ohhell_desktop.scorekeeping.library.archive import Archive, open_archive
from ohhell_desktop.scorekeeping.library.imports import (
    add_games,
    answered,
    matches_of,
    read_sheets,
    saved_overrides,
    sheets_in,
)
from ohhell_desktop.scorekeeping.library.matching import Verdict
from ohhell_desktop.storage.files import data_folder
from ohhell_desktop.storage.preferences import PreferenceFile
from ohhell_desktop.text.errors import error_message
from ohhell_desktop.text.i18n import N_, tr
from ohhell_desktop.text.imports import (
    answer_text,
    code_page,
    found_game,
    outcome_text,
    passed_over,
    question_text,
    undated,
    verdict_sentence,
    warning_lines,
)

from .output import print_error, write

_FLAGS: dict[Enum, str] = {
    ImportReason.SCORING_UNKNOWN: "(--scoring)",
    ImportReason.AMBIGUOUS_DATE: "(--dates)",
}


_OUTCOMES = {
    Verdict.NEW: N_("Imported: {game}"),
    Verdict.KNOWN: N_("Already in the library: {game}"),
    Verdict.DELETED: N_("Brought back: {game}"),
    Verdict.CORRECTED: N_("Updated: {game}"),
    Verdict.OUTDATED: N_("Left out: {game}"),
}


def _choices(options: Namespace, archive: Archive) -> ImportOptions:
    rules = None if options.rules is None else archive.rule_set_named(options.rules)
    scoring = SCORINGS.get(options.scoring)
    if options.formula is not None:
        scoring = replace(scoring or (rules or Rules()).scoring, formula=options.formula.strip())
        Rules(scoring=scoring).check()
    preferences = PreferenceFile(data_folder())
    given = {name: choice for name, _, choice in (each.rpartition("=") for each in options.answer)}
    return ImportOptions(
        *(scoring, options.dates, options.encoding, rules, options.date),
        overrides=saved_overrides(preferences),
        answers=preferences.values.import_answers | given,
        code_page=code_page(),
    )


def _ask(path: Path, question: Question) -> int:
    """Refuse a sheet with its question, and the option that gives each answer."""
    print_error(f"{path}: {question_text(question)}")
    for answer in question.answers:
        option = f"{question.name}={answer.choice}"
        quoted = option if re.fullmatch(r"[-\w=/]+", option) else f'"{option}"'
        outcome = outcome_text(question, answer)
        print_error(f"--answer {quoted}: {answer_text(question, answer)}. {outcome}")
    return 1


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
            if reading.question:
                return _ask(path, reading.question)
            if reading.refusal:
                return _refuse(path, reading.refusal)
        matches = answered(matches_of(readings), options.similar)
        if unsure := [match for match in matches if match.verdict is Verdict.SIMILAR]:
            for match in unsure:
                print_error(f"{found_game(match.found, date.isoformat)}. {verdict_sentence(match)}")
            print_error(f"{tr('Is it the same game, corrected?')} (--similar update|add|skip)")
            return 1
        ids = run_job(add_games(archive, matches))
    for game_id, match in zip(ids, matches, strict=True):
        game = f"{game_id} {found_game(match.found, date.isoformat)}"
        write(tr(_OUTCOMES[match.verdict], game=game) + "\n")
        if match.verdict in (Verdict.CORRECTED, Verdict.OUTDATED):
            print_error(tr("note: {remark}", remark=f"{game_id}: {verdict_sentence(match)}"))
        for warning in warning_lines(match.found):
            print_error(tr("warning: {game}: {remark}", game=game_id, remark=warning))
    for reading in readings:
        for line in passed_over(reading.report):
            print_error(tr("note: {remark}", remark=f"{reading.source}: {line}"))
    for line in undated(matches):
        print_error(tr("note: {remark}", remark=f"{line} (--date)"))
    return 0
