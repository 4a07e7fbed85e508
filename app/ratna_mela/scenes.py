"""Gives QML the pictures that scenery.py paints, as image://scene/STEP/STEPS/RESOURCE-PATH."""

from PySide6.QtCore import QResource, QSize
from PySide6.QtGui import QImage
from PySide6.QtQuick import QQuickImageProvider


class Scenes(QQuickImageProvider):
    def __init__(self) -> None:
        super().__init__(QQuickImageProvider.ImageType.Image)

    def requestImage(self, address: str, size: QSize, wanted: QSize) -> QImage:  # noqa: N802
        # Not at the top, so that start-up doesn't load QtSvg's bindings.
        from ratna_mela import scenery

        step, steps, path = address.split("/", 2)
        svg = QResource(f":/{path}")
        if not svg.isValid():
            return QImage()
        return scenery.paint(bytes(svg.uncompressedData().data()), wanted, int(step), int(steps))
