import itertools
import re

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QAccessible

from kit.testing import audit
from kit.testing.robot import area_of, wait_until
from kit.testing.tour.eva import at_level, open_on

STOPS = re.compile(r"Level \d+: .*")
MODES = "Zen and Expeditions"


def stop(number):
    return re.compile(f"Level {number}: .*")


@pytest.fixture
def open_map(start):
    def open_at(level, size="360x640", text_percent=100):
        robot = start(size=size)
        robot.app.settings.useFlatBoard(True)
        robot.app.settings.reduceMotion(True)
        robot.app.settings.setTextPercent(text_percent)
        game = open_on(robot.app, at_level(level, 1, (2,) * (level - 1)))
        robot.settle()
        robot.keys("M")
        robot.find(stop(level))
        return robot, game

    return open_at


def in_view(robot, name):
    return QRectF(0, 0, *robot.window.size().toTuple()).contains(area_of(robot.find(name)))


def painted_scenes(robot):
    """Each as (world, levels won)."""
    worlds = (item for item in robot.items() if item.property("paintedWorld"))
    return {(item.property("paintedWorld"), item.property("paintedWon")) for item in worlds}


def test_it_opens_at_eva_and_a_finger_or_the_wheel_moves_along_it(open_map):
    robot, game = open_map(28)
    stops = robot.find_all(STOPS)
    assert [each.isEnabled() for each in stops] == [True] * 28 + [False] * 52
    rating = QAccessible.queryAccessibleInterface(stops[0]).text(QAccessible.Text.Description)
    assert rating == "2 stars"
    assert in_view(robot, stop(28))
    assert (
        area_of(robot.find("EVA")).center() - area_of(stops[27]).center()
    ).manhattanLength() < 130
    wait_until(lambda: ("snow-peaks", 7) in painted_scenes(robot))
    assert len(painted_scenes(robot)) <= 3

    # A drag that starts on a stop scrolls, and doesn't open it.
    before = robot.point(stop(27))
    robot.drag(stop(27), before + QPoint(0, 160), by_touch=True)
    assert area_of(stops[26]).center().y() > before.y()

    robot.point(stop(19))
    robot.tap("Show level 28")
    wait_until(lambda: in_view(robot, stop(28)) and not robot.sees("Show level 28"))
    robot.tap(stop(29))
    robot.tap(stop(26))
    robot.wait_gone(STOPS)
    assert game.level.number == 26

    robot.keys("M")
    robot.tap("EVA")
    robot.wait_gone(STOPS)
    assert game.level.number == 26


def test_the_keyboard_walks_the_open_road_to_its_last_stop(open_map):
    robot, game = open_map(8, size="1024x600")
    walk = {"Left": 7, "Right": 8, "PgUp": 3, "Down": 4, "Home": 1, "Up": 1, "PgDown": 6}
    for key, level in walk.items():
        robot.keys(key)
        assert stop(level).fullmatch(robot.focused()), key
        wait_until(lambda: in_view(robot, robot.focused()))
    robot.keys("Return")
    assert game.level.number == 6

    robot.keys("M", "Esc")
    assert not robot.sees(STOPS)
    robot.keys("M", "End")
    assert robot.focused() == MODES
    robot.keys("Return")
    assert robot.find("Easy expedition")


def test_large_text_on_a_phone_leaves_every_stop_clear(open_map):
    robot, _ = open_map(21, text_percent=200)
    assert list(audit.faults(robot)) == []
    areas = map(area_of, robot.find_all(STOPS))
    assert not any(one.intersects(other) for one, other in itertools.combinations(areas, 2))
    assert in_view(robot, MODES)
    robot.click(MODES)
    assert robot.find("Easy expedition")
