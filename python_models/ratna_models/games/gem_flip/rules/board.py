"""The board: an integer whose bit `row * size + column` is set where a crystal is lit."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ratna_models.core.grid import Grid

SIZE = 5


class Opening(NamedTuple):
    """A board as it begins, and the fewest presses that put it out."""

    size: int
    board: int
    par: int

    def stars_for(self, moves: int) -> int:
        return 3 if moves <= self.par else 2 if moves <= 2 * self.par else 1


@cache
def patch(cell: int, size: int = SIZE) -> int:
    """The cells that a press flips: its 3×3 neighbourhood, cut off at the edges."""
    return sum(1 << near for near in Grid(size, size).square_round(cell, 1))


def after(board: int, presses: Iterable[int], size: int = SIZE) -> int:
    for cell in presses:
        board ^= patch(cell, size)
    return board


def cells(board: int) -> list[int]:
    return [cell for cell in range(board.bit_length()) if board >> cell & 1]
