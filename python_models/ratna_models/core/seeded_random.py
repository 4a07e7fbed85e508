"""Seeded randomness whose outputs never change.

Saves and puzzle codes must outlive Python's own `shuffle` and `choice`, which promise no such
thing. This is SplitMix64; its whole state is one integer, so a frozen game state can hold it.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

SEED_LIMIT = 1 << 64
_MASK = SEED_LIMIT - 1


class SeededRandom:
    def __init__(self, state: int) -> None:
        self.state = state & _MASK

    def draw(self) -> int:
        """The next 64 bits."""
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return (self.draw() * limit) >> 64

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
