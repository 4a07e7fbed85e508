"""How a board is dealt and how it moves. A released rule set never changes: add another."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.board import Board, RuleSetName
from ratna_models.games.eva.rules.classic import cascade, dealing, matches
from ratna_models.games.eva.rules.steps import Clear, Settled, Tally


class RuleSet(NamedTuple):
    deal: Callable[[SeededRandom], Board]
    # Whether a board at rest is one that these rules could have left.
    allows: Callable[[Board], bool]
    legal_swaps: Callable[[Board], list[tuple[int, int]]]
    # What the board's matches clear, if it has any; and what hitting these cells clears.
    match_clear: Callable[[Board, Tally], Clear | None]
    strike: Callable[[Board, Iterable[int], Tally], Clear]
    # Follows a first clear until the board is still, with this much luck in a surge.
    settle: Callable[[Board, Clear, int, SeededRandom], Settled]


RULE_SETS: dict[RuleSetName, RuleSet] = {
    "classic": RuleSet(
        deal=dealing.deal,
        allows=lambda board: board.shape == matches.SHAPE and matches.playable(board.kinds),
        legal_swaps=lambda board: matches.legal_swaps(board.kinds),
        match_clear=cascade.match_clear,
        strike=cascade.strike,
        settle=cascade.settle,
    ),
}


def legal_swaps(board: Board) -> list[tuple[int, int]]:
    return RULE_SETS[board.rules].legal_swaps(board)
