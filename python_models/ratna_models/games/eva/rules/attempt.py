"""One try at an objective. The player and the bots both play through these functions."""

from dataclasses import replace
from typing import NamedTuple

from ratna_models.core.checks import COUNT_LIMIT
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import boosters, clearing
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.objective import Objective
from ratna_models.games.eva.rules.rule_sets import RULE_SETS, first_clear
from ratna_models.games.eva.rules.steps import Finale, Rebound, Settled, Step, Swap
from ratna_models.games.eva.state import Attempt

FIREWORK_POINTS = 100


class Move(NamedTuple):
    attempt: Attempt
    steps: list[Step]


def begin(objective: Objective, seed: int) -> Attempt:
    generator = SeededRandom(seed)
    board = RULE_SETS[objective.rules].deal(objective.layout, generator)
    return Attempt(board, generator.state, objective.moves)


def won(objective: Objective, attempt: Attempt) -> bool:
    return objective.progress(attempt.tally) == 1


def over(objective: Objective, attempt: Attempt) -> bool:
    return attempt.moves_left == 0 or won(objective, attempt)


def swap(objective: Objective, attempt: Attempt, first: int, second: int) -> Move:
    board, rules = attempt.board, RULE_SETS[objective.rules]
    if over(objective, attempt) or not board.touching(first, second):
        return Move(attempt, [])
    clear = first_clear(board, attempt.tally, first, second)
    if clear is None:
        return Move(attempt, [Rebound(first, second)])
    generator = SeededRandom(attempt.random_state)
    settled = rules.settle(board.swapped(first, second), clear, objective.luck, generator)
    if objective.progress(settled.tally) < 1:
        settled = rules.reply(attempt.tally, settled, generator)
    after = _after(_charged(objective, attempt), settled, generator)
    return Move(after, [Swap(first, second), *settled.steps])


def boost(objective: Objective, attempt: Attempt, booster: Booster, cell: int) -> Move:
    """One that would clear nothing is not spent."""
    board, spent = attempt.board, replace(attempt, boosters_used=attempt.boosters_used + 1)
    if booster is Booster.FLOWER and not won(objective, attempt):
        return Move(replace(spent, moves_left=attempt.moves_left + boosters.EXTRA_MOVES), [])
    if over(objective, attempt) or cell not in board.shape.cells:
        return Move(attempt, [])
    clear = clearing.strike(board, boosters.reach(booster, board, cell), attempt.tally)
    if not (clear.cells or clear.freed):
        return Move(attempt, [])
    shown = clear._replace(boost=tuple(boosters.blasts(booster, board, cell)))
    generator = SeededRandom(attempt.random_state)
    settled = RULE_SETS[objective.rules].settle(board, shown, objective.luck, generator)
    spent = _charged(objective, spent) if booster is Booster.HAMMER else spent
    return Move(_after(spent, settled, generator), settled.steps)


def finale(attempt: Attempt) -> Move:
    """A firework for each unused move. Where they score, they set off the last specials too."""
    board, rules = attempt.board, RULE_SETS[attempt.board.rules]
    generator = SeededRandom(attempt.random_state)
    targets = tuple(generator.shuffled(board.loose_crystals())[: attempt.moves_left])
    if not (targets and rules.fireworks_score):
        return Move(attempt, [Finale(targets)] if targets else [])
    bonus = FIREWORK_POINTS * attempt.moves_left
    tally = replace(attempt.tally, score=min(attempt.tally.score + bonus, COUNT_LIMIT))
    specials = (cell for cell, held in enumerate(board.cells) if held.special)
    clear = clearing.strike(board, (*targets, *specials), tally)
    settled = rules.settle(board, clear._replace(points=clear.points + bonus), 0, generator)
    return Move(_after(attempt, settled, generator), [Finale(targets), *settled.steps])


def _charged(objective: Objective, attempt: Attempt) -> Attempt:
    """With one move made. Zen, which has no goals, never runs out."""
    left = attempt.moves_left - bool(objective.goals)
    return replace(attempt, moves_left=left, moves_used=attempt.moves_used + 1)


def _after(attempt: Attempt, settled: Settled, generator: SeededRandom) -> Attempt:
    return replace(attempt, board=settled.board, tally=settled.tally, random_state=generator.state)
