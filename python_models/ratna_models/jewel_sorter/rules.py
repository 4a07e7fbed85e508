"""Dropping jewels, and what that scores."""

from dataclasses import replace
from typing import NamedTuple

from ratna_models.core.results import Ending, FirstTry, Outcome
from ratna_models.core.stars import with_best
from ratna_models.core.turn import Turn
from ratna_models.jewel_sorter.layout import BOXES, jewels
from ratna_models.jewel_sorter.levels import LEVELS
from ratna_models.jewel_sorter.state import Attempt, Drop, State


class Standing(NamedTuple):
    # Jewels, in the order in which they were placed.
    placed: list[int]
    missed: set[int]
    score: int
    streak: int
    mistakes: int
    total: int

    @property
    def finished(self) -> bool:
        return len(self.placed) == self.total

    @property
    def stars(self) -> int:
        """By first tries. Mistakes cost no points, so the score couldn't tell players apart."""
        at_once = self.total - len(self.missed)
        return 3 if not self.missed else 2 if 10 * at_once >= 7 * self.total else 1


def standing(attempt: Attempt) -> Standing:
    level = LEVELS[attempt.level - 1]
    placed, missed, score, streak, mistakes = [], set(), 0, 0, 0
    for each in attempt.drops:
        if jewels(level)[each.jewel].box == each.box:
            placed.append(each.jewel)
            streak += 1
            score += 1 + (min(streak // 3, 2) if level.challenge else 0)
        else:
            missed.add(each.jewel)
            streak, mistakes = 0, mistakes + 1
    return Standing(placed, missed, score, streak, mistakes, level.jewel_count)


def glows(attempt: Attempt, jewel: int, setting: str) -> bool:
    return setting == "always" or (setting == "after-miss" and jewel in standing(attempt).missed)


def start(state: State, level: int) -> Turn[State]:
    """Goes back to the attempt under way if it is at that level."""
    old = state.attempt if state.attempt and not standing(state.attempt).finished else None
    if not 1 <= level <= state.unlocked or (old and old.level == level):
        return Turn(state)
    ending = _ending(old, Outcome.ABANDONED) if old and old.drops else None
    return Turn(State(state.stars, Attempt(level)), ending)


def put_away(state: State) -> Turn[State]:
    """Closes a finished attempt's result card."""
    return Turn(State(state.stars) if state.attempt and standing(state.attempt).finished else state)


def drop(state: State, made: Drop) -> Turn[State]:
    if state.attempt is None or not 0 <= made.box < BOXES:
        return Turn(state)
    before = standing(state.attempt)
    if made.jewel in before.placed or not 0 <= made.jewel < before.total:
        return Turn(state)
    attempt = replace(state.attempt, drops=(*state.attempt.drops, made))
    after = standing(attempt)
    if not after.finished:
        return Turn(replace(state, attempt=attempt))
    stars = with_best(state.stars, attempt.level, after.stars)
    return Turn(replace(state, stars=stars, attempt=attempt), _ending(attempt, Outcome.WON))


def _ending(attempt: Attempt, outcome: Outcome) -> Ending:
    level = LEVELS[attempt.level - 1]
    firsts: dict[int, FirstTry] = {}
    for each in attempt.drops:
        wanted = level.clues[jewels(level)[each.jewel].box]
        firsts.setdefault(each.jewel, FirstTry(wanted, level.clues[each.box], each.glowed))
    hints = sum(each.glowed for each in attempt.drops)
    return Ending(attempt.level, outcome, hints, tuple(firsts.values()))
