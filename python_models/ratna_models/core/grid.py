"""Boards whose cells count from 0, row by row."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int

    @property
    def cells(self) -> range:
        return range(self.columns * self.rows)

    def row_of(self, cell: int) -> range:
        start = cell - cell % self.columns
        return range(start, start + self.columns)

    def column_of(self, cell: int) -> range:
        return range(cell % self.columns, len(self.cells), self.columns)

    def adjacent(self, first: int, second: int) -> bool:
        """Side by side or one above the other, and both on the board."""
        (row, column), (other_row, other_column) = (
            divmod(each, self.columns) for each in (first, second)
        )
        steps = abs(row - other_row) + abs(column - other_column)
        return steps == 1 and first in self.cells and second in self.cells

    def neighbours(self, cell: int) -> list[int]:
        round_it = (cell - self.columns, cell - 1, cell + 1, cell + self.columns)
        return [other for other in round_it if self.adjacent(cell, other)]

    def pairs(self) -> list[tuple[int, int]]:
        onward = ((cell, cell + step) for cell in self.cells for step in (1, self.columns))
        return [pair for pair in onward if self.adjacent(*pair)]

    def square_round(self, cell: int, radius: int) -> list[int]:
        """The cell and those within `radius` of it, cut off at the edges."""
        row, column = divmod(cell, self.columns)
        return [
            near_row * self.columns + near_column
            for near_row in range(max(row - radius, 0), min(row + radius + 1, self.rows))
            for near_column in range(
                max(column - radius, 0), min(column + radius + 1, self.columns)
            )
        ]
