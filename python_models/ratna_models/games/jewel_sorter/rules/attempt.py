"""One try at a lesson. It is just its drops; all else follows from them."""

from dataclasses import dataclass
from typing import NamedTuple

from ratna_models.core.checks import require
from ratna_models.games.jewel_sorter.rules import explorer
from ratna_models.games.jewel_sorter.rules.explorer import Lesson
from ratna_models.games.jewel_sorter.rules.layout import BOXES
from ratna_models.games.jewel_sorter.rules.levels import LEVELS
from ratna_models.play import puzzle
from ratna_models.play.puzzle import Puzzle
from ratna_models.play.results import AttemptResult, FirstTry, Outcome


@dataclass(frozen=True)
class Drop:
    jewel: int
    box: int
    # Whether the right box had glowed.
    glowed: bool = False


@dataclass(frozen=True)
class Attempt:
    # 0 for a puzzle.
    level: int
    drops: tuple[Drop, ...] = ()
    puzzle: Puzzle | None = None

    def __post_init__(self) -> None:
        puzzle.check(self.puzzle, *explorer.EXPLORER)
        require(self.level == 0 if self.puzzle else 1 <= self.level <= len(LEVELS), "a level")
        count = (self.lesson.level if self.puzzle else LEVELS[self.level - 1]).jewel_count
        require(
            all(0 <= each.jewel < count and 0 <= each.box < BOXES for each in self.drops),
            "real drops",
        )

    @property
    def lesson(self) -> Lesson:
        if self.puzzle:
            return explorer.lesson_of(self.puzzle)
        return explorer.campaign_lesson(LEVELS[self.level - 1])

    def ending(self, outcome: Outcome) -> AttemptResult:
        lesson, now, won = self.lesson, standing(self), outcome is Outcome.WON
        clues, firsts = lesson.level.clues, dict[int, FirstTry]()
        # A miss on a pair or a secret rule says nothing of any one idea.
        for each in self.drops if lesson.level.number else ():
            wanted = clues[lesson.jewels[each.jewel].box]
            firsts.setdefault(each.jewel, FirstTry(wanted, clues[each.box], each.glowed))
        return AttemptResult(
            (self.puzzle or explorer.LESSON.puzzle(self.level - 1, 0)).code,
            self.level,
            outcome,
            hints=sum(each.glowed for each in self.drops),
            first_tries=tuple(firsts.values()),
            stars=now.stars if won else 0,
            score=now.score,
            stamp=self.puzzle.day if self.puzzle and won else None,
        )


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
    level, jewels = attempt.lesson.level, attempt.lesson.jewels
    placed, missed, score, streak, mistakes = [], set(), 0, 0, 0
    for each in attempt.drops:
        if jewels[each.jewel].box == each.box:
            placed.append(each.jewel)
            streak += 1
            score += 1 + (min(streak // 3, 2) if level.challenge else 0)
        else:
            missed.add(each.jewel)
            streak, mistakes = 0, mistakes + 1
    return Standing(placed, missed, score, streak, mistakes, level.jewel_count)
