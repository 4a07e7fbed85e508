"""The crystals that the view draws, and what each does during a step.

A cleared crystal comes back as one of the new ones, so the view never makes or destroys any.
"""

from enum import StrEnum
from typing import NamedTuple

from ratna_models.games.eva.rules.board import Board, Crystal, Special
from ratna_models.games.eva.rules.steps import Clear, Fall, Rebound, Shuffle, Step, Swap


class Act(StrEnum):
    REST = "rest"
    SLIDE = "slide"
    REBOUND = "rebound"
    BURST = "burst"
    CHARGE = "charge"
    FALL = "fall"


class Piece(NamedTuple):
    kind: Crystal
    special: Special
    cell: int
    act: Act = Act.REST
    # Where a moving one comes from, or rebounds off. Cells above the board are negative.
    other_cell: int = 0


def at_rest(board: Board) -> list[Piece]:
    return [Piece(*held, cell) for cell, held in enumerate(board.cells)]


def arriving(board: Board) -> list[Piece]:
    return [
        each._replace(act=Act.FALL, other_cell=each.cell - len(board.cells))
        for each in at_rest(board)
    ]


def still(pieces: list[Piece]) -> list[Piece]:
    return [Piece(each.kind, each.special, each.cell) for each in pieces]


def during(step: Step, before: list[Piece]) -> list[Piece]:
    pieces = still(before)
    index_at = {each.cell: index for index, each in enumerate(before) if each.act is not Act.BURST}

    def arrive(index: int, board: Board, cell: int, act: Act, source: int) -> None:
        pieces[index] = Piece(*board.cells[cell], cell, act, source)

    match step:
        case Swap(first, second) | Rebound(first, second):
            for here, there in ((first, second), (second, first)):
                kind, special, *_ = before[index_at[here]]
                pieces[index_at[here]] = (
                    Piece(kind, special, there, Act.SLIDE, here)
                    if isinstance(step, Swap)
                    else Piece(kind, special, here, Act.REBOUND, there)
                )
        case Clear():
            for cell in step.cells:
                pieces[index_at[cell]] = pieces[index_at[cell]]._replace(act=Act.BURST)
            for cell, special in step.made.items():
                pieces[index_at[cell]] = Piece(
                    before[index_at[cell]].kind, special, cell, Act.CHARGE
                )
        case Fall(from_rows, board):
            spare = (index for index, each in enumerate(before) if each.act is Act.BURST)
            for cell, row in from_rows.items():
                source = row * board.shape.columns + cell % board.shape.columns
                arrive(index_at[source] if row >= 0 else next(spare), board, cell, Act.FALL, source)
        case Shuffle(sources, board):
            for cell, source in enumerate(sources):
                arrive(index_at[source], board, cell, Act.SLIDE, source)
    return pieces
