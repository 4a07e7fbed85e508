"""What is measured inside the app. Each function needs a process of its own."""

import itertools
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import shiboken6
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow
from PySide6.QtTest import QSignalSpy

from kit.testing.robot import Robot, descendants, spin, wait_until
from kit.testing.screen import private_screen
from ratna_mela import display, launch, renderer
from ratna_mela.application import Application
from ratna_mela.catalog import GAME_IDS
from ratna_mela.command_line import Options
from ratna_models.storage.save_folder import SaveFolder

_FRAME_SECONDS = 2


@contextmanager
def _qt(drawing: str | None = "gpu") -> Iterator[None]:
    with private_screen():
        qt = display.connect()
        if drawing:
            renderer.choose(drawing)
        yield
        qt.shutdown()


@contextmanager
def running(
    size: tuple[int, int],
    *,
    drawing: str = "gpu",
    mute: bool = True,
    host: bool = False,
    kiosk: bool = False,
    data_dir: Path | None = None,
) -> Iterator[Application]:
    options = Options(size=size, seed=1, mute=mute, lang="en", no_host=not host, kiosk=kiosk)
    with (
        _qt(drawing),
        tempfile.TemporaryDirectory() as saves,
        closing(Application(SaveFolder(data_dir or Path(saves)), options)) as app,
    ):
        launch.lighten(app.window, accelerated=False)
        wait_until(app.window.isExposed)
        yield app


def opening(game_id: str) -> float:
    """Milliseconds from the hub until the game is drawn and takes input, the first time."""
    with running((1280, 800), mute=False) as app:
        spin(1200)
        frames, began = QSignalSpy(app.window.frameSwapped), time.monotonic()
        app.games.open(game_id)
        if game_id == "eva":
            items = descendants(app.window.contentItem(), hidden_too=True)
            board = next(item for item in items if item.objectName() == "solidBoard")
            wait_until(lambda: board.property("item"))
        # A frame that was begun before the 3D board came doesn't show it.
        wanted = frames.count() + 2 if game_id == "eva" else 1
        wait_until(lambda: frames.count() >= wanted)
        return 1000 * (time.monotonic() - began)


def stillness() -> tuple[float, float]:
    """The most frames in a second, and the most of a core in %, of any still screen."""
    with running((1280, 800)) as app:
        found = []

        def measure() -> None:
            spin(1200)
            frames, before = QSignalSpy(app.window.frameSwapped), time.process_time()
            spin(1000)
            found.append((frames.count(), 100 * (time.process_time() - before)))

        for game_id in ("", *GAME_IDS):
            app.games.leave()
            app.games.open(game_id)
            app.activity.rest_timer.start(0)
            # EVA points out a swap after five seconds.
            spin(5500 if game_id == "eva" else 0)
            measure()
        app.games.leave()
        app.games.open("eva")
        Robot(app).click("Pause")
        app.activity.rest_timer.start(60_000)
        measure()
        Robot(app).click("Resume")
        app.window.hide()
        measure()
        return max(frames for frames, _ in found), max(share for _, share in found)


def plain_frame(
    name: str, size: tuple[int, int] = (1366, 768), *, layered: bool = False
) -> tuple[float, float]:
    import ratna_models.games.eva.board_view.solids_model  # noqa: F401  (registers the solids)

    # With Qt's own defaults, and none of the app's tuning.
    with _qt(None):
        engine = QQmlApplicationEngine(str(Path(__file__).with_name(f"{name}.qml")))
        window = engine.rootObjects()[0]
        assert isinstance(window, QQuickWindow)
        window.resize(*size)
        window.setProperty("layered", layered)
        cost = _frame_cost(window)
        shiboken6.delete(engine)
        return cost


def game_frame(game_id: str, size: tuple[int, int], drawing: str) -> tuple[float, float]:
    """While the game is played so fast that something always moves."""
    from kit.testing import players

    with running(size, drawing=drawing) as app:
        app.activity.rest_timer.start(3_600_000)
        move = players.begin(app, game_id, hurried=False)
        # Past the chapters' dialogs, which would cover the board.
        for _ in range(60 if game_id == "story-merge" else 0):
            move()
        timer = QTimer(interval={"eva": 16, "number-magic": 250}.get(game_id, 200))
        if game_id == "jewel-sorter":
            move = _dragging(Robot(app))
            timer.setInterval(16)
        timer.timeout.connect(move)
        timer.start()
        cost = _frame_cost(app.window)
        timer.stop()
        return cost


def moves(data_dir: Path) -> dict[str, list[float]]:
    """Milliseconds for each move's rules and save, with no window."""
    from kit.testing import players

    with _qt(), players.without_window(data_dir) as table:
        times: dict[str, list[float]] = {}
        for game_id in GAME_IDS:
            move = players.begin(table, game_id)
            for _ in range(300):
                began = time.perf_counter()
                move()
                times.setdefault(game_id, []).append(1000 * (time.perf_counter() - began))
                players.tidy_up(table)
        return times


def _dragging(robot: Robot) -> Callable[[], None]:
    robot.click("Start Level 1 →")
    start = robot.point(re.compile("Jewel 1:.*"))
    robot.touch(press={0: start})
    path = itertools.cycle(QPoint(300 + 8 * step, 300) for step in range(90))
    return lambda: robot.touch(move={0: next(path)})


def _frame_cost(window: QQuickWindow) -> tuple[float, float]:
    """Milliseconds of processor time a frame, and frames a second."""
    spin(1200)
    frames, before = QSignalSpy(window.frameSwapped), time.process_time()
    spin(round(1000 * _FRAME_SECONDS))
    return 1000 * (time.process_time() - before) / frames.count(), frames.count() / _FRAME_SECONDS
