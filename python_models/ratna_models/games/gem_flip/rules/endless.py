"""Generated boards, and the ladder that a player climbs through them."""

import math
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from ratna_models.core.checks import require, require_counts
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.gem_flip.rules.board import Opening, after, mask, plain
from ratna_models.games.gem_flip.rules.solver import shortest_solution
from ratna_models.play.puzzle import Puzzle, PuzzleKind

# Each rung's size and par.
RUNGS = (
    *((3, par) for par in (2, 3)),
    *((4, par) for par in (3, 4, 5)),
    *((5, par) for par in (5, 6, 7, 8)),
    *((6, par) for par in range(8, 13)),
    *((7, par) for par in range(12, 21)),
)
# This rung has one board, the one on the hub's card.
MILESTONE = RUNGS.index((5, 8))
_MILESTONE_BOARD = mask((0, 2, 4, 6, 8, 12, 16, 18, 20, 22, 24))
_GOOD_WINS_TO_CLIMB = 2
# The smallest rung has only 36 boards, so nobody stays on one for ever.
_BOARDS_TO_CLIMB = 12
# A prime, so that stepping by it visits every choice of presses before any comes again.
_STRIDE = 2**61 - 1


@lru_cache(maxsize=32)
def _version_1(puzzle: Puzzle) -> Opening:
    size, par = RUNGS[puzzle.setting]
    layout = plain(size)
    if puzzle.setting == MILESTONE:
        return Opening(layout, _MILESTONE_BOARD, par)
    choices = math.comb(size * size, par)
    number, spare = (puzzle.seed + 1) * _STRIDE, SeededRandom(puzzle.seed)
    while True:
        board = after(0, _nth_choice(number % choices, size * size, par), layout)
        # Only on 5×5 can other presses make the same board, and so perhaps fewer.
        if len(shortest_solution(board, layout) or ()) == par:
            return Opening(layout, board, par)
        number = spare.draw()


BOARD = PuzzleKind("F", len(RUNGS), (_version_1,))


def daily(day: date) -> Puzzle:
    rng = BOARD.random_for(day)
    return BOARD.puzzle(2 + rng.below(4), rng.draw(), day)


@dataclass(frozen=True)
class Run:
    rung: int = 0
    solved: int = 0
    # None until Endless is first opened.
    seed: int | None = None
    good_wins: int = 0
    # The last boards of this rung. Other rungs differ in size or par, so can't repeat them.
    seen: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        require(0 <= self.rung < len(RUNGS), "a rung of the ladder")
        require(len(self.seen) <= _BOARDS_TO_CLIMB, "no more boards than a rung has")
        require_counts(self.solved, self.good_wins, self.seed or 0)

    @property
    def puzzle(self) -> Puzzle:
        return BOARD.puzzle(self.rung, self.seed or 0)

    def after(self, *, solved: bool, good: bool) -> "Run":
        seen = (*self.seen, BOARD.generate(self.puzzle).board)[-_BOARDS_TO_CLIMB:]
        run = Run(self.rung, self.solved + solved, self.seed, self.good_wins + good, seen)
        due = run.good_wins >= _GOOD_WINS_TO_CLIMB or len(seen) == _BOARDS_TO_CLIMB
        if self.rung == MILESTONE or (due and self.rung < len(RUNGS) - 1):
            run = Run(self.rung + 1, run.solved, run.seed)
        while True:
            run = replace(run, seed=run.puzzle.seed + 1)
            if BOARD.generate(run.puzzle).board not in run.seen:
                return run

    def merged(self, other: "Run") -> "Run":
        higher = self if self.rung >= other.rung else Run(other.rung, seed=self.seed)
        return replace(higher, solved=max(self.solved, other.solved))


def _nth_choice(number: int, cells: int, count: int) -> list[int]:
    chosen: list[int] = []
    for cell in reversed(range(cells)):
        without = math.comb(cell, count - len(chosen))
        if len(chosen) < count and number >= without:
            number -= without
            chosen.append(cell)
    return chosen
