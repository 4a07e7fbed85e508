"""Paints a sticker with its white rim, or the outline of its place in the album."""

import zlib

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from ratna_mela.album import art, die_line
from ratna_models.album.pages import Sticker, page_of
from ratna_models.play.game_entry import GameEntry

_RIM = 4
# What the picture may fill. The rest is for the rim, the shadow and the tilt.
_ROOM = QRectF(9, 8.5, 82, 82)
_TILTS = (-6, -4, -3, 3, 4, 6)
# Drawn larger than it shows, since it is then enlarged to fill its room, and turned.
_OVERSIZE = 1.4


def paint(game: GameEntry, sticker_id: str, side: int, *, found: bool) -> QImage:
    sticker = page_of(game).sticker(sticker_id)
    picture = _filling_its_room(_layered(game, sticker, round(side * _OVERSIZE)))
    line = die_line.around(picture, _RIM)
    image = art.canvas(side)
    with art.painting(image) as painter:
        if found:
            painter.translate(art.WHOLE.center())
            painter.rotate(_TILTS[zlib.crc32(sticker_id.encode()) % len(_TILTS)])
            painter.translate(-art.WHOLE.center())
            _draw_found(painter, picture, line)
        else:
            _draw_outline(painter, picture, line)
    return image


def _draw_found(painter: QPainter, picture: QImage, line: QPainterPath) -> None:
    for drop in (0.7, 1.4, 2.1):
        painter.fillPath(line.translated(drop / 3, drop), QColor(0, 0, 0, 36))
    painter.fillPath(line, QColor("white"))
    painter.drawImage(art.WHOLE, picture)


def _draw_outline(painter: QPainter, picture: QImage, line: QPainterPath) -> None:
    painter.fillPath(line, QColor(0, 0, 0, 60))
    dashes = QPen(QColor(255, 255, 255, 190), 1.2, c=Qt.PenCapStyle.RoundCap)
    dashes.setDashPattern([2.2, 2.4])
    painter.strokePath(line, dashes)
    # A trace of the picture in grey, to wonder at.
    ghost = picture.convertToFormat(QImage.Format.Format_Grayscale8)
    ghost.setAlphaChannel(picture.convertToFormat(QImage.Format.Format_Alpha8))
    painter.setOpacity(0.2)
    painter.drawImage(art.WHOLE, ghost)


def _layered(game: GameEntry, sticker: Sticker, side: int) -> QImage:
    image = art.canvas(side)
    with art.painting(image) as painter:
        for layer in sticker.art:
            left, top, size = layer.at
            art.draw_layer(painter, game, layer, QRectF(left, top, size, size))
        if sticker.cut:
            shape = art.canvas(side)
            with art.painting(shape) as cutter:
                art.draw_svg(cutter, f":/qml/Shell/Album/cuts/{sticker.cut}.svg", art.WHOLE)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.drawImage(art.WHOLE, shape)
    return image


def _filling_its_room(picture: QImage) -> QImage:
    used = QRectF(art.solid_part(picture).boundingRect().adjusted(-1, -1, 1, 1))
    place = QRectF()
    place.setSize(used.size().scaled(_ROOM.size(), Qt.AspectRatioMode.KeepAspectRatio))
    place.moveCenter(_ROOM.center())
    image = art.canvas(picture.width())
    with art.painting(image) as painter:
        painter.drawImage(place, picture, used)
    return image
