"""The board. Cells count from 0, row by row from the far edge; crystals fall towards row 7."""

from dataclasses import dataclass
from enum import IntEnum

from ratna_models.core.grid import Grid

SIZE = 8
GRID = Grid(SIZE, SIZE)
CELLS = GRID.cells
KINDS = RUBY, AZURE, EMERALD, GOLD, VIOLET, PINK = range(6)


class Special(IntEnum):
    NONE = 0
    ROW = 1
    COLUMN = 2
    NOVA = 3
    RAINBOW = 4


@dataclass(frozen=True)
class Board:
    kinds: tuple[int, ...]
    specials: tuple[Special, ...] = (Special.NONE,) * len(CELLS)

    def swapped(self, first: int, second: int) -> "Board":
        kinds, specials = list(self.kinds), list(self.specials)
        kinds[first], kinds[second] = kinds[second], kinds[first]
        specials[first], specials[second] = specials[second], specials[first]
        return Board(tuple(kinds), tuple(specials))

    def commonest(self) -> list[int]:
        """The cells of the kind with the most crystals; of equals, the first in `KINDS`."""
        kind = max(KINDS, key=self.kinds.count)
        return [cell for cell in CELLS if self.kinds[cell] == kind]


def row_of(cell: int) -> range:
    start = cell - cell % SIZE
    return range(start, start + SIZE)


def column_of(cell: int) -> range:
    return range(cell % SIZE, len(CELLS), SIZE)
