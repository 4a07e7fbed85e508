"""Everything that Jewel Sorter saves. An attempt is just its drops; all else follows from them."""

from dataclasses import dataclass, replace

from ratna_models.core import puzzle, stars
from ratna_models.core.checks import require, require_counts, require_durations
from ratna_models.core.puzzle import Puzzle
from ratna_models.core.section import Section
from ratna_models.core.shelf import Shelved
from ratna_models.core.summary import Summary
from ratna_models.jewel_sorter import explorer
from ratna_models.jewel_sorter.explorer import Lesson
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
    # 0 for a puzzle.
    level: int
    drops: tuple[Drop, ...] = ()
    puzzle: Puzzle | None = None

    def __post_init__(self) -> None:
        puzzle.check(self.puzzle, *explorer.EXPLORER)
        require(self.level == 0 if self.puzzle else 1 <= self.level <= len(LEVELS), "a level")
        count = (self.lesson.level if self.puzzle else LEVELS[self.level - 1]).jewel_count
        require(
            all(0 <= each.jewel < count and 0 <= each.box < BOXES for each in self.drops),
            "real drops",
        )

    @property
    def lesson(self) -> Lesson:
        if self.puzzle:
            return explorer.lesson_of(self.puzzle)
        return explorer.campaign_lesson(LEVELS[self.level - 1])


@dataclass(frozen=True)
class Sitting:
    attempt: Attempt
    active_ms: int


@dataclass(frozen=True)
class State:
    stars: tuple[int, ...] = ()
    # A finished one stays while its result card shows.
    attempt: Attempt | None = None
    active_ms: int = 0
    shelf: tuple[Shelved[Sitting], ...] = ()
    explored: int = 0

    def __post_init__(self) -> None:
        stars.check(self.stars, len(LEVELS))
        require_counts(self.explored)
        require_durations(self.active_ms, *(each.play.active_ms for each in self.shelf))

    @property
    def puzzle(self) -> Puzzle | None:
        return self.attempt.puzzle if self.attempt else None


def summarize(state: State) -> Summary:
    started = bool(state.stars or state.attempt or state.explored)
    return Summary(started, stars.completed(state.stars), len(LEVELS), sum(state.stars))


def merge(ours: State, theirs: State) -> State:
    best = stars.merged(ours.stars, theirs.stars)
    return replace(ours, stars=best, explored=max(ours.explored, theirs.explored))


SECTION = Section("jewel-sorter", State, merge)
