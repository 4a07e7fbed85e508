"""Paints a scene that starts grey, and regains its colour and life step by step.

The scene is an SVG file that ends with top-level groups named life-N-K: the things that step N
brings. It is painted here because the software renderer has no shaders to take colour away.
"""

import math
import re

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient, QTransform
from PySide6.QtSvg import QSvgRenderer

_LIFE = re.compile(rb'<g id="(life-(\d+)-\d+)"')
_MOST_PIXELS = 3840 * 2160
# Grey is squeezed between these two, so that it is cool and dim, and a night sky stays navy.
_DARKEST, _LIGHTEST = QColor("#03052a"), QColor("#a0a8b8")
# How much colour is back outside the pools, just before the last step.
_WARMTH = 0.4
# How far a pool reaches beyond its group, as a share of the scene's height.
_POOL_REACH = 0.13
# The pools are soft, so their mask can be this many times coarser than the picture.
_MASK_COARSENESS = 8
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_Mode = QPainter.CompositionMode


def paint(svg: bytes, wanted: QSize, step: int, steps: int) -> QImage:
    """The opaque scene after `step` of its `steps`, cropped about its centre to cover `wanted`."""
    size = _capped(wanted)
    whole = QSvgRenderer(svg)
    view = _covering(whole.viewBoxF(), size)
    if step >= steps:
        return _rendered(whole, view, size)

    bare = _rendered(QSvgRenderer(_LIFE.sub(rb'\g<0> display="none"', svg)), view, size)
    picture = _greyed(bare)
    if step > 0:
        names = [name.decode() for name, number in _LIFE.findall(svg) if int(number) <= step]
        life = {name: whole.boundsOnElement(name) for name in names}
        reach = _POOL_REACH * whole.viewBoxF().height()
        pools = [box.adjusted(-reach, -reach, reach, reach) for box in life.values()]
        mask = _mask([view.mapRect(pool) for pool in pools], size, _WARMTH * step / steps)
        bare.reinterpretAsFormat(_FORMAT)
        with QPainter(bare) as painter:
            painter.setCompositionMode(_Mode.CompositionMode_DestinationIn)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(bare.rect(), mask)
        with QPainter(picture) as painter:
            painter.drawImage(0, 0, bare)
            painter.setTransform(view)
            for name, box in life.items():
                whole.render(painter, name, box)
    return picture


def _capped(size: QSize) -> QSize:
    size = size.expandedTo(QSize(1, 1))
    return size * min(1.0, math.sqrt(_MOST_PIXELS / (size.width() * size.height())))


def _covering(box: QRectF, size: QSize) -> QTransform:
    scale = max(size.width() / box.width(), size.height() / box.height())
    view = QTransform.fromTranslate(size.width() / 2, size.height() / 2).scale(scale, scale)
    return view.translate(-box.center().x(), -box.center().y())


def _rendered(scene: QSvgRenderer, view: QTransform, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(_DARKEST)
    with QPainter(image) as painter:
        painter.setTransform(view)
        scene.render(painter, scene.viewBoxF())
    return image


def _greyed(image: QImage) -> QImage:
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    # As indices into a ramp, the shades are tinted in the same pass that widens them again.
    grey.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    grey.setColorTable([_shade(level / 255) for level in range(256)])
    return grey.convertToFormat(QImage.Format.Format_RGB32)


def _shade(lightness: float) -> int:
    def between(dark: int, light: int) -> int:
        return round(dark + (light - dark) * lightness)

    return QColor(
        between(_DARKEST.red(), _LIGHTEST.red()),
        between(_DARKEST.green(), _LIGHTEST.green()),
        between(_DARKEST.blue(), _LIGHTEST.blue()),
    ).rgb()


def _mask(pools: list[QRectF], size: QSize, warmth: float) -> QImage:
    """Opaque where the colour is wholly back."""
    mask = QImage((size / _MASK_COARSENESS).expandedTo(QSize(1, 1)), _FORMAT)
    mask.fill(QColor.fromRgbF(0, 0, 0, warmth))
    fading = QRadialGradient(QPointF(0.5, 0.5), 0.5)
    fading.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    for place, alpha in ((0.35, 255), (0.55, 190), (0.8, 50), (1, 0)):
        fading.setColorAt(place, QColor(0, 0, 0, alpha))
    with QPainter(mask) as painter:
        painter.scale(mask.width() / size.width(), mask.height() / size.height())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fading)
        for pool in pools:
            painter.drawRect(pool)
    return mask
