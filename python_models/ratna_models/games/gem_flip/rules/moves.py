"""What a player can do."""

from dataclasses import replace

from ratna_models.games.gem_flip.rules import crowns, ladder, solver
from ratna_models.games.gem_flip.rules.game import RULES, board_of, opening_of
from ratna_models.games.gem_flip.rules.maker import MADE, Draft
from ratna_models.games.gem_flip.rules.warm_up import WARM_UP
from ratna_models.games.gem_flip.state import State
from ratna_models.play.rules import Turn

HINT_COST = 5
WIN_REWARD = 10
SHOP_PACKS = (25, 100)
# Four digits are all that the header has room for.
DIAMOND_LIMIT = 9999


def press(state: State, cell: int, stamped: bool = False) -> Turn[State]:
    """`stamped` is for a daily board whose day has its stamp, and so has been paid for."""
    attempt = state.attempt
    # A second win in one press would leave the play as it is, so the session would let it pay.
    if attempt.won_in or cell not in opening_of(state.current.puzzle).layout.patches:
        return Turn(state)
    state = state.with_attempt(replace(attempt, presses=(*attempt.presses, cell), ring_shown=False))
    return Turn(state if board_of(state.current) else _won(state, stamped))


def undo(state: State) -> Turn[State]:
    return Turn(state.with_attempt(replace(state.attempt, presses=state.attempt.presses[:-1])))


def hint(state: State) -> solver.Hint:
    return solver.hint(board_of(state.current), opening_of(state.current.puzzle).layout)


def hint_cost(state: State, shop: bool) -> int:
    """It is free in a warm-up, for a guest, and for one who can't pay where there is no shop."""
    if WARM_UP.makes(state.current.puzzle) or state.attempt.guest:
        return 0
    return HINT_COST if shop or state.diamonds >= HINT_COST else 0


def ask_hint(state: State, shop: bool = True) -> Turn[State]:
    """Shows the ring, if the player can pay. While it shows, asking again is free."""
    attempt, cost = state.attempt, hint_cost(state, shop)
    if attempt.ring_shown or state.diamonds < cost:
        return Turn(state)
    paid = replace(state, diamonds=state.diamonds - cost, spent=state.spent + cost)
    return Turn(paid.with_attempt(replace(attempt, hints=attempt.hints + 1, ring_shown=True)))


def note_help(state: State) -> Turn[State]:
    """The hand has pointed at a good press. That is free, but the result must tell of it."""
    return Turn(state.with_attempt(replace(state.attempt, hints=state.attempt.hints + 1)))


def show_step(state: State) -> Turn[State]:
    """Rings the next press of a shortest solution, or if it is ringed makes it."""
    attempt = state.attempt
    if RULES.track_of(state.current.puzzle):
        return Turn(state)
    state = state.with_attempt(replace(attempt, shown=True, ring_shown=True))
    return press(state, hint(state).press) if attempt.ring_shown else Turn(state)


def buy(state: State, pack: int) -> Turn[State]:
    if pack not in SHOP_PACKS or state.diamonds + pack > DIAMOND_LIMIT:
        return Turn(state)
    return Turn(replace(state, diamonds=state.diamonds + pack))


def keep_draft(state: State, draft: Draft) -> Turn[State]:
    return Turn(replace(state, draft=draft))


def seat_guest(state: State) -> Turn[State]:
    return Turn(state.with_attempt(replace(state.attempt, guest=True)))


def _won(state: State, stamped: bool) -> State:
    puzzle, attempt = state.current.puzzle, state.attempt
    moves = len(attempt.presses)
    stars = opening_of(puzzle).stars_for(moves)
    # A made board can be a single press.
    unpaid = attempt.shown or stamped or WARM_UP.makes(puzzle) or MADE.makes(puzzle)
    if not attempt.helped and (crown := crowns.at_stake(state.current)):
        state = state.with_crowns([crown])
    if puzzle == state.run.puzzle:
        good = not attempt.helped and stars >= 2
        state = replace(state, run=state.run.after(solved=not unpaid, good=good))
    elif puzzle == state.replay:
        state = ladder.after_replay(state)
    # A save that is already over the limit keeps what it has.
    paid = min(state.diamonds + (0 if unpaid else WIN_REWARD), DIAMOND_LIMIT)
    return replace(state, diamonds=max(state.diamonds, paid)).with_attempt(
        replace(attempt, presses=(), won_in=moves, unpaid=unpaid)
    )
