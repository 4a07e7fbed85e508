"""A level's picture: the shape of its board and its obstacles, or else its world's sign."""

from ratna_models.games.eva.content import CHAPTERS, Level
from ratna_models.games.eva.rules.board import SHAPE, Kind
from ratna_models.games.eva.rules.layout import Square
from ratna_models.play.levels import Thumbnail

_KINDS = {Kind.HOLE: "", Kind.STONE: "#8a7a68", Kind.SHADOW: "#2a1846", Kind.SHARD: "#ff4f8b"}
_VINE, _FROST = "#1f8a3b", "#35b4f5"


def of(level: Level) -> Thumbnail:
    chapter = CHAPTERS[level.chapter]
    if not level.board:
        return Thumbnail(chapter.emoji)
    cells = tuple(_colour(square) for square in level.objective.layout.squares)
    return Thumbnail(cells=cells, columns=SHAPE.columns)


def _colour(square: Square) -> str:
    if square.kind in _KINDS:
        return _KINDS[square.kind]
    return _VINE if square.vine else _FROST if square.frost else "#b9a2ee"
