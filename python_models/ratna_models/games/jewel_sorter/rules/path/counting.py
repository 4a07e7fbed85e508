"""Deals the lessons about how many there are, and which number is the bigger."""

from collections.abc import Iterator
from functools import partial

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content.path import COUNTERS, PHRASES, tasks
from ratna_models.games.jewel_sorter.rules.path import amounts, faces, sorting
from ratna_models.games.jewel_sorter.rules.path.deal import (
    Arrangement,
    Face,
    Piece,
    Reason,
    Round,
    Sign,
    Words,
)
from ratna_models.games.jewel_sorter.rules.path.number_boxes import (
    confusable,
    into_numbers,
    neighbours,
    to_count,
    written,
)
from ratna_models.games.jewel_sorter.rules.path.sorting import Choice

_ORDER_ROUNDS = 6


def count(task: tasks.Counting, rng: SeededRandom) -> list[Round]:
    piece = partial(_some_things, task.most, rng, scattered=task.scattered)
    return into_numbers(partial(confusable, task.least, task.most, rng), piece, rng)


def compare(task: tasks.Compare, rng: SeededRandom) -> list[Round]:
    def choice(number: int, sign: str, label: str, counts: range) -> Choice:
        marks = faces.picture(sign, 0.45, 0.5, 0.9), faces.letters(number, 1.3, 0.5, 0.8, 1)
        name = Words(label, (str(number),))
        return Choice(
            Sign(Face(marks, 1.7), name, labelled=True, said=(name,)),
            lambda: _some_things(task.most, rng, rng.choice(counts), scattered=True),
        )

    def choose() -> list[Choice]:
        middle = rng.choice(task.middles)
        return [
            choice(middle, "box-fewer", PHRASES.fewer, range(middle - 2, middle)),
            choice(middle, "box-same", PHRASES.same, range(middle, middle + 1)),
            choice(middle, "box-more", PHRASES.more, range(middle + 1, middle + 3)),
        ]

    return sorting.rounds(choose, sorting.DETAILED, rng)


def bundles(task: tasks.Bundles, rng: SeededRandom) -> list[Round]:
    def values() -> list[int]:
        if task.whole_tens:
            return list(neighbours(range(task.least, task.most + 1, 10), rng))
        return list(confusable(task.least, task.most, rng))

    def piece(number: int) -> Piece:
        name = Words(PHRASES.sticks, tuple(f"{number:03}"))
        return to_count(
            amounts.sticks(number), name, PHRASES.big_bundle if number >= 100 else PHRASES.bundle
        )

    return into_numbers(values, piece, rng)


def order(task: tasks.Order, rng: SeededRandom) -> list[Round]:
    labels = PHRASES.smallest, PHRASES.between, PHRASES.biggest
    reasons = PHRASES.is_smallest, PHRASES.is_between, PHRASES.is_biggest
    boxes = tuple(
        Sign(
            faces.pictured(f"step-{step}"), Words(label), True, (Words(PHRASES.box_for, (label,)),)
        )
        for step, label in enumerate(labels, 1)
    )

    def three() -> list[int]:
        """Of the larger numbers, two begin alike, so the first digit is not enough."""
        lead = 10 ** (len(str(task.most)) - 1)
        while True:
            numbers = sorting.some(range(task.least, task.most + 1), 3, rng)
            if task.most <= 20 or len({number // lead for number in numbers}) == 2:
                return numbers

    def pieces(numbers: list[int]) -> Iterator[Piece]:
        for box, number in enumerate(numbers):
            marks = (
                faces.letters(each, 0.37 + 0.73 * place, 0.5, 0.66, 0.6)._replace(
                    stressed=place == box
                )
                for place, each in enumerate(numbers)
            )
            reason = Reason(Face(tuple(marks), faces.WIDE), (Words(reasons[box]),))
            yield Piece(
                faces.written(number, faces.ROOMY, 0.8), Words(str(number)), reason, box=box
            )

    dealt = (rng.shuffled(pieces(three())) for _ in range(_ORDER_ROUNDS))
    return [Round(boxes, tuple(each), Arrangement.ORDER) for each in dealt]


def onward(task: tasks.Onward, rng: SeededRandom) -> list[Round]:
    def piece(number: int) -> Piece:
        step = rng.choice([step for step in task.steps if number > 3 * step])
        row = [number - back * step for back in (3, 2, 1, 0)]
        marks = (
            faces.letters(each, 0.28 + 0.55 * place, 0.5, 0.5, 0.44)._replace(tally=each)
            for place, each in enumerate(row)
        )
        text = ", ".join(map(str, row[:-1])) + ", ?"
        return written(text, PHRASES.count_on, Face(tuple(marks), faces.WIDE))

    def values() -> list[int]:
        return list(neighbours(range(task.least, task.most + 1), rng))

    return into_numbers(values, piece, rng)


def _some_things(most: int, rng: SeededRandom, number: int, *, scattered: bool) -> Piece:
    what = rng.choice(COUNTERS)
    if scattered:
        face = amounts.scattered(what, number, most, rng)
    else:
        face = amounts.in_rows([what] * number, most)
    # Two full rows are ten, and needn't be counted again.
    first = 10 if number > 10 and not scattered else 1
    explained = amounts.counted(face, range(first - 1, number), first)
    return to_count(face, Words(what * number), PHRASES.count, explained)
