"""A good swap: for the shimmer that helps a player, and for the search for an expedition."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.objective import Objective
from ratna_models.games.eva.rules.rule_sets import RULE_SETS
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
