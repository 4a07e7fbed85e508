"""Gives QML image://album/LOOK/GAME/NAME.

The look is "sticker" or "outline" with a sticker's id, or "stamp" or "blank" with a day.
"""

from datetime import date

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtQuick import QQuickImageProvider

from ratna_mela.catalog import GAMES


class AlbumPictures(QQuickImageProvider):
    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, address: str, size: QSize, wanted: QSize) -> QImage:  # noqa: N802
        # Not at the top, so that start-up loads nothing of the album.
        from ratna_mela.album import art, stamp, sticker

        look, game_id, name = address.split("/")
        game = next(game for game in GAMES if game.id == game_id)
        side = max(wanted.width(), wanted.height())
        # A `Picture` asks for one pixel until it knows its size.
        if side <= 1:
            return art.canvas(1)
        if look in ("stamp", "blank"):
            return stamp.paint(game, date.fromisoformat(name), side, won=look == "stamp")
        return sticker.paint(game, name, side, found=look == "sticker")
