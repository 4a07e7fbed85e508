"""Where crystals come from: a new board, the refills, and a reshuffle."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import clearing
from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE, SIZE, Board, Cell
from ratna_models.games.eva.rules.matches import completing, legal_swaps, playable
from ratna_models.games.eva.rules.steps import Clear, Fall, Route, Shuffle

_SHUFFLE_TRIES = 300


def deal(generator: SeededRandom) -> Board:
    """A board with no run, and at least one move."""
    while True:
        cells: list[Cell | None] = [None] * len(SHAPE.cells)
        for cell in SHAPE.cells:
            barred = completing(cells, cell)
            cells[cell] = Cell(generator.choice([kind for kind in CRYSTALS if kind not in barred]))
        board = Board("classic", SHAPE, tuple(filter(None, cells)))
        if legal_swaps(board.kinds):
            return board


def refill(board: Board, clear: Clear, luck: int, generator: SeededRandom) -> Fall:
    """Drops what is left and fills the gaps. `luck` is the chance in % of completing a three."""
    cells: list[Cell | None] = list(clearing.with_specials(board, clear.made).cells)
    routes, gaps = [], []
    for column in sorted({cell % SIZE for cell in clear.cells}):
        upward = SHAPE.column_of(column)[::-1]
        kept = [cell for cell in upward if cell not in clear.cells]
        for target, source in zip(upward, kept, strict=False):
            if target != source:
                cells[target] = cells[source]
                routes.append(Route(tuple(range(source, target + 1, SIZE))))
        for order, gap in enumerate(upward[len(kept) :]):
            cells[gap] = None
            routes.append(Route(tuple(range(column - SIZE, gap + 1, SIZE)), order, new=True))
            gaps.append(gap)
    for gap in gaps:
        lucky = completing(cells, gap) if luck and generator.chance(luck) else []
        cells[gap] = Cell(generator.choice(lucky or CRYSTALS))
    return Fall(routes, board.holding(filter(None, cells)))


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
