"""Everything that Story Merge saves."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from ratna_models.core.checks import require, require_counts
from ratna_models.core.grid import Grid
from ratna_models.games.story_merge import migrations
from ratna_models.games.story_merge.rules.garden import Day
from ratna_models.games.story_merge.rules.seasons.tending import Tending
from ratna_models.play import tickets
from ratna_models.play.state import GameSection, GameState
from ratna_models.play.summary import Counted, Summary

Attempt = Day | Tending
# The spots of Mira's own garden.
YARD = Grid(columns=7, rows=7)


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
class State(GameState[Attempt]):
    trophies: tuple[Trophy, ...] = ()
    best_score: int = 0
    hints_ever: int = 0
    # The ids of the chapters and trophies whose dialogs are still to be shown.
    news: tuple[str, ...] = ()
    # Whether any day has reached the last chapter.
    story_told: bool = False
    # The spot of each gift that has been placed, by the id of the garden that gave it.
    yard: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_counts(self.best_score, self.hints_ever)
        spots = set(self.yard.values()).intersection(YARD.cells)
        require(len(spots) == len(self.yard), "a spot of its own for each gift")


def summarize(state: State) -> Summary:
    return Summary(
        state.best_score > 0 or bool(state.stars),
        len(state.trophies),
        len(Trophy),
        best_score=state.best_score,
        counts=Counted.TROPHIES,
    )


def earned(state: State) -> int:
    return tickets.of_stars(state.stars) + len(state.trophies) * tickets.TROPHY


def merge(ours: State, theirs: State) -> State:
    """A gift of theirs whose spot is taken here waits to be placed again."""
    taken = set(ours.yard.values())
    return replace(
        ours,
        trophies=tuple(each for each in Trophy if each in (*ours.trophies, *theirs.trophies)),
        best_score=max(ours.best_score, theirs.best_score),
        hints_ever=max(ours.hints_ever, theirs.hints_ever),
        story_told=ours.story_told or theirs.story_told,
        yard={name: spot for name, spot in theirs.yard.items() if spot not in taken} | ours.yard,
    )


SECTION = GameSection("story-merge", State, merge, migrations.ALL)
