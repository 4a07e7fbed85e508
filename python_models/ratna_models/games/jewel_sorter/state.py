"""Everything that Jewel Sorter saves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ratna_models.core.checks import require_counts, require_durations
from ratna_models.core.section import Section
from ratna_models.games.jewel_sorter.rules.attempt import Attempt, standing
from ratna_models.games.jewel_sorter.rules.levels import LEVELS
from ratna_models.play import stars
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import AttemptResult, Outcome
from ratna_models.play.shelf import Shelved
from ratna_models.play.summary import Summary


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


def unfinished(state: State) -> Iterator[AttemptResult]:
    current = [Sitting(state.attempt, state.active_ms)] if state.attempt else []
    for each in (*current, *(shelved.play for shelved in state.shelf)):
        if each.attempt.drops and not standing(each.attempt).finished:
            ending = each.attempt.ending(Outcome.UNFINISHED)
            if ending.first_tries:
                yield replace(ending, active_ms=each.active_ms)


SECTION = Section("jewel-sorter", State, merge, unfinished=unfinished)
