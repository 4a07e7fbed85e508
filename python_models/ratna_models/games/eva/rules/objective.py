"""What a level asks of the player."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ratna_models.games.eva.rules.board import Kind, RuleSetName
from ratna_models.games.eva.rules.layout import Layout
from ratna_models.games.eva.rules.steps import Tally


class Aim(StrEnum):
    SCORE = "score"
    COLLECT = "collect"
    LINE = "line"
    NOVA = "nova"
    RAINBOW = "rainbow"
    PAIR = "pair"
    FROST = "frost"
    VINE = "vine"
    STONE = "stone"
    SHARD = "shard"
    SHADOW = "shadow"


OBSTACLES = (Aim.FROST, Aim.VINE, Aim.STONE, Aim.SHARD, Aim.SHADOW)

# For every aim but collecting, which counts by kind.
_COUNTS: dict[Aim, Callable[[Tally], int]] = {
    Aim.SCORE: lambda tally: tally.score,
    Aim.LINE: lambda tally: tally.lines,
    Aim.NOVA: lambda tally: tally.novas,
    Aim.RAINBOW: lambda tally: tally.rainbows,
    Aim.PAIR: lambda tally: tally.pairs,
    Aim.FROST: lambda tally: tally.frost,
    Aim.VINE: lambda tally: tally.vines,
    Aim.STONE: lambda tally: tally.stones,
    Aim.SHARD: lambda tally: tally.shards,
    Aim.SHADOW: lambda tally: tally.shadows,
}


def obstacles(layout: Layout) -> dict[Aim, int]:
    """How many it has of each that it has. A goal is always to clear them all."""
    counts = {
        Aim.FROST: sum(square.frost for square in layout.squares),
        Aim.VINE: len(layout.vines),
        Aim.STONE: layout.count(Kind.STONE),
        Aim.SHARD: layout.count(Kind.SHARD),
        Aim.SHADOW: layout.count(Kind.SHADOW),
    }
    return {aim: count for aim, count in counts.items() if count}


@dataclass(frozen=True)
class Goal:
    aim: Aim
    target: int
    # What to collect.
    kind: Kind = Kind.RUBY

    def needed(self, tally: Tally) -> int:
        return self.target + (tally.spread if self.aim is Aim.SHADOW else 0)

    def reached(self, tally: Tally) -> int:
        count = _COUNTS.get(self.aim)
        return min(count(tally) if count else tally.collected[self.kind], self.needed(tally))


class StarMoves(NamedTuple):
    """The most moves that a win may take, for three stars and for two."""

    three: int
    two: int


@dataclass(frozen=True)
class Objective:
    moves: int
    # With none, the level can be neither won nor lost.
    goals: tuple[Goal, ...]
    # The chance, in %, that a refill during a surge completes a three.
    luck: int = 0
    rules: RuleSetName = "classic"
    layout: Layout = field(default_factory=Layout)
    par: StarMoves | None = None

    @property
    def star_moves(self) -> StarMoves:
        """Without a par: more than three quarters of the moves unused, and more than half."""
        return self.par or StarMoves((self.moves - 1) // 4, (self.moves - 1) // 2)

    def progress(self, tally: Tally) -> float:
        """Each goal counts the same. Whole numbers keep the bots' ties exact."""
        whole = math.prod(goal.needed(tally) for goal in self.goals)
        reached = sum(goal.reached(tally) * (whole // goal.needed(tally)) for goal in self.goals)
        return reached / (whole * max(1, len(self.goals)))

    def stars(self, moves_used: int) -> int:
        """By the moves used, so that extra moves can't buy stars."""
        return 1 + sum(moves_used <= most for most in self.star_moves)
