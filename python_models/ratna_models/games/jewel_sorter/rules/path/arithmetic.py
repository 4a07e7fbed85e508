"""Deals the lessons about adding, taking away and equal groups."""

from collections.abc import Sequence
from functools import partial

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content.path import COUNTERS, PHRASES, tasks
from ratna_models.games.jewel_sorter.rules.path import amounts, faces
from ratna_models.games.jewel_sorter.rules.path.deal import Face, Piece, Round, Words
from ratna_models.games.jewel_sorter.rules.path.number_boxes import (
    into_numbers,
    neighbours,
    to_count,
    written,
)

_CARRY_PERCENT = 40
_PLATES, _ON_A_PLATE = range(2, 5), range(2, 6)


def sums(task: tasks.Sums, rng: SeededRandom) -> list[Round]:
    adding = task.sign == "+"
    changes = range(1, 10) if task.most <= 20 else range(11, 40)

    def piece(answer: int) -> Piece:
        # No written sum has its own answer in it, as 8 − 4 would.
        ways = [
            (start, change)
            for change in changes
            if 1 <= (start := answer - change if adding else answer + change) <= task.most
            and (task.pictured or change != answer)
        ]
        if task.most > 20 and rng.chance(_CARRY_PERCENT):
            ways = [way for way in ways if abs(answer // 10 - way[0] // 10) > way[1] // 10] or ways
        start, change = rng.choice(ways)
        if task.pictured:
            return (_two_heaps if adding else _some_crossed)(rng.choice(COUNTERS), start, change)
        line = PHRASES.count_on if adding else PHRASES.count_back
        explained = amounts.counting_on(start, answer - start)
        return written(f"{start} {task.sign} {change}", line, explained)

    def values() -> Sequence[int]:
        """Large ones end alike, so neither the ones nor the tens can be worked out alone."""
        most = task.most if adding else task.most - changes[1]
        if task.most <= 20:
            return neighbours(range(task.least, most + 1), rng)
        return neighbours(range(task.least + rng.below(10), most + 1, 10), rng)

    return into_numbers(values, piece, rng)


def make_ten(task: tasks.Ten, rng: SeededRandom) -> list[Round]:
    def piece(missing: int) -> Piece:
        what, there = rng.choice(COUNTERS), 10 - missing
        frame = amounts.in_rows(["frame-cell"] * 10, 10)
        things = (faces.picture(what, *cell[2:4], 0.8 * cell.width) for cell in frame.marks[:there])
        face = frame._replace(marks=(*frame.marks, *things))
        explained = amounts.counted(face, range(there, 10))
        if task.pictured:
            return to_count(face, Words(what * there), PHRASES.count_empty, explained)
        first, second = rng.shuffled((str(there), "?"))
        return written(f"{first} + {second} = 10", PHRASES.count_empty, explained)

    options = [missing for missing in range(1, 10) if task.pictured or missing != 5]
    return into_numbers(partial(neighbours, options, rng), piece, rng)


def equal_groups(task: tasks.Plates, rng: SeededRandom) -> list[Round]:
    ways = [(plates, each) for plates in _PLATES for each in _ON_A_PLATE]

    def piece(total: int) -> Piece:
        plates, each = rng.choice([way for way in ways if way[0] * way[1] == total])
        what = rng.choice(COUNTERS)
        face = amounts.plates(what, plates, each)
        if task.pictured:
            return to_count(face, Words(", ".join([what * each] * plates)), PHRASES.count_plates)
        return written(f"{plates} × {each}", PHRASES.count_plates, face)

    totals = sorted({plates * each for plates, each in ways})
    return into_numbers(partial(neighbours, totals, rng), piece, rng)


def _two_heaps(what: str, first: int, second: int) -> Piece:
    marks = [
        faces.picture(
            what,
            middle + (place % 3 - (min(count, 3) - 1) / 2) * 0.3,
            0.5 + (place // 3 - (count - 1) // 3 / 2) * 0.32,
            0.29,
        )
        for middle, count in ((0.47, first), (1.73, second))
        for place in range(count)
    ]
    face = Face((*marks, faces.letters("+", 1.1, 0.5, 0.34, 0.5)), faces.WIDE)
    name = Words(f"{what * first} + {what * second}")
    return to_count(face, name, PHRASES.count, amounts.counted(face, range(len(marks))))


def _some_crossed(what: str, start: int, taken: int) -> Piece:
    row, left = amounts.in_rows([what] * start, 10), start - taken
    marks = (mark._replace(crossed=place >= left) for place, mark in enumerate(row.marks))
    face, name = row._replace(marks=tuple(marks)), Words(PHRASES.taken, (what * start, str(taken)))
    return to_count(face, name, PHRASES.count_left, amounts.counted(face, range(left)))
