"""How a board begins: its shape, its obstacles and its colours."""

from dataclasses import dataclass
from typing import NamedTuple

from ratna_models.core.checks import require
from ratna_models.games.eva.rules.board import CRYSTALS, SHAPE, Kind, Special


class Square(NamedTuple):
    # None for a crystal, which is dealt.
    kind: Kind | None = None
    special: Special = Special.NONE
    frost: int = 0
    vine: bool = False


LEGEND = {
    ".": Square(),
    "_": Square(Kind.HOLE),
    "1": Square(frost=1),
    "2": Square(frost=2),
    "v": Square(vine=True),
    "V": Square(vine=True, frost=1),
    "s": Square(Kind.STONE),
    "S": Square(Kind.STONE, frost=1),
    "x": Square(Kind.SHADOW),
    "X": Square(Kind.SHADOW, frost=1),
    "H": Square(Kind.SHARD),
    "-": Square(special=Special.ROW),
    "|": Square(special=Special.COLUMN),
    "*": Square(special=Special.NOVA),
    "@": Square(special=Special.RAINBOW),
}


@dataclass(frozen=True)
class Layout:
    squares: tuple[Square, ...] = (Square(),) * len(SHAPE.cells)
    colours: tuple[Kind, ...] = CRYSTALS

    @classmethod
    def drawn(cls, drawing: str, colours: tuple[Kind, ...]) -> "Layout":
        """From a character of `LEGEND` for each cell, with any spaces between."""
        marks = "".join(drawing.split())
        require(len(marks) == len(SHAPE.cells) and set(marks) <= set(LEGEND), "8 rows of 8 squares")
        require(len(set(colours) & set(CRYSTALS)) == len(colours) >= 4, "four to six colours")
        return cls(tuple(LEGEND[mark] for mark in marks), colours)

    def count(self, kind: Kind) -> int:
        return sum(square.kind is kind for square in self.squares)

    def frosted(self, layers: int) -> frozenset[int]:
        """The cells with at least that many."""
        return frozenset(cell for cell, each in enumerate(self.squares) if each.frost >= layers)

    @property
    def vines(self) -> frozenset[int]:
        return frozenset(cell for cell, square in enumerate(self.squares) if square.vine)
