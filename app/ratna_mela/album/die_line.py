"""Finds the smooth line along which a picture would be cut out."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QPainterPath, QPolygonF, QRegion

from ratna_mela.album import art

# The picture is traced at this size. The line is smoothed, so it serves for any.
_PIXELS = 150
_DIRECTIONS = 16
# How many pixels of the edge are averaged, to round its steps and corners.
_ROUNDING = 9


def around(picture: QImage, rim: float) -> QPainterPath:
    """It keeps `rim` away from the picture, whose parts must be close enough to share one rim."""
    small = picture.scaled(_PIXELS, _PIXELS, mode=Qt.TransformationMode.SmoothTransformation)
    scale = _PIXELS / art.WHOLE.width()
    points = list(_edge(_grown(art.solid_part(small), rim * scale)))
    for _ in range(2):
        ring = points + points[:_ROUNDING]
        points = [sum(ring[n : n + _ROUNDING]) / _ROUNDING for n in range(len(points))]
    line = QPainterPath()
    line.addPolygon(QPolygonF([QPointF(each.real, each.imag) / scale for each in points[::2]]))
    line.closeSubpath()
    return line


def _grown(region: QRegion, reach: float) -> QRegion:
    grown = QRegion(region)
    for step in range(_DIRECTIONS):
        angle = math.tau * step / _DIRECTIONS
        for far in (reach / 2, reach):
            grown += region.translated(round(far * math.cos(angle)), round(far * math.sin(angle)))
    return grown


def _edge(region: QRegion) -> Iterator[complex]:
    """Walks once round the outside from corner to corner of its pixels, keeping it on the right.

    A point is a complex number, so that multiplying a heading by 1j turns it to the right.
    """

    def inside(point: complex) -> bool:
        return region.contains(QPoint(math.floor(point.real), math.floor(point.imag)))

    bounds = region.boundingRect()
    top_row = (complex(x, bounds.top()) for x in range(bounds.left(), bounds.right() + 1))
    start = next(filter(inside, top_row))
    corner, heading = start + 1, 1 + 0j
    yield start
    while corner != start:
        yield corner
        if inside(corner + heading * (0.5 - 0.5j)):
            heading *= -1j
        elif not inside(corner + heading * (0.5 + 0.5j)):
            heading *= 1j
        corner += heading
