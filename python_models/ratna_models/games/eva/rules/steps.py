"""What a move does, as data for the view to play."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ratna_models.games.eva.rules.board import CRYSTALS, Board, Special


@dataclass(frozen=True)
class Tally:
    score: int = 0
    # By kind of crystal.
    collected: tuple[int, ...] = (0,) * len(CRYSTALS)
    # Specials made, and pairs of them joined.
    lines: int = 0
    novas: int = 0
    rainbows: int = 0
    pairs: int = 0
    # Obstacles cleared. Frost counts by the layer.
    frost: int = 0
    vines: int = 0
    stones: int = 0
    shards: int = 0
    shadows: int = 0
    # How often the shadow has spread.
    spread: int = 0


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


class Pair(StrEnum):
    """What two swapped crystals make together."""

    NONE = "none"
    CROSS = "cross"
    WIDE_CROSS = "wide-cross"
    SUPERNOVA = "supernova"
    ONE_COLOR = "one-color"
    LINE_STORM = "line-storm"
    NOVA_STORM = "nova-storm"
    WHOLE_BOARD = "whole-board"


class Fusion(NamedTuple):
    pair: Pair
    # Where the two meet, and where the other was.
    cell: int
    partner: int
    # The crystals that it turns into specials.
    charged: dict[int, Special]


class Clear(NamedTuple):
    # Those that it empties.
    cells: frozenset[int]
    made: dict[int, Special]
    blasts: list[Blast]
    # Its place in the cascade, from 1.
    number: int
    multiplier: int
    points: int
    tally: Tally
    # The cells that lose a layer of frost, and their vine.
    thawed: frozenset[int] = frozenset()
    freed: frozenset[int] = frozenset()
    # A booster's own sweep, which is no special and starts no surge.
    boost: tuple[Blast, ...] = ()
    fusion: Fusion | None = None

    @property
    def starts_surge(self) -> bool:
        return self.number == 1 and bool(self.made or self.blasts)


class Route(NamedTuple):
    """One piece's fall, which is timed in ticks."""

    # Where it is at each tick. Those above the board are negative.
    cells: tuple[int, ...]
    # The tick of the first of them.
    start: int = 0
    new: bool = False


class Fall(NamedTuple):
    routes: list[Route]
    board: Board


class Shuffle(NamedTuple):
    # For each cell, the cell that its crystal comes from.
    sources: list[int]
    board: Board


class Spread(NamedTuple):
    """The shadow takes a crystal."""

    source: int
    cell: int
    tally: Tally


class Finale(NamedTuple):
    """After a win, each unused move goes off as a firework over one of these cells."""

    cells: tuple[int, ...]


Step = Swap | Rebound | Fusion | Clear | Fall | Shuffle | Spread | Finale


class Settled(NamedTuple):
    """The board once it is still, and the steps that led there."""

    board: Board
    tally: Tally
    steps: list[Step]
