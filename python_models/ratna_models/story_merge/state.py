"""Everything that Story Merge saves."""

from dataclasses import dataclass
from enum import StrEnum

from ratna_models.core.checks import require
from ratna_models.core.section import Section
from ratna_models.core.summary import Summary
from ratna_models.story_merge.garden import CHAPTERS, Day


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

    def __post_init__(self) -> None:
        require(min(self.best_score, self.hints_ever) >= 0, "no negative count")
        known = (*MILESTONES, *range(1, len(CHAPTERS) + 1))
        require(all(dialog in known for dialog in self.dialogs), "known dialogs")


SECTION = Section("story-merge", State)


def summarize(state: State) -> Summary:
    return Summary(
        state.best_score > 0, len(state.trophies), len(Trophy), best_score=state.best_score
    )
