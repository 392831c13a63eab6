"""The dialog's section that picks a rule set, keeps a table's own, and says the rules in words."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ohhell_desktop.engine.names import validate_names
from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.text.i18n import tr, tr_as
from ohhell_desktop.text.rule_sets import RULE_SET_INFO, listed_sets, rule_set_line, rule_set_name
from ohhell_desktop.text.rules import rules_in_sentences
from ohhell_desktop.ui.drawing.theme import scaled
from ohhell_desktop.ui.widgets.controls import link
from ohhell_desktop.ui.widgets.dialogs import FormDialog, ask_text
from ohhell_desktop.ui.widgets.layout import row

from .draft import Draft
from .search_box import SearchBox, SearchItem, SearchWords
from .section import Section


def _item(rules: Rules) -> SearchItem:
    name = rules.name
    also = RULE_SET_INFO[name].also if name in RULE_SET_INFO else ""
    return SearchItem(rule_set_name(name), rules, rule_set_line(name), f"{name} {also}")


class RuleSetSection(Section):
    """The choice of a rule set, and the buttons that save, rename and delete a table's own."""

    def __init__(
        self, draft: Draft, archive: Archive, unreadable: Callable[[AppError], None]
    ) -> None:
        # Translators: which card game is played, such as Wizard; not one game of it.
        super().__init__(draft, tr_as("rule set", "Game"))
        self._archive = archive
        self._own: dict[str, Rules] = {}
        self._damaged: list[str] = []
        try:
            self._read_own()
        except AppError as refusal:
            unreadable(refusal)
        for name in self._damaged:
            unreadable(StorageError(StorageReason.DAMAGED_RULES, name=name))
        words = SearchWords(
            tr("Rule sets"),
            tr("Search the rule sets"),
            tr("Type any name that the game goes by"),
            tr("No rule set goes by that name. Clear it, pick one like yours, and change that."),
        )
        self.choice = SearchBox(tr("Rule set"), words)
        self.choice.setEnabled(not draft.dealt)
        self.choice.currentIndexChanged.connect(self._choose)
        self.binder.guard(self.choice)
        explain = link(tr("In plain words…"), self._explain)
        save = link(tr("Save these rules…"), self._ask_name)
        own_only = link(tr("Rename…"), self._ask_new_name), link(tr("Delete…"), self._ask_to_delete)
        self.body.addLayout(row(self.choice, explain, save, *own_only, gap=14))
        for each in own_only:
            self.binder.show_while(each, lambda: draft.rules.name in self._own)
        self.binder.follow(self.choice, self._show)

    def _read_own(self) -> None:
        self._own = self._archive.rule_sets(self._damaged)

    def _show(self) -> None:
        # A table's own set may be called what a listed one has been called since.
        draft, sets = self.draft, [*self._own.values(), *listed_sets()]
        items = [_item(each) for each in sets]
        rules = draft.rules.without_money
        named = (each for each in sets if each.name == rules.name)
        draft.base = rules if rules in sets else next(named, Rules())
        if rules not in sets:
            name = rule_set_name(rules.name, changed=True)
            items.insert(0, SearchItem(name, rules, tr("Changed for this game")))
        self.choice.offer(items)
        self.choice.choose(rules)

    def _choose(self) -> None:
        if isinstance(rules := self.choice.value, Rules):
            old = self.draft.rules
            self.draft.replaced.emit()
            self.draft.set_rules(replace(rules, stake=old.stake, settling=old.settling))

    def _explain(self) -> None:
        draft = self.draft
        about = "\n\n".join(rules_in_sentences(draft.rules, draft.rungs(), draft.players))
        dialog = FormDialog(self, tr("Our rules"), about, tr("Close"))
        dialog.about.setMinimumWidth(scaled(640))
        dialog.show()

    def _ask_name(self) -> None:
        name = self.draft.rules.name if self.draft.rules.name in self._own else ""
        about = tr("Give these rules a name, to pick them another night.")
        ask_text(self, tr("Save these rules"), about, tr("Name"), name, self._save)

    def _ask_new_name(self) -> None:
        old = self.draft.rules.name
        about = tr("Games that were played by these rules keep the old name.")
        rename = partial(self._save, old_name=old)
        ask_text(self, tr("Rename rules"), about, tr("Name"), old, rename)

    def _save(self, name: str, old_name: str | None = None) -> None:
        (name,), now = validate_names([name]), self.draft.rules.name
        taken = [*RULE_SETS, *map(rule_set_name, RULE_SETS), *(self._own.keys() - {now})]
        others = [] if name in self._own and name == now else taken
        self.draft.rules.check()
        rules = self._own[old_name] if old_name else self.draft.rules.without_money
        self._archive.save_rule_set(replace(rules, name=name), others, old_name)
        self._read_own()
        self.draft.put("name", name)

    def _ask_to_delete(self) -> None:
        name = self.draft.rules.name

        def delete() -> None:
            self._archive.delete_rule_set(name)
            self._read_own()
            self.draft.put("name", Rules().name)

        about = tr("Delete “{name}”? Games that were played by it keep their rules.", name=name)
        dialog = FormDialog(self, tr("Delete rules"), about)
        dialog.add_closing_button(tr("Delete"), delete)
        dialog.show()
