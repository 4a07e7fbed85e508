"""Everything that Number Magic saves."""

from dataclasses import dataclass, replace

from ratna_models.core.checks import require_counts
from ratna_models.games.number_magic import migrations
from ratna_models.play.state import GameSection, GameState
from ratna_models.play.summary import Counted, Summary


@dataclass(frozen=True)
class Attempt:
    stage: int = 1

    @property
    def begun(self) -> bool:
        return self.stage > 1


@dataclass(frozen=True)
class State(GameState[Attempt]):
    performances: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        require_counts(self.performances)


def summarize(state: State) -> Summary:
    return Summary(started=state.begun, done=state.performances, counts=Counted.TRICKS)


def merge(ours: State, theirs: State) -> State:
    return replace(ours, performances=max(ours.performances, theirs.performances))


SECTION = GameSection("number-magic", State, merge, migrations.ALL)
