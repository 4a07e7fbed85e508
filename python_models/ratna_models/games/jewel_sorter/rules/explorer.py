"""Generated lessons. The functions here are version 1 of their generators."""

import itertools
from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content import CAMPAIGN, IDEAS, Variant
from ratna_models.games.jewel_sorter.rules import layout, lesson
from ratna_models.games.jewel_sorter.rules.layout import BOXES, Jewel
from ratna_models.games.jewel_sorter.rules.lesson import Lesson, LessonKind, Traits
from ratna_models.play.puzzle import Puzzle, PuzzleKind

THEMES = ("garden", "workshop", "safari", "harbor", "cove")
_VARIANTS: tuple[Variant, ...] = ("rows", "waves", "bricks", "arch")
# These leave a jewel's colour and shape to be seen.
_THIRD_IDEAS = ("stars", "pattern", "direction", "habitat", "mood", "number", "travel")
_EXAMPLES = 2
_JEWELS = 9


@lru_cache(maxsize=8)
def _practice(puzzle: Puzzle) -> Lesson:
    seed = _random_for(puzzle).draw() | 1
    return lesson.of_idea(
        LessonKind.PRACTICE, CAMPAIGN.levels[puzzle.setting], *_scenery(seed), seed
    )


@lru_cache(maxsize=8)
def _pair(puzzle: Puzzle) -> Lesson:
    """Each trait is shared by two boxes, so that neither is enough alone."""
    rng = _random_for(puzzle)
    ideas = _three_ideas(rng)
    first, second = sorted(rng.shuffled(ideas)[:2], key=ideas.index)
    (a, b, _), (x, y, _) = _shuffled_clues(first, rng), _shuffled_clues(second, rng)
    boxes = rng.shuffled({first: p, second: q} for p, q in ((a, x), (a, y), (b, x)))
    return _lesson(LessonKind.PAIR, ideas, boxes, tuple((box,) for box in boxes), rng)


@lru_cache(maxsize=8)
def _secret(puzzle: Puzzle) -> Lesson:
    rng = _random_for(puzzle)
    ideas = _three_ideas(rng)
    secret = rng.choice(ideas)
    boxes = [{secret: clue} for clue in _shuffled_clues(secret, rng)]
    while True:
        examples = tuple(tuple(_mix(ideas, box, _EXAMPLES, rng)) for box in boxes)
        if [idea for idea in ideas if _tells_apart(idea, examples)] == [secret]:
            return _lesson(LessonKind.SECRET, ideas, boxes, examples, rng)


PAIR = PuzzleKind("T", 1, (_pair,))
SECRET = PuzzleKind("S", 1, (_secret,))
PRACTICE = PuzzleKind("P", len(CAMPAIGN.levels), (_practice,))
KINDS = {LessonKind.PAIR: PAIR, LessonKind.SECRET: SECRET, LessonKind.PRACTICE: PRACTICE}


def daily(day: date) -> Puzzle:
    kind = (PAIR, SECRET)[day.toordinal() % 2]
    return kind.puzzle(0, kind.random_for(day).draw(), day)


def _random_for(puzzle: Puzzle) -> SeededRandom:
    return SeededRandom(puzzle.seed << 8 | ord(puzzle.kind))


def _scenery(seed: int) -> tuple[str, Variant]:
    return THEMES[(seed - 1) % len(THEMES)], _VARIANTS[(seed - 1) % len(_VARIANTS)]


def _three_ideas(rng: SeededRandom) -> list[str]:
    return ["color", "shape", rng.choice(_THIRD_IDEAS)]


def _shuffled_clues(idea: str, rng: SeededRandom) -> list[str]:
    return rng.shuffled(IDEAS[idea].clue_ids)


def _tells_apart(idea: str, examples: Sequence[Sequence[Traits]]) -> bool:
    """Whether no clue of the idea turns up in two boxes."""
    seen = [{each[idea] for each in box} for box in examples]
    return sum(map(len, seen)) == len(set().union(*seen))


def _mix(ideas: list[str], fixed: Traits, count: int, rng: SeededRandom) -> list[Traits]:
    """Jewels that differ as much as they can in every trait but the fixed ones."""
    clues = {idea: itertools.cycle(_shuffled_clues(idea, rng)) for idea in ideas}
    return [{idea: next(clues[idea]) for idea in ideas} | fixed for _ in range(count)]


def _lesson(
    kind: LessonKind,
    ideas: list[str],
    boxes: list[Traits],
    examples: tuple[tuple[Traits, ...], ...],
    rng: SeededRandom,
) -> Lesson:
    theme, variant = _scenery(rng.below(len(THEMES) * len(_VARIANTS)) + 1)
    looks = [
        Jewel(box, each["color"], each["shape"], "large", 0, 0, each[ideas[2]])
        for box, fixed in enumerate(boxes)
        for each in _mix(ideas, fixed, _JEWELS // BOXES, rng)
    ]
    jewels = layout.scatter(looks, variant, rng)
    return Lesson(kind, None, tuple(boxes[0]), tuple(boxes), jewels, theme, variant, examples)
