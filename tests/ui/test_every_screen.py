"""Walks every screen and dialog, and holds each to the rules that a program can see."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible

from kit import tour
from kit.robot import ancestors, area_of, name_of, wait_until
from ratna_mela.command_line import Options

CONTROLS = {
    QAccessible.Role.Button,
    QAccessible.Role.CheckBox,
    QAccessible.Role.RadioButton,
    QAccessible.Role.EditableText,
}


def faults(robot):
    window = QRectF(0, 0, robot.window.width(), robot.window.height()).adjusted(-1, -1, 1, 1)
    for item in robot.items():
        interface = QAccessible.queryAccessibleInterface(item)
        is_control = item.isEnabled() and interface is not None and interface.role() in CONTROLS
        is_label = item.inherits("QQuickLabel") and item.property("text")
        if not (is_control or is_label):
            continue
        what, area = name_of(item) or item.property("text"), area_of(item)
        if any(each.inherits("QQuickFlickable") and each.clip() for each in ancestors(item)):
            area.moveTop(0)
            area.setHeight(1)
        if not window.contains(area):
            yield f"{what!r} is off the screen"
        if is_control and not name_of(item):
            yield f"{item} has no name"
        # A board's cells and a row of eight have a lower limit.
        least = 44 if item.inherits("QQuickAbstractButton") and not item.property("level") else 24
        if is_control and min(item.width(), item.height()) < least:
            yield f"{what!r} is too small"
        if is_label and (
            item.property("truncated")
            or item.property("contentWidth") > item.width() + 1
            or item.property("contentHeight") > item.height() + 1
        ):
            yield f"{what!r} is cut"


@pytest.mark.parametrize("part", tour.PARTS)
@pytest.mark.parametrize(
    ("size", "lang"),
    [((360, 640), "hi"), ((360, 640), "en"), ((640, 360), "hi"), ((1024, 600), "en")],
)
def test_nothing_is_cut_unnamed_or_too_small(qapp, qtbot, tmp_path, part, size, lang):
    options = Options(size=size, lang=lang, seed=1, mute=True)
    for scene, robot in tour.walk(tmp_path, options, [part]):
        # Waits, because something may still be springing into place.
        wait_until(
            lambda robot=robot: not any(faults(robot)),
            lambda scene=scene, robot=robot: f"{scene}: {list(faults(robot))}",
        )
