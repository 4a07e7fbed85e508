"""Which lesson a puzzle names, and what a seed deals of it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content.path import STRANDS, Lesson, Strand, tasks
from ratna_models.games.jewel_sorter.rules.path import arithmetic, counting, measures, world
from ratna_models.games.jewel_sorter.rules.path.deal import Round
from ratna_models.games.jewel_sorter.rules.path.words import Wordbook
from ratna_models.play.puzzle import Puzzle

_BY_LETTER = {strand.kind.letter: strand for strand in STRANDS.values()}
_DEALERS: dict[type, Callable[[Any, SeededRandom], list[Round]]] = {
    tasks.Sort: world.sort,
    tasks.Hoops: world.hoops,
    tasks.Odd: world.odd_one_out,
    tasks.Pattern: world.pattern,
    tasks.Jewels: world.jewels,
    tasks.Counting: counting.count,
    tasks.Compare: counting.compare,
    tasks.Bundles: counting.bundles,
    tasks.Order: counting.order,
    tasks.Onward: counting.onward,
    tasks.Sums: arithmetic.sums,
    tasks.Ten: arithmetic.make_ten,
    tasks.Plates: arithmetic.equal_groups,
    tasks.Money: measures.money,
    tasks.Length: measures.length,
    tasks.Clock: measures.clock,
}
_WORD_DEALERS: dict[type, Callable[[Wordbook, Any], list[Round]]] = {
    tasks.Letters: Wordbook.letters,
    tasks.Spelling: Wordbook.spelling,
    tasks.Rhyme: Wordbook.rhyme,
    tasks.Reading: Wordbook.reading,
}


def is_on_path(puzzle: Puzzle) -> bool:
    return puzzle.kind in _BY_LETTER


def strand_of(puzzle: Puzzle) -> Strand:
    return _BY_LETTER[puzzle.kind]


def lesson_of(puzzle: Puzzle) -> Lesson:
    return strand_of(puzzle).level_of(puzzle)


@lru_cache(maxsize=8)
def deal(puzzle: Puzzle, seed: int) -> tuple[Round, ...]:
    task, rng = lesson_of(puzzle).task, SeededRandom(seed)
    if dealer := _WORD_DEALERS.get(type(task)):
        return tuple(dealer(Wordbook(strand_of(puzzle), rng), task))
    return tuple(_DEALERS[type(task)](task, rng))
