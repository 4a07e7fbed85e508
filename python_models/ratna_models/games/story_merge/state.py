"""Everything that Story Merge saves."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ratna_models.core.checks import require_counts
from ratna_models.games.story_merge import migrations
from ratna_models.games.story_merge.rules.garden import Day
from ratna_models.play.state import GameSection, GameState
from ratna_models.play.summary import Counted, Summary


class Trophy(StrEnum):
    FIRST_BLOOM = "first-bloom"
    COLOR_KEEPER = "color-keeper"
    GARDEN_GUARDIAN = "garden-guardian"
    STORY_LEGEND = "story-legend"
    STREAK_KEEPER = "streak-keeper"
    GOLDEN_GARDEN = "golden-garden"
    QUIET_GARDENER = "quiet-gardener"
    HIDDEN_HELPER = "hidden-helper"


@dataclass(frozen=True)
class State(GameState[Day]):
    trophies: tuple[Trophy, ...] = ()
    best_score: int = 0
    hints_ever: int = 0
    # The ids of the chapters and trophies whose dialogs are still to be shown.
    news: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        require_counts(self.best_score, self.hints_ever)


def summarize(state: State) -> Summary:
    return Summary(
        state.best_score > 0,
        len(state.trophies),
        len(Trophy),
        best_score=state.best_score,
        counts=Counted.TROPHIES,
    )


def merge(ours: State, theirs: State) -> State:
    return replace(
        ours,
        trophies=tuple(each for each in Trophy if each in (*ours.trophies, *theirs.trophies)),
        best_score=max(ours.best_score, theirs.best_score),
        hints_ever=max(ours.hints_ever, theirs.hints_ever),
    )


SECTION = GameSection("story-merge", State, merge, migrations.ALL)
