"""Faces that show an amount, and can be counted aloud."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from ratna_models.core.seeded_random import SeededRandom
from ratna_models.games.jewel_sorter.rules.path import faces
from ratna_models.games.jewel_sorter.rules.path.deal import Face, Ink, Mark
from ratna_models.games.jewel_sorter.rules.path.faces import ROOMY, WIDE

# By what each is worth: its drawing, and its width for a height of 1.
_STICKS = {100: ("bundle-hundred", 0.56), 10: ("bundle-ten", 0.21), 1: ("stick-one", 0.088)}
_LARGEST_COIN = 10


def in_rows(pictures: Sequence[str], most: int) -> Face:
    """In fives, as on a ten frame, or in threes where there are never more than five."""
    full = 3 if most <= 5 else 5
    pitch = min(ROOMY / full, 1 / math.ceil(most / full))
    across, down = min(len(pictures), full), math.ceil(len(pictures) / full)
    left, top = (ROOMY - (across - 1) * pitch) / 2, (1 - (down - 1) * pitch) / 2
    marks = (
        faces.picture(what, left + place % full * pitch, top + place // full * pitch, 0.92 * pitch)
        for place, what in enumerate(pictures)
    )
    return Face(tuple(marks), ROOMY)


def scattered(what: str, count: int, most: int, rng: SeededRandom) -> Face:
    """The things' size varies from face to face, so that a fuller face needn't hold more."""
    columns, rows = (3, 2) if most <= 6 else (5, 3) if most <= 10 else (6, 4)
    across, down = ROOMY / columns, 1 / rows
    size = min(across, down) * (76 + rng.below(21)) / 100

    def within(cell: int, pitch: float) -> float:
        return cell * pitch + size / 2 + (pitch - size) * rng.below(101) / 100

    marks = (
        faces.picture(what, within(cell % columns, across), within(cell // columns, down), size)
        for cell in sorted(rng.shuffled(range(columns * rows))[:count])
    )
    return Face(tuple(marks), ROOMY)


def counted(face: Face, places: Iterable[int], first: int = 1, step: int = 1) -> Face:
    """With a running count on the marks at those places."""
    marks = list(face.marks)
    for turn, place in enumerate(places):
        marks[place] = marks[place]._replace(tally=first + turn * step)
    return face._replace(marks=tuple(marks))


def sticks(number: int) -> Face:
    """Hundreds lie in a row of their own."""
    hundreds, rest = _worths(number // 100 * 100), _worths(number % 100)
    if not hundreds:
        return Face(tuple(_sticks_row(rest, 0, WIDE, 0.5, 0.8, 0)), WIDE)
    top = _sticks_row(hundreds, 0, WIDE, 0.25, 0.43, 0)
    return Face((*top, *_sticks_row(rest, 0, WIDE, 0.76, 0.43, sum(hundreds))), WIDE)


def counting_on(start: int, change: int) -> Face:
    """The first number, and then sticks to count on by, or crossed ones to count back by."""
    worths = [worth if change > 0 else -worth for worth in _worths(abs(change))]
    first = faces.letters(start, 0.3, 0.5, 0.6, 0.6)._replace(tally=start)
    return Face((first, *_sticks_row(worths, 0.62, WIDE, 0.5, 0.66, start)), WIDE)


def plates(what: str, count: int, each: int) -> Face:
    size = min(WIDE / count, 0.95)
    spots = {
        2: ((-0.17, 0), (0.17, 0)),
        3: ((-0.17, 0.13), (0.17, 0.13), (0, -0.17)),
        4: ((-0.16, -0.16), (0.16, -0.16), (-0.16, 0.16), (0.16, 0.16)),
        5: ((-0.21, -0.21), (0.21, -0.21), (0, 0), (-0.21, 0.21), (0.21, 0.21)),
    }[each]
    marks = []
    for plate in range(count):
        x = WIDE / 2 + (plate - (count - 1) / 2) * size
        marks.append(faces.picture("plate-round", x, 0.5, size)._replace(tally=(plate + 1) * each))
        marks += [faces.picture(what, x + a * size, 0.5 + b * size, 0.3 * size) for a, b in spots]
    return Face(tuple(marks), WIDE)


def money(rupees: Sequence[int], *, as_notes: bool) -> Face:
    """Ten rupees are a note among notes, and a coin among coins."""
    marks, across = [], min(len(rupees), 3)
    for place, (value, total) in enumerate(zip(rupees, accumulate(rupees), strict=True)):
        x = WIDE / 2 + (place % 3 - (across - 1) / 2) * 0.73
        y = 0.5 if len(rupees) <= 3 else 0.25 + 0.5 * (place // 3)
        is_note = value > _LARGEST_COIN or (as_notes and value == _LARGEST_COIN)
        drawing, width, height = ("note", 0.7, 0.41) if is_note else ("coin", 0.48, 0.48)
        marks.append(Mark(Ink.DRAWING, f"{drawing}-{value}", x, y, width, height, tally=total))
        marks.append(faces.letters(f"₹{value}", x, y, 0.72 * width, 0.26))
    return Face(tuple(marks), WIDE)


def _worths(number: int) -> list[int]:
    return [worth for worth in _STICKS for _ in range(number // worth % 10)]


def _sticks_row(
    worths: Sequence[int], left: float, right: float, y: float, height: float, before: int
) -> Iterator[Mark]:
    widths = [_STICKS[abs(worth)][1] * height for worth in worths]
    gap = min(0.1, (right - left - sum(widths)) / max(1, len(widths)))
    x = (left + right - sum(widths) - gap * (len(widths) - 1)) / 2
    for worth, width in zip(worths, widths, strict=True):
        before += worth
        drawing = _STICKS[abs(worth)][0]
        yield Mark(Ink.DRAWING, drawing, x + width / 2, y, width, height, 0, before, worth < 0)
        x += width + gap
