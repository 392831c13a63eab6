"""What the reader asks where a sheet can be read in more than one way."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .errors import ImportReason, SheetError

TopicKind = Literal[
    "layout", "player", "column", "scores", "brackets", "row", "break", "zeros", "order", "extras",
    "totals", "winner", "finished",
]  # fmt: skip
# The choice for each question that has been answered, by its `key` or by its `name`.
Answers = Mapping[str, str]


class Answer(NamedTuple):
    """One way to read a sheet, with the winners of each game that it gives, and their total."""

    choice: str
    winners: list[tuple[tuple[str, ...], int]]
    players: tuple[str, ...] = ()


class Question(NamedTuple):
    """A doubt that only the user can settle.

    `subject` is the text in the sheet that it is about. `name` is what the command line calls it,
    and `scope` tells the sheets for which one answer holds.
    """

    kind: TopicKind
    subject: str
    name: str
    scope: str
    answers: list[Answer]

    @property
    def key(self) -> str:
        """What the answer is remembered by."""
        return f"{self.scope} {self.name}"


class Asker:
    """Settles questions by the answers that it was given, and notes the keys that it has `used`."""

    def __init__(self, answers: Answers, used: set[str]) -> None:
        self._answers, self._used = answers, used

    def ask(self, question: Question) -> str:
        """Return the user's choice, or stop the import with the question."""
        for key in question.name, question.key:
            if self._answers.get(key) in [answer.choice for answer in question.answers]:
                self._used.add(key)
                return self._answers[key]
        raise SheetError(ImportReason.QUESTION, question=question)
