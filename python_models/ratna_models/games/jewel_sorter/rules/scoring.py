"""What an attempt's drops add up to."""

from typing import NamedTuple

from ratna_models.games.jewel_sorter.rules.lesson import Lesson
from ratna_models.games.jewel_sorter.state import Attempt
from ratna_models.play.results import FirstTry


class Standing(NamedTuple):
    # Jewels, in the order in which they were placed.
    placed: list[int]
    missed: list[int]
    score: int
    streak: int
    mistakes: int
    stars: int


def standing(lesson: Lesson, attempt: Attempt) -> Standing:
    placed, missed, score, streak, mistakes = [], set(), 0, 0, 0
    for drop in attempt.drops:
        if lesson.jewels[drop.jewel].box == drop.box:
            placed.append(drop.jewel)
            streak += 1
            score += 1 + (min(streak // 3, 2) if lesson.challenge else 0)
        else:
            missed.add(drop.jewel)
            streak, mistakes = 0, mistakes + 1
    stars = _stars(len(missed), len(lesson.jewels))
    return Standing(placed, sorted(missed), score, streak, mistakes, stars)


def first_tries(lesson: Lesson, attempt: Attempt) -> tuple[FirstTry, ...]:
    """A miss on a pair or a secret rule says nothing of any one idea, so those have none."""
    clues, firsts = lesson.clues, dict[int, FirstTry]()
    for drop in attempt.drops if lesson.level else ():
        wanted = clues[lesson.jewels[drop.jewel].box]
        firsts.setdefault(drop.jewel, FirstTry(wanted, clues[drop.box], drop.glowed))
    return tuple(firsts.values())


def _stars(missed: int, total: int) -> int:
    """By first tries. Mistakes cost no points, so the score couldn't tell players apart."""
    return 3 if not missed else 2 if 10 * (total - missed) >= 7 * total else 1
