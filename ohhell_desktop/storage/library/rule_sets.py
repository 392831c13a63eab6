"""A table's own rules, saved under its own name."""

import msgspec

from ohhell_desktop.engine.names import name_key
from ohhell_desktop.engine.rules import Rules
from ohhell_desktop.errors import AppError
from ohhell_desktop.storage.gamefile import read_json
from ohhell_desktop.storage.upgrade import upgrade_json

from .database import Database


def saved_rule_sets(library: Database, damaged: list[str]) -> list[Rules]:
    """The saved rule sets. The keys of those that cannot be read are added to `damaged`."""
    with library.connected() as db:
        rows = db.execute("SELECT key, CAST(rules AS BLOB) FROM rule_sets ORDER BY key").fetchall()
    found = []
    for key, data in rows:
        try:
            found.append(read_json(upgrade_json(data or b""), Rules))
        except AppError:
            damaged.append(str(key))
    return found


def save_rule_set(library: Database, rules: Rules, old_name: str | None = None) -> None:
    """Save rules under `rules.name`, in place of the set that had `old_name`."""
    with library.transaction() as db:
        db.execute("DELETE FROM rule_sets WHERE key = ?", [name_key(old_name or rules.name)])
        row = name_key(rules.name), msgspec.json.encode(rules)
        db.execute("INSERT OR REPLACE INTO rule_sets VALUES (?, ?)", row)


def delete_rule_set(library: Database, name: str) -> None:
    with library.transaction() as db:
        db.execute("DELETE FROM rule_sets WHERE key = ?", [name_key(name)])
