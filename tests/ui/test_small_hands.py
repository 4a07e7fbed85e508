"""Resting thumbs, double taps and the other ways in which a child is not exact."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QWindow
from PySide6.QtTest import QTest

from kit.testing.robot import area_of, wait_until
from kit.testing.tour import story_merge as garden
from kit.testing.tour.eva import cell_name
from kit.testing.tour.jewel_sorter import boxes, jewel
from kit.testing.tour.words import stall
from ratna_models.shell.admin_lock_model import store_pin
from support.boards import HAMMER, open_game, small_and_still
from support.gem_flip import tile

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


@pytest.fixture
def robot(start):
    return small_and_still(start)


def tap_beside(robot, thumb, name, *, trembling=False):
    point = robot.point(name)
    for phase, shift in (("press", 1), ("release", 0)):
        resting = (
            {"move": {0: thumb + QPoint(0, shift)}} if trembling else {"stationary": {0: thumb}}
        )
        robot.touch(**resting, **{phase: {1: point}})
    robot.settle()


def double_click(robot, point):
    QTest.mouseDClick(robot.window, LEFT, pos=point)


def double_tap(robot, point):
    for spot in (point, point + QPoint(3, 2)):
        robot.touch(press={0: spot})
        robot.touch(release={0: spot})


def test_a_resting_thumb_blocks_no_button(robot):
    thumb = QPoint(3, 320)
    open_game(robot, "eva")
    robot.touch(press={0: thumb})
    for name in ("Pause", "Menu", "Close", "Pause"):
        tap_beside(robot, thumb, name)
    robot.touch(release={0: thumb})
    for name, after in (("Menu", "Close"), ("Home", stall("Gem Flip"))):
        robot.touch(press={0: thumb})
        tap_beside(robot, thumb, name, trembling=True)
        robot.touch(release={0: thumb})
        assert robot.sees(after)
    robot.touch(press={0: thumb})
    for name in (stall("Gem Flip"), tile(0), "Undo", tile(1)):
        tap_beside(robot, thumb, name, trembling=True)
    robot.touch(release={0: thumb})
    assert robot.sees("Moves: 1")


def test_a_resting_thumb_blocks_no_cover(start, open_store):
    store = open_store()
    store.save_policy(replace(store.policy, kiosk_profiles=True))
    store_pin(store, "2468")
    store.folder.close()
    robot, thumb = start("--kiosk"), QPoint(3, 320)
    robot.window.showFullScreen()
    robot.click("Change player: Guest")
    robot.touch(press={0: thumb})
    tap_beside(robot, thumb, "Asha")
    robot.touch(release={0: thumb})
    QTest.mouseMove(robot.window, QPoint(9, 9))
    assert robot.sees(stall("Gem Flip"))


@pytest.mark.parametrize("twice", [double_click, double_tap])
def test_a_double_tap_counts_once(robot, twice):
    def switched(name, quality):
        item = robot.find(name)
        before = item.property(quality)
        twice(robot, robot.point(item))
        return item.property(quality) != before

    open_game(robot, "jewel-sorter")
    assert switched(jewel(0), "picked")
    assert switched("Music", "symbol")
    open_game(robot, "story-merge")
    assert switched(garden.tile(7), "selected")
    open_game(robot, "eva")
    assert switched(cell_name(9), "selected")
    assert switched(HAMMER, "primary")
    open_game(robot, "gem-flip")
    assert switched(tile(0), "lit")
    robot.click("Home")
    robot.click("Settings")
    assert switched("Music", "on")
    robot.keys("Esc")
    robot.resize(1024, 600)
    assert switched("हिन्दी", "text")


def test_a_keypad_takes_a_double_tap_as_two(robot):
    store_pin(robot.app.store, "2468")
    robot.click("Settings")
    robot.click("Grown-ups' corner")
    double_click(robot, robot.point("1"))
    double_tap(robot, robot.point("2"))
    assert robot.window.activeFocusItem().property("text") == "1122"


def test_separate_clicks_quick_taps_on_two_tiles_and_right_clicks_all_count(robot):
    game = open_game(robot, "gem-flip")
    point, border = robot.point(tile(0)), area_of(robot.find(tile(6))).topRight().toPoint()
    for button in (LEFT, LEFT, RIGHT):
        QTest.mouseClick(robot.window, button, pos=point)
    for spot in (border + QPoint(-4, 9), border + QPoint(4, 9)):
        robot.touch(press={0: spot})
        robot.touch(release={0: spot})
    assert game.state.attempt.presses == (0, 0, 0, 6, 7)
    QTest.mouseClick(robot.window, RIGHT, pos=robot.point("Undo"))
    for act in (QTest.mousePress, QTest.mouseRelease):
        for button in (LEFT, RIGHT):
            act(robot.window, button, pos=point)
    assert game.state.attempt.presses == (0, 0, 0, 6, 0)
    QTest.mouseClick(robot.window, RIGHT, pos=robot.point("How to play"))
    QTest.mouseClick(robot.window, RIGHT, pos=robot.point("Close"))
    robot.find("Undo")


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_press_from_before_a_dialog_does_nothing_behind_it(robot, by_touch):
    def interrupted(name, end=None):
        begin = robot.point(name)
        end = end or begin
        if by_touch:
            robot.touch(press={0: begin})
        else:
            QTest.mousePress(robot.window, LEFT, pos=begin)
        before = robot.app.games.current.state.attempt
        robot.keys("F1")
        if by_touch:
            robot.touch(move={0: end})
            robot.touch(release={0: end})
        else:
            QTest.mouseMove(robot.window, end)
            QTest.mouseRelease(robot.window, LEFT, pos=end)
        assert robot.app.games.current.state.attempt == before
        assert robot.focused() in robot.names()
        robot.keys("Esc")

    open_game(robot, "gem-flip")
    for name in (tile(0), re.compile(".*Hint.*")):
        interrupted(name)
    open_game(robot, "story-merge")
    interrupted(garden.tile(0), robot.point(garden.tile(1)))
    open_game(robot, "jewel-sorter")
    interrupted(jewel(0), robot.point(boxes(robot)[0]))
    game = open_game(robot, "eva")
    first, second = game.advice.anySwap()
    interrupted(cell_name(first), robot.point(cell_name(second)))
    robot.click(cell_name(first))
    robot.click(cell_name(second))
    assert game.state.begun


def test_a_straight_swipe_that_overshoots_goes_to_the_neighbour(robot):
    game = open_game(robot, "story-merge")
    swaps = []
    game.swapped.connect(lambda *pair: swaps.append(pair))
    pitch = round(robot.find(garden.tile(0)).width())
    for cell, across, down in ((0, 3, 0.6), (33, 0, -9), (13, 2, 0), (20, 2, 2), (10, -1, 0)):
        end = robot.point(garden.tile(cell)) + QPoint(across * pitch, round(down * pitch))
        robot.drag(garden.tile(cell), end, by_touch=True)
    assert swaps == [(0, 1), (33, 28), (13, 14)]
    assert game.score == 0


def test_a_restart_can_be_taken_back(robot):
    game = open_game(robot, "eva")
    robot.click(HAMMER)
    robot.click(cell_name(9))
    played = game.state
    double_tap(robot, robot.point("Restart"))
    assert not game.state.begun
    robot.click("Take it back")
    assert (game.state.attempt, game.state.stock) == (played.attempt, played.stock)
    assert game.kinds == list(played.attempt.board.kinds)

    game = open_game(robot, "gem-flip")
    robot.keys("Space", "H", "R", "U")
    assert (game.moveCount, game.diamonds, game.ringCell >= 0) == (1, 20, True)
    assert not robot.app.store.progress().history.timeline()
    robot.click("↻ Restart")
    robot.find("Take it back")
    robot.click(tile(0))
    robot.wait_gone("Take it back")
    assert len(robot.app.store.progress().history.timeline()) == 1


def test_the_clock_stops_while_another_window_has_the_keyboard(robot):
    game, other = open_game(robot, "eva"), QWindow()
    clock, activity = game.session.clock, robot.app.activity
    other.setGeometry(900, 900, 50, 50)
    other.show()

    def go_away():
        other.requestActivate()
        wait_until(other.isActive)
        assert not clock.running
        assert activity.away
        assert not game.paused

    try:
        wait_until(other.isExposed)
        go_away()
        robot.window.requestActivate()
        wait_until(lambda: clock.running)
        go_away()
        robot.click(cell_name(9))
        assert (clock.running, activity.away) == (True, False)
        assert robot.find(cell_name(9)).property("selected")
    finally:
        other.destroy()
