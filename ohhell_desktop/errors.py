"""The root of every layer's errors."""

from enum import Enum


class AppError(Exception):
    """An error that the user is told of.

    It carries a reason, `why`, and facts, but no words: `text/errors.py` has a sentence for each
    reason.
    """

    def __init__(self, why: Enum, **facts: object) -> None:
        super().__init__(why)
        self.why = why
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.why.name} {self.facts}"
