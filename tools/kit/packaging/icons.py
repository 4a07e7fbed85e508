"""Draws the app's icon in the forms that each desktop wants."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from kit import ROOT
from kit.packaging import NAME

_SOURCE = ROOT / "qml" / "assets" / "icon.svg"
_HICOLOR_SIDES = (16, 24, 32, 48, 64, 128, 256, 512)
_ICO_SIDES = (16, 24, 32, 48, 64, 256)
_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def write_all(folder: Path) -> None:
    files = {f"hicolor/{side}x{side}/apps/{NAME}.png": _png(side) for side in _HICOLOR_SIDES}
    files[f"hicolor/scalable/apps/{NAME}.svg"] = _SOURCE.read_bytes()
    # Qt's own writers put only one size in a file.
    files |= {f"{NAME}.ico": _ico(), f"{NAME}.icns": _icns(), "banner.bmp": _banner()}
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(_SOURCE)).render(painter)
    return _encoded(image, b"png")


def _banner() -> bytes:
    """For the side of the Windows setup's last page, at twice its usual size."""
    image = QImage(328, 628, QImage.Format.Format_RGB888)
    image.fill(QColor("#12082e"))
    with QPainter(image) as painter:
        QSvgRenderer(str(_SOURCE)).render(painter, QRectF(34, 150, 260, 260))
    return _encoded(image, b"bmp")


def _encoded(image: QImage, kind: bytes) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, kind).write(image)
    return bytes(buffer.data().data())


def _ico() -> bytes:
    index, pictures = struct.pack("<3H", 0, 1, len(_ICO_SIDES)), b""
    start = len(index) + 16 * len(_ICO_SIDES)
    for side in _ICO_SIDES:
        png, stored = _png(side), side % 256  # One byte, in which 0 means 256.
        index += struct.pack(
            "<4B2H2I", stored, stored, 0, 0, 1, 32, len(png), start + len(pictures)
        )
        pictures += png
    return index + pictures


def _icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, _png(side)) for kind, side in _ICNS_SIDES.items()))
