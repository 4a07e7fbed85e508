"""The board: an integer whose bit `row * size + column` is set where a crystal is lit."""

from collections.abc import Iterable
from functools import cache

SIZE = 5


@cache
def patch(cell: int, size: int = SIZE) -> int:
    """The cells that a press flips: its 3×3 neighbourhood, cut off at the edges."""
    row, column = divmod(cell, size)
    return sum(
        1 << (near_row * size + near_column)
        for near_row in range(max(row - 1, 0), min(row + 2, size))
        for near_column in range(max(column - 1, 0), min(column + 2, size))
    )


def after(board: int, presses: Iterable[int], size: int = SIZE) -> int:
    for cell in presses:
        board ^= patch(cell, size)
    return board


def cells(board: int) -> list[int]:
    return [cell for cell in range(board.bit_length()) if board >> cell & 1]
