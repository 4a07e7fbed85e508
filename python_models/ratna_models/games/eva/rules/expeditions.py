"""Zen, and the generated levels."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import attempt as attempts
from ratna_models.games.eva.rules.advice import greedy_swap
from ratna_models.games.eva.rules.generators import expedition_1, expedition_2
from ratna_models.games.eva.rules.objective import Objective
from ratna_models.play.puzzle import Puzzle, PuzzleKind

# Zen's meter fills, and its sky changes, with each of these points.
ZEN_BLOOM = 2000
_ZEN_LUCK = 45


def _zen_version_1(_: Puzzle) -> Objective:
    return Objective(1, (), _ZEN_LUCK, "classic")


EXPEDITION = PuzzleKind("E", 3, (expedition_1.generate, expedition_2.generate))
ZEN = PuzzleKind("Z", 1, (_zen_version_1,))


def search(
    difficulty: int, seeds: SeededRandom, day: date | None = None, *, classic: bool = False
) -> Iterator[Puzzle | None]:
    """Tries seeds until greedy play wins one. It gives None after each move, for a pause."""
    while True:
        puzzle = EXPEDITION.puzzle(difficulty, seeds.draw(), day)
        puzzle = replace(puzzle, version=1) if classic else puzzle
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
