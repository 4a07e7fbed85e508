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


def shares_evenly(held: Amount, step: Step) -> bool:
    return step.operation is not Operation.DIVIDE or not any(part % step.operand for part in held)


def after(held: Amount, step: Step) -> Amount:
    (bags, coins), by = held, step.operand
    match step.operation:
        case Operation.MULTIPLY:
            return Amount(bags * by, coins * by)
        case Operation.DIVIDE:
            return Amount(bags // by, coins // by)
        case Operation.ADD:
            return Amount(bags, coins + by)
        case Operation.SUBTRACT:
            return Amount(bags, coins - by)
        case Operation.ADD_SECRET:
            return Amount(bags + 1, coins)
        case Operation.SUBTRACT_SECRET:
            return Amount(bags - 1, coins)
    return held


def amounts(trick: Trick) -> list[Amount]:
    """What the player holds after each step. Whole, non-negative parts make it so for every x."""
    held, each = Amount(1, 0), []
    for step in trick:
        require(shares_evenly(held, step), "no remainder")
        held = after(held, step)
        require(min(held) >= 0, "nothing negative")
        each.append(held)
    return each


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
