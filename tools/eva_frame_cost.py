"""Measures EVA's 3D frame at 500×900 against a plain 3D scene, and the opening's longest stall."""

import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from statistics import median

import shiboken6
from PySide6.QtCore import QTimer
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow
from PySide6.QtTest import QSignalSpy

from kit import ROOT
from kit.robot import Robot, spin
from kit.screen import private_screen
from kit.tour import eva
from ratna_mela import display, renderer
from ratna_mela.application import Application
from ratna_mela.command_line import Options
from ratna_models.eva.state import State
from ratna_models.storage.save_folder import SaveFolder

_RUNS = 5
_SECONDS = 3


def main() -> None:
    with private_screen(), tempfile.TemporaryDirectory() as saves:
        qt = display.connect()
        print(renderer.choose("gpu"))
        options = Options(size=(500, 900), seed=1, mute=True)
        with closing(Application(SaveFolder(Path(saves)), options)) as app:
            Robot(app)
            stall = _longest_stall(lambda: app.games.open("eva"))
            game = eva.open_on(app, State(19, stars=(1,) * 18, dialogue_dismissed=True))

            def keep_playing() -> None:
                if game.outcome:
                    game.start(19)
                elif not game.playback.busy:
                    game.swap(*game.suggestion())

            app.activity.rest_timer.start(3_600_000)
            idle = _frame_cost(app.window)
            game.settled.connect(keep_playing)
            keep_playing()
            cascade = _frame_cost(app.window)
        engine = QQmlApplicationEngine(str(ROOT / "tools" / "kit" / "PlainScene.qml"))
        window = engine.rootObjects()[0]
        assert isinstance(window, QQuickWindow)
        plain = _frame_cost(window)
        shiboken6.delete(engine)
        qt.shutdown()
    for name, (cost, rate) in {
        "plain scene": plain,
        "EVA, idle": idle,
        "EVA, in play": cascade,
    }.items():
        print(
            f"{name:13}{cost:5.1f} ms of CPU a frame, {cost / plain[0]:.2f}×, {rate:.0f} a second"
        )
    print(f"longest stall while EVA opens: {stall:.0f} ms")


def _frame_cost(window: QQuickWindow) -> tuple[float, float]:
    spin(2000)
    costs, rates = [], []
    for _ in range(_RUNS):
        frames, before = QSignalSpy(window.frameSwapped), time.process_time()
        spin(_SECONDS * 1000)
        costs.append(1000 * (time.process_time() - before) / frames.count())
        rates.append(frames.count() / _SECONDS)
    return median(costs), median(rates)


def _longest_stall(action: Callable[[], None]) -> float:
    ticks = [time.monotonic()]
    timer = QTimer(interval=1)
    timer.timeout.connect(lambda: ticks.append(time.monotonic()))
    timer.start()
    action()
    spin(4000)
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in pairwise(ticks))


if __name__ == "__main__":
    main()
