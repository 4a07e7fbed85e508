"""The boulder: broad, dull and lopsided, as no crystal is."""

from collections.abc import Iterator

from ratna_models.games.eva.board_view.solids import relief
from ratna_models.games.eva.board_view.solids.geometry import Colour, Facet, rgb
from ratna_models.games.eva.board_view.solids.relief import COAT, Point, Tones

_ROCK = Tones.of("#4a3f3c", "#94867a", "#cfc3b0")
_CREVICE = rgb("#2a2024")
_TOP = 0.2
_FOOT = (
    0.46 - 0.05j,
    0.42 + 0.26j,
    0.25 + 0.43j,
    -0.08 + 0.46j,
    -0.34 + 0.38j,
    -0.45 + 0.12j,
    -0.46 - 0.24j,
    -0.33 - 0.43j,
    0.04 - 0.46j,
    0.38 - 0.39j,
)
_SHOULDER = (
    0.39 + 0.04j,
    0.33 + 0.28j,
    0.15 + 0.39j,
    -0.14 + 0.39j,
    -0.33 + 0.27j,
    -0.39 + 0.02j,
    -0.37 - 0.22j,
    -0.2 - 0.33j,
    0.12 - 0.33j,
    0.35 - 0.24j,
)
_CROWN = (
    0.27 + 0.02j,
    0.25 + 0.2j,
    0.1 + 0.3j,
    -0.1 + 0.28j,
    -0.24 + 0.23j,
    -0.27 + 0.05j,
    -0.26 - 0.12j,
    -0.13 - 0.18j,
    0.07 - 0.2j,
    0.22 - 0.13j,
)
_CRACK = (
    Point(0.15 + 0.39j, 0.13),
    Point(0.1 + 0.3j, _TOP),
    Point(-0.02 + 0.16j, _TOP),
    Point(0.09 + 0.03j, _TOP),
    Point(-0.04 - 0.08j, _TOP),
    Point(-0.01 - 0.19j, _TOP),
)


def boulder() -> Iterator[Facet]:
    yield from relief.patch(relief.grown(_FOOT, 0.022), -0.04 - COAT, _CREVICE)
    contours = (
        relief.contour(_FOOT, -0.04),
        relief.contour(_SHOULDER, 0.13),
        relief.contour(_CROWN, _TOP),
    )
    yield from relief.chiselled(relief.slopes(*contours), _ROCK, contrast=1.5)
    yield from relief.patch(_CROWN, _TOP, _ROCK.at(0.25))
    # The lit lip beside the crack is what makes it look deep.
    yield from _crack(0.018, COAT, _ROCK.light)
    yield from _crack(0, 2 * COAT, _CREVICE)
    for centre, size in ((-0.17 + 0.09j, 0.035), (-0.14 - 0.03j, 0.02), (0.17 - 0.06j, 0.026)):
        yield from relief.patch(
            relief.oval(centre, size, size * 0.8, 6), _TOP + COAT, _ROCK.at(-0.4)
        )


def _crack(shift: float, rise: float, colour: Colour) -> Iterator[Facet]:
    left, right = (
        [
            Point(at.place + shift + side * (0.042 - 0.0075 * index), at.height + rise, colour)
            for index, at in enumerate(_CRACK)
        ]
        for side in (-1, 1)
    )
    return relief.strip(left, right)
