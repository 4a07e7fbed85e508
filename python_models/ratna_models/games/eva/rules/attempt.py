"""One try at a level. The player and the bots both play through these functions."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import boosters
from ratna_models.games.eva.rules.board import GRID, Board
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.classic import cascade, dealing
from ratna_models.games.eva.rules.levels import Level
from ratna_models.games.eva.rules.steps import Clear, Rebound, Step, Swap, Tally


@dataclass(frozen=True)
class Attempt:
    board: Board
    generator_state: int
    moves_left: int
    moves_used: int = 0
    tally: Tally = field(default_factory=Tally)


class Move(NamedTuple):
    attempt: Attempt
    steps: list[Step]


def begin(level: Level, seed: int) -> Attempt:
    generator = SeededRandom(seed)
    return Attempt(dealing.deal(generator), generator.state, level.moves)


def won(level: Level, attempt: Attempt) -> bool:
    return level.progress(attempt.tally) == 1


def over(level: Level, attempt: Attempt) -> bool:
    return attempt.moves_left == 0 or won(level, attempt)


def swap(level: Level, attempt: Attempt, first: int, second: int) -> Move:
    if over(level, attempt) or not GRID.adjacent(first, second):
        return Move(attempt, [])
    board = attempt.board.swapped(first, second)
    clear = cascade.match_clear(board, attempt.tally)
    if clear is None:
        return Move(attempt, [Rebound(first, second)])
    after, steps = _resolve(level, replace(attempt, board=board), clear, cost=1)
    return Move(after, [Swap(first, second), *steps])


def boost(level: Level, attempt: Attempt, booster: Booster, cell: int) -> Move:
    if booster is Booster.FLOWER and not won(level, attempt):
        return Move(replace(attempt, moves_left=attempt.moves_left + boosters.EXTRA_MOVES), [])
    if over(level, attempt):
        return Move(attempt, [])
    board = attempt.board
    clear = cascade.strike(board, boosters.reach(booster, board, cell), attempt.tally)
    after, steps = _resolve(level, attempt, clear, cost=int(booster is Booster.HAMMER))
    shown = clear._replace(boost=tuple(boosters.blasts(booster, board, cell)))
    return Move(after, [shown, *steps[1:]])


def _resolve(level: Level, attempt: Attempt, clear: Clear, cost: int) -> Move:
    generator = SeededRandom(attempt.generator_state)
    board, tally, steps = cascade.settle(attempt.board, clear, level.luck, generator)
    left, used = attempt.moves_left - (cost if level.goals else 0), attempt.moves_used + cost
    return Move(Attempt(board, generator.state, left, used, tally), steps)
