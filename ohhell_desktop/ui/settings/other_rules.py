"""The dialog's section of further rules, each of which is out of sight until it is used."""

from functools import partial
from operator import attrgetter

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QSpinBox, QWidget

from ohhell_desktop.engine.ladder import Ladder, middle_hands
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.text.i18n import tr
from ohhell_desktop.ui.widgets.controls import small_tool
from ohhell_desktop.ui.widgets.layout import (
    STRETCH,
    Grow,
    bring_into_view,
    column,
    container,
    row,
    tab_order,
)

from .draft import Draft
from .rule_list import FurtherRule, RuleList
from .search_box import SearchBox, SearchItem, SearchWords
from .section import Section


def _stops(line: QWidget) -> list[QWidget]:
    """A line's controls in their order, without the fields inside its spin boxes."""
    kinds = QAbstractButton, QComboBox, QLineEdit, QSpinBox
    found = (each for each in line.findChildren(QWidget) if isinstance(each, kinds))
    return [each for each in found if not each.focusProxy()]


class OtherRulesSection(Section):
    """A line for each rule that was added or differs from the rule set, and the list to add one.

    The list also finds the controls that are `elsewhere` in the dialog, by their items.
    """

    def __init__(self, draft: Draft, elsewhere: list[SearchItem]) -> None:
        # Translators: the heading of any further rules.
        super().__init__(draft, tr("Also"))
        self._rules, self._elsewhere = RuleList(self.binder).rules(), elsewhere
        # A line is made when it is first needed, since making them all would slow the dialog.
        self._lines: dict[FurtherRule, QWidget] = {}
        # A rule stays in sight until it is removed, even if its value goes back to the usual.
        self._in_use: set[FurtherRule] = set()
        words = SearchWords(
            tr("Rules"),
            tr("Find a rule"),
            tr("Type a word, such as tie, money or decks"),
            tr("No rule has that word. Try another, or clear it and look through the list."),
        )
        self._adder = SearchBox(tr("Add a rule"), words)
        self._adder.setPlaceholderText(tr("Add a rule: ties, money, a target, the deck…"))
        self.body.addWidget(self._adder)
        self._adder.currentIndexChanged.connect(self._add)
        self.binder.guard(self._adder)
        draft.replaced.connect(self._in_use.clear)
        self.binder.follow(self._adder, self._show)

    def _add_line(self, rule: FurtherRule) -> None:
        name = tr("Remove the rule: {rule}", rule=rule.name)
        remove = column(small_tool("×", name, partial(self._remove, rule)), STRETCH, gap=0)
        inside = row(Grow(rule.controls()), remove, margin=(10, 3, 3, 3))
        line = self._lines[rule] = container(inside, "rule")
        self.body.insertWidget(self.body.indexOf(self._adder), line)
        # Tab would reach a new line last of all. This puts it just before the list.
        tab_order(self._adder, *_stops(line), self._adder)

    def _show(self) -> None:
        rules = [rule for rule in self._rules if rule.applies()]
        self._in_use.update(rule for rule in rules if any(map(self.draft.differs, rule.paths)))
        for rule in rules:
            if rule in self._in_use and rule not in self._lines:
                self._add_line(rule)
        for rule, line in self._lines.items():
            line.setVisible(rule in rules and rule in self._in_use)
        items = [SearchItem(rule.name, rule, rule.line, rule.also) for rule in rules]
        self._adder.offer([*items, *self._for_typed_ladder(), *self._elsewhere])
        self._adder.setCurrentIndex(-1)

    def _for_typed_ladder(self) -> list[SearchItem]:
        """What a ladder with no shape can still be given. The picture shows it, and no line."""
        draft, rungs = self.draft, self.draft.rungs()
        if draft.dealt or not draft.rules.ladder.typed or not middle_hands(rungs):
            return []
        ladder = draft.rules.ladder.with_middle_per_player(rungs, draft.players)
        return [SearchItem(tr("Repeat the middle hand"), ladder, tr("Once for each player"))]

    def _add(self) -> None:
        chosen = self._adder.value
        if isinstance(chosen, Ladder):
            self.draft.put("ladder", chosen)
        elif isinstance(chosen, FurtherRule):
            self._in_use.add(chosen)
            path, value = chosen.paths[0], chosen.first_value
            # Where the rule set has the rule already, adding it only shows it.
            if value is not None and self.draft.get(path) == attrgetter(path)(Rules()):
                self.draft.put(path, value)
        self.draft.refresh()
        control = _stops(self._lines[chosen])[0] if isinstance(chosen, FurtherRule) else chosen
        if isinstance(control, QWidget):
            control.setFocus(Qt.FocusReason.TabFocusReason)
            bring_into_view(control)

    def _remove(self, rule: FurtherRule) -> None:
        self._adder.setFocus()
        self._in_use.discard(rule)
        self.draft.reset(rule.paths)
