"""Everything that EVA saves."""

from dataclasses import dataclass

from ratna_models.core import stars
from ratna_models.core.checks import require
from ratna_models.core.section import Section
from ratna_models.core.summary import Summary
from ratna_models.eva import matches
from ratna_models.eva.attempt import Attempt
from ratna_models.eva.board import CELLS, KINDS
from ratna_models.eva.boosters import FULL_STOCK, Booster
from ratna_models.eva.levels import LEVELS


@dataclass(frozen=True)
class State:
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

    def __post_init__(self) -> None:
        stars.check(self.stars, len(LEVELS))
        require(1 <= self.level <= self.unlocked, "an unlocked level")
        require(len(self.stock) == len(Booster), "a count of each booster")
        require(min(*self.stock, self.boosters_used, self.active_ms) >= 0, "no negative count")
        if self.attempt:
            board, tally = self.attempt.board, self.attempt.tally
            require(len(board.kinds) == len(board.specials) == len(CELLS), "a full board")
            require(set(board.kinds) <= set(KINDS) and matches.playable(board.kinds), "a move")
            require(len(tally.collected) == len(KINDS), "a count of each kind")
            require(min(self.attempt.moves_left, self.attempt.moves_used) >= 0, "no negative moves")

    @property
    def unlocked(self) -> int:
        return min(len(self.stars) + 1, len(LEVELS))

    @property
    def begun(self) -> bool:
        return bool(self.attempt and (self.attempt.moves_used or self.boosters_used))


SECTION = Section("eva", State)


def summarize(state: State) -> Summary:
    started = bool(state.stars) or state.begun
    return Summary(started, len(state.stars), len(LEVELS), sum(state.stars))
