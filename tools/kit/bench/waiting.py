"""What the app costs while a child thinks, and how soon it answers. Each needs its own process."""

import re
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy, QTest

from kit import ROOT
from kit.bench.inside import running
from kit.testing import players
from kit.testing.robot import Robot, spin, wait_until
from kit.testing.tour.admin import PIN, enter
from ratna_models.shell.activity_model import REST_AFTER_MS
from ratna_models.shell.admin_lock_model import store_pin

_SIZE = (1280, 800)
_SYNC_MS = 40
_PRESSES = 15


def between_moves(game_id: str, drawing: str) -> float:
    """Per cent of a core, from the end of a move until the screen rests. Mitthu is there."""
    with running(_SIZE, drawing=drawing, mute=False, host=True) as app:
        move = players.begin(app, game_id)
        if game_id == "jewel-sorter":
            Robot(app).click("Start Level 1 →")
        spin(1500)
        move()
        spin(3000)
        app.activity.rest_timer.start()
        return _share(REST_AFTER_MS)


def slideshow(drawing: str) -> float:
    with running(_SIZE, drawing=drawing, kiosk=True) as app:
        store_pin(app.store, PIN)
        app.visit.end()
        spin(1500)
        return _share(REST_AFTER_MS)


def on_a_slow_disk(drawing: str) -> float:
    """`press`, while strace holds up every sync."""
    calls = "fsync,fdatasync"
    slow = ["strace", "-f", "--seccomp-bpf", "-o", "/dev/null", "-e", f"trace={calls}"]
    slow += ["-e", f"inject={calls}:delay_enter={_SYNC_MS}ms"]
    command = [*slow, sys.executable, "-m", __name__, drawing]
    return float(subprocess.check_output(command, cwd=ROOT / "tools"))


def press(drawing: str) -> float:
    """Milliseconds from a click on a tile of Gem Flip to the next frame."""
    with running(_SIZE, drawing=drawing) as app:
        app.games.open("gem-flip")
        place, times = Robot(app).point(re.compile("Row 1, column 2.*")), []
        for _ in range(_PRESSES):
            spin(700)
            frames, began = QSignalSpy(app.window.frameSwapped), time.monotonic()
            QTest.mouseClick(app.window, Qt.MouseButton.LeftButton, pos=place)
            wait_until(frames.count)
            times.append(1000 * (time.monotonic() - began))
        assert app.games.current
        assert len(app.games.current.state.attempt.presses) == _PRESSES
        return median(times)


def report(data_dir: Path) -> tuple[float, float]:
    """Milliseconds until a class's week is on the screen, and the longest between two frames."""
    with running(_SIZE, drawing="software", data_dir=data_dir) as app:
        store_pin(app.store, PIN)
        app.visit.choose(app.store.roster.members("Class 1")[0].id)
        enter(robot := Robot(app), "This week")
        admin: Any = app.admin_lock.adminModel
        frames = [time.monotonic()]
        app.window.frameSwapped.connect(lambda: frames.append(time.monotonic()))
        admin.reports.showClass("Class 2", 0)
        wait_until(lambda: not admin.reports.job.busy)
        robot.next_frame()
        frames.append(time.monotonic())
        return 1000 * (frames[-1] - frames[0]), 1000 * max(b - a for a, b in pairwise(frames))


def _share(milliseconds: int) -> float:
    before = time.process_time()
    spin(milliseconds)
    return 100_000 * (time.process_time() - before) / milliseconds


if __name__ == "__main__":
    print(press(sys.argv[1]))
