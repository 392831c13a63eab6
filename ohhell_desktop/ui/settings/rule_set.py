"""The dialog's section that picks a rule set, keeps a table's own, and says the rules in words."""

from collections.abc import Callable

from msgspec.structs import replace

from ohhell_desktop.engine.names import validate_names
from ohhell_desktop.engine.presets import RULE_SETS
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.scorekeeping.library.archive import Archive
from ohhell_desktop.storage.errors import StorageError, StorageReason
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.text.rule_sets import listed_sets, rule_set_line, rule_set_name
from ohhell_desktop.text.rules import rules_in_sentences
from ohhell_desktop.ui.widgets.controls import Label, button
from ohhell_desktop.ui.widgets.dialogs import FormDialog, ask_text
from ohhell_desktop.ui.widgets.layout import STRETCH, container, row

from .draft import Draft
from .rule_set_chooser import RuleSetChooser
from .section import Section


class RuleSetSection(Section):
    """The choice of a rule set, and the buttons that save, rename and delete a table's own."""

    def __init__(
        self, draft: Draft, archive: Archive, unreadable: Callable[[AppError], None]
    ) -> None:
        super().__init__(draft, tr("Rule set"), tr("In plain words; save your own"))
        self._archive = archive
        self._own: dict[str, Rules] = {}
        self._damaged: list[str] = []
        try:
            self._read_own()
        except AppError as refusal:
            unreadable(refusal)
        for name in self._damaged:
            unreadable(StorageError(StorageReason.DAMAGED_RULES, name=name))
        self.choice = RuleSetChooser()
        self.choice.narrow()
        self._line = Label(tone="soft")
        self.choice.setAccessibleName(tr("Rule set"))
        self.choice.setEnabled(not draft.dealt)
        self.choice.currentIndexChanged.connect(self._choose)
        self.binder.guard(self.choice)
        self.show_first(self.choice)
        self.show_first(self._line)
        self.summary = Label()
        self.option("", self.summary)
        self._rename = button(tr("Rename…"), self._ask_new_name)
        self._delete = button(tr("Delete…"), self._ask_to_delete)
        save = button(tr("Save these rules…"), self._ask_name)
        self.option("", container(row(save, self._rename, self._delete, STRETCH)))
        self.binder.follow(self.choice, self._show)

    def _read_own(self) -> None:
        self._own = self._archive.rule_sets(self._damaged)

    def _show(self) -> None:
        # A table's own set may be called what a listed one has been called since.
        draft, sets = self.draft, [*self._own.values(), *listed_sets()]
        options = [(rule_set_name(each.name), each) for each in sets]
        rules = draft.rules.without_money
        if rules not in sets:
            options.insert(0, (rule_set_name(rules.name, changed=True), rules))
        self.choice.offer_sets(options)
        changed = tr("Changed for this game")
        self._line.set_text(rule_set_line(rules.name) if rules in sets else changed)
        self.choice.choose(rules)
        self.summary.set_text(
            "\n".join(rules_in_sentences(draft.rules, draft.rungs(), draft.players))
        )
        for own_only in (self._rename, self._delete):
            own_only.setEnabled(draft.rules.name in self._own)

    def _choose(self) -> None:
        if isinstance(rules := self.choice.value, Rules):
            old = self.draft.rules
            self.draft.set_rules(replace(rules, stake=old.stake, settling=old.settling))

    def _ask_name(self) -> None:
        name = self.draft.rules.name if self.draft.rules.name in self._own else ""
        about = tr("Give these rules a name, to pick them another night.")
        ask_text(self, tr("Save these rules"), about, tr("Name"), name, self._save)

    def _ask_new_name(self) -> None:
        old = self.draft.rules.name
        about = tr("Games that were played by these rules keep the old name.")
        ask_text(
            self, tr("Rename rules"), about, tr("Name"), old, lambda name: self._save(name, old)
        )

    def _save(self, name: str, old_name: str | None = None) -> None:
        (name,) = validate_names([name])
        others = [
            *RULE_SETS,
            *map(rule_set_name, RULE_SETS),
            *(self._own.keys() - {self.draft.rules.name}),
        ]
        if name in self._own and name == self.draft.rules.name:
            others = []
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
