"""Paints the SVG that Ui/Effects/Drawing.qml makes.

A data: address would do without this, but Qt loads those on a thread, and leaks any that is
replaced before it has arrived.
"""

from urllib.parse import unquote_to_bytes

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtQuick import QQuickImageProvider


class Drawings(QQuickImageProvider):
    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, address: str, size: QSize, wanted: QSize) -> QImage:  # noqa: N802
        buffer = QBuffer()
        buffer.setData(unquote_to_bytes(address))
        reader = QImageReader(buffer, b"svg")
        reader.setScaledSize(wanted)
        return reader.read()
