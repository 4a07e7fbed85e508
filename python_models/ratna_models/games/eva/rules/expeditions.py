"""Zen, and the generated levels."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.advice import greedy_swap
from ratna_models.games.eva.rules.board import CRYSTALS, Kind
from ratna_models.games.eva.rules.objective import Aim, Goal, Objective
from ratna_models.play.puzzle import Puzzle, PuzzleKind

# Zen's meter fills, and its sky changes, with each of these points.
ZEN_BLOOM = 2000
_LUCK = 45
# For each difficulty: the moves, the number of goals, and the least target of each aim.
_PLANS = (
    (22, 2, {Aim.SCORE: 1200, Aim.COLLECT: 12, Aim.LINE: 1}),
    (18, 2, {Aim.SCORE: 2000, Aim.COLLECT: 18, Aim.LINE: 3, Aim.NOVA: 1}),
    (16, 3, {Aim.SCORE: 2600, Aim.COLLECT: 20, Aim.LINE: 3, Aim.NOVA: 1}),
)


@lru_cache(maxsize=16)
def _expedition_version_1(puzzle: Puzzle) -> Objective:
    rng = SeededRandom(~puzzle.seed)
    moves, count, targets = _PLANS[puzzle.setting]
    goals = []
    for aim in rng.shuffled(targets)[:count]:
        step = {Aim.SCORE: 100, Aim.COLLECT: 1}.get(aim, 0)
        kind = rng.choice(CRYSTALS) if aim is Aim.COLLECT else Kind.RUBY
        goals.append(Goal(aim, targets[aim] + step * rng.below(6), kind))
    return Objective(moves - rng.below(3), tuple(goals), _LUCK, "classic")


def _zen_version_1(_: Puzzle) -> Objective:
    return Objective(1, (), _LUCK, "classic")


EXPEDITION = PuzzleKind("E", len(_PLANS), (_expedition_version_1,))
ZEN = PuzzleKind("Z", 1, (_zen_version_1,))


def search(
    difficulty: int, seeds: SeededRandom, day: date | None = None
) -> Iterator[Puzzle | None]:
    """Tries seeds until greedy play wins one. It gives None after each move, for a pause."""
    while True:
        puzzle = EXPEDITION.puzzle(difficulty, seeds.draw(), day)
        objective, ties = EXPEDITION.generate(puzzle), SeededRandom(0)
        attempt = attempts.begin(objective, puzzle.seed)
        while not attempts.over(objective, attempt):
            swap = greedy_swap(objective, attempt, ties)
            attempt = attempts.swap(objective, attempt, *swap).attempt
            yield None
        # One that is over in a few moves is no expedition.
        if attempts.won(objective, attempt) and 3 * attempt.moves_used >= objective.moves:
            yield puzzle
            return


def search_daily(day: date) -> Iterator[Puzzle | None]:
    """An easy or a medium one."""
    rng = EXPEDITION.random_for(day)
    return search(rng.below(2), rng, day)
