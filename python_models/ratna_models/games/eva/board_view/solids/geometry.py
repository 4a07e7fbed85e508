"""Vectors, colours and the triangle that every solid is made of."""

import math
from enum import IntEnum
from typing import NamedTuple

Vector = tuple[float, float, float]
# Red, green and blue, from 0 to 1.
Colour = tuple[float, float, float]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (1, 1, 1)


class Finish(IntEnum):
    """How a facet is coloured. crystal.vert knows these by their numbers."""

    # Its own colours, in which the light is already painted.
    MATTE = 0
    # The crystal's colour where its own is black, paling as its own nears white.
    ENAMEL = 1
    # The crystal's colour, lit as a cut stone.
    GEM = 2


class Facet(NamedTuple):
    # Anticlockwise, seen from outside.
    corners: tuple[Vector, Vector, Vector]
    # From 0.3 to 1: how much light a gem's facet catches, so that its neighbours differ.
    shade: float = 1
    finish: Finish = Finish.GEM
    # One for each corner, blended between them.
    colours: tuple[Colour, Colour, Colour] = (BLACK, BLACK, BLACK)

    @property
    def normal(self) -> Vector:
        a, b, c = self.corners
        return unit(cross(mix(b, 1, a, -1), mix(c, 1, a, -1)))


def mix(a: Vector, a_times: float, b: Vector = (0, 0, 0), b_times: float = 0) -> Vector:
    return (
        a[0] * a_times + b[0] * b_times,
        a[1] * a_times + b[1] * b_times,
        a[2] * a_times + b[2] * b_times,
    )


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def unit(a: Vector) -> Vector:
    return mix(a, 1 / math.hypot(*a))


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def blend(start: Colour, end: Colour, share: float) -> Colour:
    share = min(max(share, 0), 1)
    return mix(start, 1 - share, end, share)
