"""A new board from a layout, and a reshuffle."""

from ratna_models.core.checks import require
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import clearing, matches
from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE, Board, Cell, Kind
from ratna_models.games.eva.rules.book_two.swaps import legal_swaps, playable
from ratna_models.games.eva.rules.layout import Layout
from ratna_models.games.eva.rules.steps import Shuffle

_SHUFFLE_TRIES = 100


def require_playable(layout: Layout) -> None:
    """Without room for a move, dealing or the clear that makes room would go on for ever."""
    board = _in_one_colour(layout)
    bare = [Kind.HOLE if kind is Kind.HOLE else Kind.RUBY for kind in board.kinds]
    room = any(board.touching(*swap) for swap in matches.legal_swaps(bare))
    require(room and bool(legal_swaps(board)), "room for a move")
    require(not clearing.shards_at_home(board), "heart shards above the bottom")


def deal(layout: Layout, generator: SeededRandom) -> Board:
    """With no run, and at least one move."""
    require_playable(layout)
    board = _in_one_colour(layout)
    dealt = [cell for cell, square in enumerate(layout.squares) if square.kind is None]
    while not playable(board := _recoloured(board, dealt, generator)):
        pass
    return board


def allows(layout: Layout, board: Board) -> bool:
    holes = [cell for cell, square in enumerate(layout.squares) if square.kind is Kind.HOLE]
    return (
        (board.shape, board.colours, board.cells_of(Kind.HOLE)) == (SHAPE, layout.colours, holes)
        and board.thick_frost <= board.frost <= layout.frosted(1)
        and board.vines <= layout.vines
        and all(board.cells[cell] in map(Cell, CRYSTALS) for cell in board.vines)
        and all(kind in CRYSTALS for kind, special in board.cells if special)
        and not clearing.shards_at_home(board)
        and playable(board)
    )


def reshuffle(board: Board, generator: SeededRandom) -> Shuffle | None:
    """Only loose crystals move. None where the obstacles leave them no room for a swap."""
    loose = board.loose_crystals()
    for tried in range(2 * _SHUFFLE_TRIES):
        moved = dict(zip(loose, generator.shuffled(loose), strict=True))
        sources = [moved.get(cell, cell) for cell in SHAPE.cells]
        shuffled = board.holding(board.cells[source] for source in sources)
        if tried >= _SHUFFLE_TRIES:
            # Hardly any order of these crystals works, so they change kind too.
            shuffled = _recoloured(shuffled, loose, generator)
        if playable(shuffled):
            return Shuffle(sources, shuffled)
    return None


def _in_one_colour(layout: Layout) -> Board:
    cells = tuple(Cell(square.kind or Kind.RUBY, square.special) for square in layout.squares)
    frost, thick_frost = layout.frosted(1), layout.frosted(2)
    return Board("book-two", SHAPE, cells, layout.colours, frost, thick_frost, layout.vines)


def _recoloured(board: Board, which: list[int], generator: SeededRandom) -> Board:
    cells = [None if cell in which else held for cell, held in enumerate(board.cells)]
    for cell in which:
        barred = matches.completing(cells, cell)
        kind = generator.choice([k for k in board.colours if k not in barred] or board.colours)
        cells[cell] = Cell(kind, board.cells[cell].special)
    return board.holding(filter(None, cells))
