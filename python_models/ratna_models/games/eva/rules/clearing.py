"""What a match or a blast takes from the board, and what that scores."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ratna_models.core.checks import COUNT_LIMIT
from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE, Board, Cell, Kind, Special
from ratna_models.games.eva.rules.steps import Blast, Clear, Tally

POINTS_PER_CRYSTAL = 10
MULTIPLIER_CAP = 8

_BREAKABLE = (Kind.STONE, Kind.SHADOW)
_NEIGHBOURS = [SHAPE.neighbours(cell) for cell in SHAPE.cells]


def strike(
    board: Board,
    hit: Iterable[int],
    tally: Tally,
    number: int = 1,
    made: dict[int, Special] | None = None,
    *,
    matched: bool = False,
) -> Clear:
    """Clears the cells and whatever their specials reach. Specials just `made` survive.

    A match also breaks the stones and shadows beside it. Heart shards leave only when home.
    """
    made, hit, kinds = made or {}, set(hit), board.kinds
    struck, blasts = _chain(board, hit)
    shaken = struck.union(*(_NEIGHBOURS[cell] for cell in hit)) if matched else struck
    crystals = frozenset(cell for cell in struck - board.vines if kinds[cell] in CRYSTALS)
    cells = crystals.difference(made).union(
        (cell for cell in shaken if kinds[cell] in _BREAKABLE), shards_at_home(board)
    )
    thawed, freed = board.frost & crystals, board.vines & struck
    multiplier = min(number, MULTIPLIER_CAP)
    points = POINTS_PER_CRYSTAL * len(cells) * multiplier

    taken, specials = [kinds[cell] for cell in cells], list(made.values())
    after = Tally(
        score=min(tally.score + points, COUNT_LIMIT),
        collected=tuple([tally.collected[kind] + taken.count(kind) for kind in CRYSTALS]),
        lines=tally.lines + specials.count(Special.ROW) + specials.count(Special.COLUMN),
        novas=tally.novas + specials.count(Special.NOVA),
        rainbows=tally.rainbows + specials.count(Special.RAINBOW),
        pairs=tally.pairs,
        frost=tally.frost + len(thawed),
        vines=tally.vines + len(freed),
        stones=tally.stones + taken.count(Kind.STONE),
        shards=tally.shards + taken.count(Kind.SHARD),
        shadows=tally.shadows + taken.count(Kind.SHADOW),
        spread=tally.spread,
    )
    return Clear(cells, made, blasts, number, multiplier, points, after, thawed, freed)


def shards_at_home(board: Board) -> list[int]:
    return [cell for cell in board.cells_of(Kind.SHARD) if not board.beneath(cell)]


def marked_by(clear: Clear, board: Board) -> Board:
    """With the clear's new specials, and without the frost and vines that it broke."""
    return replace(
        with_specials(board, clear.made),
        frost=board.frost - (clear.thawed - board.thick_frost),
        thick_frost=board.thick_frost - clear.thawed,
        vines=board.vines - clear.freed,
    )


def with_specials(board: Board, specials: dict[int, Special]) -> Board:
    if not specials:
        return board
    cells = list(board.cells)
    for cell, special in specials.items():
        cells[cell] = Cell(board.kinds[cell], special)
    return board.holding(cells)


def _chain(board: Board, hit: set[int]) -> tuple[set[int], list[Blast]]:
    struck, blasts = set(hit), []
    fuses = sorted(cell for cell in struck if board.cells[cell].special)
    for origin in fuses:  # It grows as blasts reach more specials.
        blast = Blast(board.cells[origin].special, origin, tuple(_reach(board, origin)))
        blasts.append(blast)
        fuses.extend(
            cell for cell in blast.cells if cell not in struck and board.cells[cell].special
        )
        struck.update(blast.cells)
    return struck, blasts


def _reach(board: Board, cell: int) -> Sequence[int]:
    match board.cells[cell].special:
        case Special.ROW:
            return board.shape.row_of(cell)
        case Special.COLUMN:
            return board.shape.column_of(cell)
        case Special.NOVA:
            return board.shape.square_round(cell, 1)
        case _:
            return board.commonest()
