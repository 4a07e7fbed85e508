"""The two slabs of ice. A crystal hides the middle, so they differ at the rim and the corners."""

from collections.abc import Iterator

from ratna_models.games.eva.board_view.solids import relief
from ratna_models.games.eva.board_view.solids.geometry import Facet, rgb
from ratna_models.games.eva.board_view.solids.relief import COAT, Point, Tones, polar

_PANE = Tones.of("#1c7f98", "#2896ac", "#45b4c4")
_BEVEL = Tones.of("#2f8cb4", "#7fd8ea", "#d8faff")
_SNOW = Tones.of("#86b4e0", "#e6f5ff", "#ffffff")
_QUARTERS = (1, 1j, -1, -1j)


def thin() -> Iterator[Facet]:
    top = 0.04
    pane = _tile(0.425, 0.05)
    bevel = relief.slopes(relief.contour(_tile(0.47, 0.07), 0), relief.contour(pane, top))
    yield from relief.chiselled(bevel, _BEVEL)
    # Dark in the middle, where an azure crystal has to show against it.
    yield from relief.peak(relief.contour(pane, top, _PANE), Point(0, top, rgb("#0b3d5c")))
    for quarter, bend in zip(_QUARTERS, (0.05, -0.04, -0.06, 0.04), strict=True):
        fork = complex(0.28 + bend, 0.28 - bend)
        for end in (0.1 + 0.13j, complex(0.42, 0.33 - bend), complex(0.25 + bend, 0.42)):
            across = 0.014j * (end - fork) / abs(end - fork)
            crack = [place * quarter for place in (fork - across, end, fork + across)]
            yield from relief.patch(crack, top + COAT, _BEVEL.light)


def thick() -> Iterator[Facet]:
    foot = relief.contour(_tile(0.47, 0.1), 0)
    ridge = relief.contour(_tile(0.42, 0.1), 0.06)
    hollow = _tile(0.34, 0.16)
    yield from relief.peak(
        relief.contour(hollow, 0.02, rgb("#6fa3d6")), Point(0, 0.02, rgb("#1f4585"))
    )
    yield from relief.chiselled(relief.slopes(foot, ridge), _SNOW)
    yield from relief.slopes(ridge, relief.contour(hollow, 0.02, _SNOW.middle))
    # Three icicles in each corner, on a blue shadow that parts them from the snow.
    for quarter in _QUARTERS:
        shadow = [place * quarter for place in (0.47 + 0.47j, 0.13 + 0.41j, 0.41 + 0.13j)]
        yield from relief.patch(shadow, 0.07, rgb("#3f86d0"))
        for degrees, length in ((198, 0.3), (252, 0.3), (225, 0.36)):
            root, way = (0.444 + 0.444j) * quarter, polar(1, degrees) * quarter
            yield relief.triangle(
                Point(root + way * 0.07 * (1 + 0.7j), 0.09),
                Point(root + way * 0.07 * (1 - 0.7j), 0.09),
                Point(root + way * length, 0.1),
            )


def _tile(half_width: float, chamfer: float) -> list[complex]:
    corner = complex(half_width, half_width - chamfer), complex(half_width - chamfer, half_width)
    return [place * quarter for quarter in _QUARTERS for place in corner]
