"""Tools for modelling a piece as a relief: a drawing with heights, which has no back.

The camera never moves, so a back would never be seen, and the light can be painted in. A place
in the drawing is a complex number, x to the right and y up, which makes turning a multiplication.
A model lists its parts from the back to the front, and the flat pictures keep that order.
"""

import cmath
import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ratna_models.games.eva.board_view.solids.geometry import (
    WHITE,
    Colour,
    Facet,
    Finish,
    Vector,
    blend,
    dot,
    rgb,
    unit,
)

INK = rgb("#160b2e")
# Enough for the depth buffer to tell a coat of paint from what is under it.
COAT = 0.008

_TO_LIGHT = unit((-0.5, 0.65, 0.57))
# Between the leans of the 3D board's two cameras, 20° and 27°.
LEAN_DEGREES = 22


class Point(NamedTuple):
    place: complex
    height: float
    colour: Colour = WHITE


class Tones(NamedTuple):
    """A material's colours, from the side in shadow to the side in the light."""

    dark: Colour
    middle: Colour
    light: Colour

    @classmethod
    def of(cls, dark: str, middle: str, light: str) -> "Tones":
        return cls(rgb(dark), rgb(middle), rgb(light))

    def at(self, brightness: float) -> Colour:
        """From -1 for the dark to 1 for the light."""
        return blend(self.middle, self.light if brightness > 0 else self.dark, abs(brightness))

    def facing(self, direction: complex) -> Colour:
        """The colour of a slope that falls away in this direction."""
        return self.at(math.cos(cmath.phase(direction / complex(*_TO_LIGHT[:2]))))


GOLD = Tones.of("#b45f06", "#ffbe1a", "#fff6b8")


def polar(reach: float, degrees: float) -> complex:
    return cmath.rect(reach, math.radians(degrees))


def oval(centre: complex, half_width: float, half_height: float, corners: int) -> list[complex]:
    circle = (polar(1, 360 * corner / corners) for corner in range(corners))
    return [centre + complex(at.real * half_width, at.imag * half_height) for at in circle]


def mirrored(right_half: Sequence[complex]) -> list[complex]:
    """A whole outline, from a half that starts and ends on the upright axis."""
    return [*right_half, *(-place.conjugate() for place in right_half[-2:0:-1])]


def softened(outline: Sequence[complex]) -> list[complex]:
    """With every corner cut off, as Chaikin did."""
    edges = itertools.pairwise([*outline, outline[0]])
    return [start + (end - start) * share for start, end in edges for share in (0.25, 0.75)]


def outward(outline: Sequence[complex]) -> list[complex]:
    """For each corner of an anticlockwise outline, the step that moves its two edges out by 1."""
    steps = []
    for index, place in enumerate(outline):
        edges = place - outline[index - 1], outline[(index + 1) % len(outline)] - place
        before, after = (-1j * edge / abs(edge) for edge in edges)
        # The floor keeps a sharp tip from growing into a needle.
        steps.append((before + after) / max(1 + (before / after).real, 0.35))
    return steps


def grown(outline: Sequence[complex], margin: float) -> list[complex]:
    return [place + step * margin for place, step in zip(outline, outward(outline), strict=True)]


def contour(
    outline: Sequence[complex], height: float, paint: Colour | Tones = WHITE
) -> list[Point]:
    """An outline at one height. Tones make it look round, lighter on the side of the light."""
    if isinstance(paint, Tones):
        steps = zip(outline, outward(outline), strict=True)
        return [Point(place, height, paint.facing(step)) for place, step in steps]
    return [Point(place, height, paint) for place in outline]


def triangle(a: Point, b: Point, c: Point) -> Facet:
    """Facing the viewer, in whichever order its corners come."""
    if ((b.place - a.place).conjugate() * (c.place - a.place)).imag < 0:
        b, c = c, b
    first, second, third = ((at.place.real, at.place.imag, at.height) for at in (a, b, c))
    return Facet((first, second, third), 1, Finish.MATTE, (a.colour, b.colour, c.colour))


