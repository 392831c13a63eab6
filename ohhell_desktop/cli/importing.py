"""`ohhell import`."""

from argparse import Namespace
from contextlib import closing
from datetime import date
from enum import Enum
from pathlib import Path

from msgspec.structs import replace

from ..engine import SCORINGS
from ..engine.rules import Rules
from ..exchange.flaws import Flaw
from ..exchange.importing import Choices, mark_known
from ..exchange.namesakes import mark_namesakes
from ..jobs import finish
from ..problems import Problem
from ..scorekeeping.sheets import Reading, games_of, read_sheet, remembered, sheets_in
from ..storage.files import data_folder
from ..storage.library import Library
from ..storage.people import People, known_names
from ..storage.preferences import PreferenceFile
from ..text.imports import found_game, passed_over, remarks, undated
from ..text.refusals import explain
from ..text.translate import tr
from .output import complain, write
from .rule_sets import rule_set

_FLAGS: dict[Enum, str] = {Flaw.SCORING_UNKNOWN: "(--scoring)", Flaw.AMBIGUOUS_DATE: "(--dates)"}


def _choices(options: Namespace) -> Choices:
    rules = None if options.rules is None else rule_set(options.rules)
    scoring = SCORINGS.get(options.scoring)
    if options.formula is not None:
        scoring = replace(scoring or (rules or Rules()).scoring, formula=options.formula.strip())
        Rules(scoring=scoring).check()
    told = remembered(PreferenceFile(data_folder()))
    return Choices(scoring, options.dates, options.encoding, rules, options.date, told)


def _refuse(path: Path, refusal: Problem) -> int:
    where = "" if "path" in refusal.facts else f"{path}:"
    cause = refusal.facts.get("refusal")
    why = cause.why if isinstance(cause, Problem) else refusal.why
    complain(f"{where} {explain(refusal)} {_FLAGS.get(why, '')}")
    return 1


def import_sheets(options: Namespace) -> int:
    choices = _choices(options)
    readings: list[Reading] = []
    for named in options.files:
        try:
            paths = sheets_in(named)
        except Problem as refusal:
            return _refuse(named, refusal)
        for path in paths:
            readings.append(finish(read_sheet(path, choices)))
            if refused := readings[-1].refusal:
                return _refuse(path, refused)
    with closing(Library.in_folder(data_folder())) as library:
        found = finish(mark_known(games_of(readings), library.game))
        names = finish(known_names(library))
        found = finish(mark_namesakes(found, names, People(library).person))
        finish(library.take_in([(each.record, each.known) for each in found]))
    for each in found:
        game = f"{each.record.id} {found_game(each, date.isoformat)}"
        known = tr("Already in the library: {game}", game=game)
        write((known if each.known else tr("Imported: {game}", game=game)) + "\n")
        for remark in remarks(each):
            complain(tr("warning: {game}: {remark}", game=each.record.id, remark=remark))
    for reading in readings:
        for line in passed_over(reading.survey):
            complain(tr("note: {remark}", remark=f"{reading.source}: {line}"))
    for line in undated(found):
        complain(tr("note: {remark}", remark=f"{line} (--date)"))
    return 0
