"""The six plain crystals."""

import itertools
import math
from collections.abc import Iterator, Sequence

from ratna_models.games.eva.board_view.solids.geometry import Facet, Vector, cross, dot, mix, unit

_PHI = (1 + math.sqrt(5)) / 2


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
        lambda: list(_torus(0.3, 0.115, segments=12, sides=6)),
        lambda: _cut(icosahedron, dodecahedron, 0.41, up=icosahedron[0]),
    )
    return shapes[kind]()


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
    x_axis = unit(cross(y_axis, next(v for v in vertices if 1 - abs(dot(v, y_axis)) > 0.01)))

    def placed(point: Vector) -> Vector:
        return mix(
            (dot(point, x_axis), dot(point, y_axis), dot(point, cross(x_axis, y_axis))), radius
        )

    triangles = []
    for normal in normals:
        height = max(dot(vertex, normal) for vertex in vertices)
        face = [vertex for vertex in vertices if dot(vertex, normal) > height - 1e-6]
        across = cross(normal, face[0])
        along = cross(across, normal)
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


def _torus(radius: float, thickness: float, segments: int, sides: int) -> Iterator[Facet]:
    def point(segment: int, side: int) -> Vector:
        around = 2 * math.pi * segment / segments
        # Every other section is twisted, so that no two facets lie in one plane.
        through = 2 * math.pi * (side + 0.25 * (segment % 2)) / sides
        reach = radius + thickness * math.cos(through)
        return reach * math.cos(around), thickness * math.sin(through), reach * math.sin(around)

    for segment, side in itertools.product(range(segments), range(sides)):
        a, b = point(segment, side), point(segment, side + 1)
        c, d = point(segment + 1, side + 1), point(segment + 1, side)
        yield Facet((a, b, d), 0.45 + (segment * 3 + side) % 4 * 0.18)
        yield Facet((b, c, d), 0.3 + (segment + side * 2) % 5 * 0.17)
