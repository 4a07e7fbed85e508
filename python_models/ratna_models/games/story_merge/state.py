"""Everything that Story Merge saves."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ratna_models.core.checks import require, require_counts
from ratna_models.core.section import Section
from ratna_models.games.story_merge.rules.garden import CHAPTERS, Day
from ratna_models.games.story_merge.rules.goals import GOALS, MAKER, Goal
from ratna_models.play import puzzle
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.shelf import Shelved
from ratna_models.play.summary import Summary


class Trophy(StrEnum):
    FIRST_BLOOM = "first-bloom"
    COLOR_KEEPER = "color-keeper"
    GARDEN_GUARDIAN = "garden-guardian"
    STORY_LEGEND = "story-legend"
    STREAK_KEEPER = "streak-keeper"
    GOLDEN_GARDEN = "golden-garden"
    QUIET_GARDENER = "quiet-gardener"
    HIDDEN_HELPER = "hidden-helper"


# The points at which each is won. The other trophies are secret.
MILESTONES = {
    Trophy.FIRST_BLOOM: 10,
    Trophy.COLOR_KEEPER: 25,
    Trophy.GARDEN_GUARDIAN: 50,
    Trophy.STORY_LEGEND: 100,
}


@dataclass(frozen=True)
class State:
    # None until the game is first opened.
    day: Day | None = None
    # The day before, until the new one's first move: so long "New day" can be taken back.
    yesterday: Day | None = None
    trophies: tuple[Trophy, ...] = ()
    best_score: int = 0
    hints_ever: int = 0
    # Those still to be shown: a chapter's number, or a milestone.
    dialogs: tuple[int | Trophy, ...] = ()
    # Set while `day` is a garden with a goal, which earns no trophy and tells no story.
    puzzle: Puzzle | None = None
    shelf: tuple[Shelved[Day], ...] = ()

    def __post_init__(self) -> None:
        require_counts(self.best_score, self.hints_ever)
        known = (*MILESTONES, *range(1, len(CHAPTERS) + 1))
        require(all(dialog in known for dialog in self.dialogs), "known dialogs")
        for each in (self.puzzle, *(shelved.puzzle for shelved in self.shelf)):
            puzzle.check(each, MAKER)

    @property
    def goal(self) -> Goal | None:
        return GOALS[self.puzzle.setting] if self.puzzle else None

    @property
    def goal_met(self) -> bool:
        return bool(self.goal and self.day and self.goal.met(self.day))


def summarize(state: State) -> Summary:
    return Summary(
        state.best_score > 0,
        len(state.trophies),
        len(Trophy),
        best_score=state.best_score,
        counts="trophies",
    )


def merge(ours: State, theirs: State) -> State:
    return replace(
        ours,
        trophies=tuple(each for each in Trophy if each in (*ours.trophies, *theirs.trophies)),
        best_score=max(ours.best_score, theirs.best_score),
        hints_ever=max(ours.hints_ever, theirs.hints_ever),
    )


SECTION = Section("story-merge", State, merge)
