"""Which swaps are allowed, and the first clear of each."""

from collections.abc import Sequence

from ratna_models.games.eva.rules import clearing, matches
from ratna_models.games.eva.rules.board import Board
from ratna_models.games.eva.rules.book_two import pairs
from ratna_models.games.eva.rules.steps import Clear, Tally


def legal_swaps(board: Board) -> list[tuple[int, int]]:
    swaps = {*matches.legal_swaps(board.kinds), *pairs.side_by_side(board)}
    return sorted(swap for swap in swaps if board.moves(swap[0]) and board.moves(swap[1]))


def playable(board: Board) -> bool:
    return not matches.runs(board.kinds) and bool(legal_swaps(board))


def swap_clear(swapped: Board, tally: Tally, first: int, second: int) -> Clear | None:
    if fusion := pairs.fusion_of(swapped, second, first):
        return pairs.clear_of(fusion, swapped, tally)
    return match_clear(swapped, tally, moved=(second, first))


def match_clear(
    board: Board, tally: Tally, number: int = 1, moved: Sequence[int] = ()
) -> Clear | None:
    """A special is made where the player moved a crystal, and never in a vine."""
    found, made = matches.groups(board.kinds), {}
    if not found:
        return None
    for group in found:
        loose = group.cells - board.vines
        if group.special and loose:
            place = next(cell for cell in (*moved, group.centre, min(loose)) if cell in loose)
            made[place] = group.special
    matched = (cell for group in found for cell in group.cells)
    return clearing.strike(board, matched, tally, number, made, matched=True)
