"""Expeditions, version 1, which the daily ones still are: mixed goals on the classic board."""

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.board import CRYSTALS, Kind
from ratna_models.games.eva.rules.objective import Aim, Goal, Objective
from ratna_models.play.puzzle import Puzzle

_LUCK = 45
# For each difficulty: the moves, the number of goals, and the least target of each aim.
_PLANS = (
    (22, 2, {Aim.SCORE: 1200, Aim.COLLECT: 12, Aim.LINE: 1}),
    (18, 2, {Aim.SCORE: 2000, Aim.COLLECT: 18, Aim.LINE: 3, Aim.NOVA: 1}),
    (16, 3, {Aim.SCORE: 2600, Aim.COLLECT: 20, Aim.LINE: 3, Aim.NOVA: 1}),
)


def generate(puzzle: Puzzle) -> Objective:
    rng = SeededRandom(~puzzle.seed)
    moves, count, targets = _PLANS[puzzle.setting]
    goals = []
    for aim in rng.shuffled(targets)[:count]:
        step = {Aim.SCORE: 100, Aim.COLLECT: 1}.get(aim, 0)
        kind = rng.choice(CRYSTALS) if aim is Aim.COLLECT else Kind.RUBY
        goals.append(Goal(aim, targets[aim] + step * rng.below(6), kind))
    return Objective(moves - rng.below(3), tuple(goals), _LUCK, "classic")
