"""Everything that Gem Flip saves."""

from dataclasses import dataclass, field, replace

from ratna_models.core.checks import require_counts
from ratna_models.games.gem_flip import migrations
from ratna_models.games.gem_flip.rules.endless import Run
from ratna_models.play import summary
from ratna_models.play.state import GameSection, GameState


@dataclass(frozen=True)
class Attempt:
    presses: tuple[int, ...] = ()
    hints: int = 0
    ring_shown: bool = False
    # Whether "Show me" has made a press.
    shown: bool = False
    # The moves that put the board out, or 0 until then.
    won_in: int = 0

    def __post_init__(self) -> None:
        require_counts(self.hints, self.won_in)

    @property
    def begun(self) -> bool:
        return bool(self.presses or self.hints or self.shown or self.won_in)


@dataclass(frozen=True)
class State(GameState[Attempt]):
    diamonds: int = 25
    # All the diamonds ever spent, so that merging an older backup refunds none.
    spent: int = 0
    run: Run = field(default_factory=Run)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_counts(self.diamonds, self.spent)


def summarize(state: State) -> summary.Summary:
    return summary.of_levels(SECTION.key, state.stars, started=state.begun or state.run.solved > 0)


def merge(ours: State, theirs: State) -> State:
    spent = max(ours.spent, theirs.spent)
    diamonds = max(each.diamonds + each.spent for each in (ours, theirs)) - spent
    run = ours.run.merged(theirs.run)
    return replace(ours, diamonds=diamonds, spent=spent, run=run)


SECTION = GameSection("gem-flip", State, merge, migrations.ALL)
