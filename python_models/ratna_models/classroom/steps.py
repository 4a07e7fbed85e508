"""Long work as a generator, so that the window can draw between its steps."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from typing import TypeVar

T = TypeVar("T")

# It yields how much is done, from 0 to 1, and returns its result.
Steps = Generator[float, None, T]


def finish(steps: Steps[T]) -> T:
    """Runs it to the end without a pause."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


def counted(items: Sequence[T]) -> Iterator[tuple[float, T]]:
    """Each with the share that comes before it."""
    return ((place / len(items), item) for place, item in enumerate(items))


def scaled(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """As that part of a longer job."""
    with closing(steps):
        try:
            while True:
                yield start + next(steps) * (end - start)
        except StopIteration as stop:
            result: T = stop.value
            return result
