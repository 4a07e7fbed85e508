"""Times a program from outside, by watching Xvfb's frame buffer until its first screen is whole."""

import json
import mmap
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kit.testing.screen import xvfb

_WIDTH, _HEIGHT = 1280, 800
_WATCH_SECONDS = 4
_STARTED_SECONDS, _FIRST_SECONDS = 1, 20
# The share of a whole screen that may still be moving. GCompris animates up to 6% of its menu
# for over a second after drawing it, and that is no part of its start.
_IN_MOTION = 0.08
# In bytes: the green of every 37th pixel, which spreads evenly over the rows.
_STRIDE = 4 * 37
_GCOMPRIS_SETTINGS = f"""[%General]
enableAutomaticDownloads=false
fullscreen=false
previousWidth={_WIDTH}
previousHeight={_HEIGHT}
[Admin]
downloadServerUrl=http://127.0.0.1:9
[Internal]
exeCount=5
lastGCVersionRan=999999
"""


class Start(NamedTuple):
    milliseconds: float
    megabytes: float


def ours(data_dir: Path, *flags: str) -> list[str]:
    command = Path(sys.executable).with_name("ratna-mela")
    return [str(command), "--size", f"{_WIDTH}x{_HEIGHT}", "--data-dir", str(data_dir), *flags]


def empty_window() -> list[str]:
    window = f"import QtQuick; Window {{ width: {_WIDTH}; height: {_HEIGHT}; visible: true }}"
    script = (
        "from PySide6 import QtGui, QtQml, QtQuick; qt = QtGui.QGuiApplication([]);"
        f"engine = QtQml.QQmlApplicationEngine(); engine.loadData(b'{window}'); qt.exec()"
    )
    return [sys.executable, "-c", script]


def stages(data_dir: Path, drawing: str, home: Path) -> dict[str, list[float]]:
    with xvfb(f"{_WIDTH}x{_HEIGHT}") as display:
        command = [sys.executable, "-P", str(Path(__file__).with_name("stages.py"))]
        variables = {"HOME": str(home), "DISPLAY": display}
        printed = subprocess.check_output(
            [*command, str(data_dir), drawing], env=variables, stderr=subprocess.DEVNULL
        )
    return dict(json.loads(printed))


def gcompris(home: Path) -> list[str] | None:
    """Its command, with downloads turned off in that home. None if it is not installed."""
    settings = home / ".config" / "gcompris" / "gcompris-qt.conf"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(_GCOMPRIS_SETTINGS)
    program = shutil.which("gcompris-qt", path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    return [program, "--window", "--mute"] if program else None


def watch(command: Sequence[str], home: Path) -> Start:
    with (
        tempfile.TemporaryDirectory() as folder,
        xvfb(f"{_WIDTH}x{_HEIGHT}", "-fbdir", folder) as display,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        variables = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        first_green = len(screen) - 4 * _WIDTH * _HEIGHT + 1
        pictures, began = [], time.monotonic()
        with subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL) as program:
            while (now := time.monotonic() - began) < _WATCH_SECONDS:
                pictures.append((now, screen[first_green::_STRIDE]))
                time.sleep(0.008)
            status = Path(f"/proc/{program.pid}/status").read_text()
            # Not killed: Qt saves its compiled shaders only on the way out.
            program.terminate()
    memory = re.search(r"VmRSS:\s*(\d+)", status)
    if not memory or not any(pictures[-1][1]):
        raise RuntimeError(f"{command[0]} drew nothing")
    return Start(1000 * _whole_at(pictures), int(memory[1]) / 1024)


def first_seconds(command: Sequence[str], home: Path) -> float:
    """Per cent of a core in the 20 seconds after its start, with nobody touching it."""
    with xvfb(f"{_WIDTH}x{_HEIGHT}") as display:
        variables = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        with subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL) as program:
            ticks = []
            for seconds in (_STARTED_SECONDS, _FIRST_SECONDS):
                time.sleep(seconds)
                fields = Path(f"/proc/{program.pid}/stat").read_text().rpartition(")")[2].split()
                ticks.append(int(fields[11]) + int(fields[12]))
            program.terminate()
    # Linux counts these in hundredths of a second.
    return (ticks[1] - ticks[0]) / _FIRST_SECONDS


def _whole_at(pictures: list[tuple[float, bytes]]) -> float:
    """When the picture is first like the last."""
    last = pictures[-1][1]

    def unlike(picture: bytes) -> float:
        return sum(abs(a - b) > 12 for a, b in zip(picture, last, strict=True)) / len(last)

    return next(when for when, picture in pictures if unlike(picture) <= _IN_MOTION)
