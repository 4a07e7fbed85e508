"""Where crystals come from: a new board, the refills, and a reshuffle."""

from collections.abc import Sequence

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.board import KINDS, Board, Cell, Crystal
from ratna_models.games.eva.rules.classic.matches import (
    PARTNERS,
    SHAPE,
    SIZE,
    legal_swaps,
    playable,
)
from ratna_models.games.eva.rules.steps import Clear, Fall, Shuffle

_SHUFFLE_TRIES = 300


def deal(generator: SeededRandom) -> Board:
    """A board with no run, and at least one move."""
    while True:
        cells: list[Cell | None] = [None] * len(SHAPE.cells)
        for cell in SHAPE.cells:
            completing = _completing(cells, cell)
            cells[cell] = Cell(generator.choice([kind for kind in KINDS if kind not in completing]))
        board = Board("classic", SHAPE, tuple(filter(None, cells)))
        if legal_swaps(board.kinds):
            return board


def refill(board: Board, clear: Clear, luck: int, generator: SeededRandom) -> Fall:
    """Drops what is left and fills the gaps. `luck` is the chance in % of completing a three."""
    cells: list[Cell | None] = list(board.cells)
    for cell, special in clear.made.items():
        cells[cell] = Cell(board.kinds[cell], special)
    from_rows, gaps = {}, []
    for column in sorted({cell % SIZE for cell in clear.cells}):
        upward = SHAPE.column_of(column)[::-1]
        kept = [cell for cell in upward if cell not in clear.cells]
        for target, source in zip(upward, kept, strict=False):
            if target != source:
                cells[target], from_rows[target] = cells[source], source // SIZE
        for gap in upward[len(kept) :]:
            cells[gap], from_rows[gap] = None, gap // SIZE - (SIZE - len(kept))
            gaps.append(gap)
    for gap in gaps:
        lucky = _completing(cells, gap) if luck and generator.chance(luck) else []
        cells[gap] = Cell(generator.choice(lucky or KINDS))
    return Fall(from_rows, board.holding(filter(None, cells)))


def reshuffle(board: Board, generator: SeededRandom) -> Shuffle:
    for _ in range(_SHUFFLE_TRIES):
        sources = generator.shuffled(SHAPE.cells)
        kinds = tuple(board.kinds[cell] for cell in sources)
        if playable(kinds):
            break
    else:
        # So much of one kind that hardly any order works: the crystals change kind too.
        kinds = deal(generator).kinds
    specials = (board.cells[cell].special for cell in sources)
    return Shuffle(sources, board.holding(map(Cell, kinds, specials)))


def _completing(cells: Sequence[Cell | None], cell: int) -> list[Crystal]:
    """The kinds that would make a three here with the crystals already in place."""
    pairs = ((cells[a], cells[b]) for a, b in PARTNERS[cell])
    return sorted({one.kind for one, other in pairs if one and other and one.kind == other.kind})
