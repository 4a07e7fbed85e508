"""The board: an integer whose bit `row * size + column` is set where a crystal is lit.

Its layout says which tiles there are, and what each one flips.
"""

import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from typing import NamedTuple

from ratna_models.core.checks import require
from ratna_models.core.grid import Grid

SIZE = 5


class TileKind(StrEnum):
    """Each value is the sign that a drawn layout uses."""

    PLAIN = "."
    HOLE = "_"
    # It can't be pressed, but other tiles flip it.
    LOCKED = "#"
    CROSS = "+"
    ROW = "-"
    COLUMN = "|"


@dataclass(frozen=True)
class Layout:
    # Row by row.
    kinds: tuple[TileKind, ...]

    def __post_init__(self) -> None:
        require(self.size**2 == len(self.kinds), "a square of tiles")

    @classmethod
    def drawn(cls, signs: str) -> "Layout":
        return cls(tuple(TileKind(sign) for sign in "".join(signs.split())))

    @property
    def size(self) -> int:
        return math.isqrt(len(self.kinds))

    @cached_property
    def patches(self) -> dict[int, int]:
        """For each cell that can be pressed, the cells that it flips."""
        return {
            cell: mask(near for near in self._reach(cell) if self._has_tile(near))
            for cell, kind in enumerate(self.kinds)
            if kind not in (TileKind.HOLE, TileKind.LOCKED)
        }

    def _reach(self, cell: int) -> Iterable[int]:
        grid = Grid(self.size, self.size)
        match self.kinds[cell]:
            case TileKind.CROSS:
                return cell, *grid.neighbours(cell)
            case TileKind.ROW:
                return self._as_far_as_a_hole(cell, grid.row_of(cell))
            case TileKind.COLUMN:
                return self._as_far_as_a_hole(cell, grid.column_of(cell))
            case _:
                return grid.square_round(cell, 1)

    def _as_far_as_a_hole(self, cell: int, line: range) -> list[int]:
        runs = (list(run) for _, run in itertools.groupby(line, self._has_tile))
        return next(run for run in runs if cell in run)

    def _has_tile(self, cell: int) -> bool:
        return self.kinds[cell] is not TileKind.HOLE


@cache
def plain(size: int) -> Layout:
    return Layout((TileKind.PLAIN,) * size**2)


CLASSIC = plain(SIZE)


class Opening(NamedTuple):
    """A board as it begins, and the fewest presses that put it out."""

    layout: Layout
    board: int
    par: int

    @property
    def size(self) -> int:
        return self.layout.size

    def stars_for(self, moves: int) -> int:
        return 3 if moves <= self.par else 2 if moves <= 2 * self.par else 1


def after(board: int, presses: Iterable[int], layout: Layout = CLASSIC) -> int:
    for cell in presses:
        board ^= layout.patches[cell]
    return board


def cells(board: int) -> list[int]:
    return [cell for cell in range(board.bit_length()) if board >> cell & 1]


def mask(chosen: Iterable[int]) -> int:
    return sum(1 << cell for cell in chosen)
