"""Paints a daily stamp in its perforated frame, or the blank place for one."""

from datetime import date
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from ratna_mela.album import art
from ratna_models.album.stamp_design import Pattern, design
from ratna_models.play.game_entry import GameEntry

_PAPER = QRectF(6, 1, 88, 96)
_PRINT = _PAPER.adjusted(7, 7, -7, -7)
_PICTURE = QRectF(15, 14, 70, 70)
_HOLES_ACROSS, _HOLES_DOWN, _HOLE_RADIUS = 7, 8, 3.4


def paint(game: GameEntry, day: date, side: int, *, won: bool) -> QImage:
    image = art.canvas(side)
    with art.painting(image) as painter:
        if won:
            _draw_stamp(painter, game, day)
        else:
            painter.fillPath(_perforated(), QColor(0, 0, 0, 50))
            painter.strokePath(_perforated(), QPen(QColor(255, 255, 255, 130), 2))
    return image


def _draw_stamp(painter: QPainter, game: GameEntry, day: date) -> None:
    picture, ink, pattern = design(game, day)
    painter.fillPath(_perforated().translated(1, 2), QColor(0, 0, 0, 80))
    # So that its teeth show on a white card too.
    painter.strokePath(_perforated(), QPen(QColor(0, 0, 0, 70), 1.6))
    painter.fillPath(_perforated(), QColor("#fffdf5"))
    # Pale, so that a picture of any colour stands out from it.
    painter.setClipRect(_PRINT)
    painter.setOpacity(0.28)
    painter.fillRect(_PRINT, QColor(ink))
    painter.fillPath(_shapes_of(pattern), QColor(ink))
    painter.setOpacity(1)
    painter.setClipping(False)
    painter.setPen(QPen(QColor(ink), 3, j=Qt.PenJoinStyle.MiterJoin))
    painter.drawRect(_PRINT)
    art.draw_layer(painter, game, picture, _PICTURE)


@cache
def _perforated() -> QPainterPath:
    paper, holes = QPainterPath(), QPainterPath()
    paper.addRect(_PAPER)
    for column in range(_HOLES_ACROSS + 1):
        for row in range(_HOLES_DOWN + 1):
            if column in (0, _HOLES_ACROSS) or row in (0, _HOLES_DOWN):
                x = _PAPER.x() + _PAPER.width() * column / _HOLES_ACROSS
                y = _PAPER.y() + _PAPER.height() * row / _HOLES_DOWN
                holes.addEllipse(QPointF(x, y), _HOLE_RADIUS, _HOLE_RADIUS)
    return paper.subtracted(holes)


def _shapes_of(pattern: Pattern) -> QPainterPath:
    shapes, middle = QPainterPath(), _PRINT.center()
    match pattern:
        case Pattern.RAYS:
            for angle in range(0, 360, 36):
                shapes.moveTo(middle)
                shapes.arcTo(art.WHOLE.adjusted(-20, -20, 20, 20), angle, 18)
        case Pattern.HILLS:
            shapes.setFillRule(Qt.FillRule.WindingFill)
            shapes.addEllipse(QPointF(24, 92), 44, 32)
            shapes.addEllipse(QPointF(80, 96), 44, 30)
            shapes.addEllipse(QPointF(76, 19), 12, 12)
        case Pattern.DOTS:
            for row in range(7):
                for column in range(6):
                    shapes.addEllipse(QPointF(14 + 16 * column + row % 2 * 8, 10 + 13 * row), 4, 4)
        case Pattern.ARCH:
            shapes.addRect(_PRINT)
            shapes.addRoundedRect(_PRINT.adjusted(5, 6, -5, 40), 31, 31)
        case Pattern.RINGS:
            for radius in range(22, 70, 8):
                shapes.addEllipse(middle, radius, radius)
    return shapes