def strip(left: Sequence[Point], right: Sequence[Point]) -> Iterator[Facet]:
    for (a, b), (c, d) in itertools.pairwise(zip(left, right, strict=True)):
        yield triangle(a, b, c)
        yield triangle(b, d, c)


def slopes(*contours: Sequence[Point]) -> Iterator[Facet]:
    """The surface between each closed contour and the next."""
    for outer, inner in itertools.pairwise(contours):
        yield from strip([*outer, outer[0]], [*inner, inner[0]])


def peak(foot: Sequence[Point], summit: Point) -> Iterator[Facet]:
    for a, b in itertools.pairwise([*foot, foot[0]]):
        yield triangle(a, b, summit)


def patch(outline: Sequence[complex], height: float, colour: Colour) -> Iterator[Facet]:
    """A flat shape, all of which can be seen from its first corner."""
    first, *others = contour(outline, height, colour)
    for a, b in itertools.pairwise(others):
        yield triangle(first, a, b)


def chiselled(facets: Iterable[Facet], tones: Tones, contrast: float = 2) -> Iterator[Facet]:
    """Each facet in one colour, by how much more light it catches than level ground does."""
    for facet in facets:
        colour = tones.at(contrast * (dot(facet.normal, _TO_LIGHT) - _TO_LIGHT[2]))
        yield facet._replace(colours=(colour, colour, colour))


def stud(
    outline: Sequence[complex], height: float, summit: Point, tones: Tones, ink: float
) -> Iterator[Facet]:
    """A pyramid with a dark edge, which shows on a crystal of any colour."""
    yield from patch(grown(outline, ink), height - COAT, INK)
    yield from chiselled(peak(contour(outline, height), summit), tones)


def cord(
    path: Sequence[Point],
    half_width: float,
    tones: Tones,
    ink: float,
    finish: Finish = Finish.MATTE,
) -> Iterator[Facet]:
    """A round cord with a dark edge. It is a ring if the path ends where it starts."""
    places = [point.place for point in path]
    closed = cmath.isclose(places[0], places[-1])
    padded = [places[-2], *places, places[1]] if closed else [places[0], *places, places[-1]]
    headings = [ahead - behind for behind, ahead in zip(padded, padded[2:], strict=False)]

    def beside(offset: float, rise: float, colour: Colour | None = None) -> list[Point]:
        steps = (1j * offset * heading / abs(heading) for heading in headings)
        return [
            Point(at.place + step, at.height + rise, colour or tones.facing(step))
            for at, step in zip(path, steps, strict=True)
        ]

    yield from strip(
        beside(half_width + ink, -2 * COAT, INK), beside(-half_width - ink, -2 * COAT, INK)
    )
    crest = beside(0, half_width / 2, tones.at(0.6))
    for side in (half_width, -half_width):
        yield from (facet._replace(finish=finish) for facet in strip(beside(side, 0), crest))


def sparkle(centre: complex, reach: float, height: float) -> Iterator[Facet]:
    star = [centre + polar(reach * (0.3 if ray % 2 else 1), 45 * ray) for ray in range(8)]
    return peak(contour(star, height), Point(centre, height))


def facing_camera(relief: Iterable[Facet]) -> list[Facet]:
    return _leaning(relief, LEAN_DEGREES)


def on_floor(relief: Iterable[Facet]) -> list[Facet]:
    return _leaning(relief, 0)


def _leaning(relief: Iterable[Facet], degrees: float) -> list[Facet]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def placed(corner: Vector) -> Vector:
        right, up, height = corner
        return right, height * cos + up * sin, height * sin - up * cos

    def leaning(facet: Facet) -> Facet:
        a, b, c = map(placed, facet.corners)
        return facet._replace(corners=(a, b, c))

    return [leaning(facet) for facet in relief]
