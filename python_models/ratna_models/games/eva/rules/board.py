"""The board. Cells count from 0, row by row from the far edge; crystals fall towards the near."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple

from ratna_models.core.checks import require
from ratna_models.core.grid import Grid

RuleSetName = Literal["classic"]


class Crystal(IntEnum):
    RUBY = 0
    AZURE = 1
    EMERALD = 2
    GOLD = 3
    VIOLET = 4
    PINK = 5


class Special(IntEnum):
    NONE = 0
    ROW = 1
    COLUMN = 2
    NOVA = 3
    RAINBOW = 4


KINDS = tuple(Crystal)


class Cell(NamedTuple):
    kind: Crystal
    special: Special = Special.NONE


@dataclass(frozen=True)
class Board:
    # The rule set that deals it and moves it: see rule_sets.py.
    rules: RuleSetName
    shape: Grid
    cells: tuple[Cell, ...]

    def __post_init__(self) -> None:
        require(len(self.cells) == self.shape.columns * self.shape.rows, "a full board")

    @cached_property
    def kinds(self) -> tuple[Crystal, ...]:
        return tuple(cell.kind for cell in self.cells)

    def holding(self, cells: Iterable[Cell]) -> "Board":
        return replace(self, cells=tuple(cells))

    def swapped(self, first: int, second: int) -> "Board":
        cells = list(self.cells)
        cells[first], cells[second] = cells[second], cells[first]
        return self.holding(cells)

    def commonest(self) -> list[int]:
        """The cells of the kind with the most crystals; of equals, the first in `KINDS`."""
        commonest = max(KINDS, key=self.kinds.count)
        return [cell for cell, kind in enumerate(self.kinds) if kind == commonest]
