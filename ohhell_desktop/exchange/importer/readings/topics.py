"""The open points of a table, each with its options. A reading is one choice for each."""

from dataclasses import dataclass
from typing import NamedTuple

from ohhell_desktop.exchange.importer.questions import TopicKind

# How much an option's words and place on the sheet speak against it, in bits: see `weighing`.
LIKELY, POSSIBLE, UNUSUAL, UNLIKELY = 0, 3, 8, 14
# The choice that leaves a column out.
UNUSED = "unused"


class Option(NamedTuple):
    """How much speaks against a choice before the numbers are looked at.

    A `hunch` could change a total unnoticed, so it is asked about unless the sheet proves it.
    """

    against: float
    hunch: bool = False


Options = dict[str, Option]


@dataclass(frozen=True, eq=False)
class Topic:
    """One open point, such as what a column holds. Its first option is tried first.

    `places` are the columns that it is about, or the row. `subject` is its text in the sheet, and
    `name` is what the command line calls it.
    """

    kind: TopicKind
    options: Options
    places: tuple[int, ...] = ()
    subject: str = ""
    name: str = ""


Choices = dict[Topic, str]


def options(**against: float) -> Options:
    """Options that need no proof."""
    return {choice: Option(bits) for choice, bits in against.items()}


def best_first(found: Options) -> Options:
    """The same options, with the likeliest first."""
    return dict(sorted(found.items(), key=lambda each: each[1].against))
