"""Whether emoji and Hindi really reach the screen. A font can load, and still draw nothing."""

import itertools
from collections.abc import Callable

import shiboken6
from PySide6.QtGui import QColor, QImage
from PySide6.QtQml import QQmlComponent, qmlEngine
from PySide6.QtQuick import QQuickItem, QQuickWindow

EMOJI = "🌱"
# With no font, the first two are the same empty box. With no shaping, the last two are alike.
LETTERS = ["क", "म", "क्ष", "क्\u200cष"]


def photograph(window: QQuickWindow, wait_for_frames: Callable[[], object]) -> list[QImage]:
    """The emoji alone, the emoji in a label, and then each of the letters."""
    engine = qmlEngine(window)
    assert engine
    component = QQmlComponent(engine, "qrc:/qml/Shell/Specimen.qml")
    samples = {"emoji": EMOJI, "letters": LETTERS, "parent": window.contentItem()}
    row = component.createWithInitialProperties(samples)
    assert isinstance(row, QQuickItem), component.errorString()
    wait_for_frames()
    picture = window.grabWindow()
    side = round(row.height() * picture.devicePixelRatio())
    shiboken6.delete(row)
    return [picture.copy(place * side, 0, side, side) for place in range(2 + len(LETTERS))]


def shows_emoji(squares: list[QImage]) -> bool:
    return all(_share(each, lambda pixel: pixel.saturation() > 100) > 0.03 for each in squares[:2])


def shows_devanagari(squares: list[QImage]) -> bool:
    letters = squares[2:]
    inked = all(_share(each, lambda pixel: pixel.lightness() < 128) > 0.01 for each in letters)
    return inked and all(one != other for one, other in itertools.combinations(letters, 2))


def _share(picture: QImage, counts: Callable[[QColor], bool]) -> float:
    places = list(itertools.product(range(picture.width()), range(picture.height())))
    return sum(counts(picture.pixelColor(*place)) for place in places) / max(1, len(places))
