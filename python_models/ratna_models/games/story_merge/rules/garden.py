"""One day in the garden: its tiles, merges and swaps."""

from dataclasses import dataclass, replace

from ratna_models.core.checks import COUNT_LIMIT, require, require_counts, require_durations
from ratna_models.core.grid import Grid
from ratna_models.core.seeded_random import SeededRandom

GRID = Grid(columns=5, rows=7)
TOKENS = SEEDLING, LEAF, FLOWER, TULIP, TREE, HOUSE = range(6)
COMBO_MS = 3500
RELAXED_COMBO_MS = 10 * COMBO_MS


@dataclass(frozen=True)
class Day:
    tiles: tuple[int, ...]
    random_state: int
    score: int = 0
    merges: int = 0
    combo: int = 1
    # On the play clock.
    merged_at_ms: int | None = None
    hints: int = 0

    def __post_init__(self) -> None:
        require(len(self.tiles) == len(GRID.cells) and set(self.tiles) <= set(TOKENS), "35 tiles")
        require_counts(self.score, self.merges, self.combo, self.hints)
        require_durations(self.merged_at_ms or 0)
        require(self.combo >= 1, "a combo from 1")

    @property
    def begun(self) -> bool:
        return self.merges > 0

    def combo_left_ms(self, now_ms: int, window_ms: int = COMBO_MS) -> int:
        since = window_ms if self.merged_at_ms is None else max(0, now_ms - self.merged_at_ms)
        return max(0, window_ms - since)


def fresh_token(generator: SeededRandom) -> int:
    roll = generator.below(100)
    return SEEDLING if roll < 62 else LEAF if roll < 90 else FLOWER


def refill_token(generator: SeededRandom) -> int:
    return (
        fresh_token(generator)
        if generator.chance(72)
        else generator.choice((SEEDLING, LEAF, FLOWER))
    )


def new_day(seed: int) -> Day:
    generator = SeededRandom(seed)
    return Day(tuple(fresh_token(generator) for _ in GRID.cells), generator.state)


def merge(day: Day, source: int, target: int, now_ms: int, window_ms: int = COMBO_MS) -> Day:
    generator, tiles, level = SeededRandom(day.random_state), list(day.tiles), day.tiles[source]
    tiles[source], tiles[target] = min(level + 1, HOUSE), refill_token(generator)
    combo = day.combo + 1 if day.combo_left_ms(now_ms, window_ms) else 1
    score = min(day.score + (level + 1) * combo, COUNT_LIMIT)
    return Day(tuple(tiles), generator.state, score, day.merges + 1, combo, now_ms, day.hints)


def swap(day: Day, first: int, second: int) -> Day:
    tiles = list(day.tiles)
    tiles[first], tiles[second] = tiles[second], tiles[first]
    return replace(day, tiles=tuple(tiles))


def pairs(day: Day) -> list[tuple[int, int]]:
    return [(a, b) for a, b in GRID.pairs() if day.tiles[a] == day.tiles[b]]


def hint(day: Day) -> list[int]:
    """A pair; failing that, a swap that makes one; failing that, nothing."""
    choices = pairs(day) or [pair for pair in GRID.pairs() if pairs(swap(day, *pair))]
    # A generator of its own, so that asking never changes the refills.
    return list(SeededRandom(day.random_state + day.hints).choice(choices)) if choices else []
