"""Telling which game, and which of its hands, each line belongs to."""

from ohhell_desktop.engine.limits import MAX_HANDS
from ohhell_desktop.errors import AppError
from ohhell_desktop.exchange.importer.cells.dates import without_time
from ohhell_desktop.exchange.importer.cells.values import Line, is_empty, number, try_parse_int
from ohhell_desktop.exchange.importer.errors import ImportReason, SheetError, in_row
from ohhell_desktop.exchange.importer.readings.tables import Scores, Totals
from ohhell_desktop.exchange.importer.report import PageReport
from ohhell_desktop.exchange.importer.source.pages import MAX_ROWS

from .hands import GameRows, count_in, key_of
from .totals import take_off_top, take_off_totals

MAX_GAMES = 50_000
_HANDS = {str(hand): hand for hand in range(MAX_HANDS + 1)}


class Gathering:
    """Collects the rows of a file into games."""

    def __init__(self) -> None:
        self.games: list[GameRows] = []
        self._lines = 0
        self.turn_to(PageReport(""))

    def turn_to(self, page: PageReport) -> None:
        self._page = page
        self._open: dict[tuple[str, ...], GameRows] = {}
        self._game: GameRows | None = None
        # People write these on the first row only.
        self._label = {"game": "", "table": "", "date": "", "title": ""}
        self._shift = 0

    def take(self, event: Scores | Totals) -> None:
        if isinstance(event, Totals):
            if self._game:
                written = ((name, try_parse_int(text)) for name, text in event.by_name.items())
                self._game.totals = {key_of(n): total for n, total in written if total is not None}
            return
        self._lines += len(event.lines)
        if self._lines > MAX_ROWS:
            raise SheetError(ImportReason.TOO_MANY_ROWS, limit=MAX_ROWS)
        if event.table.shift != self._shift:
            self.turn_to(self._page)
            self._shift = event.table.shift
        if not event.lines:
            return
        line = event.lines[0]
        try:
            game, hand_number = self._place(event, line)
            hand = game.hand_of(line, hand_number)
            for line in event.lines:
                game.add(line, hand)
        except AppError as refusal:
            raise in_row(line[0], refusal) from None

    def _place(self, event: Scores, line: Line) -> tuple[GameRows, int]:
        cells, label, layout = line[1], self._label, event.table.layout
        if event.fresh and self._game and self._game.layout is not layout:
            label.update(dict.fromkeys(label, ""))
        for name in label:
            label[name] = cells.get(name) or label[name]
        # Without a game column, each date is a game.
        day = "" if label["game"] and not layout.finals else without_time(label["date"])
        key = label["game"].lower(), label["table"], day, label["title"] if layout.finals else ""
        text = cells.get("hand", "")
        hand = _HANDS.get(text)
        if hand is None and not is_empty(text):
            hand = number(line, "hand", 0, MAX_HANDS)
        finals = layout.finals or (layout.is_own_export and hand is None)
        game = self._open.get(key)
        if game is None or self._begins_again(game, event, hand, finals=finals):
            game = self._open[key] = self._new(event, line[0])
            game.finals = finals
        elif event.gap and "column" in cells and not layout.has("hand", "cards"):
            # Whether it does begin a game shows only once the block has been read.
            above, game = game, self._new(event, line[0])
            self._open[key], game.above = game, above
        elif hand and hand == game.at and "column" in cells and game.hands[hand].bare:
            # The row above has taken this hand's number, and may be totals.
            if len(game.hands) == 1:
                take_off_top(game, game.hands)
            else:
                take_off_totals(game, game.hands)
        self._game, game.totals = game, {}
        if finals:
            return game, 1
        if hand is None:
            hand = game.at or 0
            hand += game.at is None or self._next_hand(game, line)
            if hand > MAX_HANDS:
                raise SheetError(
                    ImportReason.OUT_OF_RANGE,
                    column="hand",
                    number=hand,
                    least=1,
                    most=MAX_HANDS,
                    row=line[0],
                )
        return game, hand

    def _new(self, event: Scores, row: int) -> GameRows:
        if len(self.games) == MAX_GAMES:
            raise SheetError(ImportReason.TOO_MANY_GAMES, limit=MAX_GAMES)
        game = GameRows(row, self._page, event.table)
        before = self._game
        # A title's date holds for the games below it, until another comes.
        game.dated = event.dated or (before.dated if before else None)
        if self._label["date"]:
            game.about["date"] = self._label["date"]
        self.games.append(game)
        return game

    @staticmethod
    def _next_hand(game: GameRows, line: Line) -> bool:
        cells, hand = line[1], game.hands[game.at or 0]
        if "column" in cells:
            return True
        return "hand" not in cells and key_of(cells["player"]) in hand.played

    @staticmethod
    def _begins_again(game: GameRows, event: Scores, hand: int | None, *, finals: bool) -> bool:
        """Whether another game begins here, though no column says so."""
        line = event.lines[0]
        if hand is not None and ((hand == game.at and not event.fresh) or hand not in game.hands):
            return False
        first_number, first = next(iter(game.hands.items()))
        wide, again = "column" in line[1], key_of(line[1]["player"]) in first.played
        if finals:
            return wide or again or event.gap or event.fresh
        if hand is None:
            if "hand" in line[1]:
                return False
            last, cards = game.hands[game.at or 0], count_in(line, "cards", 1)
            jumps = cards == first.cards and abs(first.cards - last.cards) > 1
            return event.fresh or (event.gap and jumps)
        ordered = game.in_order and len(first.played) > 1
        apart = event.gap or event.fresh or len(game.hands) > 2
        return hand == first_number and (again or (ordered and apart))
