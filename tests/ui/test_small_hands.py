"""Resting thumbs, held keys, double taps and the other ways in which a child is not exact."""

import re
import subprocess
import time
from dataclasses import replace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtTest import QTest

from kit.testing import states
from kit.testing.robot import area_of, wait_until
from kit.testing.tour import story_merge as garden
from kit.testing.tour.eva import cell_name
from kit.testing.tour.jewel_sorter import boxes, jewel, part_sorted
from kit.testing.tour.words import open_on, stall
from ratna_models.games.eva import state as eva
from ratna_models.games.jewel_sorter import state as jewel_sorter
from ratna_models.games.story_merge import state as story_merge
from ratna_models.games.story_merge.rules.game import RULES
from ratna_models.games.story_merge.rules.garden import Day
from ratna_models.shell.admin_lock_model import store_pin
from support.eva import at_level
from support.gem_flip import tile
from support.process import environment

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier
HAMMER = re.compile("Crystal Hammer, .*")
CHEQUERED = tuple(cell % 2 for cell in range(35))
# As X11 numbers them.
KEYCODES = {"1": "10", "Q": "24", "U": "30", "P": "33", "Ctrl": "37", "Z": "52"}


@pytest.fixture
def robot(start):
    robot = start(size="360x640")
    robot.app.settings.reduceMotion(True)
    robot.app.settings.useFlatBoard(True)
    return robot


def open_game(robot, game_id):
    if game_id == "eva":
        open_on(robot.app, eva.SECTION, at_level(1))
    elif game_id == "jewel-sorter":
        open_on(robot.app, jewel_sorter.SECTION, part_sorted(1, 0))
    elif game_id == "story-merge":
        play = states.at_level(RULES, 1, Day(CHEQUERED, 1))
        open_on(robot.app, story_merge.SECTION, story_merge.State(play=play))
    else:
        robot.app.games.leave()
        robot.app.games.open(game_id)
    robot.settle()
    return robot.app.games.current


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


def send_key(robot, kind, key, at_ms, *, text="", flagged=False):
    event = QKeyEvent(kind, key, PLAIN, 99, 0, 0, text, flagged)
    event.setTimestamp(at_ms)
    QCoreApplication.sendEvent(robot.window, event)


def hold(robot, key, text=""):
    """Three repeats, of which X11 flags only the first."""
    send_key(robot, QEvent.Type.KeyPress, key, 1000, text=text)
    for at_ms in (1500, 1540, 1580):
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            send_key(robot, kind, key, at_ms, text=text, flagged=at_ms == 1500)
    send_key(robot, QEvent.Type.KeyRelease, key, 1600, text=text)
    robot.settle()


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


def test_a_held_key_acts_once_but_arrows_and_typing_repeat(robot):
    game = open_game(robot, "gem-flip")
    hold(robot, Qt.Key.Key_Right)
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_Enter, Qt.Key.Key_U):
        hold(robot, key)
    assert game.state.attempt.presses == (4, 4)
    robot.tab_to("Undo")
    hold(robot, Qt.Key.Key_Space)
    assert game.moveCount == 1
    robot.keys("F1")
    hold(robot, Qt.Key.Key_Escape)
    assert robot.app.games.current is game
    robot.click("Home")
    robot.click("Puzzle code")
    hold(robot, Qt.Key.Key_B, "B")
    assert robot.find("Code").property("text") == "BBBB"


@pytest.mark.linux
def test_the_keyboard_under_x11(desktop, spawn):
    display, xdotool = desktop
    app = spawn("--game", "gem-flip", "--lang", "en", DISPLAY=display, QT_QPA_PLATFORM="xcb")
    for key in ("Return", "space", "Return"):
        xdotool("keydown", key, "sleep", "0.9", "keyup", key)
    xdotool("key", "Right")
    wait_until(lambda: "column 2" in app.ask("focused"))
    assert app.sees("Moves: 3")

    def press(layouts, *keys):
        # xdotool always types in the first layout.
        subprocess.run(["setxkbmap", layouts], env=environment(DISPLAY=display), check=True)
        xdotool("key", "+".join(KEYCODES[key] for key in keys))

    press("in,us", "U")
    app.find("Moves: 2")
    press("in", "Ctrl", "Z")
    app.find("Moves: 1")
    press("in", "Ctrl", "Q")
    assert app.process.wait(20) == 0


@pytest.mark.linux
def test_a_hindi_key_goes_by_its_place_except_in_a_text_field(robot):
    def press(letter, place):
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, ord(letter), PLAIN, int(KEYCODES[place]), 0, 0, letter)
            event.setTimestamp(time.monotonic_ns() // 1000)
            QCoreApplication.sendEvent(robot.window, event)

    robot.click("Puzzle code")
    press("ज", "P")
    assert "P" not in robot.find("Code").property("text").upper()
    robot.keys("Esc")
    open_game(robot, "eva")
    press("१", "1")
    assert robot.find(HAMMER).property("primary")
    # Dvorak has its L there.
    press("L", "P")
    assert not robot.sees("Resume")
    press("ज", "P")
    robot.find("Resume")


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
