"""A signal that needs no GUI toolkit."""

from collections.abc import Callable


class Event:
    """Something that can happen, with the functions to call when it does."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []
        # How often it has happened, which tells whether something worked out earlier still holds.
        self.count = 0

    def listen(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Add a listener, and return a function that removes it.

        They are called in the order added.
        """
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def emit(self) -> None:
        self.count += 1
        for listener in tuple(self._listeners):
            listener()
