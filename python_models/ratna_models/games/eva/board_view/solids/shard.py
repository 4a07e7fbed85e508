"""The heart shard: an opal, whose pale colours belong to no crystal, set in gold."""

from collections.abc import Iterator

from ratna_models.games.eva.board_view.solids import relief
from ratna_models.games.eva.board_view.solids.geometry import Facet, rgb
from ratna_models.games.eva.board_view.solids.relief import COAT, GOLD, INK, Point, Tones

_OUTLINE = relief.mirrored(
    (
        -0.47j,
        0.19 - 0.32j,
        0.37 - 0.13j,
        0.465 + 0.05j,
        0.475 + 0.21j,
        0.41 + 0.35j,
        0.27 + 0.425j,
        0.12 + 0.4j,
        0.29j,
    )
)
_OPAL = (
    Tones.of("#12a8c8", "#5cf0e6", "#ffffff"),
    Tones.of("#8a5cf0", "#d6b8ff", "#ffffff"),
    Tones.of("#18b8d8", "#9ffaf0", "#ffffff"),
    Tones.of("#f05cb8", "#ffc2ec", "#ffffff"),
)


def heart() -> Iterator[Facet]:
    backing = relief.contour(relief.grown(_OUTLINE, 0.022), 0.05 - COAT, INK)
    yield from relief.peak(backing, Point(0, 0.05 - COAT, INK))
    girdle = relief.grown(_OUTLINE, -0.095)
    setting = relief.slopes(
        relief.contour(_OUTLINE, 0.05),
        relief.contour(relief.grown(_OUTLINE, -0.045), 0.1),
        relief.contour(girdle, 0.075),
    )
    yield from relief.chiselled(setting, GOLD, contrast=1.6)
    edge = relief.grown(_OUTLINE, -0.112)
    yield from relief.slopes(
        *(relief.contour(each, 0.075, rgb("#5a1a5e")) for each in (girdle, edge))
    )
    for index, facet in enumerate(_cut(edge)):
        yield from relief.chiselled([facet], _OPAL[index % len(_OPAL)])
    yield from relief.sparkle(-0.22 + 0.2j, 0.15, 0.22)


def _cut(edge: list[complex]) -> Iterator[Facet]:
    girdle = relief.contour(edge, 0.075)
    table = relief.contour([place * 0.55 + 0.02j for place in edge[::2]], 0.17)
    for index, corner in enumerate(table):
        following = table[(index + 1) % len(table)]
        before, between, after = (girdle[(2 * index + step) % len(girdle)] for step in range(3))
        yield relief.triangle(before, between, corner)
        yield relief.triangle(between, following, corner)
        yield relief.triangle(between, after, following)
    yield from relief.peak(table, Point(0.01j, 0.2))
