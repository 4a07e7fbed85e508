"""Without a GPU, the window draws few frames. These count frames against beats, and not time."""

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
