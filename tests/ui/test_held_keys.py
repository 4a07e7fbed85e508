"""Keys that a child holds down, and keyboards that are set to Hindi."""

import subprocess
import time

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent

from kit.testing.robot import wait_until
from support.boards import HAMMER, open_game, small_and_still
from support.process import environment

PLAIN = Qt.KeyboardModifier.NoModifier
# As X11 numbers them.
KEYCODES = {"1": "10", "Q": "24", "U": "30", "P": "33", "Ctrl": "37", "Z": "52"}


@pytest.fixture
def robot(start):
    return small_and_still(start)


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
    robot.click("Today's Mela")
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

    robot.click("Today's Mela")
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
