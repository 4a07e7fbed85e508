"""Clearing and falling until the board is still, and then the shadow's turn."""

from dataclasses import replace

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import clearing
from ratna_models.games.eva.rules.board import Board, Cell, Kind
from ratna_models.games.eva.rules.book_two import dealing, falling, swaps
from ratna_models.games.eva.rules.steps import Clear, Settled, Spread, Step, Tally


def settle(board: Board, first: Clear, generator: SeededRandom) -> Settled:
    steps: list[Step] = [first.fusion] if first.fusion else []
    clear: Clear | None = first
    while clear:
        board, tally, number = clearing.marked_by(clear, board), clear.tally, clear.number + 1
        steps.append(clear)
        if clear.cells:
            steps.append(fall := falling.refill(board, clear.cells, generator))
            board = fall.board
        clear = swaps.match_clear(board, tally, number)
        if clear is None and clearing.shards_at_home(board):
            clear = clearing.strike(board, (), tally, number)
    return _with_a_move(Settled(board, tally, steps), generator)


def spread_shadow(before: Tally, settled: Settled, generator: SeededRandom) -> Settled:
    """After a swap that hit no shadow, it takes one plain crystal beside it."""
    board, tally, steps = settled
    within_reach = [
        (source, cell)
        for source in board.cells_of(Kind.SHADOW)
        for cell in board.shape.neighbours(source)
        if board.moves(cell) and board.cells[cell] in map(Cell, board.colours)
    ]
    if tally.shadows > before.shadows or not within_reach:
        return settled
    source, cell = generator.choice(within_reach)
    board = board.holding((*board.cells[:cell], Cell(Kind.SHADOW), *board.cells[cell + 1 :]))
    tally = replace(tally, spread=tally.spread + 1)
    return _with_a_move(Settled(board, tally, [*steps, Spread(source, cell, tally)]), generator)


def _with_a_move(settled: Settled, generator: SeededRandom) -> Settled:
    board, tally, steps = settled
    if swaps.legal_swaps(board):
        return settled
    if shuffle := dealing.reshuffle(board, generator):
        return Settled(shuffle.board, tally, [*steps, shuffle])
    # No order of the crystals has a move, so the board is cleared as by two rainbows.
    cleared = settle(board, clearing.strike(board, board.shape.cells, tally), generator)
    return cleared._replace(steps=[*steps, *cleared.steps])
