"""The shadow: a soft, shy imp. Its sideways look and its blush keep it from being frightening."""

from collections.abc import Iterator

from ratna_models.games.eva.board_view.solids import relief
from ratna_models.games.eva.board_view.solids.geometry import WHITE, Facet, rgb
from ratna_models.games.eva.board_view.solids.relief import COAT, INK, Point, Tones

_OUTLINE = relief.softened(
    relief.mirrored(
        (
            -0.5j,
            0.15 - 0.36j,
            0.33 - 0.5j,
            0.5 - 0.26j,
            0.46 + 0.12j,
            0.36 + 0.3j,
            0.37 + 0.54j,
            0.17 + 0.38j,
            0.42j,
        )
    )
)
_RIM = Tones.of("#9d7cf0", "#bfa5ff", "#eadfff")
_BODY = Tones.of("#381a78", "#46228f", "#5c34ad")
_FACE = 0.14


def imp() -> Iterator[Facet]:
    flank = relief.contour([place * 0.83 for place in _OUTLINE], 0.08, _BODY)
    yield from relief.slopes(relief.contour([place * 0.96 for place in _OUTLINE], 0, _RIM), flank)
    yield from relief.peak(flank, Point(0, _FACE - COAT, rgb("#2c1363")))
    for side in (-1, 1):
        yield from relief.patch(
            relief.oval(0.27 * side - 0.15j, 0.065, 0.038, 8), _FACE, rgb("#d965b8")
        )
        yield from _eye(0.155 * side + 0.06j)
    smile = [-0.07 - 0.15j, -0.045 - 0.2j, -0.22j + 0.005, 0.055 - 0.195j, 0.08 - 0.135j, -0.16j]
    yield from relief.patch(smile[-1:] + smile[:-1], _FACE, rgb("#ffc8ec"))


def _eye(centre: complex) -> Iterator[Facet]:
    pupil = centre + 0.032 - 0.025j
    yield from relief.patch(relief.oval(centre, 0.13, 0.155, 16), _FACE + COAT, WHITE)
    yield from relief.patch(relief.oval(pupil, 0.08, 0.1, 14), _FACE + 2 * COAT, INK)
    glint = relief.oval(pupil - 0.025 + 0.04j, 0.032, 0.032, 8)
    yield from relief.patch(glint, _FACE + 3 * COAT, WHITE)
