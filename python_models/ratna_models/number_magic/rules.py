"""The trick, and where the player is in it."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from ratna_models.core.checks import require
from ratna_models.core.section import Section
from ratna_models.core.summary import Summary


class Action(StrEnum):
    THINK = "think"
    MULTIPLY = "multiply"
    ADD = "add"
    DIVIDE = "divide"
    SUBTRACT_SECRET = "subtract-secret"
    REVEAL = "reveal"


@dataclass(frozen=True)
class Step:
    action: Action
    operand: int = 0


TRICK = (
    Step(Action.THINK),
    Step(Action.MULTIPLY, 2),
    Step(Action.ADD, 16),
    Step(Action.DIVIDE, 2),
    Step(Action.SUBTRACT_SECRET),
    Step(Action.REVEAL),
)


def answer(trick: tuple[Step, ...]) -> int:
    """Follows `secrets * x + rest` through the steps. In a true trick, x drops out."""
    secrets, rest = Fraction(1), Fraction(0)
    for step in trick:
        match step.action:
            case Action.MULTIPLY:
                secrets, rest = secrets * step.operand, rest * step.operand
            case Action.DIVIDE:
                secrets, rest = secrets / step.operand, rest / step.operand
            case Action.ADD:
                rest += step.operand
            case Action.SUBTRACT_SECRET:
                secrets -= 1
    require(secrets == 0 and rest.denominator == 1, "one whole answer for every secret number")
    return int(rest)


@dataclass(frozen=True)
class State:
    stage: int = 1
    performances: int = 0
    active_ms: int = 0

    def __post_init__(self) -> None:
        require(1 <= self.stage <= len(TRICK), "a stage of the trick")
        require(min(self.performances, self.active_ms) >= 0, "no negative count")

    @property
    def revealed(self) -> bool:
        return self.stage == len(TRICK)


SECTION = Section("number-magic", State)


def advance(state: State) -> State:
    if state.revealed:
        return state
    stage = state.stage + 1
    return State(stage, state.performances + (stage == len(TRICK)))


def restart(state: State) -> State:
    return State(performances=state.performances) if state.revealed else state


def summarize(state: State) -> Summary:
    return Summary(started=state.stage > 1, done=state.performances)
