"""Dropping jewels, and what that scores."""

from dataclasses import replace

from ratna_models.games.jewel_sorter.rules.attempt import Attempt, Drop, standing
from ratna_models.games.jewel_sorter.rules.layout import BOXES
from ratna_models.games.jewel_sorter.rules.levels import LEVELS
from ratna_models.games.jewel_sorter.state import Sitting, State
from ratna_models.play import shelf
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import Outcome
from ratna_models.play.shelf import Shelved
from ratna_models.play.stars import open_levels, with_best
from ratna_models.play.turn import Turn


def glows(attempt: Attempt, jewel: int, setting: str) -> bool:
    """A secret rule would be no secret if its box glowed at once."""
    if setting == "always" and attempt.lesson.level.rule != "secret":
        return True
    return setting != "never" and jewel in standing(attempt).missed


def start(state: State, level: int, all_open: bool = False) -> Turn[State]:
    """Goes back to the campaign's attempt if it is under way at that level."""
    state = open_puzzle(state, None)
    old = _under_way(state)
    if (old and old.level == level) or level not in open_levels(state.stars, len(LEVELS), all_open):
        return Turn(state)
    ending = old.ending(Outcome.ABANDONED) if old and old.drops else None
    if ending:
        ending = replace(ending, active_ms=state.active_ms)
    return Turn(replace(state, attempt=Attempt(level), active_ms=0), ending)


def open_puzzle(state: State, puzzle: Puzzle | None) -> State:
    if not puzzle and not state.puzzle and state.attempt:
        return state
    old = _under_way(state)
    worth_keeping = old if old and (old.drops or not old.puzzle) else None
    kept = Shelved(state.puzzle, Sitting(worth_keeping, state.active_ms)) if worth_keeping else None
    rest, found = shelf.exchange(state.shelf, kept, puzzle)
    if found:
        return replace(state, attempt=found.attempt, active_ms=found.active_ms, shelf=rest)
    fresh = Attempt(0, puzzle=puzzle) if puzzle else None
    return replace(state, attempt=fresh, active_ms=0, shelf=rest)


def put_away(state: State) -> Turn[State]:
    """Closes a finished attempt's result card."""
    if state.attempt is None or _under_way(state):
        return Turn(state)
    return Turn(open_puzzle(replace(state, attempt=None), None))


def drop(state: State, made: Drop) -> Turn[State]:
    if state.attempt is None or not 0 <= made.box < BOXES:
        return Turn(state)
    before = standing(state.attempt)
    if made.jewel in before.placed or not 0 <= made.jewel < before.total:
        return Turn(state)
    attempt = replace(state.attempt, drops=(*state.attempt.drops, made))
    after = standing(attempt)
    if not after.finished:
        return Turn(replace(state, attempt=attempt))
    if attempt.puzzle:
        state = replace(state, explored=state.explored + 1)
    else:
        state = replace(state, stars=with_best(state.stars, attempt.level, after.stars))
    return Turn(replace(state, attempt=attempt), attempt.ending(Outcome.WON))


def _under_way(state: State) -> Attempt | None:
    return state.attempt if state.attempt and not standing(state.attempt).finished else None
