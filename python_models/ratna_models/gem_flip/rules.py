"""What a player can do. Each move gives the new state, and an ending if it closed an attempt."""

from dataclasses import replace

from ratna_models.core.results import Ending, Outcome
from ratna_models.core.stars import with_best
from ratna_models.core.turn import Turn
from ratna_models.gem_flip.board import SIZE
from ratna_models.gem_flip.levels import LEVEL_COUNT, par, stars_for
from ratna_models.gem_flip.state import Attempt, State, Victory

HINT_COST = 5
WIN_REWARD = 10
SHOP_PACKS = (25, 100)
# Four digits are all that the header has room for.
DIAMOND_LIMIT = 9999


def press(state: State, cell: int) -> Turn[State]:
    if state.victory or not 0 <= cell < SIZE * SIZE:
        return Turn(state)
    attempt = replace(state.attempt, presses=(*state.attempt.presses, cell), ring_shown=False)
    return Turn(replace(state, attempt=attempt)) if attempt.board else _win(state, attempt)


def undo(state: State) -> Turn[State]:
    return Turn(replace(state, attempt=replace(state.attempt, presses=state.attempt.presses[:-1])))


def restart(state: State) -> Turn[State]:
    return _begin(state, state.attempt.level) if state.attempt.presses else Turn(state)


def choose_level(state: State, level: int) -> Turn[State]:
    if level == state.attempt.level or not 1 <= level <= state.unlocked:
        return Turn(state)
    return _begin(state, level)


def ask_hint(state: State) -> Turn[State]:
    """Shows the ring, if the player can pay. While it shows, asking again is free."""
    if state.victory or state.attempt.ring_shown or state.diamonds < HINT_COST:
        return Turn(state)
    attempt = replace(state.attempt, hints=state.attempt.hints + 1, ring_shown=True)
    return Turn(replace(state, attempt=attempt, diamonds=state.diamonds - HINT_COST))


def buy(state: State, pack: int) -> Turn[State]:
    if pack not in SHOP_PACKS or state.diamonds + pack > DIAMOND_LIMIT:
        return Turn(state)
    return Turn(replace(state, diamonds=state.diamonds + pack))


def dismiss_victory(state: State) -> Turn[State]:
    return Turn(replace(state, victory=None))


def _begin(state: State, level: int) -> Turn[State]:
    old = state.attempt
    ending = Ending(old.level, Outcome.ABANDONED, old.hints) if old.begun else None
    return Turn(replace(state, attempt=Attempt(level), victory=None), ending)


def _win(state: State, attempt: Attempt) -> Turn[State]:
    level, moves = attempt.level, len(attempt.presses)
    won = State(
        diamonds=state.diamonds + WIN_REWARD,
        stars=with_best(state.stars, level, stars_for(moves, par(level))),
        attempt=Attempt(min(level + 1, LEVEL_COUNT)),
        victory=Victory(level, moves),
    )
    return Turn(won, Ending(level, Outcome.WON, attempt.hints))
