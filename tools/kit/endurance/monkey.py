"""Random mouse, touch and key events, with resizes and changes of language, player and game."""

import faulthandler
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from kit.endurance import agreement, any_puzzle
from kit.robot import Robot, area_of, spin, wait_until
from ratna_mela.application import Application
from ratna_mela.catalog import GAME_IDS
from ratna_mela.command_line import Options
from ratna_models.core.generator import Generator
from ratna_models.core.roster import LANGUAGES, Preferences
from ratna_models.shell.gate_model import store_pin
from ratna_models.storage.save_folder import SaveFolder

_KEYS = (
    *("Left", "Right", "Up", "Down", "Space", "Return", "Tab") * 3,
    "Esc",
    "Shift+Tab",
    "F1",
    *"12345HURNTPM",
)
_SIZES = ((360, 640), (640, 360), (500, 800), (1024, 600), (777, 555))
_BOUT = 150
_HANG_SECONDS = 120
_LEFT = Qt.MouseButton.LeftButton


class Monkey:
    def __init__(self, robot: Robot, dice: Generator) -> None:
        self._robot, self._window, self._dice = robot, robot.window, dice
        self._fingers: dict[int, QPoint] = {}
        self._mouse_down = False
        self._targets: list[QPoint] = []

    def look(self) -> None:
        kinds = ("QQuickAbstractButton", "QQuickMultiPointTouchArea")
        self._targets = [
            area_of(item).center().toPoint()
            for item in self._robot.items()
            if any(map(item.inherits, kinds)) or item.property("ringed") is not None
        ]

    def act(self) -> None:
        dice, spot = self._dice, self._spot()
        match dice.below(10):
            case 0 | 1:
                QTest.keySequence(self._window, QKeySequence(dice.choice(_KEYS)))
            case 2 | 3 | 4:
                self._mouse_down = not self._mouse_down
                (QTest.mousePress if self._mouse_down else QTest.mouseRelease)(
                    self._window, _LEFT, pos=spot
                )
                if self._mouse_down and dice.chance(70):
                    self._mouse_down = False
                    QTest.mouseRelease(self._window, _LEFT, pos=spot)
            case 5 if dice.chance(20):
                QTest.wheelEvent(self._window, QPointF(spot), QPoint(0, dice.choice((-240, 240))))
            case 5:
                QTest.mouseMove(self._window, spot)
            case _:
                self._touch(dice.below(3), spot)

    def upset(self) -> None:
        """In mid-gesture."""
        app, dice = self._robot.app, self._dice
        upsets: tuple[Callable[[], object], ...] = (
            lambda: self._window.resize(*dice.choice(_SIZES)),
            lambda: app.settings.chooseLanguage(dice.choice(LANGUAGES)),
            lambda: app.profiles.switchTo(dice.choice(app.store.roster.profiles).id),
            lambda: app.settings.setTextPercent(dice.choice((100, 100, 100, 125, 150, 200))),
            lambda: app.settings.useFlatBoard(dice.chance(50)),
        )
        dice.choice(upsets)()

    def let_go(self) -> None:
        if self._fingers:
            self._robot.touch(release=self._fingers)
        if self._mouse_down:
            QTest.mouseRelease(self._window, _LEFT, pos=self._spot())
        self._fingers, self._mouse_down = {}, False

    def _touch(self, finger: int, spot: QPoint) -> None:
        others = {each: point for each, point in self._fingers.items() if each != finger}
        if finger in self._fingers and self._dice.chance(60):
            self._robot.touch(stationary=others, release={finger: self._fingers.pop(finger)})
        else:
            phase = "move" if finger in self._fingers else "press"
            self._fingers[finger] = spot
            self._robot.touch(stationary=others, **{phase: {finger: spot}})

    def _spot(self) -> QPoint:
        dice, width, height = self._dice, self._window.width(), self._window.height()
        spot = QPoint(dice.below(width), dice.below(height))
        if self._targets and dice.chance(85):
            spot = dice.choice(self._targets)
        return QPoint(min(max(1, spot.x()), width - 1), min(max(1, spot.y()), height - 1))


def run(folder: Path, count: int, dice: Generator) -> str:
    options, played = (
        Options(size=_SIZES[0], lang="en", seed=dice.draw(), mute=True),
        Counter[str](),
    )
    with closing(Application(SaveFolder(folder), options)) as app:
        # Then no gesture can open the corner, whose file dialogs lead out of the trial's folder.
        store_pin(app.store, "918273645546")
        for name in ("Asha", "रवि"):
            app.store.add(name, "", "owl", Preferences())
        robot = Robot(app)
        monkey = Monkey(robot, dice)
        for number in range(count):
            if number % _BOUT == 0:
                faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)
                _begin_bout(robot, dice, number // _BOUT)
            if number % 15 == 0:
                robot.settle()
                monkey.look()
            monkey.act()
            played[app.games.currentId or "hub"] += 1
            if dice.chance(1):
                monkey.upset()
            if dice.chance(25):
                spin(0)
            if number % _BOUT == _BOUT - 1:
                monkey.let_go()
                wait_until(
                    lambda: agreement.holds(app),
                    lambda: f"{app.games.currentId} shows {robot.names()}",
                )
        faulthandler.cancel_dump_traceback_later()
    return f"{count} events: {dict(played)}"


def _begin_bout(robot: Robot, dice: Generator, bout: int) -> None:
    app = robot.app
    # As a kiosk does between visitors, this closes the shell's dialogs.
    app.visit.ended.emit()
    app.games.leave()
    if bout % 7 < len(GAME_IDS):
        app.games.open(GAME_IDS[bout % 7])
    elif dice.chance(85):
        app.puzzles.openCode(any_puzzle(dice).code)
