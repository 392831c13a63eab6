"""History's list of games."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QCheckBox

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.scoring.systems import WRITTEN
from ohhell_desktop.errors import AppError
from ohhell_desktop.jobs import Job
from ohhell_desktop.scorekeeping.avatars import Avatars
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.storage.library.summaries import GameSummary
from ohhell_desktop.text.clock import format_duration
from ohhell_desktop.text.formats import format_date, format_list, format_number
from ohhell_desktop.text.i18n import bidi_isolate, tr, trn
from ohhell_desktop.text.labels import scoring_name
from ohhell_desktop.text.rule_sets import rule_set_name
from ohhell_desktop.ui.widgets.controls import Label, action, button, line_edit, listen
from ohhell_desktop.ui.widgets.dialogs import ask_text
from ohhell_desktop.ui.widgets.layout import STRETCH, Grow, column, row
from ohhell_desktop.ui.widgets.notices import Notices

from .listing import ListColumn, Listing, WholeEntries, date_column
from .page import HistoryPage
from .past_game import PastGameForm, ask_date
from .preview import Preview

_SCORES, _TITLE = 1, 3


def _state(game: GameSummary) -> str:
    if game.winners and game.took:
        # Translators: a finished game lasted this long, such as 1 h 20 min. Narrow.
        return tr("Took {length}", length=format_duration(game.took))
    if game.winners:
        return tr("Finished")
    return trn(
        "{scored} of {n} hand", "{scored} of {n} hands", game.hands, scored=game.scored_hands
    )


def _title(game: GameSummary) -> str:
    if game.title or not game.seat:
        return game.title
    return tr("Round {round}, table {table}", round=game.seat.round, table=game.seat.table)


def _rules(game: GameSummary) -> str:
    if game.totals_only:
        return tr("Final scores only")
    if game.scoring == WRITTEN:
        return scoring_name(WRITTEN)
    return rule_set_name(game.rules, game.rules_changed)


def _scores(game: GameSummary) -> str:
    """A game's names and totals, best first. Before a hand is scored, it is only the names."""
    names = dict(enumerate(map(bidi_isolate, game.players)))
    if not (game.scored_hands and game.totals):
        return ", ".join(names.values())
    ranked = zip(game.order, game.totals, strict=False)
    return ", ".join(f"{names.get(seat, '')} {format_number(total)}" for seat, total in ranked)


def _columns(scores: Callable[[GameSummary], str]) -> list[ListColumn]:
    return [
        date_column(lambda game: game),
        ListColumn(tr("Scores"), scores, lambda game: game.totals[:1], width=120, share=10),
        ListColumn(tr("Winner"), lambda game: format_list(game.winners), width=80, share=1),
        ListColumn(tr("Title"), _title, width=60, share=3),
        ListColumn(tr("Rules"), _rules, width=100, share=4),
        ListColumn(tr("State"), _state, lambda game: game.scored_hands / game.hands, 124),
    ]


