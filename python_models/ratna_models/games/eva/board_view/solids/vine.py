"""The vine that holds a crystal still."""

import math
from collections.abc import Iterator

from ratna_models.games.eva.board_view.solids import relief
from ratna_models.games.eva.board_view.solids.geometry import Facet
from ratna_models.games.eva.board_view.solids.relief import Point, Tones, polar

# Brown and a yellowish green, so that neither is lost on the emerald.
_WOOD = Tones.of("#5a2c10", "#9a5a24", "#d9a05a")
_LEAF = Tones.of("#4f9a10", "#a4e022", "#eaff7a")
# Where each leaf grows, and which way it points.
_LEAVES = (
    (0.29 + 0.34j, 155),
    (0.33 + 0.33j, -55),
    (-0.27 + 0.3j, 140),
    (-0.29 - 0.34j, -25),
    (-0.33 - 0.33j, 125),
    (0.27 - 0.27j, -40),
)
_WREATH_SEGMENTS = 18
_STEM_SEGMENTS = 6


def cage() -> Iterator[Facet]:
    """A wreath with two stems across it, which leave the middle of the crystal open."""
    yield from relief.cord(_wreath(), 0.04, _WOOD, ink=0.02)
    for side in (-1, 1):
        yield from relief.cord(_stem(side), 0.026, _WOOD, ink=0.014)
    for root, degrees in _LEAVES:
        yield from _leaf(root, polar(0.27, degrees))


def _wreath() -> list[Point]:
    turns = (360 * step / _WREATH_SEGMENTS for step in range(_WREATH_SEGMENTS + 1))
    return [
        Point(polar(0.44 + 0.02 * math.cos(math.radians(6 * turn)), turn), 0.2) for turn in turns
    ]


def _stem(side: int) -> list[Point]:
    """Arched over the crystal, so that it can spin beneath."""
    shares = (2 * step / _STEM_SEGMENTS - 1 for step in range(_STEM_SEGMENTS + 1))
    return [
        Point(
            complex(0.44 * share, side * (0.25 - 0.1 * share**2)) * polar(1, 35),
            0.46 - 0.21 * share**2,
        )
        for share in shares
    ]


def _leaf(root: complex, stalk: complex) -> Iterator[Facet]:
    blade = [
        root + stalk * at for at in (0, 0.2 - 0.25j, 0.58 - 0.27j, 1, 0.58 + 0.27j, 0.2 + 0.25j)
    ]
    return relief.stud(blade, 0.34, Point(root + stalk * 0.42, 0.38), _LEAF, ink=0.02)
