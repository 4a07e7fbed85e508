from PySide6.QtTest import QSignalSpy

from kit.testing.robot import spin, wait_until


def comes_to_rest(robot):
    """Whether the window stops drawing: an animation that never ends times this out."""
    frames = QSignalSpy(robot.window.frameSwapped)

    def still():
        before = frames.count()
        spin(400)
        return frames.count() == before

    return wait_until(still)
