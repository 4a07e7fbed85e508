"""Where an attempt stands, what it has earned, and what to try next."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ratna_models.games.story_merge.content.seasons import YEAR, SeasonGarden, plot_of
from ratna_models.games.story_merge.rules.seasons import lookahead
from ratna_models.games.story_merge.rules.seasons.plot import (
    STONE,
    Action,
    Move,
    Plot,
    Position,
    Step,
)
from ratna_models.games.story_merge.rules.seasons.tending import Tending
from ratna_models.games.story_merge.state import Attempt
from ratna_models.play.state import Play

# The first two have enough to teach.
_REFILLS_TAUGHT_FROM = 3
# The positions that a hint's search keeps. It then takes at most about a tenth of a second.
_HINT_WIDTH = 6


class Idea(StrEnum):
    """What the hand can show."""

    ORDER = "order"
    SWAP = "swap"
    REFILLS = "refills"
    STONE = "stone"
    CAN = "can"
    WEED = "weed"


class Progress(NamedTuple):
    garden: SeasonGarden
    plot: Plot
    attempt: Tending
    position: Position

    @property
    def won(self) -> bool:
        return not self.position.wanted

    @property
    def over(self) -> bool:
        return self.plot.is_over(self.position)

    @property
    def stars(self) -> int:
        """The moves between the recorded win and the limit are shared out in thirds."""
        if not self.won:
            return 0
        extra = self.position.moves_made - len(self.garden.win)
        spare = self.garden.moves - len(self.garden.win)
        earned = 3 if 3 * extra <= spare else 2 if 3 * extra <= 2 * spare else 1
        return min(earned, 2) if self.attempt.hinted else earned

    @property
    def advice(self) -> Move | None:
        """The recorded win for as long as the player keeps to it, and then what looks best."""
        if self.over:
            return None
        return (self._recorded_rest or lookahead.best_moves(self.plot, self.position))[0]

    @property
    def hint(self) -> Move | None:
        """The first move of a win, if one is found. It is too slow to work out at every move."""
        win = self._recorded_rest or lookahead.search(self.plot, self.position, _HINT_WIDTH)
        return win[0] if win else self.advice

    @property
    def _recorded_rest(self) -> tuple[Move, ...]:
        made, win = self.position.moves_made, self.garden.win
        return win[made:] if _after(self.plot, win[:made]) == self.position else ()

    def ideas_in(self, step: Step) -> list[Idea]:
        shown = {
            Idea.ORDER: bool(step.delivered),
            Idea.SWAP: step.action is Action.SWAP,
            Idea.REFILLS: step.action is Action.MERGE
            and self.garden.number >= _REFILLS_TAUGHT_FROM,
            Idea.STONE: STONE in self.plot.tiles,
            Idea.CAN: step.action is Action.WATER,
            Idea.WEED: bool(step.pulled),
        }
        return [idea for idea, present in shown.items() if present]


def of_garden(garden: SeasonGarden, attempt: Tending) -> Progress | None:
    """None if the garden doesn't allow those moves."""
    plot = plot_of(garden)
    position = _after(plot, attempt.moves)
    return position and Progress(garden, plot, attempt, position)


def of_play(play: Play[Attempt]) -> Progress | None:
    """None for any play but a sound one of the seasons."""
    if isinstance(play.attempt, Tending) and YEAR.kind.makes(play.puzzle):
        return of_garden(YEAR.level_of(play.puzzle), play.attempt)
    return None


@lru_cache(maxsize=16)
def _after(plot: Plot, moves: tuple[Move, ...]) -> Position | None:
    position = plot.opening
    for move in moves:
        if not plot.allows(position, *move):
            return None
        position = plot.step(position, *move).position
    return position
