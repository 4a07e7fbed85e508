"""Zen, and the generated levels. Codes name these, so what `level_of` gives must never change."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules import attempt as rules
from ratna_models.games.eva.rules.board import KINDS
from ratna_models.games.eva.rules.bots import greedy_bot
from ratna_models.games.eva.rules.levels import Aim, Goal, Level
from ratna_models.play.puzzle import Puzzle, PuzzleKind, rng_for

EXPEDITION = PuzzleKind("E", 3)
ZEN = PuzzleKind("Z", 1)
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
def level_of(puzzle: Puzzle) -> Level:
    if puzzle.kind == ZEN.kind:
        return Level(1, (), _LUCK)
    rng = SeededRandom(~puzzle.seed)
    moves, count, targets = _PLANS[puzzle.setting]
    goals = []
    for aim in rng.shuffled(targets)[:count]:
        step = {Aim.SCORE: 100, Aim.COLLECT: 1}.get(aim, 0)
        kind = rng.choice(KINDS) if aim is Aim.COLLECT else 0
        goals.append(Goal(aim, targets[aim] + step * rng.below(6), kind))
    return Level(moves - rng.below(3), tuple(goals), _LUCK)


def scout(difficulty: int, rng: SeededRandom, day: date | None = None) -> Iterator[Puzzle | None]:
    """Tries seeds until the bot wins one. It gives None after each move, for a pause."""
    while True:
        puzzle = EXPEDITION.puzzle(difficulty, rng.draw(), day)
        level, ties = level_of(puzzle), SeededRandom(0)
        attempt = rules.begin(level, puzzle.seed)
        while not rules.over(level, attempt):
            attempt = rules.swap(level, attempt, *greedy_bot(level, attempt, ties)).attempt
            yield None
        # One that is over in a few moves is no expedition.
        if rules.won(level, attempt) and 3 * attempt.moves_used >= level.moves:
            yield puzzle
            return


def daily(day: date) -> Iterator[Puzzle | None]:
    """An easy or a medium one."""
    rng = rng_for(day, EXPEDITION)
    return scout(rng.below(2), rng, day)
