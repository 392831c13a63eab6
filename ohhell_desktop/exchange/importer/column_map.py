"""What each column of a table holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple


class Meaning(NamedTuple):
    """What one column holds, and for whom. A cell such as 2/1 has fields joined by a slash."""

    field: str = ""
    player: str = ""


class Overrides(NamedTuple):
    """What the user has said of a table: which way it runs, and meanings by their place."""

    transposed: bool
    meanings: dict[int, Meaning]


@dataclass(frozen=True, eq=False)
class ColumnMap:
    """The meanings of a table's columns, with its hands running down.

    A table whose hands run across has been `transposed`. Where a hand takes several rows, they
    are folded into one, and each adds `width` more meanings; `depths` then has each row's place
    in its hand. `overrides` says that the user has corrected some of the meanings.
    """

    meanings: tuple[Meaning, ...]
    labels: tuple[str, ...]
    transposed: bool = False
    depths: Mapping[int, int] = field(default_factory=dict)
    overrides: bool = False

    @property
    def width(self) -> int:
        return len(self.labels)

    @cached_property
    def fields(self) -> set[str]:
        return {name for meaning in self.meanings for name in meaning.field.split("/")}

    def has(self, *names: str) -> bool:
        return not self.fields.isdisjoint(names)
