"""A table's own rules, saved under its own name."""

import msgspec

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.storage.gamefile import read_each
from ohhell_desktop.storage.upgrade import upgrade_json

from .database import Database


def saved_rule_sets(library: Database, damaged: list[str]) -> list[Rules]:
    """The saved rule sets. The keys of those that cannot be read are added to `damaged`."""
    rows = sorted(
        (key, upgrade_json(data)) for key, data in library.read_table("rule_sets", "rules")
    )
    return read_each(rows, Rules, damaged)


def save_rule_set(library: Database, rules: Rules, old_name: str | None = None) -> None:
    """Save rules under `rules.name`, in place of the set that had `old_name`."""
    with library.transaction() as db:
        db.execute("DELETE FROM rule_sets WHERE key = ?", [name_key(old_name or rules.name)])
        row = name_key(rules.name), msgspec.json.encode(rules)
        db.execute("INSERT OR REPLACE INTO rule_sets VALUES (?, ?)", row)


def delete_rule_set(library: Database, name: str) -> None:
    library.execute("DELETE FROM rule_sets WHERE key = ?", [[name_key(name)]])


def add_missing_rule_sets(library: Database, rule_sets: list[Rules]) -> None:
    rows = [(name_key(rules.name), msgspec.json.encode(rules)) for rules in rule_sets]
    library.execute("INSERT OR IGNORE INTO rule_sets VALUES (?, ?)", rows)
