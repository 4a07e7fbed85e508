"""What a level asks of the player."""

import math
from dataclasses import dataclass
from enum import StrEnum

from ratna_models.games.eva.rules.board import Crystal, RuleSetName
from ratna_models.games.eva.rules.steps import Tally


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
    # What to collect.
    kind: Crystal = Crystal.RUBY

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
class Objective:
    moves: int
    # With none, the level can be neither won nor lost.
    goals: tuple[Goal, ...]
    # The chance, in %, that a refill during a surge completes a three.
    luck: int = 0
    rules: RuleSetName = "classic"

    def progress(self, tally: Tally) -> float:
        """Each goal counts the same. Whole numbers keep the bots' ties exact."""
        whole = math.prod(goal.target for goal in self.goals)
        reached = sum(goal.reached(tally) * (whole // goal.target) for goal in self.goals)
        return reached / (whole * max(1, len(self.goals)))

    def stars(self, moves_used: int) -> int:
        """Against the level's own limit, so that extra moves can't buy stars."""
        spare = self.moves - moves_used
        return 3 if 4 * spare > 3 * self.moves else 2 if 2 * spare > self.moves else 1
