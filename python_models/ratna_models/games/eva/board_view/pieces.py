"""The pieces that the view draws, and what each does during a step.

A cleared piece comes back as one of the new ones, so the view never makes or destroys any.
"""

from collections.abc import Container
from enum import StrEnum
from typing import NamedTuple

from ratna_models.games.eva.rules.board import Board, Kind, Special
from ratna_models.games.eva.rules.steps import (
    Clear,
    Fall,
    Fusion,
    Rebound,
    Shuffle,
    Spread,
    Step,
    Swap,
)


class Act(StrEnum):
    REST = "rest"
    SLIDE = "slide"
    REBOUND = "rebound"
    # The rebound of one that can't leave its cell.
    STRAIN = "strain"
    ORBIT = "orbit"
    BURST = "burst"
    CHARGE = "charge"
    CREEP = "creep"
    FALL = "fall"
    # A new one's fall, in whose first tick it grows.
    ENTER = "enter"


class Piece(NamedTuple):
    kind: Kind
    special: Special
    cell: int
    act: Act = Act.REST
    # Where a sliding or creeping one comes from, what it rebounds off, or what it circles with.
    other_cell: int = 0
    # A falling one's `Route`.
    route: tuple[int, ...] = ()
    start: int = 0


def at_rest(board: Board) -> list[Piece]:
    return [Piece(*held, cell) for cell, held in enumerate(board.cells)]


def arriving(board: Board) -> list[Piece]:
    """They grow in their cells, in a wave from the near edge."""
    rows, columns = board.shape.rows, board.shape.columns
    return [
        each._replace(act=Act.ENTER, route=(each.cell,) * 2, start=rows - 1 - each.cell // columns)
        for each in at_rest(board)
    ]


def still(pieces: list[Piece]) -> list[Piece]:
    return [Piece(each.kind, each.special, each.cell) for each in pieces]


def during(step: Step, before: list[Piece], in_vines: Container[int] = ()) -> list[Piece]:
    pieces = still(before)
    index_at = {each.cell: index for index, each in enumerate(before) if each.act is not Act.BURST}

    def change(at: int, **fields: object) -> None:
        pieces[index_at[at]] = pieces[index_at[at]]._replace(**fields)  # type: ignore[arg-type]

    match step:
        case Swap(first, second):
            change(first, cell=second, act=Act.SLIDE, other_cell=first)
            change(second, cell=first, act=Act.SLIDE, other_cell=second)
        case Rebound(first, second):
            for cell, other in ((first, second), (second, first)):
                stuck = cell in in_vines or before[index_at[cell]].kind in (Kind.STONE, Kind.SHADOW)
                change(cell, act=Act.STRAIN if stuck else Act.REBOUND, other_cell=other)
        case Fusion(_, cell, partner, charged):
            for each, special in charged.items():
                change(each, special=special, act=Act.CHARGE)
            change(cell, act=Act.ORBIT, other_cell=partner)
            change(partner, act=Act.ORBIT, other_cell=cell)
        case Clear():
            for cell in step.cells:
                change(cell, act=Act.BURST)
            for cell, special in step.made.items():
                change(cell, special=special, act=Act.CHARGE)
        case Fall(routes, board):
            spare = (index for index, each in enumerate(before) if each.act is Act.BURST)
            for cells, start, new in routes:
                index, act = (next(spare), Act.ENTER) if new else (index_at[cells[0]], Act.FALL)
                pieces[index] = Piece(*board.cells[cells[-1]], cells[-1], act, 0, cells, start)
        case Shuffle(sources, board):
            for cell, source in enumerate(sources):
                pieces[index_at[source]] = Piece(*board.cells[cell], cell, Act.SLIDE, source)
        case Spread(source, cell, _):
            change(cell, kind=Kind.SHADOW, act=Act.CREEP, other_cell=source)
    return pieces
