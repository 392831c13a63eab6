"""Writing and reading CSV in one call, and one small game worked out on paper."""

import csv
import io
from datetime import date

from ohhell_desktop.engine import Scoresheet
from ohhell_desktop.exchange.export import Dialect, write_games
from ohhell_desktop.exchange.importer.reader import ImportOptions, read_games
from ohhell_desktop.jobs import run_job

LAYOUTS = "rows", "sheet"
TODAY = date(2025, 6, 1)
# Another tool's rows, scored as tricks plus ten.
PLAIN = """hand,cards,player,bid,tricks,points
1,3,Ann,2,2,12
1,3,Bob,0,1,1
1,3,Zoë,0,0,10
2,2,Ann,1,0,0
2,2,Bob,1,1,11
2,2,Zoë,1,1,11
"""
TOTALS = {"Ann": 12, "Bob": 12, "Zoë": 21}
SHEET = """Hand,Cards,Ann bid,Ann tricks,Ann points,Bob bid,Bob tricks,Zoë bid,Zoë tricks
1,3,2,2,12,0,1,0,0
2,2,1,0,0,1,1,1,1
"""


def written(*records, layout="rows", separator=","):
    text = io.StringIO()
    run_job(write_games(records, len(records), layout, Dialect(separator), text.write))
    return text.getvalue()


def cells(text, separator=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))


def joined(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


def with_column(text, name, *values):
    """One value is for every row."""
    header, *rows = cells(text)
    values = values * len(rows) if len(values) == 1 else values
    return joined([[*row, new] for row, new in zip([header, *rows], [name, *values], strict=True)])


def read(data, **choices):
    data = data.encode() if isinstance(data, str) else data
    return run_job(read_games(data, ImportOptions(**choices), TODAY))


def read_game(data, **choices):
    (found,) = read(data, **choices)
    return found.record.game


def totals(game):
    return {each.player.name: each.total for each in Scoresheet(game).standings}
