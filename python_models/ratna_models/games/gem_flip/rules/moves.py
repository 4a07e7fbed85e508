"""What a player can do. Each move gives the new state, and an ending if it closed an attempt."""

from dataclasses import replace

from ratna_models.games.gem_flip.rules import solver
from ratna_models.games.gem_flip.rules.levels import LEVEL_COUNT, stars_for
from ratna_models.games.gem_flip.state import Attempt, State, Victory
from ratna_models.play import shelf
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.shelf import Shelved
from ratna_models.play.stars import next_level, open_levels, with_best
from ratna_models.play.turn import Turn

HINT_COST = 5
WIN_REWARD = 10
SHOP_PACKS = (25, 100)
# Four digits are all that the header has room for.
DIAMOND_LIMIT = 9999


def press(state: State, cell: int) -> Turn[State]:
    if state.victory or not 0 <= cell < state.attempt.size**2:
        return Turn(state)
    attempt = replace(state.attempt, presses=(*state.attempt.presses, cell), ring_shown=False)
    if attempt.board:
        return Turn(replace(state, attempt=attempt))
    return _solve(state, attempt, attempt.puzzle) if attempt.puzzle else _win(state, attempt)


def undo(state: State) -> Turn[State]:
    return Turn(replace(state, attempt=replace(state.attempt, presses=state.attempt.presses[:-1])))


def restart(state: State) -> Turn[State]:
    old = state.attempt
    fresh = Attempt(old.level, puzzle=old.puzzle, shown=old.shown)
    return _begin(state, fresh) if old.presses else Turn(state)


def choose_level(state: State, level: int, all_open: bool = False) -> Turn[State]:
    if level == state.attempt.level or level not in open_levels(state.stars, LEVEL_COUNT, all_open):
        return Turn(state)
    return _begin(state, Attempt(level))


def open_puzzle(state: State, puzzle: Puzzle | None) -> State:
    old = state.attempt
    if puzzle == old.puzzle:
        return replace(state, victory=None) if puzzle else state
    kept = Shelved(old.puzzle, old) if old.begun or not old.puzzle else None
    rest, found = shelf.exchange(state.shelf, kept, puzzle)
    fresh = Attempt(0, puzzle=puzzle) if puzzle else Attempt(next_level(state.stars, LEVEL_COUNT))
    return replace(state, attempt=found or fresh, victory=None, shelf=rest)


def open_endless(state: State, seed: int) -> State:
    run = state.run if state.run.seed is not None else replace(state.run, seed=seed)
    return open_puzzle(replace(state, run=run), run.puzzle)


def hint_cost(state: State, shop: bool) -> int:
    """With no shop, a player who can't pay gets it free."""
    return HINT_COST if shop or state.diamonds >= HINT_COST else 0


def ask_hint(state: State, shop: bool = True) -> Turn[State]:
    """Shows the ring, if the player can pay. While it shows, asking again is free."""
    cost = hint_cost(state, shop)
    if state.victory or state.attempt.ring_shown or state.diamonds < cost:
        return Turn(state)
    attempt = replace(state.attempt, hints=state.attempt.hints + 1, ring_shown=True)
    return Turn(
        replace(state, attempt=attempt, diamonds=state.diamonds - cost, spent=state.spent + cost)
    )


def show_step(state: State) -> Turn[State]:
    """Rings the next press of a shortest solution, or if it is ringed makes it."""
    attempt = state.attempt
    if state.victory or not attempt.puzzle:
        return Turn(state)
    state = replace(state, attempt=replace(attempt, shown=True, ring_shown=True))
    if attempt.ring_shown:
        return press(state, solver.hint(attempt.board, attempt.size).press)
    return Turn(state)


def buy(state: State, pack: int) -> Turn[State]:
    if pack not in SHOP_PACKS or state.diamonds + pack > DIAMOND_LIMIT:
        return Turn(state)
    return Turn(replace(state, diamonds=state.diamonds + pack))


def dismiss_victory(state: State) -> Turn[State]:
    return Turn(replace(state, victory=None))


def _begin(state: State, attempt: Attempt) -> Turn[State]:
    old = state.attempt
    ending = AttemptResult(old.code, old.level, Outcome.ABANDONED, old.hints) if old.begun else None
    return Turn(replace(state, attempt=attempt, victory=None), ending)


def _win(state: State, attempt: Attempt) -> Turn[State]:
    level, moves = attempt.level, len(attempt.presses)
    stars = stars_for(moves, attempt.par)
    won = replace(
        state,
        diamonds=_rewarded(state.diamonds),
        stars=with_best(state.stars, level, stars),
        attempt=Attempt(min(level + 1, LEVEL_COUNT)),
        victory=Victory(level, moves),
    )
    return Turn(won, AttemptResult(attempt.code, level, Outcome.WON, attempt.hints, stars=stars))


def _solve(state: State, attempt: Attempt, puzzle: Puzzle) -> Turn[State]:
    moves, earned, run, following = len(attempt.presses), not attempt.shown, state.run, puzzle
    if puzzle == run.puzzle:
        good = earned and not attempt.hints and stars_for(moves, attempt.par) >= 2
        run = run.after(solved=earned, good=good)
        following = run.puzzle
    solved = replace(
        state,
        diamonds=_rewarded(state.diamonds) if earned else state.diamonds,
        attempt=Attempt(0, puzzle=following),
        victory=Victory(0, moves, puzzle, attempt.shown),
        run=run,
    )
    if not earned:
        return Turn(solved, AttemptResult(puzzle.code, 0, Outcome.ABANDONED, attempt.hints))
    stars = stars_for(moves, attempt.par)
    return Turn(
        solved,
        AttemptResult(puzzle.code, 0, Outcome.WON, attempt.hints, stars=stars, stamp=puzzle.day),
    )


def _rewarded(diamonds: int) -> int:
    """A save that is already over the limit keeps what it has."""
    return max(diamonds, min(diamonds + WIN_REWARD, DIAMOND_LIMIT))
