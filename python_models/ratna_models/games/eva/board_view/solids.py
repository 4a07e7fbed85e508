"""The crystals' shapes, as triangles. The 3D board draws these, and the 2D pictures come from them.

A cell is 1 wide. Y is up, and Z points towards the player.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ratna_models.games.eva.rules.board import Special

Vector = tuple[float, float, float]
_PHI = (1 + math.sqrt(5)) / 2


class Facet(NamedTuple):
    # Anticlockwise, seen from outside.
    corners: tuple[Vector, Vector, Vector]
    # From 0.3 to 1: how much light this facet catches, so that its neighbours differ.
    shade: float
    # How far its colour leaves the crystal's own for white, and for gold.
    white: float = 0
    gold: float = 0

    @property
    def normal(self) -> Vector:
        a, b, c = self.corners
        return unit(_cross(mix(b, 1, a, -1), mix(c, 1, a, -1)))


def mix(a: Vector, a_times: float, b: Vector = (0, 0, 0), b_times: float = 0) -> Vector:
    x, y, z = (p * a_times + q * b_times for p, q in zip(a, b, strict=True))
    return x, y, z


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def unit(a: Vector) -> Vector:
    return mix(a, 1 / math.hypot(*a))


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _signed(*patterns: Vector) -> list[Vector]:
    """Each pattern with its axes cycled and every choice of signs."""
    found = set()
    for pattern, turn, signs in itertools.product(
        patterns, range(3), itertools.product((1, -1), repeat=3)
    ):
        x, y, z = (pattern[(axis + turn) % 3] * signs[axis] for axis in range(3))
        found.add(unit((x + 0.0, y + 0.0, z + 0.0)))
    return sorted(found)


def _cut(
    vertices: Sequence[Vector], normals: Sequence[Vector], radius: float, up: Vector
) -> list[Facet]:
    """A regular solid with `up` turned upward, each face cut into a raised table and a crown."""
    y_axis = unit(up)
    x_axis = unit(_cross(y_axis, next(v for v in vertices if 1 - abs(dot(v, y_axis)) > 0.01)))

    def placed(point: Vector) -> Vector:
        return mix(
            (dot(point, x_axis), dot(point, y_axis), dot(point, _cross(x_axis, y_axis))), radius
        )

    triangles = []
    for normal in normals:
        height = max(dot(vertex, normal) for vertex in vertices)
        face = [vertex for vertex in vertices if dot(vertex, normal) > height - 1e-6]
        across = _cross(normal, face[0])
        along = _cross(across, normal)
        face.sort(key=lambda vertex: math.atan2(dot(vertex, across) + 1e-9, dot(vertex, along)))
        following = [*face[1:], face[0]]
        # The table's corners lie towards the middles of the face's edges.
        lift = height * 0.22 + (1 - height) * 0.2
        table = [
            mix(mix(a, 0.39, b, 0.39), 1, normal, lift)
            for a, b in zip(face, following, strict=True)
        ]
        triangles += [((table[0], table[i], table[i + 1]), 1.0) for i in range(1, len(face) - 1)]
        for i, corner in enumerate(face):
            triangles.append(((corner, following[i], table[i]), 0.3 + len(triangles) * 0.37 % 0.4))
            triangles.append(
                ((corner, table[i], table[i - 1]), 0.55 + len(triangles) * 0.61 % 0.45)
            )
    return [Facet((placed(a), placed(b), placed(c)), shade) for (a, b, c), shade in triangles]


def _ring(
    radius: float,
    thickness: float,
    segments: int,
    sides: int,
    place: Callable[[Vector], Vector],
    twist: float = 0,
) -> Iterator[Facet]:
    def point(segment: int, side: int) -> Vector:
        around = 2 * math.pi * segment / segments
        through = 2 * math.pi * (side + twist * (segment % 2)) / sides
        reach = radius + thickness * math.cos(through)
        return place(
            (reach * math.cos(around), thickness * math.sin(through), reach * math.sin(around))
        )

    for segment, side in itertools.product(range(segments), range(sides)):
        a, b = point(segment, side), point(segment, side + 1)
        c, d = point(segment + 1, side + 1), point(segment + 1, side)
        yield Facet((a, b, d), 0.45 + (segment * 3 + side) % 4 * 0.18)
        yield Facet((b, c, d), 0.3 + (segment + side * 2) % 5 * 0.17)


def _spike(degrees: float, start: float, end: float, width: float) -> Iterator[Facet]:
    out = (math.cos(math.radians(degrees)), 0.0, math.sin(math.radians(degrees)))
    base, tip = (mix(out, reach, (0, 1, 0), 0.16) for reach in (start, end))
    side = _cross(out, (0, 1, 0))
    rim = [mix(base, 1, towards, width) for towards in (side, (0, -1, 0), mix(side, -1), (0, 1, 0))]
    for index, corner in enumerate(rim):
        yield Facet((corner, rim[index - 1], tip)[::-1], 1 - index % 2 * 0.4, white=1)
        yield Facet((corner, rim[index - 1], mix(base, 1, out, -width / 2)), 0.8, white=1)


def _turned(roll: float, yaw: float) -> Callable[[Vector], Vector]:
    def turn(point: Vector) -> Vector:
        x, y, z = point
        cos, sin = math.cos(math.radians(roll)), math.sin(math.radians(roll))
        x, y = x * cos - y * sin, x * sin + y * cos
        cos, sin = math.cos(math.radians(yaw)), math.sin(math.radians(yaw))
        return x * cos + z * sin, y, z * cos - x * sin

    return turn


def crystal(kind: int) -> list[Facet]:
    axes, corners = _signed((1, 0, 0)), _signed((1, 1, 1))
    icosahedron = _signed((0, 1, _PHI))
    dodecahedron = _signed((1, 1, 1), (0, _PHI, 1 / _PHI))
    tetrahedron = [corner for corner in corners if math.prod(corner) > 0]
    shapes = (
        lambda: _cut(axes, corners, 0.47, up=axes[0]),
        lambda: _cut(icosahedron, dodecahedron, 0.41, up=dodecahedron[0]),
        lambda: _cut(tetrahedron, [mix(each, -1) for each in tetrahedron], 0.52, up=tetrahedron[0]),
        lambda: _cut(dodecahedron, icosahedron, 0.41, up=icosahedron[0]),
        lambda: list(_ring(0.3, 0.115, 12, 6, _turned(0, 0), twist=0.25)),
        lambda: _cut(icosahedron, dodecahedron, 0.41, up=icosahedron[0]),
    )
    return shapes[kind]()


def regalia(special: Special) -> list[Facet]:
    """What a special crystal wears."""
    match special:
        case Special.ROW | Special.COLUMN:
            heading = 0 if special is Special.ROW else 90
            ring = [facet._replace(white=0.2) for facet in _ring(0.44, 0.075, 16, 4, _turned(0, 0))]
            return [
                *ring,
                *_spike(heading, 0.34, 0.58, 0.17),
                *_spike(heading + 180, 0.34, 0.58, 0.17),
            ]
        case Special.NOVA:
            return [
                facet for corner in range(4) for facet in _spike(45 + 90 * corner, 0.24, 0.68, 0.11)
            ]
        case Special.RAINBOW:
            white, gold = (_ring(0.55, 0.04, 24, 4, _turned(62, yaw)) for yaw in (45, 135))
            return [*(f._replace(white=1) for f in white), *(f._replace(gold=1) for f in gold)]
        case Special.NONE:
            return []
