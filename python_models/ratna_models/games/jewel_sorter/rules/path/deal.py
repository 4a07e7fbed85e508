"""A lesson as it has been dealt: rounds of boxes and pieces, with their faces and their words."""

from enum import StrEnum
from typing import NamedTuple

# The box of a piece that is to be left where it is.
NO_BOX = -1


class Ink(StrEnum):
    EMOJI = "emoji"
    DRAWING = "drawing"
    LETTERS = "letters"
    # Its colour, shape and third clue, with spaces between.
    JEWEL = "jewel"


class Mark(NamedTuple):
    """One thing on a face. Its middle and its sides are in heights of that face."""

    ink: Ink
    what: str
    x: float
    y: float
    width: float
    height: float
    # In degrees.
    turn: float = 0
    # What is said on reaching it, when the face is counted aloud. 0 if it is passed over.
    tally: int = 0
    crossed: bool = False
    stressed: bool = False


class Face(NamedTuple):
    marks: tuple[Mark, ...]
    width: float = 1


class Words(NamedTuple):
    """English to be translated, as are the parts that fill it, unless it names its `language`."""

    text: str
    parts: tuple[str, ...] = ()
    language: str = ""


class Sign(NamedTuple):
    """What a box shows and says."""

    face: Face
    # For a screen reader, and written under the face if `labelled`.
    name: Words
    labelled: bool = False
    said: tuple[Words, ...] = ()


class Reason(NamedTuple):
    """After a miss the piece shows this face, the lines are said, and the face is counted."""

    face: Face
    lines: tuple[Words, ...]


class Piece(NamedTuple):
    face: Face
    name: Words
    reason: Reason
    # When it is picked up.
    said: tuple[Words, ...] = ()
    box: int = NO_BOX


class Arrangement(StrEnum):
    SORT = "sort"
    HOOPS = "hoops"
    # In these two a whole round is one question. In the others each piece is.
    ODD = "odd"
    ORDER = "order"


class Round(NamedTuple):
    boxes: tuple[Sign, ...]
    pieces: tuple[Piece, ...]
    arrangement: Arrangement = Arrangement.SORT
