"""Without a GPU, the window draws few frames. These count frames against beats, and not time."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtTest import QSignalSpy

from kit.testing.non_reader import NonReader, singleton
from kit.testing.robot import wait_until
from ratna_mela import frame_pacer
from ratna_mela.frame_pacer import FramePacer

BEATS = 4


def test_the_hand_at_the_hub_moves_only_on_the_beat(start):
    robot = start(host=True)
    reader, motion = NonReader(robot), singleton(robot, "Ui", "Motion")
    singleton(robot, "GameKit", "Host").leave()
    reader.watch()
    hand, poses = reader.part("hand"), set()
    beats, frames = QSignalSpy(motion, "2beat()"), QSignalSpy(robot.window.frameSwapped)
    wait_until(lambda: poses.add(hand.property("now")) or beats.count() >= BEATS)
    assert 1 < len(poses) <= BEATS + 1
    # Mitthu may blink, and the hand may go on to another stall.
    assert frames.count() <= 4 * BEATS


@pytest.mark.opengl
def test_the_hub_keeps_its_layer_through_a_resize_that_moves_the_hands_target(rich):
    """Qt would go on to tell the freed layer of the new size, and might crash."""

    def layer():
        sources = hub.parentItem().childItems()
        return next((each for each in sources if each.property("sourceItem") is hub), None)

    robot = rich(host=True)
    robot.app.tutorial.learn("stall")
    singleton(robot, "GameKit", "Host").leave()
    hub = next(each for each in robot.items() if each.property("hasFair") is not None)
    robot.settle()
    ended = QSignalSpy(wait_until(layer).destroyed)
    for size in ((500, 700), (1280, 800)):
        robot.resize(*size)
    assert ended.count() == 0


def test_a_frame_that_comes_too_soon_is_drawn_later(start, monkeypatch):
    robot, now = start(), [1000.0]
    monkeypatch.setattr(frame_pacer, "monotonic", lambda: now[0])
    pacer, request = FramePacer(robot.window), QEvent(QEvent.Type.UpdateRequest)
    frames = QSignalSpy(robot.window.afterAnimating)
    for _ in range(5):
        robot.window.update()
        QCoreApplication.sendEvent(robot.window, request)
    assert frames.count() == 1
    now[0] += 1
    wait_until(lambda: frames.count() == 2)
    robot.window.removeEventFilter(pacer)
