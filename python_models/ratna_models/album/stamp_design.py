"""What a daily stamp looks like. It follows from the game and the day alone."""

import zlib
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from ratna_models.album.pages import Layer, page_of
from ratna_models.play.game_entry import GameEntry


class Pattern(Enum):
    RAYS = auto()
    HILLS = auto()
    DOTS = auto()
    ARCH = auto()
    RINGS = auto()


# Six inks and five patterns: neither falls in step with the other, or with a calendar's columns.
_INKS = ("#e0356f", "#0e9aa7", "#f08a12", "#7a4be0", "#2f9e44", "#2479e0")


class StampDesign(NamedTuple):
    picture: Layer
    ink: str
    pattern: Pattern


def design(game: GameEntry, day: date) -> StampDesign:
    turn = day.toordinal() + zlib.crc32(game.id.encode())
    pictures, patterns = page_of(game).stamps, list(Pattern)
    return StampDesign(
        pictures[turn % len(pictures)], _INKS[turn % len(_INKS)], patterns[turn % len(patterns)]
    )
