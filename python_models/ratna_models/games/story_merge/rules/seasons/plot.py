"""A garden of the seasons, and what one move does to it. Nothing here is left to chance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from ratna_models.core.grid import Grid

# A tile is a plant, at a stage of its season's chain, or one of the three things after those.
PLANTS = range(6)
GROWN = PLANTS[-1]
STONE, WEED, CAN = 6, 7, 8
SPREAD_EVERY = 3

# The cell that was picked first, and its neighbour.
Move = tuple[int, int]


class Action(Enum):
    MERGE = auto()
    SWAP = auto()
    WATER = auto()


class Position(NamedTuple):
    tiles: tuple[int, ...]
    # All that the visitors still wait for.
    wanted: tuple[int, ...]
    refills_used: int = 0
    moves_made: int = 0
    # The cell that the weeds will take next. It is chosen ahead, so that it can be shown.
    threatened: int | None = None


class Step(NamedTuple):
    """A move's outcome."""

    position: Position
    action: Action
    # Each cell that a visitor took something from, and what that was.
    delivered: tuple[tuple[int, int], ...]
    pulled: tuple[int, ...]
    overgrown: int | None


@dataclass(frozen=True)
class Plot:
    grid: Grid
    tiles: tuple[int, ...]
    wanted: tuple[int, ...]
    # They come in this order, round and round.
    refills: tuple[int, ...]
    move_limit: int

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return [self.grid.neighbours(cell) for cell in self.grid.cells]

    @property
    def opening(self) -> Position:
        return Position(self.tiles, self.wanted, threatened=self._weakest(self.tiles))

    def refill(self, number: int) -> int:
        return self.refills[number % len(self.refills)]

    def moves_left(self, position: Position) -> int:
        return self.move_limit - position.moves_made

    def is_over(self, position: Position) -> bool:
        return not (position.wanted and self.moves_left(position) and any(self.moves(position)))

    def allows(self, position: Position, source: int, target: int) -> bool:
        if self.is_over(position) or not self.grid.adjacent(source, target):
            return False
        return action_of(position.tiles[source], position.tiles[target]) is not None

    def moves(self, position: Position) -> Iterator[Move]:
        """Only a merge differs by its direction, so the others come once."""
        tiles = position.tiles
        for source, targets in enumerate(self.neighbours):
            for target in targets:
                one, other = tiles[source], tiles[target]
                if one >= other and action_of(one, other):
                    yield source, target

    def step(self, position: Position, source: int, target: int) -> Step:
        """For a move that it `allows`."""
        tiles, wanted = list(position.tiles), list(position.wanted)
        action = action_of(tiles[source], tiles[target])
        assert action
        emptied, pulled, delivered = [], [], []
        if action is Action.SWAP:
            tiles[source], tiles[target] = tiles[target], tiles[source]
        else:
            plant, spent = (target, source) if tiles[source] == CAN else (source, target)
            tiles[plant] += 1
            if action is Action.MERGE:
                beside = self.neighbours[source] + self.neighbours[target]
                pulled = sorted(cell for cell in beside if tiles[cell] == WEED)
            for cell in (plant, *pulled):
                if tiles[cell] in wanted:
                    wanted.remove(tiles[cell])
                    delivered.append((cell, tiles[cell]))
            taken = bool(delivered) and delivered[0][0] == plant
            emptied = [spent, *[plant] * taken, *pulled]
        for number, cell in enumerate(emptied, position.refills_used):
            tiles[cell] = self.refill(number)

        made, threatened, overgrown = position.moves_made + 1, position.threatened, None
        if threatened is None or not self._within_reach(tiles, threatened):
            threatened = self._weakest(tiles)
        elif wanted and made % SPREAD_EVERY == 0:
            tiles[threatened], overgrown = WEED, threatened
            threatened = self._weakest(tiles)
        used = position.refills_used + len(emptied)
        after = Position(tuple(tiles), tuple(wanted), used, made, threatened)
        return Step(after, action, tuple(delivered), tuple(pulled), overgrown)

    def _within_reach(self, tiles: Sequence[int], cell: int) -> bool:
        return tiles[cell] in PLANTS and WEED in [tiles[each] for each in self.neighbours[cell]]

    def _weakest(self, tiles: Sequence[int]) -> int | None:
        """The smallest plant beside a weed, and of several the first."""
        if WEED not in tiles:
            return None
        weeds = (cell for cell, tile in enumerate(tiles) if tile == WEED)
        near = [(tiles[cell], cell) for weed in weeds for cell in self.neighbours[weed]]
        tile, cell = min(near)
        return cell if tile in PLANTS else None


def action_of(one: int, other: int) -> Action | None:
    """What moving one of these tiles on to the other does, if anything."""
    if one == other:
        return Action.MERGE if one < GROWN else None
    if one <= GROWN and other <= GROWN:
        return Action.SWAP
    return Action.WATER if max(one, other) == CAN and min(one, other) < GROWN else None
