"""Shortest solutions, by linear algebra over the field of two elements.

Presses commute and undo themselves, so a solution is a set of cells. Elimination gives one such
set. Every other differs from it by a "quiet" set, one that changes nothing. The plain 5×5 board has
512 of those, and no other layout more: few enough to try them all.
"""

from dataclasses import dataclass
from functools import cache

from ratna_models.games.gem_flip.rules.board import CLASSIC, Layout, Opening, cells

# For a board's highest lit bit: a board with that same highest bit, and the presses that make it.
_Pivots = dict[int, tuple[int, int]]


@dataclass(frozen=True)
class Hint:
    # The first lit tile, and a tile of a shortest solution that flips it.
    target: int
    press: int


def shortest_solution(board: int, layout: Layout = CLASSIC) -> list[int] | None:
    pivots, quiet_sets = _eliminate(layout)
    left_over, presses = _reduce(board, 0, pivots)
    if left_over:
        return None
    return cells(min((presses ^ quiet for quiet in quiet_sets), key=int.bit_count))


def opening(board: int, layout: Layout = CLASSIC) -> Opening:
    """For a solvable board."""
    return Opening(layout, board, len(shortest_solution(board, layout) or ()))


def hint(board: int, layout: Layout = CLASSIC) -> Hint:
    """For a solvable board with a lit tile, which every solution must flip at least once."""
    target = cells(board)[0]
    solution = shortest_solution(board, layout) or []
    return Hint(target, next(cell for cell in solution if layout.patches[cell] >> target & 1))


def _reduce(board: int, presses: int, pivots: _Pivots) -> tuple[int, int]:
    while board.bit_length() in pivots:
        pivot_board, pivot_presses = pivots[board.bit_length()]
        board, presses = board ^ pivot_board, presses ^ pivot_presses
    return board, presses


@cache
def _eliminate(layout: Layout) -> tuple[_Pivots, list[int]]:
    pivots: _Pivots = {}
    quiet_sets = [0]
    for cell, patch in layout.patches.items():
        board, presses = _reduce(patch, 1 << cell, pivots)
        if board:
            pivots[board.bit_length()] = (board, presses)
        else:
            quiet_sets += [quiet ^ presses for quiet in quiet_sets]
    return pivots, quiet_sets
