"""Draws the games' own pictures, as the album's content names them."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QBitmap, QColor, QImage, QLinearGradient, QPainter, QRegion
from PySide6.QtSvg import QSvgRenderer

from ratna_models.album.pages import Layer
from ratna_models.play.game_entry import GameEntry
from ratna_models.play.levels import Thumbnail

# Everything is painted in these units, whatever its size in pixels.
WHOLE = QRectF(0, 0, 100, 100)
_GROUT = QColor("#1a2160")


def canvas(side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


@contextmanager
def painting(image: QImage) -> Iterator[QPainter]:
    hints = QPainter.RenderHint
    with QPainter(image) as painter:
        painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
        painter.scale(image.width() / WHOLE.width(), image.height() / WHOLE.height())
        painter.setPen(Qt.PenStyle.NoPen)
        yield painter


def solid_part(image: QImage) -> QRegion:
    """Shadows and glows are too faint to count."""
    mask = image.createAlphaMask(Qt.ImageConversionFlag.ThresholdAlphaDither)
    return QRegion(QBitmap.fromImage(mask))


def draw_layer(painter: QPainter, game: GameEntry, layer: Layer, box: QRectF) -> None:
    if layer.board:
        _draw_board(painter, _thumbnail(game, layer.board), box)
    elif layer.emoji:
        draw_svg(painter, f":/emoji/{ord(layer.emoji[0]):x}.svg", box)
    else:
        draw_svg(painter, f":/qml/Games/{game.name}/{layer.file}.svg", box)


def draw_svg(painter: QPainter, path: str, box: QRectF) -> None:
    """In the middle of the box, and as large as fits."""
    svg = QSvgRenderer(path)
    place = QRectF()
    place.setSize(svg.viewBoxF().size().scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(box.center())
    svg.render(painter, place)


def _thumbnail(game: GameEntry, level_id: str) -> Thumbnail:
    rules = game.load_rules()
    levels = (level for track in rules.other_tracks for level in track.levels)
    thumbnail = rules.thumbnail(next(level for level in levels if level.id == level_id))
    assert thumbnail
    return thumbnail


def _draw_board(painter: QPainter, board: Thumbnail, box: QRectF) -> None:
    pitch = box.width() / (board.columns + 1)
    cell = QRectF(box.x() + pitch / 2, box.y() + pitch / 2, pitch, pitch)
    tiles = [
        (cell.translated(place % board.columns * pitch, place // board.columns * pitch), color)
        for place, color in enumerate(board.cells)
        # Only the lit tiles are the picture.
        if color and QColor(color).valueF() > 0.5
    ]
    gap = QMarginsF(1, 1, 1, 1) * pitch * 0.045
    painter.setBrush(_GROUT)
    for tile, _ in tiles:
        painter.drawRoundedRect(tile + gap * 2, pitch * 0.3, pitch * 0.3)
    for tile, color in tiles:
        shine = QLinearGradient(tile.topLeft(), tile.bottomRight())
        shine.setColorAt(0, QColor(color).lighter(140))
        shine.setColorAt(0.55, QColor(color))
        shine.setColorAt(1, QColor(color).darker(115))
        painter.setBrush(shine)
        painter.drawRoundedRect(tile - gap, pitch * 0.2, pitch * 0.2)
