"""Shortest solutions, by linear algebra over the field of two elements.

Presses commute and undo themselves, so a solution is a set of cells. Elimination gives one such
set. Every other differs from it by a "quiet" set, one that changes nothing. A 5×5 board has 512
of those, few enough to try them all.
"""

from dataclasses import dataclass
from functools import cache

from ratna_models.games.gem_flip.rules.board import SIZE, cells, patch

# For a board's highest lit bit: a board with that same highest bit, and the presses that make it.
_Pivots = dict[int, tuple[int, int]]


@dataclass(frozen=True)
class Hint:
    # The first lit tile, and a tile of a shortest solution that flips it.
    target: int
    press: int


def shortest_solution(board: int, size: int = SIZE) -> list[int] | None:
    pivots, quiet_sets = _eliminate(size)
    left_over, presses = _reduce(board, 0, pivots)
    if left_over:
        return None
    return cells(min((presses ^ quiet for quiet in quiet_sets), key=int.bit_count))


def hint(board: int, size: int = SIZE) -> Hint:
    """For a solvable board with a lit tile, which every solution must flip at least once."""
    target = cells(board)[0]
    solution = shortest_solution(board, size) or []
    return Hint(target, next(cell for cell in solution if patch(cell, size) >> target & 1))


def _reduce(board: int, presses: int, pivots: _Pivots) -> tuple[int, int]:
    while board.bit_length() in pivots:
        pivot_board, pivot_presses = pivots[board.bit_length()]
        board, presses = board ^ pivot_board, presses ^ pivot_presses
    return board, presses


@cache
def _eliminate(size: int) -> tuple[_Pivots, list[int]]:
    pivots: _Pivots = {}
    quiet_sets = [0]
    for cell in range(size * size):
        board, presses = _reduce(patch(cell, size), 1 << cell, pivots)
        if board:
            pivots[board.bit_length()] = (board, presses)
        else:
            quiet_sets += [quiet ^ presses for quiet in quiet_sets]
    return pivots, quiet_sets
