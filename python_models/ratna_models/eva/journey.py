"""The journey round the attempts: locks, stars, the stock of boosters, and results."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ratna_models.core.results import Ending, Outcome
from ratna_models.core.stars import best, with_best
from ratna_models.eva import attempt as rules
from ratna_models.eva import boosters
from ratna_models.eva.board import CELLS
from ratna_models.eva.boosters import Booster
from ratna_models.eva.levels import LEVELS
from ratna_models.eva.state import State
from ratna_models.eva.steps import Step


class Turn(NamedTuple):
    state: State
    steps: Sequence[Step] = ()
    ending: Ending | None = None


def start(state: State, level: int, seed: int) -> Turn:
    """A loss is recorded only now, since until now a Time Flower could undo it."""
    if not 1 <= level <= state.unlocked:
        return Turn(state)
    ending = None
    if state.attempt and state.begun and not rules.won(LEVELS[state.level - 1], state.attempt):
        outcome = Outcome.ABANDONED if state.attempt.moves_left else Outcome.LOST
        ending = Ending(state.level, outcome, state.boosters_used)
    heard = state.dialogue_dismissed and level == state.level
    attempt = rules.begin(LEVELS[level - 1], seed)
    return Turn(
        State(level, attempt, state.stars, state.stock, dialogue_dismissed=heard), (), ending
    )


def swap(state: State, first: int, second: int) -> Turn:
    if state.attempt is None:
        return Turn(state)
    return _judge(state, rules.swap(LEVELS[state.level - 1], state.attempt, first, second))


def boost(state: State, booster: Booster, cell: int) -> Turn:
    if state.attempt is None or not state.stock[booster] or cell not in CELLS:
        return Turn(state)
    move = rules.boost(LEVELS[state.level - 1], state.attempt, booster, cell)
    if move.attempt == state.attempt:
        return Turn(state)
    stock = boosters.changed(state.stock, booster, -1)
    return _judge(replace(state, stock=stock, boosters_used=state.boosters_used + 1), move)


def _judge(state: State, move: rules.Move) -> Turn:
    level = LEVELS[state.level - 1]
    if move.attempt == state.attempt or not rules.won(level, move.attempt):
        return Turn(replace(state, attempt=move.attempt), move.steps)

    stars = level.stars(move.attempt.moves_used)
    before = best(state.stars, state.level)
    stock, returned = state.stock, []
    for first_time in (before == 0, before < 3 == stars):
        if first_time and (booster := boosters.most_spent(stock)) is not None:
            stock = boosters.changed(stock, booster, +1)
            returned.append(booster)
    won = replace(
        state,
        attempt=move.attempt,
        stars=with_best(state.stars, state.level, stars),
        stock=stock,
        returned=tuple(returned),
    )
    return Turn(won, move.steps, Ending(state.level, Outcome.WON, state.boosters_used))
