"""Swaps to show a player, and for the search for an expedition."""

from collections.abc import Callable

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.objective import Objective
from ratna_models.games.eva.rules.rule_sets import RULE_SETS
from ratna_models.games.eva.rules.steps import Clear
from ratna_models.games.eva.state import Attempt


def greedy_swap(objective: Objective, attempt: Attempt, ties: SeededRandom) -> tuple[int, int]:
    """The swap whose first clear does most for the objective, and of those the biggest match.

    Each day's expedition is the one that this wins, so its choices must never change.
    """
    rules = RULE_SETS[attempt.board.rules]

    def worth(swap: tuple[int, int]) -> tuple[float, int, int]:
        clear = rules.match_clear(attempt.board.swapped(*swap), attempt.tally)
        if clear is None:
            return 0, 0, 0
        return objective.progress(clear.tally), len(clear.cells) + len(clear.made), len(clear.made)

    return max(ties.shuffled(rules.legal_swaps(attempt.board)), key=worth)


def any_swap(attempt: Attempt) -> tuple[int, int]:
    """By a generator of its own, so that asking never changes the refills."""
    swaps = RULE_SETS[attempt.board.rules].legal_swaps(attempt.board)
    return SeededRandom(attempt.random_state).choice(swaps)


def first_swap(attempt: Attempt, wanted: Callable[[Clear], bool]) -> tuple[int, ...]:
    """The first whose first clear is wanted, or nothing."""
    rules = RULE_SETS[attempt.board.rules]
    for swap in rules.legal_swaps(attempt.board):
        clear = rules.match_clear(attempt.board.swapped(*swap), attempt.tally)
        if clear and wanted(clear):
            return swap
    return ()
