"""What a move does, as data for the view to play."""

from dataclasses import dataclass
from typing import NamedTuple

from ratna_models.games.eva.rules.board import KINDS, Board, Special


@dataclass(frozen=True)
class Tally:
    score: int = 0
    # By kind of crystal.
    collected: tuple[int, ...] = (0,) * len(KINDS)
    # Specials made.
    lines: int = 0
    novas: int = 0
    rainbows: int = 0


class Blast(NamedTuple):
    shape: Special
    origin: int
    cells: tuple[int, ...]


class Swap(NamedTuple):
    first: int
    second: int


class Rebound(NamedTuple):
    """A swap that makes no run, and springs back."""

    first: int
    second: int


class Clear(NamedTuple):
    cells: frozenset[int]
    made: dict[int, Special]
    blasts: list[Blast]
    # Its place in the cascade, from 1.
    number: int
    multiplier: int
    points: int
    tally: Tally
    # A booster's own sweep, which is no special and starts no surge.
    boost: tuple[Blast, ...] = ()

    @property
    def starts_surge(self) -> bool:
        return self.number == 1 and bool(self.made or self.blasts)


class Fall(NamedTuple):
    # For each cell that gets another crystal: the row it comes from, negative for a new one.
    from_rows: dict[int, int]
    board: Board


class Shuffle(NamedTuple):
    # For each cell, the cell that its crystal comes from.
    sources: list[int]
    board: Board


Step = Swap | Rebound | Clear | Fall | Shuffle


class Settled(NamedTuple):
    """The board once it is still, and the steps that led there."""

    board: Board
    tally: Tally
    steps: list[Step]
