"""Walks every screen and dialog, and holds each to the rules that a program can see."""

import itertools

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtQml import QQmlProperty

from kit import tour
from kit.robot import ancestors, area_of, name_of, wait_until
from kit.tour import jewel_sorter
from kit.tour.words import open_on
from ratna_mela.catalog import GAME_IDS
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


def contrast(first, second):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in colour.getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(first) / luminance(second), luminance(second) / luminance(first))


def test_every_skins_text_has_enough_contrast(start):
    robot, pairs = start(), [("accentText", "accent"), ("accentText", "accentEnd")]
    pairs += itertools.product(("text", "mutedText", "danger"), ("surface", "surfaceEnd"))

    def pages():
        for game in ("", *GAME_IDS):
            robot.app.games.leave()
            robot.app.games.open(game)
            yield game
        open_on(robot.app, jewel_sorter.SECTION, jewel_sorter.part_sorted(5, 0))
        yield "night"

    weak = []
    for page in pages():
        robot.settle()
        skin = next(item for item in robot.items() if item.property("clockRuns") is not None)
        for ink, ground in pairs:
            ratio = contrast(*(QQmlProperty.read(skin, f"skin.{name}") for name in (ink, ground)))
            weak += [(page, ink, ground, ratio)] if ratio < 4.5 else []
    assert weak == []
