"""Chains of sums whose answer is the same for every secret number."""

from enum import StrEnum
from typing import NamedTuple

from ratna_models.core.checks import require
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.play.content import Record
from ratna_models.play.puzzle import Puzzle, PuzzleKind


class Operation(StrEnum):
    THINK = "think"
    MULTIPLY = "multiply"
    ADD = "add"
    SUBTRACT = "subtract"
    DIVIDE = "divide"
    ADD_SECRET = "add-secret"
    SUBTRACT_SECRET = "subtract-secret"
    REVEAL = "reveal"


class Step(Record, frozen=True):
    operation: Operation
    operand: int = 0


class Amount(NamedTuple):
    """`bags * x + coins`, where x is the secret number."""

    bags: int
    coins: int


Trick = tuple[Step, ...]


def chain(*steps: Step) -> Trick:
    return (Step(Operation.THINK), *steps, Step(Operation.SUBTRACT_SECRET), Step(Operation.REVEAL))


def amounts(trick: Trick) -> list[Amount]:
    """What the player holds after each step. Whole, non-negative parts make it so for every x."""
    bags, coins, held = 1, 0, []
    for step in trick:
        match step.operation:
            case Operation.MULTIPLY:
                bags, coins = bags * step.operand, coins * step.operand
            case Operation.DIVIDE:
                require(bags % step.operand == coins % step.operand == 0, "no remainder")
                bags, coins = bags // step.operand, coins // step.operand
            case Operation.ADD | Operation.SUBTRACT:
                coins += step.operand if step.operation is Operation.ADD else -step.operand
            case Operation.ADD_SECRET | Operation.SUBTRACT_SECRET:
                bags += 1 if step.operation is Operation.ADD_SECRET else -1
        require(min(bags, coins) >= 0, "nothing negative")
        held.append(Amount(bags, coins))
    return held


def answer(trick: Trick) -> int:
    bags, coins = amounts(trick)[-1]
    require(bags == 0, "one answer for every secret number")
    return coins


def _version_1(puzzle: Puzzle) -> Trick:
    rng = SeededRandom(puzzle.seed)
    by, first, second = 2 + rng.below(3), 2 + rng.below(6), 1 + rng.below(4)
    times, share = Step(Operation.MULTIPLY, by), Step(Operation.DIVIDE, by)
    less = Step(Operation.SUBTRACT, by * min(second, first - 1))
    chains = (
        (times, Step(Operation.ADD, by * first), share),
        (times, Step(Operation.ADD, by * first), share, Step(Operation.ADD, second)),
        (Step(Operation.ADD, first), times, less, share),
        (Step(Operation.ADD, second), times, Step(Operation.ADD, by * min(first, 4)), share),
        (
            Step(Operation.ADD, 2 * (first + second)),
            Step(Operation.ADD_SECRET),
            Step(Operation.DIVIDE, 2),
        ),
    )
    return chain(*rng.choice(chains))


TRICK = PuzzleKind("N", 1, (_version_1,))
