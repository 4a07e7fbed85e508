"""Gem Flip's levels and pictures."""

from functools import cached_property
from typing import Annotated

import msgspec

from ratna_models.core.checks import require
from ratna_models.games.gem_flip.rules.board import SIZE, Layout, mask
from ratna_models.play import content, levels

_Cell = Annotated[int, msgspec.Meta(ge=0, lt=SIZE * SIZE)]
# All are bright, since it is brightness and not colour that tells lit from dark.
_COLOURS = {
    ".": "",
    "r": "#ff4d5e",
    "o": "#ff9330",
    "y": "#ffd83d",
    "g": "#46dd6e",
    "b": "#22bdff",
    "p": "#ff7ac8",
    "v": "#b08cff",
    "w": "#dfe9ff",
    "t": "#d9814f",
}


class Level(levels.Level, frozen=True, kw_only=True):
    presses: Annotated[tuple[_Cell, ...], msgspec.Meta(min_length=1)]


class Levels(content.Record, frozen=True):
    levels: tuple[Level, ...]


class Picture(levels.Level, frozen=True, kw_only=True, dict=True):
    picture: str
    tiles: str

    def __post_init__(self) -> None:
        require(set(self.picture.split()) <= _COLOURS.keys(), "a known colour for each cell")
        require(len(self.colours) == len(self.layout.kinds), "a tile for each cell")

    @cached_property
    def layout(self) -> Layout:
        return Layout.drawn(self.tiles)

    @property
    def colours(self) -> tuple[str, ...]:
        """Empty for a cell that begins dark."""
        return tuple(_COLOURS[letter] for letter in self.picture.split())

    @property
    def board(self) -> int:
        return mask(cell for cell, colour in enumerate(self.colours) if colour)


class Pictures(content.Record, frozen=True):
    name: content.Text
    levels: tuple[Picture, ...]


CAMPAIGN = levels.Track("campaign", "B", content.load(__name__, "levels.toml", Levels).levels)
_FILE = content.load(__name__, "pictures.toml", Pictures)
PICTURES = levels.Track("pictures", "2", _FILE.levels, _FILE.name)
