"""The eight levels."""

from functools import cache

from ratna_models.games.gem_flip.rules.board import after
from ratna_models.games.gem_flip.rules.solver import shortest_solution
from ratna_models.play.puzzle import PuzzleKind

# Pressing these on a dark board makes each level, so each can be solved.
RECIPES = (
    (0, 6, 12, 18, 24),
    (2, 4, 10, 14, 20, 22),
    (1, 3, 5, 9, 11, 13, 15, 19, 21, 23),
    (0, 2, 4, 8, 12, 16, 20, 22, 24),
    (6, 7, 8, 11, 13, 16, 17, 18),
    (1, 5, 7, 9, 12, 15, 17, 19, 21, 23),
    (0, 4, 6, 8, 10, 14, 16, 18, 20, 24),
    (2, 6, 8, 10, 12, 14, 16, 18, 22),
)
LEVEL_COUNT = len(RECIPES)
LEVEL = PuzzleKind("B", LEVEL_COUNT, seeds=1)


def opening_board(level: int) -> int:
    return after(0, RECIPES[level - 1])


@cache
def par(level: int) -> int:
    return len(shortest_solution(opening_board(level)) or [])


def stars_for(moves: int, par: int) -> int:
    return 3 if moves <= par else 2 if moves <= 2 * par else 1
