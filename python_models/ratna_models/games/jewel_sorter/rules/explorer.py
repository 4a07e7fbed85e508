"""Generated lessons. Codes name these, so what `lesson_of` gives must never change."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.rules import layout
from ratna_models.games.jewel_sorter.rules.layout import BOXES, Jewel
from ratna_models.games.jewel_sorter.rules.levels import CLUES, LEVELS, THEMES, VARIANTS, Level
from ratna_models.play.puzzle import Puzzle, PuzzleKind, rng_for

# A code for each of the twenty, and the three kinds of Explorer lesson.
LESSON = PuzzleKind("J", len(LEVELS), seeds=1)
PAIR = PuzzleKind("T", 1)
SECRET = PuzzleKind("S", 1)
PRACTICE = PuzzleKind("P", len(LEVELS))
EXPLORER = (PAIR, SECRET, PRACTICE)
# These leave a jewel's colour and shape to be seen.
_THIRD_RULES = ("stars", "pattern", "direction", "habitat", "mood", "number", "travel")
_EXAMPLES = 2

# A jewel's value for each of a lesson's three rules.
Traits = dict[str, str]


@dataclass(frozen=True)
class Lesson:
    level: Level
    jewels: tuple[Jewel, ...]
    # The rules that tell a jewel's box.
    rules: tuple[str, ...]
    # What each box shows in place of the level's clue, where that is more than one trait.
    boxes: tuple[tuple[Traits, ...], ...] = ()


def campaign_lesson(level: Level) -> Lesson:
    return Lesson(level, layout.jewels(level), (level.rule,))


@lru_cache(maxsize=16)
def lesson_of(puzzle: Puzzle) -> Lesson:
    rng = SeededRandom(puzzle.seed << 8 | ord(puzzle.kind))
    if puzzle.kind == PRACTICE.kind:
        return campaign_lesson(replace(LEVELS[puzzle.setting], seed=rng.draw() | 1))
    rules = ["color", "shape", rng.choice(_THIRD_RULES)]
    return (_pair if puzzle.kind == PAIR.kind else _secret)(rules, rng)


def daily(day: date) -> Puzzle:
    maker = (PAIR, SECRET)[day.toordinal() % 2]
    return maker.puzzle(0, rng_for(day, maker).draw(), day)


def fits(rule: str, examples: Sequence[Sequence[Traits]]) -> bool:
    """Whether no value of the rule turns up in two boxes."""
    seen = [{each[rule] for each in box} for box in examples]
    return sum(map(len, seen)) == len(set().union(*seen))


def _pair(rules: list[str], rng: SeededRandom) -> Lesson:
    """Each trait is shared by two boxes, so that neither is enough alone."""
    first, second = sorted(rng.shuffled(rules)[:2], key=rules.index)
    (a, b, _), (x, y, _) = rng.shuffled(CLUES[first]), rng.shuffled(CLUES[second])
    boxes = rng.shuffled({first: p, second: q} for p, q in ((a, x), (a, y), (b, x)))
    shown = tuple((box,) for box in boxes)
    return _lesson("pair", rules, boxes, shown, rng)


def _secret(rules: list[str], rng: SeededRandom) -> Lesson:
    secret = rng.choice(rules)
    boxes = [{secret: value} for value in rng.shuffled(CLUES[secret])]
    while True:
        examples = tuple(tuple(_mix(rules, box, _EXAMPLES, rng)) for box in boxes)
        if [rule for rule in rules if fits(rule, examples)] == [secret]:
            return _lesson("secret", rules, boxes, examples, rng)


def _mix(rules: list[str], fixed: Traits, count: int, rng: SeededRandom) -> list[Traits]:
    """Jewels that differ as much as they can in every trait but the fixed ones."""
    values = {rule: itertools.cycle(rng.shuffled(CLUES[rule])) for rule in rules}
    return [{rule: next(values[rule]) for rule in rules} | fixed for _ in range(count)]


def _lesson(
    kind: str,
    rules: list[str],
    boxes: list[Traits],
    shown: tuple[tuple[Traits, ...], ...],
    rng: SeededRandom,
) -> Lesson:
    clues = tuple("+".join(box.values()) for box in boxes)
    level = Level(0, kind, clues, seed=rng.below(len(THEMES) * len(VARIANTS)) + 1)
    looks = [
        Jewel(box, each["color"], each["shape"], "large", 0, 0, each[rules[2]])
        for box, fixed in enumerate(boxes)
        for each in _mix(rules, fixed, level.jewel_count // BOXES, rng)
    ]
    return Lesson(level, layout.scatter(looks, level.variant, rng), tuple(boxes[0]), shown)
