"""Judges positions by rule of thumb, and so finds a move that looks good, or a whole win."""

from functools import lru_cache, partial
from heapq import nsmallest
from itertools import combinations

from ratna_models.games.story_merge.rules.seasons.plot import (
    GROWN,
    STONE,
    WEED,
    Move,
    Plot,
    Position,
)

# Against 1 for each swap that would bring twins together. So a useful merge comes before a swap.
_MERGE_COST = 6
_WALLED_OFF = 12


def best_moves(plot: Plot, position: Position) -> list[Move]:
    costs = {move: cost(plot, plot.step(position, *move).position) for move in plot.moves(position)}
    least = min(costs.values())
    return [move for move, each in costs.items() if each == least]


@lru_cache(maxsize=1)
def search(plot: Plot, start: Position, width: int) -> tuple[Move, ...] | None:
    """A beam search. Its win is short, but there may be a shorter one, or one that it misses."""
    beam: dict[Position, tuple[Move, ...]] = {start: ()}
    while beam:
        reached = {
            plot.step(position, *move).position: (*line, move)
            for position, line in beam.items()
            if not plot.is_over(position)
            for move in plot.moves(position)
        }
        best = nsmallest(width, reached, key=partial(cost, plot))
        if best and not best[0].wanted:
            return reached[best[0]]
        beam = {position: reached[position] for position in best}
    return None


def cost(plot: Plot, position: Position) -> int:
    """How much work seems to be left. It is 0 only for a win."""
    tiles, wanted = position.tiles, position.wanted
    if not wanted:
        return 0
    total = _MERGE_COST * wanted.count(WEED) + tiles.count(WEED)
    to_make, twins_seen = 0, 0
    for stage in range(GROWN, -1, -1):
        needed, present = 2 * to_make, tiles.count(stage)
        # Like a child, it minds only the two largest kinds that it could pair.
        if needed and present > 1 and twins_seen < 2:
            twins_seen += 1
            steps = _distances(plot)
            cells = [cell for cell, tile in enumerate(tiles) if tile == stage]
            total += min(steps[a][b] for a, b in combinations(cells, 2)) - 1
        to_make = wanted.count(stage) + max(0, needed - present)
        total += _MERGE_COST * to_make
    return total


@lru_cache(maxsize=4)
def _distances(plot: Plot) -> list[list[int]]:
    """From each cell to each other, going round the stones."""
    table = []
    for start in plot.grid.cells:
        steps, reached = {start: 0}, [start]
        for cell in reached:
            for other in plot.neighbours[cell]:
                if other not in steps and plot.tiles[other] != STONE:
                    steps[other] = steps[cell] + 1
                    reached.append(other)
        table.append([steps.get(cell, _WALLED_OFF) for cell in plot.grid.cells])
    return table
