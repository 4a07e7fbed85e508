"""The twenty levels, in four chapters of five. Their names are in the QML."""

import math
from dataclasses import dataclass
from enum import StrEnum

from ratna_models.games.eva.rules.board import EMERALD, GOLD, KINDS, RUBY, VIOLET
from ratna_models.games.eva.rules.steps import Tally
from ratna_models.play.puzzle import PuzzleKind


class Aim(StrEnum):
    SCORE = "score"
    COLLECT = "collect"
    LINE = "line"
    NOVA = "nova"
    RAINBOW = "rainbow"


@dataclass(frozen=True)
class Goal:
    aim: Aim
    target: int
    # Of crystal, when collecting.
    kind: int = 0

    def reached(self, tally: Tally) -> int:
        match self.aim:
            case Aim.SCORE:
                count = tally.score
            case Aim.COLLECT:
                count = tally.collected[self.kind]
            case Aim.LINE:
                count = tally.lines
            case Aim.NOVA:
                count = tally.novas
            case Aim.RAINBOW:
                count = tally.rainbows
        return min(count, self.target)


@dataclass(frozen=True)
class Level:
    moves: int
    # With none, the level can be neither won nor lost.
    goals: tuple[Goal, ...]
    # The chance, in %, that a refill during a surge completes a three.
    luck: int = 0

    def progress(self, tally: Tally) -> float:
        """Each goal counts the same. Whole numbers keep the bots' ties exact."""
        whole = math.prod(goal.target for goal in self.goals)
        reached = sum(goal.reached(tally) * (whole // goal.target) for goal in self.goals)
        return reached / (whole * max(1, len(self.goals)))

    def stars(self, moves_used: int) -> int:
        """Against the level's own limit, so that extra moves can't buy stars."""
        spare = self.moves - moves_used
        return 3 if 4 * spare > 3 * self.moves else 2 if 2 * spare > self.moves else 1


def _score(points: int) -> tuple[Goal, ...]:
    return (Goal(Aim.SCORE, points),)


def _collect(each: int, *kinds: int) -> tuple[Goal, ...]:
    return tuple(Goal(Aim.COLLECT, each, kind) for kind in kinds)


LEVELS = (
    Level(20, _score(500)),
    Level(18, _score(800)),
    Level(20, _collect(15, RUBY)),
    Level(18, (Goal(Aim.LINE, 2),)),
    Level(16, _score(1500), luck=58),
    Level(18, _score(2000), luck=53),
    Level(18, _collect(20, EMERALD), luck=42),
    Level(15, _score(2500), luck=65),
    Level(16, (Goal(Aim.NOVA, 2),), luck=54),
    Level(14, _score(3500), luck=67),
    Level(16, _score(4000), luck=61),
    Level(14, _collect(10, RUBY, GOLD)),
    Level(18, (Goal(Aim.RAINBOW, 1),), luck=37),
    Level(12, _score(5000), luck=68),
    Level(14, _score(6000), luck=61),
    Level(14, _score(6500), luck=61),
    Level(12, _collect(25, VIOLET), luck=57),
    Level(12, _score(7500), luck=63),
    Level(10, _score(9000), luck=71),
    Level(20, _collect(15, *KINDS), luck=30),
)
CHAPTER_LENGTH = 5
LEVEL = PuzzleKind("V", len(LEVELS), seeds=1)
