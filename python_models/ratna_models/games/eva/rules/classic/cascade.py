"""Clearing and refilling, until the board is still."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import clearing, matches
from ratna_models.games.eva.rules.board import Board
from ratna_models.games.eva.rules.classic import dealing
from ratna_models.games.eva.rules.steps import Clear, Settled, Step, Tally

# In a surge, the refills after this many clears are lucky.
LUCKY_CLEARS = 7


def match_clear(board: Board, tally: Tally, number: int = 1) -> Clear | None:
    found = matches.groups(board.kinds)
    if not found:
        return None
    made = {group.centre: group.special for group in found if group.special}
    matched = (cell for group in found for cell in group.cells)
    return clearing.strike(board, matched, tally, number, made)


def settle(board: Board, first: Clear, surge_luck: int, generator: SeededRandom) -> Settled:
    steps: list[Step] = []
    clear: Clear | None = first
    while clear:
        lucky = first.starts_surge and clear.number <= LUCKY_CLEARS
        fall = dealing.refill(board, clear, surge_luck if lucky else 0, generator)
        steps += (clear, fall)
        board, tally = fall.board, clear.tally
        clear = match_clear(board, tally, clear.number + 1)
    if not matches.legal_swaps(board.kinds):
        steps.append(shuffle := dealing.reshuffle(board, generator))
        board = shuffle.board
    return Settled(board, tally, steps)
