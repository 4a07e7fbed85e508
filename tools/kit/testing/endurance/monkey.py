"""Random mouse, touch and key events, with resizes and changes of language, player and game."""

import faulthandler
from collections import Counter
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from kit.testing.endurance import agreement, bouts, corner
from kit.testing.robot import Robot, area_of, spin, wait_until
from ratna_models.core.seeded_random import SeededRandom
from ratna_models.profiles.preferences import LANGUAGES

_KEYS = (
    *("Left", "Right", "Up", "Down", "Space", "Return", "Tab") * 3,
    "Esc",
    "Shift+Tab",
    "F1",
    *"12345HURNTPM",
)
_SIZES = ((360, 640), (640, 360), (500, 800), (1024, 600), (777, 555))
_SHORTEST_BOUT, _LONGEST_BOUT = 40, 150
# One event in this many is spent in the grown-ups' corner.
_CORNER_SHARE = 4
_HANG_SECONDS = 120
_LEFT = Qt.MouseButton.LeftButton


class Monkey:
    def __init__(self, robot: Robot, rng: SeededRandom) -> None:
        self._robot, self._window, self._rng = robot, robot.window, rng
        self._fingers: dict[int, QPoint] = {}
        self._mouse_down = False
        self._targets: list[QPoint] = []

    def look(self) -> None:
        kinds = ("QQuickAbstractButton", "QQuickMultiPointTouchArea", "QQuickTextInput")
        self._targets = [
            area_of(item).center().toPoint()
            for item in self._robot.items()
            if any(map(item.inherits, kinds)) or item.property("ringed") is not None
        ]

    def act(self) -> None:
        rng, spot = self._rng, self._spot()
        match rng.below(10):
            case 0 | 1:
                QTest.keySequence(self._window, QKeySequence(rng.choice(_KEYS)))
            case 2 | 3 | 4:
                self._mouse_down = not self._mouse_down
                (QTest.mousePress if self._mouse_down else QTest.mouseRelease)(
                    self._window, _LEFT, pos=spot
                )
                if self._mouse_down and rng.chance(70):
                    self._mouse_down = False
                    QTest.mouseRelease(self._window, _LEFT, pos=spot)
            case 5 if rng.chance(20):
                QTest.wheelEvent(self._window, QPointF(spot), QPoint(0, rng.choice((-240, 240))))
            case 5:
                QTest.mouseMove(self._window, spot)
            case _:
                self._touch(rng.below(3), spot)

    def upset(self) -> None:
        """In mid-gesture."""
        app, rng = self._robot.app, self._rng
        upsets: tuple[Callable[[], object], ...] = (
            lambda: self._window.resize(*rng.choice(_SIZES)),
            lambda: self._window.resize(360 + rng.below(920), 360 + rng.below(440)),
            lambda: app.settings.chooseLanguage(rng.choice(LANGUAGES)),
            lambda: app.profiles.switchTo(rng.choice(app.store.roster.profiles).id),
            lambda: app.settings.setTextPercent(rng.choice((100, 100, 100, 125, 150, 200))),
            lambda: app.settings.useFlatBoard(rng.chance(50)),
        )
        rng.choice(upsets)()

    def let_go(self) -> None:
        if self._fingers:
            self._robot.touch(release=self._fingers)
        if self._mouse_down:
            QTest.mouseRelease(self._window, _LEFT, pos=self._spot())
        self._fingers, self._mouse_down = {}, False

    def _touch(self, finger: int, spot: QPoint) -> None:
        others = {each: point for each, point in self._fingers.items() if each != finger}
        if finger in self._fingers and self._rng.chance(60):
            self._robot.touch(stationary=others, release={finger: self._fingers.pop(finger)})
        else:
            phase = "move" if finger in self._fingers else "press"
            self._fingers[finger] = spot
            self._robot.touch(stationary=others, **{phase: {finger: spot}})

    def _spot(self) -> QPoint:
        rng, width, height = self._rng, self._window.width(), self._window.height()
        spot = QPoint(rng.below(width), rng.below(height))
        if self._targets and rng.chance(85):
            spot = rng.choice(self._targets)
        return QPoint(min(max(1, spot.x()), width - 1), min(max(1, spot.y()), height - 1))


def run(folder: Path, count: int, rng: SeededRandom) -> str:
    played, in_corner = Counter[str](), count // _CORNER_SHARE
    for place, events in ((bouts, count - in_corner), (corner, in_corner)):
        with place.opened(folder / place.__name__, rng) as app:
            robot = Robot(app)
            # A short run still gets to most places.
            length = min(_LONGEST_BOUT, max(_SHORTEST_BOUT, events // len(place.BOUTS)))
            for done, name in zip(range(0, events, length), cycle(place.BOUTS)):
                faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)
                place.clear(robot)
                place.BOUTS[name](robot, rng)
                played[name] += (size := min(length, events - done))
                _bout(robot, size, rng)
    faulthandler.cancel_dump_traceback_later()
    return f"{count} events: {dict(played)}"


def _bout(robot: Robot, events: int, rng: SeededRandom) -> None:
    app, monkey = robot.app, Monkey(robot, rng)
    for number in range(events):
        if number % 15 == 0:
            robot.settle()
            monkey.look()
        monkey.act()
        # As the app's own loop does. Without it, old delegates would outlive their records.
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if rng.chance(1):
            monkey.upset()
        if rng.chance(25):
            spin(0)
    monkey.let_go()
    wait_until(lambda: agreement.holds(app), lambda: f"{app.games.currentId} shows {robot.names()}")
