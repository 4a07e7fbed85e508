"""A campaign's record: the best stars of each completed level. Levels are completed in order."""

from ratna_models.core.checks import require


def check(stars: tuple[int, ...], level_count: int) -> None:
    require(len(stars) <= level_count and set(stars) <= {1, 2, 3}, "1-3 stars for each level")


def best(stars: tuple[int, ...], level: int) -> int:
    return stars[level - 1] if level <= len(stars) else 0


def with_best(stars: tuple[int, ...], level: int, earned: int) -> tuple[int, ...]:
    return (*stars[: level - 1], max(earned, best(stars, level)), *stars[level:])
