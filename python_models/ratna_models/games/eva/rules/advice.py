"""Swaps to show a player, and for the search for an expedition."""

from collections.abc import Callable
from functools import partial

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.board import CRYSTALS, Board, Kind
from ratna_models.games.eva.rules.objective import Objective
from ratna_models.games.eva.rules.rule_sets import first_clear, legal_swaps
from ratna_models.games.eva.rules.steps import Clear
from ratna_models.games.eva.state import Attempt

# As shares of the whole objective: a heart shard one cell nearer home, and any obstacle broken.
_DESCENT_WORTH = 0.04
_OPENING_WORTH = 0.01


def greedy_swap(objective: Objective, attempt: Attempt, ties: SeededRandom) -> tuple[int, int]:
    """Each day's expedition is the one that this wins, so its choices must never change."""
    return ranked_swaps(objective, attempt, ties)[0]


def ranked_swaps(
    objective: Objective, attempt: Attempt, ties: SeededRandom
) -> list[tuple[int, int]]:
    swaps = ties.shuffled(legal_swaps(attempt.board))
    return sorted(swaps, key=partial(headway, objective, attempt), reverse=True)


def headway(
    objective: Objective, attempt: Attempt, swap: tuple[int, int]
) -> tuple[float, int, int]:
    """How far a legal swap's first clear leaves the objective, and then how big a match it is."""
    clear = first_clear(attempt.board, attempt.tally, *swap)
    assert clear
    progress = objective.progress(clear.tally) + _groundwork(attempt.board, swap, clear)
    return progress, len(clear.cells) + len(clear.made), len(clear.made)


def any_swap(attempt: Attempt) -> tuple[int, int]:
    """By a generator of its own, so that asking never changes the refills."""
    return SeededRandom(attempt.random_state).choice(legal_swaps(attempt.board))


def first_swap(attempt: Attempt, wanted: Callable[[Board, Clear], object]) -> tuple[int, ...]:
    """The first whose first clear is wanted, or nothing. `wanted` gets the swapped board too."""
    for swap in legal_swaps(attempt.board):
        clear = first_clear(attempt.board, attempt.tally, *swap)
        if clear and wanted(attempt.board.swapped(*swap), clear):
            return swap
    return ()


def _groundwork(board: Board, swap: tuple[int, int], clear: Clear) -> float:
    """What a clear does that no goal counts yet. It is 0 on a board with no obstacles."""
    across = {swap[0]: swap[1], swap[1]: swap[0]}
    taken = (board.kinds[across.get(cell, cell)] for cell in clear.cells)
    broken = len(clear.freed) + sum(kind not in CRYSTALS for kind in taken)
    shards = (across.get(cell, cell) for cell in board.cells_of(Kind.SHARD))
    in_the_way = sum(cell not in clear.cells for shard in shards for cell in board.beneath(shard))
    return _OPENING_WORTH * broken - _DESCENT_WORTH * in_the_way
