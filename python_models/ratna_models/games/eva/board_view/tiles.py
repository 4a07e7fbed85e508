"""What stays in its cell while the pieces move."""

from typing import NamedTuple

from ratna_models.games.eva.rules.board import Board, Kind
from ratna_models.games.eva.rules.steps import Clear


class Tile(NamedTuple):
    cell: int
    frost: int
    vine: bool
    # Whether heart shards leave the board here.
    exit: bool


def of_board(board: Board) -> list[Tile]:
    """Only those with something on them, so a plain board costs the view nothing."""
    shards = Kind.SHARD in board.kinds
    every = (
        Tile(
            cell,
            frost=(cell in board.frost) + (cell in board.thick_frost),
            vine=cell in board.vines,
            exit=shards and kind is not Kind.HOLE and not board.beneath(cell),
        )
        for cell, kind in enumerate(board.kinds)
    )
    return [tile for tile in every if tile.frost or tile.vine or tile.exit]


def after(clear: Clear, tiles: list[Tile]) -> list[Tile]:
    return [
        tile._replace(
            frost=tile.frost - (tile.cell in clear.thawed),
            vine=tile.vine and tile.cell not in clear.freed,
        )
        for tile in tiles
    ]
