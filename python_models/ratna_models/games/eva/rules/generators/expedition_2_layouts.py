"""The boards of version 2: a shape, stamped with obstacles that are the same left and right."""

from collections.abc import Iterator, Sequence

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.eva.rules.board import CRYSTALS, SIZE
from ratna_models.games.eva.rules.generators.expedition_2_drawings import (
    PATTERNS,
    READY_PAIRS,
    Shape,
)
from ratna_models.games.eva.rules.layout import Layout
from ratna_models.games.eva.rules.objective import Aim

# Marks, by row and column.
_Marks = dict[tuple[int, int], str]

# No pattern reaches these far rows, so every board has room for a move.
_FREE_ROWS = 3
_PAIR_PERCENT = 25
_PAIR_PLACES = ((2, 3), (2, 4))


def stamped(shape: Shape, aims: Sequence[Aim], rng: SeededRandom) -> Layout:
    """An obstacle for which the others leave no place is left out."""
    marks = _mirrored(shape.half)
    places = {place for place in marks if _threes_through(place, marks) > 2}
    for aim in aims:
        options = _shards(marks) if aim is Aim.SHARD else _stamps(aim, places, marks)
        if stamps := list(options):
            for place, mark in rng.choice(stamps).items():
                marks[place] = _laid(mark, marks[place])
    if rng.chance(_PAIR_PERCENT):
        marks.update(zip(_PAIR_PLACES, rng.choice(READY_PAIRS), strict=True))
    return Layout.drawn("".join(marks[place] for place in sorted(marks)), CRYSTALS)


def _mirrored(half: str, first_row: int = 0) -> _Marks:
    return {
        (row, column): mark
        for row, left in enumerate(half.split(), first_row)
        for column, mark in enumerate(left + left[::-1])
    }


def _threes_through(place: tuple[int, int], marks: _Marks) -> int:
    """A corner has two, and to clear an obstacle there takes more luck than skill."""
    row, column = place
    return sum(
        all(marks.get((row + down * step, column + across * step)) == "." for step in steps)
        for down, across in ((0, 1), (1, 0))
        for steps in ((-2, -1, 0), (-1, 0, 1), (0, 1, 2))
    )


def _stamps(aim: Aim, places: set[tuple[int, int]], marks: _Marks) -> Iterator[_Marks]:
    """Each of its patterns, at each height where three quarters of it fit."""
    for pattern in PATTERNS[aim]:
        for row in range(_FREE_ROWS, SIZE + 1 - len(pattern.split())):
            whole = {at: mark for at, mark in _mirrored(pattern, row).items() if mark != "."}
            fits = {
                at: mark for at, mark in whole.items() if at in places and _laid(mark, marks[at])
            }
            if 4 * len(fits) >= 3 * len(whole):
                yield fits


def _shards(marks: _Marks) -> Iterator[_Marks]:
    """Two, away from the edges, where matches beneath them would be rare."""
    for column in (2, 3):
        row = next(row for row in range(SIZE) if marks[row, column] != "_")
        if (row, column) not in _PAIR_PLACES:
            yield {(row, column): "H", (row, SIZE - 1 - column): "H"}


def _laid(mark: str, on: str) -> str:
    """The mark of the two together, or none. Only a layer of frost can share its square."""
    if on == ".":
        return mark
    return {"1s": "S", "1v": "V", "1x": "X"}.get("".join(sorted(mark + on)), "")
