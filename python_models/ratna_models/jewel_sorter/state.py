"""Everything that Jewel Sorter saves. An attempt is just its drops; all else follows from them."""

from dataclasses import dataclass

from ratna_models.core import stars
from ratna_models.core.checks import require
from ratna_models.core.section import Section
from ratna_models.core.summary import Summary
from ratna_models.jewel_sorter.layout import BOXES
from ratna_models.jewel_sorter.levels import LEVELS


@dataclass(frozen=True)
class Drop:
    jewel: int
    box: int
    # Whether the right box had glowed.
    glowed: bool = False


@dataclass(frozen=True)
class Attempt:
    level: int
    drops: tuple[Drop, ...] = ()

    def __post_init__(self) -> None:
        require(1 <= self.level <= len(LEVELS), "a level that exists")
        count = LEVELS[self.level - 1].jewel_count
        require(
            all(0 <= each.jewel < count and 0 <= each.box < BOXES for each in self.drops),
            "real drops",
        )


@dataclass(frozen=True)
class State:
    stars: tuple[int, ...] = ()
    # A finished one stays while its result card shows.
    attempt: Attempt | None = None
    active_ms: int = 0

    def __post_init__(self) -> None:
        stars.check(self.stars, len(LEVELS))
        require(not self.attempt or self.attempt.level <= self.unlocked, "an unlocked level")
        require(self.active_ms >= 0, "no negative time")

    @property
    def unlocked(self) -> int:
        return min(len(self.stars) + 1, len(LEVELS))


SECTION = Section("jewel-sorter", State)


def summarize(state: State) -> Summary:
    return Summary(
        bool(state.stars or state.attempt), len(state.stars), len(LEVELS), sum(state.stars)
    )
