"""Long work as a generator, so that a window can show its progress and cancel it."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields the share that is done, from 0 to 1, and returns its result.
Job = Generator[float, None, T]


def run_job(job: Job[T]) -> T:
    """Run a job to its end."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: T = end.value
        return result


def subjob(job: Job[T], start: float, end: float) -> Job[T]:
    """Run a job as the stretch from `start` to `end` of a longer job's progress."""
    try:
        while True:
            yield start + next(job) * (end - start)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        job.close()
