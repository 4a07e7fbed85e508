"""Gardens with a goal. Codes name these, so the goals and their order must never change."""

from datetime import date
from typing import NamedTuple

from ratna_models.games.story_merge.rules.garden import HOUSE, TREE, TULIP, Day
from ratna_models.play.puzzle import Puzzle, PuzzleKind, rng_for


class Goal(NamedTuple):
    """To have this many of the token, or of later ones, on the board at once."""

    token: int
    target: int

    def grown(self, day: Day) -> int:
        return min(sum(tile >= self.token for tile in day.tiles), self.target)

    def met(self, day: Day) -> bool:
        return self.grown(day) == self.target


GOALS = (Goal(TULIP, 4), Goal(TULIP, 6), Goal(TREE, 2), Goal(TREE, 3), Goal(HOUSE, 1))
MAKER = PuzzleKind("G", len(GOALS))
STORY = PuzzleKind("D", 1, seeds=1)


def daily(day: date) -> Puzzle:
    rng = rng_for(day, MAKER)
    return MAKER.puzzle(rng.below(len(GOALS)), rng.draw(), day)
