"""The five boosters, and a profile's stock of them."""

from enum import IntEnum

from ratna_models.games.eva.rules.board import Board, Special
from ratna_models.games.eva.rules.steps import Blast

EXTRA_MOVES = 5


class Booster(IntEnum):
    HAMMER = 0
    WAND = 1
    ORB = 2
    FLOWER = 3
    BOMB = 4


FULL_STOCK = (3, 2, 1, 2, 1)


def blasts(booster: Booster, board: Board, cell: int) -> list[Blast]:
    """What it hits when used on the cell, in the shapes of the specials that it resembles."""
    match booster:
        case Booster.HAMMER:
            return [Blast(Special.NONE, cell, (cell,))]
        case Booster.WAND:
            across = Blast(Special.ROW, cell, tuple(board.shape.row_of(cell)))
            return [across, Blast(Special.COLUMN, cell, tuple(board.shape.column_of(cell)))]
        case Booster.ORB:
            return [Blast(Special.RAINBOW, cell, tuple(board.commonest()))]
        case Booster.BOMB:
            return [Blast(Special.NOVA, cell, tuple(board.shape.square_round(cell, 2)))]
        case Booster.FLOWER:
            return []


def reach(booster: Booster, board: Board, cell: int) -> list[int]:
    return sorted({hit for blast in blasts(booster, board, cell) for hit in blast.cells})


def changed(stock: tuple[int, ...], booster: Booster, by: int) -> tuple[int, ...]:
    return tuple(count + by * (each == booster) for each, count in enumerate(stock))


def most_spent(stock: tuple[int, ...]) -> Booster | None:
    booster = max(Booster, key=lambda each: FULL_STOCK[each] - stock[each])
    return booster if stock[booster] < FULL_STOCK[booster] else None
