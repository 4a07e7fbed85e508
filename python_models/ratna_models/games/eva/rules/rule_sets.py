"""How a board is dealt and how it moves. A released rule set never changes: add another."""

from collections.abc import Callable
from typing import NamedTuple

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import matches
from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE, Board, RuleSetName
from ratna_models.games.eva.rules.book_two import cascade, dealing, swaps
from ratna_models.games.eva.rules.classic import cascade as classic_cascade
from ratna_models.games.eva.rules.classic import dealing as classic_dealing
from ratna_models.games.eva.rules.layout import Layout
from ratna_models.games.eva.rules.steps import Clear, Settled, Tally


class RuleSet(NamedTuple):
    deal: Callable[[Layout, SeededRandom], Board]
    # Whether a board at rest is one that these rules could have left.
    allows: Callable[[Layout, Board], bool]
    legal_swaps: Callable[[Board], list[tuple[int, int]]]
    # The first clear of a board on which these two cells have just been swapped, if it has one.
    swap_clear: Callable[[Board, Tally, int, int], Clear | None]
    # Follows a first clear until the board is still, with this much luck in a surge.
    settle: Callable[[Board, Clear, int, SeededRandom], Settled]
    # The board's own move, after a swap that began with this tally.
    reply: Callable[[Tally, Settled, SeededRandom], Settled]
    # If not, the finale's fireworks are only a show.
    fireworks_score: bool


def _is_classic(board: Board) -> bool:
    plain = board.shape == SHAPE and board == Board("classic", SHAPE, board.cells)
    return plain and set(board.kinds) <= set(CRYSTALS) and matches.playable(board.kinds)


RULE_SETS: dict[RuleSetName, RuleSet] = {
    "classic": RuleSet(
        deal=lambda _, generator: classic_dealing.deal(generator),
        allows=lambda _, board: _is_classic(board),
        legal_swaps=lambda board: matches.legal_swaps(board.kinds),
        swap_clear=lambda board, tally, *_: classic_cascade.match_clear(board, tally),
        settle=classic_cascade.settle,
        reply=lambda _, settled, __: settled,
        fireworks_score=False,
    ),
    "book-two": RuleSet(
        deal=dealing.deal,
        allows=dealing.allows,
        legal_swaps=swaps.legal_swaps,
        swap_clear=swaps.swap_clear,
        settle=lambda board, first, _, generator: cascade.settle(board, first, generator),
        reply=cascade.spread_shadow,
        fireworks_score=True,
    ),
}


def legal_swaps(board: Board) -> list[tuple[int, int]]:
    return RULE_SETS[board.rules].legal_swaps(board)


def first_clear(board: Board, tally: Tally, first: int, second: int) -> Clear | None:
    """Of swapping two neighbours. None if they would spring back."""
    if not (board.moves(first) and board.moves(second)):
        return None
    return RULE_SETS[board.rules].swap_clear(board.swapped(first, second), tally, first, second)
