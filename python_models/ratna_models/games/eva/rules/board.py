"""The board. Cells count from 0, row by row from the far edge; crystals fall towards the near."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple

from ratna_models.core.checks import require
from ratna_models.core.grid import Grid

RuleSetName = Literal["classic", "book-two"]

SIZE = 8
SHAPE = Grid(SIZE, SIZE)


class Kind(IntEnum):
    """What a cell holds: one of six crystals, or else something that matches nothing."""

    RUBY = 0
    AZURE = 1
    EMERALD = 2
    GOLD = 3
    VIOLET = 4
    PINK = 5
    STONE = 6
    SHARD = 7
    SHADOW = 8
    # No part of the board. Crystals fall past it.
    HOLE = 9


class Special(IntEnum):
    NONE = 0
    ROW = 1
    COLUMN = 2
    NOVA = 3
    RAINBOW = 4


CRYSTALS = tuple(kind for kind in Kind if kind < Kind.STONE)


class Cell(NamedTuple):
    kind: Kind
    special: Special = Special.NONE


@dataclass(frozen=True)
class Board:
    # The rule set that deals it and moves it: see rule_sets.py.
    rules: RuleSetName
    shape: Grid
    cells: tuple[Cell, ...]
    # What new crystals can be.
    colours: tuple[Kind, ...] = CRYSTALS
    # The cells with frost, and those of them that have a second layer.
    frost: frozenset[int] = frozenset()
    thick_frost: frozenset[int] = frozenset()
    vines: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        require(len(self.cells) == self.shape.columns * self.shape.rows, "a full board")

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple([cell.kind for cell in self.cells])

    def holding(self, cells: Iterable[Cell]) -> "Board":
        return replace(self, cells=tuple(cells))

    def swapped(self, first: int, second: int) -> "Board":
        cells = list(self.cells)
        cells[first], cells[second] = cells[second], cells[first]
        return self.holding(cells)

    def cells_of(self, kind: Kind) -> list[int]:
        if kind not in self.kinds:
            return []
        return [cell for cell, held in enumerate(self.kinds) if held is kind]

    def commonest(self) -> list[int]:
        """The cells of the kind with the most crystals; of equals, the first in `CRYSTALS`."""
        return self.cells_of(max(CRYSTALS, key=self.kinds.count))

    def touching(self, first: int, second: int) -> bool:
        holes = (self.kinds[cell] is Kind.HOLE for cell in (first, second))
        return self.shape.adjacent(first, second) and not any(holes)

    def moves(self, cell: int) -> bool:
        """Whether what is there can be swapped, and can fall."""
        kind = self.kinds[cell]
        return (kind in CRYSTALS or kind is Kind.SHARD) and cell not in self.vines

    def loose_crystals(self) -> list[int]:
        crystals = (cell for cell, kind in enumerate(self.kinds) if kind in CRYSTALS)
        return [cell for cell in crystals if cell not in self.vines]

    def beneath(self, cell: int) -> list[int]:
        """The board's cells in that column. A heart shard with none beneath it is home."""
        column = range(cell + self.shape.columns, len(self.cells), self.shape.columns)
        return [below for below in column if self.kinds[below] is not Kind.HOLE]
