"""A school's backup, made and merged in the real window. Each needs a process of its own."""

import re
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer

from kit.testing.robot import Robot, spin
from kit.testing.screen import private_screen
from kit.testing.tour.admin import PIN, enter
from ratna_mela import display, renderer
from ratna_mela.application import Application
from ratna_mela.command_line import Options
from ratna_models.profiles.policy import Policy
from ratna_models.shell.admin_lock_model import store_pin
from ratna_models.storage.save_folder import SaveFolder


class Cost(NamedTuple):
    seconds: float
    # The longest that the window waited for its turn.
    stall_ms: float
    # The peak, above the app's own before the work.
    megabytes: float


def back_up(data_dir: Path, stick: Path) -> Cost:
    return _cost(data_dir, stick, ["Back up everyone"], "Saved")


def merge(data_dir: Path, stick: Path) -> Cost:
    return _cost(data_dir, stick, ["Merge a backup", re.compile(r".*\.ratna"), "Merge"], "Merged")


def _cost(data_dir: Path, stick: Path, buttons: list[str | re.Pattern[str]], end: str) -> Cost:
    options = Options(size=(1280, 800), mute=True, lang="en", no_host=True, kiosk=True)
    with private_screen():
        qt = display.connect()
        renderer.choose("software")
        with closing(Application(SaveFolder(data_dir), options)) as app:
            app.store.save_policy(Policy(export_folder=str(stick)))
            store_pin(app.store, PIN)
            robot = Robot(app)
            enter(robot, "Stick and backups")
            own, ticks, timer = _megabytes("VmRSS"), [time.monotonic()], QTimer(interval=10)
            timer.timeout.connect(lambda: ticks.append(time.monotonic()))
            timer.start()
            for button, following in zip(buttons, [*buttons[1:], end], strict=True):
                robot.click(button)
                while not robot.sees(following):
                    spin(500)
            stall = max(later - earlier for earlier, later in pairwise(ticks))
            cost = Cost(ticks[-1] - ticks[0], 1000 * stall, _megabytes("VmHWM") - own)
        qt.shutdown()
    return cost


def _megabytes(field: str) -> float:
    (kilobytes,) = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) / 1024
