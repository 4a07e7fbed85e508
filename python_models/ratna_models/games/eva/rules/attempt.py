"""One try at an objective. The player and the bots both play through these functions."""

from dataclasses import replace
from typing import NamedTuple

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import boosters
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.objective import Objective
from ratna_models.games.eva.rules.rule_sets import RULE_SETS
from ratna_models.games.eva.rules.steps import Clear, Rebound, Step, Swap
from ratna_models.games.eva.state import Attempt


class Move(NamedTuple):
    attempt: Attempt
    steps: list[Step]


def begin(objective: Objective, seed: int) -> Attempt:
    generator = SeededRandom(seed)
    return Attempt(RULE_SETS[objective.rules].deal(generator), generator.state, objective.moves)


def won(objective: Objective, attempt: Attempt) -> bool:
    return objective.progress(attempt.tally) == 1


def over(objective: Objective, attempt: Attempt) -> bool:
    return attempt.moves_left == 0 or won(objective, attempt)


def swap(objective: Objective, attempt: Attempt, first: int, second: int) -> Move:
    if over(objective, attempt) or not attempt.board.shape.adjacent(first, second):
        return Move(attempt, [])
    board = attempt.board.swapped(first, second)
    clear = RULE_SETS[board.rules].match_clear(board, attempt.tally)
    if clear is None:
        return Move(attempt, [Rebound(first, second)])
    after, steps = _resolve(objective, replace(attempt, board=board), clear, cost=1)
    return Move(after, [Swap(first, second), *steps])


def boost(objective: Objective, attempt: Attempt, booster: Booster, cell: int) -> Move:
    board, spent = attempt.board, replace(attempt, boosters_used=attempt.boosters_used + 1)
    if booster is Booster.FLOWER and not won(objective, attempt):
        return Move(replace(spent, moves_left=attempt.moves_left + boosters.EXTRA_MOVES), [])
    if over(objective, attempt) or cell not in board.shape.cells:
        return Move(attempt, [])
    clear = RULE_SETS[board.rules].strike(
        board, boosters.reach(booster, board, cell), attempt.tally
    )
    after, steps = _resolve(objective, spent, clear, cost=int(booster is Booster.HAMMER))
    shown = clear._replace(boost=tuple(boosters.blasts(booster, board, cell)))
    return Move(after, [shown, *steps[1:]])


def _resolve(objective: Objective, attempt: Attempt, clear: Clear, cost: int) -> Move:
    generator, settle = SeededRandom(attempt.random_state), RULE_SETS[attempt.board.rules].settle
    board, tally, steps = settle(attempt.board, clear, objective.luck, generator)
    after = replace(
        attempt,
        board=board,
        random_state=generator.state,
        moves_left=attempt.moves_left - (cost if objective.goals else 0),
        moves_used=attempt.moves_used + cost,
        tally=tally,
    )
    return Move(after, steps)