class GamesPage(HistoryPage):
    """The Games tab of History."""

    # With the game that the new one is to be like.
    again_wanted = Signal(object)
    # With the ids of the games, oldest first.
    export_wanted = Signal(list)

    def __init__(self, archive: Archive, notices: Notices, avatars: Avatars) -> None:
        super().__init__(archive, notices, avatars)
        self.search = line_edit(tr("Search"), hint=tr("Search for a name, title, year or rules"))
        self.deleted = QCheckBox(tr("Deleted games"))
        self._with_totals = cache(archive.with_totals)
        self.listing = Listing(tr("Games"), _columns(self._scores), lambda game: game.id)
        self.listing.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.listing.setItemDelegateForColumn(_SCORES, WholeEntries(self.listing))
        self._preview = Preview(archive, avatars)
        self.count = Label(tone="soft", wrap=False)
        self._for_one = [
            button(tr("Open"), partial(self._with_chosen, self._open), primary=True),
            button(tr("Play again…"), partial(self._with_chosen, self._play_again)),
            button(tr("Title…"), partial(self._with_chosen, self._ask_title)),
            button(tr("Date…"), partial(self._with_chosen, partial(ask_date, self, archive))),
        ]
        self._export = button(tr("Export…"), lambda: self._export_these(self.listing.chosen))
        self._delete = button(tr("Delete"), self._delete_chosen)
        self._export_all = button(
            tr("Export all listed…"), lambda: self._export_these(self.listing.items)
        )
        past = button(tr("Add a past game…"), self._ask_past_game)
        buttons = row(*self._for_one, self._export, self._delete, STRETCH, self._export_all)
        top = row(self.search, self.deleted, self.count, past, gap=16)
        both = row(Grow(self.listing, 3), Grow(self._preview), gap=14)
        self.setLayout(column(top, self.progress, both, buttons, gap=10))
        remove = action(self.listing, tr("Delete"), self._delete_chosen, "Del")
        remove.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.listing.addAction(remove)
        self.listing.activated.connect(self._for_one[0].click)
        self.listing.chosen_changed.connect(self._enable)
        self.search.textChanged.connect(self.listing.search)
        self.search.returnPressed.connect(self.listing.setFocus)
        self.deleted.toggled.connect(lambda: self._read_and_choose())
        listen(self, self._read_and_choose, archive.changed)
        self._enable()
        self._read_and_choose(archive.open_id)

    def _scores(self, game: GameSummary) -> str:
        try:
            return _scores(game if game.totals else self._with_totals(game))
        except AppError:
            # While a row is painted. The preview says what is wrong with the library.
            return _scores(game)

    def _ask_past_game(self) -> None:
        PastGameForm(self, self._archive, self._read_and_choose).show()

    def _reading(self, choose: str | None) -> Job[None]:
        games = yield from self._archive.played_games(deleted=self.deleted.isChecked())
        person, words = self._archive.people().person, {}
        for game in games.summaries:
            about = format_date(game.night), str(game.night or ""), game.title, _rules(game)
            words[game.id] = name_key(" ".join((*game.players, *map(person, game.players), *about)))
            yield 1
        if games.summaries:
            when_empty = tr("No game fits that search.")
        elif self.deleted.isChecked():
            when_empty = tr("No game has been deleted.")
        else:
            when_empty = tr("Every game that you play or import is kept here.")
        self._notices.left_out(games.damaged)
        self.listing.show_column(_TITLE, any(map(_title, games.summaries)))
        self.listing.show_items(games.summaries, when_empty, words)
        if wanted := [game for game in games.summaries if game.id == choose]:
            self.listing.choose(wanted)

    def _read_and_choose(self, game_id: str | None = None) -> None:
        failed = partial(self._notices.show_error, tr("The games can’t be listed."))
        self.progress.run(tr("Reading…"), self._reading(game_id), lambda _: None, failed)

    def _enable(self) -> None:
        chosen, deleted = len(self.listing.chosen), self.deleted.isChecked()
        for each in self._for_one:
            each.setEnabled(chosen == 1 and not deleted)
        self._export.setEnabled(chosen > 0)
        self._delete.setEnabled(chosen > 0)
        self._delete.setText(tr("Bring back") if deleted else tr("Delete"))
        listed = self.listing.model().rowCount()
        self._export_all.setEnabled(listed > 0)
        self.count.set_text(trn("{n} game", "{n} games", listed))
        self._preview.setVisible(listed > 0)
        self._preview.show_game(self.listing.chosen[0].id if chosen == 1 else None)

    def _with_chosen(self, act: Callable[[GameSummary], object]) -> None:
        self._notices.attempt(tr("The game can’t be opened."), partial(act, self.listing.current))

    def _open(self, game: GameSummary) -> None:
        self.open_wanted.emit(game.id)

    def _play_again(self, game: GameSummary) -> None:
        self.again_wanted.emit(self._archive.get(game.id).game)

    def _ask_title(self, game: GameSummary) -> None:
        about = tr("Something to know the game by, such as “Christmas at the cabin”.")
        give = partial(self._archive.set_title, game.id)
        ask_text(self, tr("Title"), about, tr("Title"), game.title, give)

    def _export_these(self, games: Sequence[GameSummary]) -> None:
        self.export_wanted.emit([game.id for game in sorted(games, key=lambda g: g.order_played)])

    def _delete_chosen(self) -> None:
        if ids := [game.id for game in self.listing.chosen]:
            self._set_deleted(ids, not self.deleted.isChecked())

    def _set_deleted(self, ids: list[str], deleted: bool) -> None:
        notices, change = self._notices, partial(self._archive.set_deleted, ids, deleted)
        notices.withdraw("deleted")
        if notices.attempt(tr("Nothing has changed."), change) and deleted:
            said = trn("{n} game deleted.", "{n} games deleted.", len(ids))
            notices.post("deleted", said, (tr("Undo"), partial(self._set_deleted, ids, False)))
