"""What QML needs to draw a board's tiles."""

from functools import lru_cache
from typing import NamedTuple

from ratna_models.games.gem_flip.rules.board import Layout, TileKind, cells
from ratna_models.qt.properties import expose


class TileFace(NamedTuple):
    kind: TileKind
    # When lit. Empty for the usual blue.
    colour: str
    # The cells that pressing it flips.
    reach: tuple[int, ...]


class BoardFace(NamedTuple):
    size: int
    tiles: tuple[TileFace, ...]


expose("Ratna.GemFlip", TileKind, TileFace, BoardFace)


@lru_cache(maxsize=16)
def face_of(layout: Layout, colours: tuple[str, ...] = ()) -> BoardFace:
    tiles = (
        TileFace(kind, colours[cell] if colours else "", tuple(cells(layout.patches.get(cell, 0))))
        for cell, kind in enumerate(layout.kinds)
    )
    return BoardFace(layout.size, tuple(tiles))
