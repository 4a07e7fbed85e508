"""Faces that any strand can use."""

import re
from collections.abc import Sequence

from ratna_models.games.jewel_sorter.rules.path.deal import Face, Ink, Mark
from ratna_models.play.levels import Thumbnail

ROOMY, WIDE = 1.5, 2.2


def picture(what: str, x: float = 0.5, y: float = 0.5, size: float = 0.86) -> Mark:
    ink = Ink.DRAWING if re.fullmatch("[a-z][a-z0-9-]+", what) else Ink.EMOJI
    return Mark(ink, what, x, y, size, size)


def letters(what: object, x: float, y: float, width: float, height: float) -> Mark:
    return Mark(Ink.LETTERS, str(what), x, y, width, height)


def pictured(what: str) -> Face:
    return Face((picture(what),))


def written(what: object, width: float = 1, height: float = 0.72) -> Face:
    return Face((letters(what, width / 2, 0.5, width, height),), width)


def icon(what: str) -> Face:
    """A lesson's or a strand's. A drawing's name has a hyphen, which tells it from letters."""
    is_letters = what[0].isalnum() and not re.fullmatch("[a-z]+(-[a-z0-9]+)+", what)
    return written(what) if is_letters else pictured(what)


def thumbnail(what: str) -> Thumbnail:
    ink = icon(what).marks[0].ink
    if ink is Ink.DRAWING:
        return Thumbnail(drawing=f"Path/art/{what}.svg")
    return Thumbnail(emoji=what) if ink is Ink.EMOJI else Thumbnail(letters=what)


def in_a_row(pictures: Sequence[str], width: float) -> Face:
    pitch = width / len(pictures)
    marks = (
        picture(what, (place + 0.5) * pitch, 0.5, 0.92 * min(pitch, 1))
        for place, what in enumerate(pictures)
    )
    return Face(tuple(marks), width)
