"""Everything that EVA saves."""

from dataclasses import dataclass, replace

from ratna_models.core.checks import require, require_counts, require_durations
from ratna_models.core.section import Section
from ratna_models.games.eva.rules import expeditions
from ratna_models.games.eva.rules.attempt import Attempt
from ratna_models.games.eva.rules.board import CELLS, KINDS
from ratna_models.games.eva.rules.boosters import FULL_STOCK, Booster
from ratna_models.games.eva.rules.classic import matches
from ratna_models.games.eva.rules.expeditions import EXPEDITION, ZEN
from ratna_models.games.eva.rules.levels import LEVELS, Level
from ratna_models.play import puzzle, stars
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.shelf import Shelved
from ratna_models.play.summary import Summary


@dataclass(frozen=True)
class Sitting:
    """The fields of `State` that belong to one attempt."""

    attempt: Attempt | None = None
    returned: tuple[Booster, ...] = ()
    boosters_used: int = 0
    active_ms: int = 0

    def __post_init__(self) -> None:
        require_counts(self.boosters_used)
        require_durations(self.active_ms)
        if self.attempt:
            board, tally = self.attempt.board, self.attempt.tally
            require(len(board.kinds) == len(board.specials) == len(CELLS), "a full board")
            require(set(board.kinds) <= set(KINDS) and matches.playable(board.kinds), "a move")
            require(len(tally.collected) == len(KINDS), "a count of each kind")
            require_counts(self.attempt.moves_left, self.attempt.moves_used)
            require_counts(tally.score, *tally.collected, tally.lines, tally.novas, tally.rainbows)


@dataclass(frozen=True)
class State:
    # The campaign's, even while a puzzle is played.
    level: int = 1
    # None until the game is first opened. A won or lost one stays while its card shows.
    attempt: Attempt | None = None
    stars: tuple[int, ...] = ()
    stock: tuple[int, ...] = FULL_STOCK
    # What this attempt's win gave back.
    returned: tuple[Booster, ...] = ()
    boosters_used: int = 0
    dialogue_dismissed: bool = False
    active_ms: int = 0
    puzzle: Puzzle | None = None
    shelf: tuple[Shelved[Sitting], ...] = ()
    expeditions_won: int = 0

    def __post_init__(self) -> None:
        stars.check(self.stars, len(LEVELS))
        require(1 <= self.level <= len(LEVELS), "a level that exists")
        require(len(self.stock) == len(Booster), "a count of each booster")
        require_counts(*self.stock, self.expeditions_won)
        for each in (Shelved(self.puzzle, self.sitting), *self.shelf):
            puzzle.check(each.puzzle, EXPEDITION, ZEN)

    @property
    def sitting(self) -> Sitting:
        return Sitting(self.attempt, self.returned, self.boosters_used, self.active_ms)

    @property
    def rules(self) -> Level:
        """Of the level or puzzle in play."""
        return expeditions.level_of(self.puzzle) if self.puzzle else LEVELS[self.level - 1]

    @property
    def begun(self) -> bool:
        return bool(self.attempt and (self.attempt.moves_used or self.boosters_used))


def summarize(state: State) -> Summary:
    started = bool(state.stars) or state.begun
    return Summary(started, stars.completed(state.stars), len(LEVELS), sum(state.stars))


def merge(ours: State, theirs: State) -> State:
    best = stars.merged(ours.stars, theirs.stars)
    if best != ours.stars and not (ours.begun or ours.puzzle):
        level = stars.next_level(best, len(LEVELS))
        ours = replace(ours, level=level, attempt=None, dialogue_dismissed=False)
    won = max(ours.expeditions_won, theirs.expeditions_won)
    return replace(ours, stars=best, expeditions_won=won)


SECTION = Section("eva", State, merge)
