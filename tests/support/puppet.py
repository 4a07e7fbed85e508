"""The real command, with a robot at its window that obeys JSON lines on standard input."""

import json
import os
import queue
import re
import sys
import threading

from PySide6.QtCore import QEvent, QObject, QResource, QTimer

from kit.testing.robot import Robot
from ratna_mela import launch
from ratna_mela.main import main

orders = queue.Queue()


class Vanishings(QObject):
    """Counts the times that a window leaves the screen, which may be too brief to poll for."""

    def __init__(self, window):
        super().__init__(window)
        self.count = 0
        window.installEventFilter(self)

    def eventFilter(self, watched, event):  # noqa: N802
        if event.type() == QEvent.Type.Expose and not watched.isExposed():
            self.count += 1
        return False


def obey(robot):
    while not orders.empty():
        verb, *arguments = json.loads(orders.get())
        if verb == "window":
            answer = getattr(robot.window, arguments[0])()
        elif verb == "vanishings":
            answer = robot.app.vanishings.count
        elif verb == "board":
            graphics = robot.app.graphics
            solid = any(
                each.inherits("QQuick3DViewport") for each in robot.window.findChildren(QObject)
            )
            answer = (
                "proven" if graphics.has_drawn_3d else graphics.failsAt3d and not solid and "flat"
            )
        elif verb == "frame":
            answer = robot.window.frameGeometry().getRect()
        elif verb == "place":
            answer = robot.point(arguments[0]).toTuple()
        else:
            arguments = [re.compile(a["regex"]) if isinstance(a, dict) else a for a in arguments]
            try:
                answer = getattr(robot, verb)(*arguments)
            except TimeoutError as error:
                answer = {"error": str(error)}
        print(json.dumps(answer, default=str), flush=True)
    QTimer.singleShot(10, lambda: obey(robot))


class Obedient(launch.Application):
    def __init__(self, *arguments, **named):
        super().__init__(*arguments, **named)
        self.vanishings = Vanishings(self.window)
        QTimer.singleShot(0, lambda: obey(Robot(self)))


def listen():
    for line in sys.stdin.buffer.raw:
        orders.put(line)


if __name__ == "__main__":
    launch.Application = Obedient
    if bundle := os.environ.get("RESOURCES_FIRST"):
        QResource.registerResource(bundle)
    threading.Thread(target=listen, daemon=True).start()
    sys.exit(main())
