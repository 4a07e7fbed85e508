"""The journey round the attempts: locks, stars, the stock of boosters, and results."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ratna_models.games.eva.rules import attempt as rules
from ratna_models.games.eva.rules import boosters
from ratna_models.games.eva.rules.board import CELLS
from ratna_models.games.eva.rules.boosters import Booster
from ratna_models.games.eva.rules.expeditions import ZEN
from ratna_models.games.eva.rules.levels import LEVEL, LEVELS
from ratna_models.games.eva.rules.steps import Step
from ratna_models.games.eva.state import Sitting, State
from ratna_models.play import shelf
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.shelf import Shelved
from ratna_models.play.stars import best, open_levels, with_best


class Turn(NamedTuple):
    state: State
    steps: Sequence[Step] = ()
    ending: AttemptResult | None = None


def start(state: State, level: int, seed: int, all_open: bool = False) -> Turn:
    """A level of the campaign."""
    state = open_puzzle(state, None, seed) if state.puzzle else state
    if level != state.level and level not in open_levels(state.stars, len(LEVELS), all_open):
        return Turn(state)
    heard = state.dialogue_dismissed and level == state.level
    fresh = _seated(state, Sitting(rules.begin(LEVELS[level - 1], seed)))
    return Turn(replace(fresh, level=level, dialogue_dismissed=heard), (), _giving_up(state))


def restart(state: State, seed: int) -> Turn:
    """A puzzle begins on the board that the bot won."""
    if state.puzzle is None:
        return start(state, state.level, seed)
    puzzle = ZEN.puzzle(0, seed) if state.puzzle.kind == ZEN.kind else state.puzzle
    fresh = _seated(state, Sitting(rules.begin(state.rules, puzzle.seed)))
    return Turn(replace(fresh, puzzle=puzzle), (), _giving_up(state))


def open_puzzle(state: State, puzzle: Puzzle | None, seed: int) -> State:
    unfinished = state.begun and state.attempt and not rules.won(state.rules, state.attempt)
    kept = Shelved(state.puzzle, state.sitting) if unfinished or not state.puzzle else None
    rest, found = shelf.exchange(state.shelf, kept, puzzle)
    state = replace(state, puzzle=puzzle, shelf=rest)
    if not (found and found.attempt):
        found = Sitting(rules.begin(state.rules, puzzle.seed if puzzle else seed))
    return _seated(state, found)


def swap(state: State, first: int, second: int) -> Turn:
    if state.attempt is None:
        return Turn(state)
    return _judge(state, rules.swap(state.rules, state.attempt, first, second))


def boost(state: State, booster: Booster, cell: int) -> Turn:
    """Only in the campaign: a puzzle is the same for everyone, and gives no booster back."""
    if state.attempt is None or state.puzzle or not state.stock[booster] or cell not in CELLS:
        return Turn(state)
    move = rules.boost(state.rules, state.attempt, booster, cell)
    if move.attempt == state.attempt:
        return Turn(state)
    stock = boosters.changed(state.stock, booster, -1)
    return _judge(replace(state, stock=stock, boosters_used=state.boosters_used + 1), move)


def _seated(state: State, sitting: Sitting) -> State:
    return replace(state, **vars(sitting))


def _giving_up(state: State) -> AttemptResult | None:
    """A loss is recorded only on moving on, since until then a Time Flower could undo it."""
    if not state.attempt or not state.begun or rules.won(state.rules, state.attempt):
        return None
    outcome = Outcome.ABANDONED if state.attempt.moves_left else Outcome.LOST
    return _ending(state, state.attempt, outcome)


def _ending(state: State, attempt: rules.Attempt, outcome: Outcome) -> AttemptResult:
    puzzle, won = state.puzzle, outcome is Outcome.WON
    return AttemptResult(
        (puzzle or LEVEL.puzzle(state.level - 1, 0)).code,
        0 if puzzle else state.level,
        outcome,
        hints=state.boosters_used,
        stars=state.rules.stars(attempt.moves_used) if won else 0,
        score=attempt.tally.score,
        stamp=puzzle.day if puzzle and won else None,
    )


def _judge(state: State, move: rules.Move) -> Turn:
    level = state.rules
    if move.attempt == state.attempt or not rules.won(level, move.attempt):
        return Turn(replace(state, attempt=move.attempt), move.steps)

    if state.puzzle:
        done = replace(state, attempt=move.attempt, expeditions_won=state.expeditions_won + 1)
        return Turn(done, move.steps, _ending(state, move.attempt, Outcome.WON))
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
    return Turn(won, move.steps, _ending(state, move.attempt, Outcome.WON))
