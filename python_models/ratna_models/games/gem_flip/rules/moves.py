"""What a player can do."""

from dataclasses import replace

from ratna_models.games.gem_flip.rules import solver
from ratna_models.games.gem_flip.rules.game import board_of, opening_of
from ratna_models.games.gem_flip.rules.warm_up import WARM_UP
from ratna_models.games.gem_flip.state import State
from ratna_models.play.rules import Turn

HINT_COST = 5
WIN_REWARD = 10
SHOP_PACKS = (25, 100)
# Four digits are all that the header has room for.
DIAMOND_LIMIT = 9999


def press(state: State, cell: int) -> Turn[State]:
    attempt = state.attempt
    if attempt.won_in or not 0 <= cell < opening_of(state.current.puzzle).size ** 2:
        return Turn(state)
    state = state.with_attempt(replace(attempt, presses=(*attempt.presses, cell), ring_shown=False))
    return Turn(state if board_of(state.current) else _won(state))


def undo(state: State) -> Turn[State]:
    return Turn(state.with_attempt(replace(state.attempt, presses=state.attempt.presses[:-1])))


def hint(state: State) -> solver.Hint:
    return solver.hint(board_of(state.current), opening_of(state.current.puzzle).size)


def hint_cost(state: State, shop: bool) -> int:
    """It is free in a warm-up, and for a player who can't pay where there is no shop."""
    if WARM_UP.makes(state.current.puzzle):
        return 0
    return HINT_COST if shop or state.diamonds >= HINT_COST else 0


def ask_hint(state: State, shop: bool = True) -> Turn[State]:
    """Shows the ring, if the player can pay. While it shows, asking again is free."""
    attempt, cost = state.attempt, hint_cost(state, shop)
    if attempt.won_in or attempt.ring_shown or state.diamonds < cost:
        return Turn(state)
    paid = replace(state, diamonds=state.diamonds - cost, spent=state.spent + cost)
    return Turn(paid.with_attempt(replace(attempt, hints=attempt.hints + 1, ring_shown=True)))


def note_help(state: State) -> Turn[State]:
    """The hand has pointed at a good press. That is free, but the result must tell of it."""
    return Turn(state.with_attempt(replace(state.attempt, hints=state.attempt.hints + 1)))


def show_step(state: State) -> Turn[State]:
    """Rings the next press of a shortest solution, or if it is ringed makes it."""
    attempt = state.attempt
    if attempt.won_in or state.current.in_campaign:
        return Turn(state)
    state = state.with_attempt(replace(attempt, shown=True, ring_shown=True))
    return press(state, hint(state).press) if attempt.ring_shown else Turn(state)


def buy(state: State, pack: int) -> Turn[State]:
    if pack not in SHOP_PACKS or state.diamonds + pack > DIAMOND_LIMIT:
        return Turn(state)
    return Turn(replace(state, diamonds=state.diamonds + pack))


def seed_run(state: State, seed: int) -> Turn[State]:
    """Endless gets its seed when it is first opened."""
    run = state.run if state.run.seed is not None else replace(state.run, seed=seed)
    return Turn(replace(state, run=run))


def _won(state: State) -> State:
    puzzle, attempt = state.current.puzzle, state.attempt
    moves, earned = len(attempt.presses), not (attempt.shown or WARM_UP.makes(puzzle))
    if puzzle == state.run.puzzle:
        good = earned and not attempt.hints and opening_of(puzzle).stars_for(moves) >= 2
        state = replace(state, run=state.run.after(solved=earned, good=good))
    # A save that is already over the limit keeps what it has.
    diamonds = max(state.diamonds, min(state.diamonds + WIN_REWARD * earned, DIAMOND_LIMIT))
    return replace(state, diamonds=diamonds).with_attempt(
        replace(attempt, presses=(), won_in=moves)
    )
