"""What each column of a table holds, and how that makes lines of a row."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ohhell_desktop.exchange.escaping import unescape_formula
from ohhell_desktop.exchange.importer.cells.values import Line, has_number, is_empty, parts
from ohhell_desktop.exchange.importer.cells.words import RESULTS, SCORES, field_of, numbered
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError
from ohhell_desktop.exchange.importer.source.pages import SourceRow

ABOUT = "game", "date", "scoring", "rules", "finished", "title"
_OF_A_HAND = "hand", "cards", "trump", "marks", "kind", "table", *ABOUT
_FOOTERS = "figure", "other", "seat", "tricks", "bid"


class Meaning(NamedTuple):
    """A field, or several for a cell such as 2/1, joined by a slash. None is an empty text."""

    field: str = ""
    player: str = ""


class Ambiguity(NamedTuple):
    """Why a table is refused, unless the user explains it."""

    why: ImportReason
    column: str = ""


class Overrides(NamedTuple):
    """What the user has said of a table: which way it runs, and meanings by their place."""

    transposed: bool
    meanings: dict[int, Meaning]


@dataclass(eq=False)
class ColumnMap:
    """Hands run down and `meanings` across; a table that does not has been `transposed` so.

    Where a hand takes several rows, they are folded into one: each adds `width` more meanings.
    `rows` are the turned or folded ones. A plain table has none, and is read as it goes by.
    """

    meanings: list[Meaning]
    labels: list[str]
    headings: int
    transposed: bool = False
    rows: list[SourceRow] | None = None
    # For each row of the table before folding, its place in its hand.
    depths: dict[int, int] = field(default_factory=dict)
    # From this column on, another table stands beside this one.
    edge: int | None = None
    is_own_export: bool = False
    # Each row is a game, or a player's result in one.
    finals: bool = False
    # Only the size of the scores says so.
    high: bool = False
    # Nothing but a date, a week or the like holds its rows together, so they may be games too.
    by_occasion: bool = False
    # The headings of the columns whose cells are not what they say.
    misfits: list[str] = field(default_factory=list)
    # A player is named on the first of their rows only.
    names_once: bool = False
    # The meanings come from the numbers, or from the user, and not from headings.
    guessed: bool = False
    overrides: bool = False
    doubt: Ambiguity | None = None

    @property
    def width(self) -> int:
        return len(self.labels)

    def places(self, name: str) -> list[int]:
        return [i for i, meaning in enumerate(self.meanings) if name in meaning.field.split("/")]

    def has(self, *names: str) -> bool:
        return any(map(self.places, names))

    def can_spare(self, name: str) -> bool:
        """Only totals may be all that a table has of the scores."""
        return name != "total" or self.has("points") or (self.has("bid") and self.has("tricks"))


class Reader:
    """Turns a table's rows into lines, by its `ColumnMap`."""

    def __init__(self, layout: ColumnMap) -> None:
        self.layout = layout
        self._common: list[tuple[str, int]] = []
        self._players: dict[str, list[tuple[str, int]]] = {}
        for index, (name, player) in enumerate(layout.meanings):
            if name:
                own = self._players.setdefault(player, []) if player else self._common
                own.append((name, index))
        self._own = [(name, index) for name, index in self._common if name not in _OF_A_HAND]
        self._of_hand = [index for name, index in self._common if name in _OF_A_HAND]
        self.wide = bool(self._players)
        self._results = sorted({index for name in RESULTS for index in layout.places(name)})
        self._several = any("/" in meaning.field for meaning in layout.meanings)
        self._hand = next(iter(layout.places("hand")), None)
        self._numbered = [name for name, _ in self._common if name in ("hand", "cards")]
        texts = {i for name in ("dealer", "note", "title") for i in layout.places(name)}
        first = min(self._results, default=0)
        self._may_say_total = (
            [] if layout.is_own_export else [i for i in range(first) if i not in texts]
        )
        if layout.is_own_export and self._hand is not None:
            self._may_say_total = sorted({0, self._hand})
        self._last_name = ""
        self._width = len(layout.meanings)

    def begins_hand(self, cells: list[str]) -> bool:
        return self._hand is not None and self._hand < len(cells) and cells[self._hand].isdigit()

    def has_scores(self, cells: list[str]) -> bool:
        for index in self._results:
            if index >= len(cells):
                break
            if cells[index].isdigit() or has_number(cells[index].strip()):
                return True
        return False

    def footer(self, cells: list[str]) -> str:
        """`total` for a row of totals, and another field for a row such as the places."""
        for index in self._may_say_total:
            if index < len(cells) and not cells[index].isdigit():
                word = field_of(cells[index])
                if word in ("total", "points"):
                    return "total"
                if word in _FOOTERS and not self.begins_hand(cells):
                    return word
        return ""

    def totals(self, cells: list[str]) -> dict[str, str]:
        """What a row of totals says of each player."""
        found, cells = {}, self._tidied(cells)
        for name, own in self._players.items():
            filled = [(each, cells[index]) for each, index in own if cells[index]]
            scores = [text for each, text in filled if each in SCORES or len(filled) == 1]
            if scores:
                found[name] = scores[-1]
        return found

    def _tidied(self, cells: list[str]) -> list[str]:
        tidied = [*map(str.strip, cells)]
        if len(tidied) < self._width:
            tidied += [""] * (self._width - len(tidied))
        return [*map(unescape_formula, tidied)] if "'" in "".join(tidied) else tidied

    def lines(self, number: int, cells: list[str]) -> list[Line]:
        cells = self._tidied(cells)
        common = {name: cells[index] for name, index in self._common}
        for name in self._numbered:
            if not common[name].isdigit():
                common[name] = numbered(common[name])[1] or common[name].rstrip(".")
        if self.layout.names_once and not self.wide:
            self._last_name = common["player"] = common["player"] or self._last_name
        lines = [] if self.wide else [(number, common)]
        for player, own in self._players.items():
            first = own[0][1]
            # Our own sheet of many games has columns for everybody, and most are empty.
            if self.layout.is_own_export and not any(cells[first : own[-1][1] + 1]):
                continue
            if cells[first].isdigit() or not all(is_empty(cells[index]) for _, index in own):
                line = common.copy()
                line["player"], line["column"] = player, str(first)
                for name, index in own:
                    line[name] = cells[index]
                lines.append((number, line))
        return [*map(self._apart, lines)] if self._several else lines

    def same_hand(self, above: list[str], cells: list[str]) -> bool:
        """Whether a row is one more player's, and says of the hand only what the one above did."""
        if not len(above) == len(cells) == self._width or self.layout.names_once or self._several:
            return False
        for index in self._of_hand:
            if cells[index] != above[index]:
                return False
        return self.has_scores(cells) and (self.layout.is_own_export or not self.footer(cells))

    def line_like(self, above: Line, number: int, cells: list[str]) -> Line:
        line, cells = above[1].copy(), self._tidied(cells) if "'" in "".join(cells) else cells
        for name, index in self._own:
            line[name] = cells[index].strip()
        return number, line

    @staticmethod
    def _apart(line: Line) -> Line:
        row, cells = line
        for joined in [name for name in cells if "/" in name]:
            names, text = joined.split("/"), cells.pop(joined)
            if not is_empty(text) and len(parts(text)) != len(names):
                raise SheetError(ImportReason.NOT_A_NUMBER, row=row, column=joined, text=text[:20])
            cells.update(zip(names, parts(text), strict=False))
        return line
