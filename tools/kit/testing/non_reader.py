"""A child who reads nothing, and only does what the hand does."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtQml import QQmlExpression, qmlContext, qmlEngine
from PySide6.QtQuick import QQuickItem
from PySide6.QtTest import QTest

from kit.testing.robot import Robot, area_of, descendants, wait_until


def singleton(robot: Robot, module: str, name: str) -> QObject:
    engine = qmlEngine(robot.window)
    found = engine and engine.singletonInstance(module, name)
    assert isinstance(found, QObject)
    return found


class NonReader:
    def __init__(self, robot: Robot) -> None:
        self.robot = robot
        self._tutorial = singleton(robot, "GameKit", "Tutorial")

    def finds(self, role: str) -> bool:
        """Whether the tutorial has a `main` or a `current` one, which PySide can't read."""
        context = qmlContext(self._tutorial)
        assert context
        return bool(QQmlExpression(context, self._tutorial, f"{role} !== null").evaluate()[0])

    def part(self, name: str) -> QQuickItem | None:
        """The "hand" or Mitthu's "perch", if it is on the screen."""
        everything = descendants(self.robot.window.contentItem())
        return next((each for each in everything if each.objectName() == name), None)

    def watch(self, *, dawdle: bool = True) -> tuple[QPoint, QPoint]:
        """Waits for the hand, and gives its gesture. `dawdle` stands for some idle seconds."""

        def hand() -> QQuickItem | None:
            if dawdle and self.finds("main"):
                self._tutorial.setProperty("idle", True)
            return self.part("hand")

        found = wait_until(hand, lambda: "no hand came")
        return found.property("start").toPoint(), found.property("end").toPoint()

    def copy(self, *, by_touch: bool = True) -> None:
        start, end = self.watch()
        self.robot.settle()
        if by_touch:
            self.robot.touch(press={0: start})
            for step in range(1, 5) if start != end else ():
                self.robot.touch(move={0: start + (end - start) * (step / 4)})
            self.robot.touch(release={0: end})
        else:
            window, left = self.robot.window, Qt.MouseButton.LeftButton
            QTest.mousePress(window, left, pos=start)
            for step in range(1, 5) if start != end else ():
                QTest.mouseMove(window, start + (end - start) * (step / 4))
            QTest.mouseRelease(window, left, pos=end)
        self.robot.settle()

    def visit_stall(self, place: int) -> None:
        """Lets the hand go past so many stalls, and taps the next."""
        stall = wait_until(lambda: self._stalls()[place:])[0]
        wait_until(lambda: area_of(stall).contains(self.watch(dawdle=False)[0]))
        self.copy()

    def covered_controls(self) -> Iterator[QQuickItem]:
        """Those that Mitthu or his bubble lies over."""
        perch = self.part("perch")
        for item in self.robot.items() if perch else ():
            takes_input = item.inherits("QQuickAbstractButton") or item.property("slack")
            if perch and takes_input and not perch.isAncestorOf(item):
                shared = area_of(item).intersected(area_of(perch))
                if min(shared.width(), shared.height()) > 1:
                    yield item

    def _stalls(self) -> list[QQuickItem]:
        return [each for each in self.robot.items() if each.property("roof") is not None]
