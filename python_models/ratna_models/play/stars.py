"""A campaign's record: the best stars of each level, with 0 for one that was skipped."""

from itertools import zip_longest

from ratna_models.core.checks import require

Stars = tuple[int, ...]


def check(stars: Stars, level_count: int) -> None:
    require(len(stars) <= level_count and set(stars) <= {0, 1, 2, 3}, "0-3 stars for each level")


def best(stars: Stars, level: int) -> int:
    return stars[level - 1] if 1 <= level <= len(stars) else 0


def with_best(stars: Stars, level: int, earned: int) -> Stars:
    return merged(stars, (*(0,) * (level - 1), earned))


def merged(first: Stars, second: Stars) -> Stars:
    return tuple(map(max, zip_longest(first, second, fillvalue=0)))


def completed(stars: Stars) -> int:
    return len(stars) - stars.count(0)


def next_level(stars: Stars, level_count: int) -> int:
    """The first that is not yet won, or else the last."""
    return min((*stars, 0).index(0) + 1, level_count)


def open_levels(stars: Stars, level_count: int, all_open: bool = False) -> list[int]:
    return [
        level
        for level in range(1, level_count + 1)
        if all_open or level == 1 or best(stars, level) or best(stars, level - 1)
    ]
