"""Two specials that are swapped join into something greater, and a rainbow takes a colour."""

from collections.abc import Iterator
from dataclasses import replace

from ratna_models.games.eva.rules import clearing
from ratna_models.games.eva.rules.board import CRYSTALS, Board, Special
from ratna_models.games.eva.rules.steps import Blast, Clear, Fusion, Pair, Tally

_LINES = (Special.ROW, Special.COLUMN)
# By the two specials in order. Either line is written as a row.
_PAIRS = {
    (Special.ROW, Special.ROW): Pair.CROSS,
    (Special.ROW, Special.NOVA): Pair.WIDE_CROSS,
    (Special.NOVA, Special.NOVA): Pair.SUPERNOVA,
    (Special.NONE, Special.RAINBOW): Pair.ONE_COLOR,
    (Special.ROW, Special.RAINBOW): Pair.LINE_STORM,
    (Special.NOVA, Special.RAINBOW): Pair.NOVA_STORM,
    (Special.RAINBOW, Special.RAINBOW): Pair.WHOLE_BOARD,
}
_STORMS = {Pair.LINE_STORM: _LINES, Pair.NOVA_STORM: (Special.NOVA,)}


def pair_of(board: Board, first: int, second: int) -> Pair:
    if board.kinds[first] not in CRYSTALS or board.kinds[second] not in CRYSTALS:
        return Pair.NONE
    worn = (board.cells[cell].special for cell in (first, second))
    lesser, greater = sorted(Special.ROW if each in _LINES else each for each in worn)
    return _PAIRS.get((lesser, greater), Pair.NONE)


def side_by_side(board: Board) -> Iterator[tuple[int, int]]:
    for cell, held in enumerate(board.cells):
        for other in board.shape.neighbours(cell) if held.special else ():
            if pair_of(board, cell, other) is not Pair.NONE:
                yield min(cell, other), max(cell, other)


def fusion_of(board: Board, cell: int, partner: int) -> Fusion | None:
    pair = pair_of(board, cell, partner)
    if pair is Pair.NONE:
        return None
    charged = {}
    if specials := _STORMS.get(pair):
        alike = _taken_by_rainbow(board, cell, partner)
        plain = [each for each in alike if not board.cells[each].special and board.moves(each)]
        charged = {each: specials[place % len(specials)] for place, each in enumerate(plain)}
    return Fusion(pair, cell, partner, charged)


def clear_of(fusion: Fusion, board: Board, tally: Tally) -> Clear:
    own = list(_blasts(fusion, board))
    # The two are spent in joining, but a storm's own line or nova goes off with the rest.
    spent = {
        cell: Special.NONE
        for cell in (fusion.cell, fusion.partner)
        if fusion.pair not in _STORMS or board.cells[cell].special is Special.RAINBOW
    }
    hit = {*spent, *(cell for blast in own for cell in blast.cells)}
    joined = replace(tally, pairs=tally.pairs + (fusion.pair is not Pair.ONE_COLOR))
    clear = clearing.strike(clearing.with_specials(board, fusion.charged | spent), hit, joined)
    return clear._replace(blasts=own + clear.blasts, fusion=fusion)


def _blasts(fusion: Fusion, board: Board) -> Iterator[Blast]:
    cell, shape = fusion.cell, board.shape
    match fusion.pair:
        case Pair.CROSS | Pair.WIDE_CROSS:
            for near in shape.square_round(cell, int(fusion.pair is Pair.WIDE_CROSS)):
                if near in shape.column_of(cell):
                    yield Blast(Special.ROW, near, tuple(shape.row_of(near)))
                if near in shape.row_of(cell):
                    yield Blast(Special.COLUMN, near, tuple(shape.column_of(near)))
        case Pair.SUPERNOVA:
            yield Blast(Special.NOVA, cell, tuple(shape.square_round(cell, 2)))
        case Pair.WHOLE_BOARD:
            yield Blast(Special.NOVA, cell, tuple(shape.cells))
        case _:
            alike = _taken_by_rainbow(board, cell, fusion.partner)
            yield Blast(Special.RAINBOW, cell, tuple(alike))


def _taken_by_rainbow(board: Board, first: int, second: int) -> list[int]:
    """Every crystal of the colour of the one that is no rainbow."""
    other = second if board.cells[first].special is Special.RAINBOW else first
    return board.cells_of(board.kinds[other])
