"""Everything that Gem Flip saves."""

from dataclasses import dataclass

from ratna_models.core import stars
from ratna_models.core.checks import require
from ratna_models.core.section import Section
from ratna_models.core.summary import Summary
from ratna_models.gem_flip.board import SIZE, after
from ratna_models.gem_flip.levels import LEVEL_COUNT, opening_board


@dataclass(frozen=True)
class Attempt:
    level: int = 1
    presses: tuple[int, ...] = ()
    hints: int = 0
    ring_shown: bool = False
    active_ms: int = 0

    def __post_init__(self) -> None:
        require(1 <= self.level <= LEVEL_COUNT, "a level that exists")
        require(all(0 <= cell < SIZE * SIZE for cell in self.presses), "presses on the board")
        require(min(self.hints, self.active_ms) >= 0, "no negative count")

    @property
    def board(self) -> int:
        return after(opening_board(self.level), self.presses)

    @property
    def begun(self) -> bool:
        return bool(self.presses or self.hints)


@dataclass(frozen=True)
class Victory:
    level: int
    moves: int

    def __post_init__(self) -> None:
        require(1 <= self.level <= LEVEL_COUNT and self.moves > 0, "a level won in some moves")


@dataclass(frozen=True)
class State:
    diamonds: int = 25
    stars: tuple[int, ...] = ()
    attempt: Attempt = Attempt()
    # A win whose dialog is still open. `attempt` is already the level that follows it.
    victory: Victory | None = None

    def __post_init__(self) -> None:
        require(self.diamonds >= 0, "no debt")
        stars.check(self.stars, LEVEL_COUNT)
        require(self.attempt.level <= self.unlocked, "an unlocked level")
        require(self.attempt.board != 0, "an attempt that is not yet won")

    @property
    def unlocked(self) -> int:
        return min(len(self.stars) + 1, LEVEL_COUNT)


SECTION = Section("gem-flip", State)


def summarize(state: State) -> Summary:
    started = bool(state.stars) or state.attempt.begun
    return Summary(started, len(state.stars), LEVEL_COUNT, sum(state.stars))
