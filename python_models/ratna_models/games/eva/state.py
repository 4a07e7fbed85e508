"""Everything that EVA saves."""

from dataclasses import dataclass, field, replace

from ratna_models.core.checks import require, require_counts
from ratna_models.games.eva import migrations
from ratna_models.games.eva.rules.board import CRYSTALS, Board
from ratna_models.games.eva.rules.boosters import FULL_STOCK, Booster
from ratna_models.games.eva.rules.steps import Tally
from ratna_models.play import summary, tickets
from ratna_models.play.state import GameSection, GameState


@dataclass(frozen=True)
class Attempt:
    board: Board
    random_state: int
    moves_left: int
    moves_used: int = 0
    tally: Tally = field(default_factory=Tally)
    boosters_used: int = 0
    # What its win gave back.
    returned: tuple[Booster, ...] = ()
    dialogue_dismissed: bool = False

    def __post_init__(self) -> None:
        tally = self.tally
        require(len(tally.collected) == len(CRYSTALS), "a count of each kind")
        require_counts(self.moves_left, self.moves_used, self.boosters_used)
        counts = (count for count in vars(tally).values() if count is not tally.collected)
        require_counts(*counts, *tally.collected)

    @property
    def begun(self) -> bool:
        return bool(self.moves_used or self.boosters_used)


@dataclass(frozen=True)
class State(GameState[Attempt]):
    stock: tuple[int, ...] = FULL_STOCK
    expeditions_won: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        require(len(self.stock) == len(Booster), "a count of each booster")
        require_counts(*self.stock, self.expeditions_won)


def summarize(state: State) -> summary.Summary:
    return summary.of_levels(SECTION.key, state.stars, started=state.begun)


def earned(state: State) -> int:
    return tickets.of_stars(state.stars)


def merge(ours: State, theirs: State) -> State:
    won = max(ours.expeditions_won, theirs.expeditions_won)
    return replace(ours, expeditions_won=won)


SECTION = GameSection("eva", State, merge, migrations.ALL)
