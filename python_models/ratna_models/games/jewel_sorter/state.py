"""Everything that Jewel Sorter saves."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ratna_models.core.checks import require_counts
from ratna_models.games.jewel_sorter import migrations
from ratna_models.play import summary
from ratna_models.play.results import AttemptResult
from ratna_models.play.state import GameSection, GameState


@dataclass(frozen=True)
class Drop:
    jewel: int
    box: int
    # Whether the right box had glowed.
    glowed: bool = False


@dataclass(frozen=True)
class Attempt:
    """It is just its drops; all else follows from them."""

    drops: tuple[Drop, ...] = ()

    @property
    def begun(self) -> bool:
        return bool(self.drops)


@dataclass(frozen=True)
class State(GameState[Attempt]):
    explored: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        require_counts(self.explored)


def summarize(state: State) -> summary.Summary:
    return summary.of_levels(SECTION.key, state.stars, started=bool(state.play or state.explored))


def merge(ours: State, theirs: State) -> State:
    return replace(ours, explored=max(ours.explored, theirs.explored))


def _unfinished(state: State) -> Iterable[AttemptResult]:
    # Imported late: it needs the lessons, which the hub doesn't load.
    from ratna_models.games.jewel_sorter.rules.game import unfinished

    return unfinished(state)


SECTION = GameSection("jewel-sorter", State, merge, migrations.ALL, unfinished=_unfinished)
