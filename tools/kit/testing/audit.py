"""What a program can see to be wrong on a screen."""

import itertools
from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtQml import QQmlExpression, qmlContext
from PySide6.QtQuick import QQuickItem

import emoji
from kit.assets import characters
from kit.testing.robot import Robot, ancestors, area_of, descendants, name_of, words_of

_CONTROLS = {
    QAccessible.Role.Button,
    QAccessible.Role.CheckBox,
    QAccessible.Role.RadioButton,
    QAccessible.Role.EditableText,
    QAccessible.Role.Slider,
}
_EMOJI = emoji.among(characters.in_use())
_PICTURES = ("QQuickImage", "QQuickCanvasItem")
_SIGNS = set("→➜↻★")
_LANGUAGES = ("हिन्दी", "English", "अ", "Aa")
# Pieces and the cells of a row of seven or eight are as large as the window allows.
_CELL_PROPERTIES = ("stars", "stamps")
# As shares of the spare room. PySide can't read these enums itself.
_ALIGNMENT = """Qt.point(
    ({[Qt.AlignLeft]: 0, [Qt.AlignRight]: 1})[this.effectiveHorizontalAlignment] ?? 0.5,
    this.verticalAlignment === Qt.AlignTop ? 0 : 0.5)"""


def faults(robot: Robot) -> Iterator[str]:
    window = QRectF(0, 0, robot.window.width(), robot.window.height())
    inks = []
    for item in robot.items():
        if item.inherits("QQuickText") and (bare := _EMOJI & set(item.property("text"))):
            yield f"{bare} is left to a font: use Emoji or EmojiLabel"
        if item.inherits("QQuickLabel") and (text := words_of(item)):
            ink = _ink(item)
            yield from (f"{text!r} {fault}" for fault in _label_faults(item, ink, window))
            inks.append((text, ink, _layer(item)))
        elif _is_control(item):
            name = name_of(item) or _description(item)
            yield from (
                f"{name or item!r} {fault}" for fault in _control_faults(item, name, window)
            )
    for (first, one, layer), (second, other, other_layer) in itertools.combinations(inks, 2):
        if layer is other_layer and one.intersects(other):
            yield f"{first!r} overlaps {second!r}"


def wordy_buttons(robot: Robot) -> Iterator[str]:
    """Those that a child who can't read could not tell apart."""
    for item in filter(lambda each: each.inherits("QQuickAbstractButton"), robot.items()):
        parts = list(descendants(item))
        words = "".join(words_of(each) for each in parts if each.inherits("QQuickText"))
        drawn = any(each.inherits(kind) for kind in _PICTURES for each in parts)
        # A long map draws only what is near the view.
        drawn = drawn or item.property("near") is False
        if not (drawn or set(words) & (_EMOJI | _SIGNS) or words.isdigit() or words in _LANGUAGES):
            yield f"{name_of(item)!r} has no picture"


def _is_control(item: QQuickItem) -> bool:
    # Asking Qt about every rectangle would take most of the time.
    if item.metaObject().className().startswith(("QQuickRectangle", "QQuickImage", "QQuickShape")):
        return False
    interface = QAccessible.queryAccessibleInterface(item)
    role = interface.role() if interface else None
    return item.isEnabled() and (role in _CONTROLS or item.inherits("QQuickAbstractButton"))


def _description(item: QQuickItem) -> str:
    """Qt gives a password field no name."""
    interface = QAccessible.queryAccessibleInterface(item)
    return interface.text(QAccessible.Text.Description) if item.inherits("QQuickTextInput") else ""


def _control_faults(item: QQuickItem, name: str, window: QRectF) -> Iterator[str]:
    is_cell = not item.inherits("QQuickControl") or any(
        item.property(each) is not None for each in _CELL_PROPERTIES
    )
    if not name:
        yield "has no name"
    if min(item.width(), item.height()) < (24 if is_cell else 44):
        yield "is too small"
    if not _reachable(item, area_of(item), window):
        yield "is off the screen"


def _label_faults(item: QQuickItem, ink: QRectF, window: QRectF) -> Iterator[str]:
    if (
        item.property("truncated")
        or item.property("contentWidth") > item.width() + 1
        or item.property("contentHeight") > item.height() + 1
    ):
        yield "is cut"
    if not _reachable(item, ink, window):
        yield "is off the screen"
    holder = next((each for each in ancestors(item) if each.inherits("QQuickAbstractButton")), None)
    # A badge or a caption is put outside its button on purpose.
    if holder and holder is not item.parentItem() and not _holds(area_of(holder), ink):
        yield "spills out of its button"


def _ink(label: QQuickItem) -> QRectF:
    """Where the letters are, without the room that a line keeps above and below."""
    context = qmlContext(label)
    assert context
    across, down = QQmlExpression(context, label, _ALIGNMENT).evaluate()[0].toTuple()
    width, height = label.property("contentWidth"), label.property("contentHeight")
    left, right = label.property("leftPadding"), label.property("rightPadding")
    x, y = left + (label.width() - left - right - width) * across, (label.height() - height) * down
    margin = height / max(1, label.property("lineCount")) * 0.2
    return label.mapRectToScene(QRectF(x + 1, y + margin, width - 2, height - 2 * margin))


def _reachable(item: QQuickItem, area: QRectF, window: QRectF) -> bool:
    """In the window, or where scrolling brings it there."""
    for view in ancestors(item):
        if view.inherits("QQuickFlickable"):
            frame = area_of(view)
            content = area_of(view.property("contentItem"))
            tall = frame.united(QRectF(frame.x(), content.y(), frame.width(), content.height()))
            # Only a table is meant to scroll sideways.
            if view.property("cellWidth") and not view.inherits("QQuickItemView"):
                area = QRectF(frame.center().x(), area.y(), 1, area.height())
            if not view.inherits("QQuickItemView") and not _holds(tall, area) and view.clip():
                return False
            if view.clip():
                area = QRectF(area.x(), frame.center().y(), area.width(), 1)
    return _holds(window, area)


def _holds(outer: QRectF, inner: QRectF) -> bool:
    return outer.adjusted(-1, -1, 1, 1).contains(inner)


def _layer(item: QQuickItem) -> QQuickItem | None:
    """Texts in different scrolling views may pass each other, and a toast lies over the page."""
    layers = (
        each for each in ancestors(item) if each.inherits("QQuickFlickable") or each.z() >= 50
    )
    return next(layers, None)
