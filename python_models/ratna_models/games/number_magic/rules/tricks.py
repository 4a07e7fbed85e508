"""Chains of sums whose answer is the same for every secret number.

Codes name the generated ones, so what `trick_of` gives must never change.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ratna_models.core.checks import require
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.puzzle import Puzzle, PuzzleKind

MAKER = PuzzleKind("N", 1)
FIRST = PuzzleKind("M", 1, seeds=1)


class Action(StrEnum):
    THINK = "think"
    MULTIPLY = "multiply"
    ADD = "add"
    SUBTRACT = "subtract"
    DIVIDE = "divide"
    ADD_SECRET = "add-secret"
    SUBTRACT_SECRET = "subtract-secret"
    REVEAL = "reveal"


@dataclass(frozen=True)
class Step:
    action: Action
    operand: int = 0


class Amount(NamedTuple):
    """`bags * x + coins`, where x is the secret number."""

    bags: int
    coins: int


Trick = tuple[Step, ...]


def _chain(*steps: Step) -> Trick:
    return (Step(Action.THINK), *steps, Step(Action.SUBTRACT_SECRET), Step(Action.REVEAL))


TRICK = _chain(Step(Action.MULTIPLY, 2), Step(Action.ADD, 16), Step(Action.DIVIDE, 2))


def amounts(trick: Trick) -> list[Amount]:
    """What the player holds after each step. Whole, non-negative parts make it so for every x."""
    bags, coins, held = 1, 0, []
    for step in trick:
        match step.action:
            case Action.MULTIPLY:
                bags, coins = bags * step.operand, coins * step.operand
            case Action.DIVIDE:
                require(bags % step.operand == coins % step.operand == 0, "no remainder")
                bags, coins = bags // step.operand, coins // step.operand
            case Action.ADD | Action.SUBTRACT:
                coins += step.operand if step.action is Action.ADD else -step.operand
            case Action.ADD_SECRET | Action.SUBTRACT_SECRET:
                bags += 1 if step.action is Action.ADD_SECRET else -1
        require(min(bags, coins) >= 0, "nothing negative")
        held.append(Amount(bags, coins))
    return held


def answer(trick: Trick) -> int:
    bags, coins = amounts(trick)[-1]
    require(bags == 0, "one answer for every secret number")
    return coins


def trick_of(puzzle: Puzzle | None) -> Trick:
    if puzzle is None:
        return TRICK
    rng = SeededRandom(puzzle.seed)
    by, first, second = 2 + rng.below(3), 2 + rng.below(6), 1 + rng.below(4)
    times, share = Step(Action.MULTIPLY, by), Step(Action.DIVIDE, by)
    less = Step(Action.SUBTRACT, by * min(second, first - 1))
    chains = (
        (times, Step(Action.ADD, by * first), share),
        (times, Step(Action.ADD, by * first), share, Step(Action.ADD, second)),
        (Step(Action.ADD, first), times, less, share),
        (Step(Action.ADD, second), times, Step(Action.ADD, by * min(first, 4)), share),
        (Step(Action.ADD, 2 * (first + second)), Step(Action.ADD_SECRET), Step(Action.DIVIDE, 2)),
    )
    return _chain(*rng.choice(chains))
