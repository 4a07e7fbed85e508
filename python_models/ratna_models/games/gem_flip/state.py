"""Everything that Gem Flip saves."""

from dataclasses import dataclass, field, replace
from typing import Any

from ratna_models.core.checks import require, require_counts, require_durations
from ratna_models.core.section import Section
from ratna_models.games.gem_flip.rules import endless, levels
from ratna_models.games.gem_flip.rules.board import SIZE, after
from ratna_models.games.gem_flip.rules.endless import Run
from ratna_models.games.gem_flip.rules.levels import LEVEL_COUNT
from ratna_models.play import puzzle, stars
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.shelf import Shelved
from ratna_models.play.summary import Summary

FIRST_DIAMONDS = 25


@dataclass(frozen=True)
class Attempt:
    # 0 for a puzzle.
    level: int = 1
    presses: tuple[int, ...] = ()
    hints: int = 0
    ring_shown: bool = False
    active_ms: int = 0
    puzzle: Puzzle | None = None
    # Whether "Show me" has made a press.
    shown: bool = False

    def __post_init__(self) -> None:
        puzzle.check(self.puzzle, endless.MAKER)
        require(bool(self.puzzle) or 1 <= self.level <= LEVEL_COUNT, "a level that exists")
        require(all(0 <= cell < self.size**2 for cell in self.presses), "presses on the board")
        require_counts(self.level, self.hints)
        require_durations(self.active_ms)

    @property
    def size(self) -> int:
        return endless.size(self.puzzle) if self.puzzle else SIZE

    @property
    def par(self) -> int:
        return endless.par(self.puzzle) if self.puzzle else levels.par(self.level)

    @property
    def board(self) -> int:
        if self.puzzle:
            return after(endless.opening_board(self.puzzle), self.presses, self.size)
        return after(levels.opening_board(self.level), self.presses)

    @property
    def code(self) -> str:
        return (self.puzzle or levels.LEVEL.puzzle(self.level - 1, 0)).code

    @property
    def begun(self) -> bool:
        return bool(self.presses or self.hints or self.shown)


@dataclass(frozen=True)
class Victory:
    level: int
    moves: int
    puzzle: Puzzle | None = None
    shown: bool = False

    def __post_init__(self) -> None:
        require(self.moves > 0 and not self.board_won.presses, "a board won in some moves")
        require_counts(self.moves)

    @property
    def board_won(self) -> Attempt:
        return Attempt(self.level, puzzle=self.puzzle, shown=self.shown)


@dataclass(frozen=True)
class State:
    diamonds: int = FIRST_DIAMONDS
    stars: tuple[int, ...] = ()
    attempt: Attempt = Attempt()
    # A win whose dialog is still open. `attempt` is already the board that follows it.
    victory: Victory | None = None
    run: Run = field(default_factory=Run)
    shelf: tuple[Shelved[Attempt], ...] = ()
    # All the diamonds ever spent, so that merging an older backup refunds none.
    spent: int = 0

    def __post_init__(self) -> None:
        require_counts(self.diamonds, self.spent)
        stars.check(self.stars, LEVEL_COUNT)
        attempts = (self.attempt, *(each.play for each in self.shelf))
        require(all(each.board for each in attempts), "attempts that are not yet won")


def summarize(state: State) -> Summary:
    started = bool(state.stars or state.run.solved) or state.attempt.begun
    return Summary(started, stars.completed(state.stars), LEVEL_COUNT, sum(state.stars))


def merge(ours: State, theirs: State) -> State:
    best, attempt = stars.merged(ours.stars, theirs.stars), ours.attempt
    if best != ours.stars and not (attempt.begun or attempt.puzzle):
        attempt = Attempt(stars.next_level(best, LEVEL_COUNT))
    spent = max(ours.spent, theirs.spent)
    diamonds = max(each.diamonds + each.spent for each in (ours, theirs)) - spent
    run = ours.run.merged(theirs.run)
    return replace(ours, diamonds=diamonds, spent=spent, stars=best, attempt=attempt, run=run)


def _with_spent(v1: Any) -> Any:
    return v1 | {"spent": max(0, FIRST_DIAMONDS - v1.get("diamonds", FIRST_DIAMONDS))}


SECTION = Section("gem-flip", State, merge, (_with_spent,))
