"""Everything that Gem Flip saves."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ratna_models.core.checks import require, require_counts
from ratna_models.games.gem_flip import migrations
from ratna_models.games.gem_flip.rules.endless import BOARD, Run
from ratna_models.games.gem_flip.rules.maker import Draft
from ratna_models.play import summary, tickets
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.state import GameSection, GameState, Stars, best_of, require_stars


@dataclass(frozen=True)
class Attempt:
    presses: tuple[int, ...] = ()
    hints: int = 0
    ring_shown: bool = False
    # Whether "Show me" has made a press.
    shown: bool = False
    # The moves that put the board out, or 0 until then.
    won_in: int = 0
    # Whether that win earned no diamonds.
    unpaid: bool = False
    # Whether there was help before a restart.
    helped_before: bool = False
    # Whether a friend has the seat. Then nothing is spent or recorded.
    guest: bool = False

    def __post_init__(self) -> None:
        require_counts(self.hints, self.won_in)

    @property
    def begun(self) -> bool:
        """Help counts even after a restart, or leaving the board would forget it."""
        return self.played or self.helped_before

    @property
    def played(self) -> bool:
        return bool(self.presses or self.hints or self.shown or self.won_in)

    @property
    def helped(self) -> bool:
        return bool(self.hints or self.shown or self.helped_before)


@dataclass(frozen=True)
class State(GameState[Attempt]):
    diamonds: int = 25
    # All the diamonds ever spent, so that merging an older backup refunds none.
    spent: int = 0
    run: Run = field(default_factory=Run)
    # The board in hand on a rung that has been passed.
    replay: Puzzle | None = None
    pictures: Stars = field(default_factory=dict)
    crowns: tuple[str, ...] = ()
    draft: Draft = field(default_factory=Draft)

    def __post_init__(self) -> None:
        super().__post_init__()
        require_counts(self.diamonds, self.spent)
        require_stars(self.pictures)
        require(self.replay is None or BOARD.makes(self.replay), "a board of Endless")

    def with_pictures(self, stars: Stars) -> "State":
        return replace(self, pictures=best_of(self.pictures, stars))

    def with_crowns(self, crowns: Iterable[str]) -> "State":
        return replace(self, crowns=tuple(sorted({*self.crowns, *crowns})))


def summarize(state: State) -> summary.Summary:
    stars = state.stars | {f"pictures/{name}": won for name, won in state.pictures.items()}
    return summary.of_levels(SECTION.key, stars, started=state.begun or state.run.solved > 0)


def earned(state: State) -> int:
    levels = tickets.of_stars(state.stars) + tickets.of_stars(state.pictures)
    return levels + state.run.rung * tickets.FIRST_WIN + len(state.crowns) * tickets.EXTRA


def merge(ours: State, theirs: State) -> State:
    spent = max(ours.spent, theirs.spent)
    diamonds = max(each.diamonds + each.spent for each in (ours, theirs)) - spent
    run = ours.run.merged(theirs.run)
    both = ours.with_pictures(theirs.pictures).with_crowns(theirs.crowns)
    return replace(both, diamonds=diamonds, spent=spent, run=run)


SECTION = GameSection("gem-flip", State, merge, migrations.ALL)
