"""Deals the lessons about money, length and the clock."""

import math
from collections import defaultdict
from functools import partial
from itertools import combinations_with_replacement

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.content.path import PHRASES, tasks
from ratna_models.games.jewel_sorter.rules.path import amounts, faces, sorting
from ratna_models.games.jewel_sorter.rules.path.deal import (
    Face,
    Ink,
    Mark,
    Piece,
    Reason,
    Round,
    Sign,
    Words,
)
from ratna_models.games.jewel_sorter.rules.path.number_boxes import (
    into_numbers,
    neighbours,
    spoken,
    to_count,
)
from ratna_models.games.jewel_sorter.rules.path.sorting import Choice

_BLOCKS = 9


def money(task: tasks.Money, rng: SeededRandom) -> list[Round]:
    ways = defaultdict[int, list[tuple[int, ...]]](list)
    for count in range(2, 6):
        for handful in combinations_with_replacement(sorted(task.rupees, reverse=True), count):
            if task.least <= sum(handful) <= task.most:
                ways[sum(handful)].append(handful)

    def piece(total: int) -> Piece:
        handful = rng.choice(ways[total])
        face = amounts.money(handful, as_notes=max(task.rupees) > 10)
        return to_count(face, Words(", ".join(f"₹{each}" for each in handful)), PHRASES.count_money)

    return into_numbers(partial(neighbours, sorted(ways), rng), piece, rng, "₹{}")


def length(_: tasks.Length, rng: SeededRandom) -> list[Round]:
    """A pencil may begin at any block, so where it ends doesn't tell how long it is."""
    unit = faces.WIDE / _BLOCKS

    def piece(long: int) -> Piece:
        first = rng.below(_BLOCKS - long + 1)
        blocks = (faces.picture("block-unit", (n + 0.5) * unit, 0.64, unit) for n in range(_BLOCKS))
        parts = ("end", 0.5, 1), ("body", long / 2, long - 1.9), ("tip", long - 0.5, 1)
        pencil = (
            Mark(Ink.DRAWING, f"pencil-{part}", (first + at) * unit, 0.36, width * unit, unit)
            for part, at, width in parts
        )
        face = Face((*blocks, *pencil), faces.WIDE)
        name = Words(PHRASES.pencil, (str(first + 1), str(first + long)))
        explained = amounts.counted(face, range(first, first + long))
        return to_count(face, name, PHRASES.count_blocks, explained)

    return into_numbers(partial(neighbours, range(2, _BLOCKS), rng), piece, rng)


def clock(task: tasks.Clock, rng: SeededRandom) -> list[Round]:
    def choice(minutes: int) -> Choice:
        shown = f"{minutes // 60}:{minutes % 60:02}"
        box = Sign(faces.written(shown, 1.8, 1), Words(shown))
        return Choice(box, partial(_clock_at, *divmod(minutes, 60)))

    times = range(60, 13 * 60, 30 if task.halves else 60)
    return sorting.rounds(
        lambda: [choice(each) for each in neighbours(times, rng)], sorting.PAIRS, rng
    )


def _clock_at(hour: int, minute: int) -> Piece:
    def dial(stressed: int) -> Face:
        numerals = (
            faces.letters(
                number,
                0.5 + 0.35 * math.sin(number * math.pi / 6),
                0.5 - 0.35 * math.cos(number * math.pi / 6),
                0.17,
                0.16,
            )._replace(stressed=number == stressed)
            for number in range(1, 13)
        )
        long = faces.picture("hand-minute", size=1)._replace(turn=6 * minute)
        short = faces.picture("hand-hour", size=1)._replace(turn=30 * hour + minute / 2)
        return Face((faces.picture("clock-dial", size=1), *numerals, long, short))

    short = f"{hour}–{hour % 12 + 1}" if minute else str(hour)
    lines = *([Words(PHRASES.half)] if minute else []), Words(PHRASES.hour), *spoken(hour)
    name = Words(PHRASES.hands, (short, "6" if minute else "12"))
    return Piece(dial(0), name, Reason(dial(hour), lines))
