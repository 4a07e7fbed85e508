"""Gem Flip's levels."""

from typing import Annotated

import msgspec

from ratna_models.games.gem_flip.rules.board import SIZE
from ratna_models.play import content, levels

_Cell = Annotated[int, msgspec.Meta(ge=0, lt=SIZE * SIZE)]


class Level(levels.Level, frozen=True, kw_only=True):
    presses: Annotated[tuple[_Cell, ...], msgspec.Meta(min_length=1)]


class Levels(content.Record, frozen=True):
    levels: tuple[Level, ...]


CAMPAIGN = levels.Track("campaign", "B", content.load(__name__, "levels.toml", Levels).levels)
