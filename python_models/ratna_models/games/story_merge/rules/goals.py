"""Gardens with a goal, which earn no trophy and tell no story."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from ratna_models.games.story_merge.rules.garden import HOUSE, TREE, TULIP, Day, new_day
from ratna_models.play.puzzle import Puzzle, PuzzleKind


class Goal(NamedTuple):
    """To have this many of the token, or of later ones, on the board at once."""

    token: int
    target: int

    def grown(self, day: Day) -> int:
        return min(sum(tile >= self.token for tile in day.tiles), self.target)

    def met(self, day: Day) -> bool:
        return self.grown(day) == self.target


class Garden(NamedTuple):
    goal: Goal
    first_day: Day


_GOALS = (Goal(TULIP, 4), Goal(TULIP, 6), Goal(TREE, 2), Goal(TREE, 3), Goal(HOUSE, 1))


@lru_cache(maxsize=8)
def _version_1(puzzle: Puzzle) -> Garden:
    return Garden(_GOALS[puzzle.setting], new_day(puzzle.seed))


GARDEN = PuzzleKind("G", len(_GOALS), (_version_1,))


def daily(day: date) -> Puzzle:
    rng = GARDEN.random_for(day)
    return GARDEN.puzzle(rng.below(len(_GOALS)), rng.draw(), day)
